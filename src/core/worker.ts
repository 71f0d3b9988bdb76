import { extname } from 'node:path'
import { Worker, type ResourceLimits, type Transferable } from 'node:worker_threads'

const DEFAULT_IDLE_MS = 5 * 60_000
const EXIT_GRACE_MS = 4000

/** A job takes one cloneable input. It may watch `signal` to stop early. */
type Job = (input: never, signal: AbortSignal) => unknown

export type JobRequest = { id: number; job: string; input: unknown } | { id: number; abort: true } | { exit: true }
export type JobResponse = { id: number; output: unknown } | { id: number; error: unknown }

export interface RunOptions {
  signal?: AbortSignal | undefined
  transfer?: readonly Transferable[]
}

export interface JobWorker<Jobs extends Record<keyof Jobs, Job>> {
  run<Name extends keyof Jobs & string>(
    job: Name,
    input: Parameters<Jobs[Name]>[0],
    options?: RunOptions,
  ): Promise<Awaited<ReturnType<Jobs[Name]>>>
  /** Ends the thread. A later `run` starts a new one. */
  close(): Promise<void>
}

interface Thread {
  worker: Worker
  pending: Map<number, PromiseWithResolvers<unknown>>
}

/**
 * Runs the exports of a module on a thread of their own, so that the host's event loop stays free:
 * `createWorker<typeof import('./jobs.ts')>(new URL('./jobs', import.meta.url))`, with no extension.
 * The thread starts on first use and ends when idle, so the module's state is a cache that can vanish between jobs.
 */
export function createWorker<Jobs extends Record<keyof Jobs, Job>>(
  module: URL,
  idleMs = DEFAULT_IDLE_MS,
  resourceLimits: ResourceLimits = {},
): JobWorker<Jobs> {
  const extension = extname(import.meta.url)
  let current: Thread | undefined
  let idleTimer: NodeJS.Timeout | undefined
  let lastId = 0

  function start(): Thread {
    const worker = new Worker(new URL(`./worker-thread${extension}`, import.meta.url), {
      workerData: module.href + extension,
      resourceLimits,
    })
    const thread: Thread = { worker, pending: new Map() }
    const failAll = (error: unknown) => {
      if (current === thread) current = undefined
      for (const job of thread.pending.values()) job.reject(error)
    }
    worker.on('message', (response: JobResponse) => {
      const job = thread.pending.get(response.id)
      if ('error' in response) job?.reject(response.error)
      else job?.resolve(response.output)
    })
    worker.on('error', failAll)
    worker.on('exit', () => failAll(new Error('The background thread ended before it answered. Try again.')))
    return thread
  }

  async function close(): Promise<void> {
    clearTimeout(idleTimer)
    const closing = current
    current = undefined
    if (closing) await end(closing.worker)
  }

  async function run(job: string, input: unknown, { signal, transfer }: RunOptions = {}): Promise<unknown> {
    signal?.throwIfAborted()
    clearTimeout(idleTimer)
    const thread = (current ??= start())
    const id = ++lastId
    const answer = Promise.withResolvers<unknown>()
    const abort = () => {
      thread.worker.postMessage({ id, abort: true } satisfies JobRequest)
      answer.reject(signal?.reason)
    }
    thread.pending.set(id, answer)
    thread.worker.ref()
    signal?.addEventListener('abort', abort)
    try {
      thread.worker.postMessage({ id, job, input } satisfies JobRequest, transfer)
      return await answer.promise
    } finally {
      signal?.removeEventListener('abort', abort)
      thread.pending.delete(id)
      if (thread.pending.size === 0 && thread === current) {
        thread.worker.unref()
        idleTimer = setTimeout(() => void close(), idleMs).unref()
      }
    }
  }

  return { run: run as JobWorker<Jobs>['run'], close }
}

/** Terminating a thread while it loads a CommonJS module aborts the whole process, so it is asked to exit, and forced only if stuck. */
async function end(worker: Worker): Promise<void> {
  const exited = new Promise(resolve => worker.once('exit', resolve))
  const force = setTimeout(() => void worker.terminate(), EXIT_GRACE_MS)
  worker.postMessage({ exit: true } satisfies JobRequest)
  await exited
  clearTimeout(force)
}
