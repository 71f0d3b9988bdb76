/** The entry of a job's process: loads one module and runs its exports, one at a time. */
import { enableCompileCache, flushCompileCache } from 'node:module'
import { extname, join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { fieldkitHome } from '../home.ts'
import type { JobContext, JobRequest, JobResponse, ProcessSetup } from './protocol.ts'

const PROGRESS_EVERY_MS = 200
const FLUSH_DELAY_MS = 200

type Jobs = Partial<Record<string, (input: unknown, context: JobContext) => unknown>>

const setup = JSON.parse(process.argv[2] ?? '') as ProcessSetup

// Compiling is a third of a first call's time. The folder holds one entry for each module and version of Node.
enableCompileCache(join(fieldkitHome(), 'cache', 'code'))
// The watchdog starts last, when the host has done its own loading and a core is free.
const jobs = import(setup.module).finally(startWatchdog) as Promise<Jobs>
// Each job reports a module that does not load.
jobs.catch(() => {})

let running: AbortController | undefined

/** The thread also keeps this process alive, so that it is the watchdog which ends it, with its children, when the host has gone. */
function startWatchdog(): void {
  new Worker(new URL(`./watchdog${extname(import.meta.url)}`, import.meta.url), { workerData: setup })
}

function send(response: JobResponse): void {
  // Without a callback, a host that has gone would raise an error here and end this process before its children.
  process.send?.(response, () => {})
}

function throttledProgress(): JobContext['progress'] {
  let sentAt = -Infinity
  return progress => {
    if (performance.now() - sentAt < PROGRESS_EVERY_MS) return
    sentAt = performance.now()
    send({ progress })
  }
}

async function answer(name: string, input: unknown): Promise<void> {
  const { signal } = (running = new AbortController())
  try {
    const job = (await jobs)[name]
    if (!job) throw new Error(`There is no job "${name}".`)
    signal.throwIfAborted()
    send({ started: true })
    send({ output: await job(input, { signal, progress: throttledProgress() }) })
  } catch (error) {
    send({ error })
  }
  // This process is killed in the end, so Node's own write at exit never happens. A call's next job should not wait for it.
  setTimeout(flushCompileCache, FLUSH_DELAY_MS)
}

process.on('message', (request: JobRequest) => {
  if ('abort' in request) running?.abort()
  else void answer(request.job, request.input)
})
