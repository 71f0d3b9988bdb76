/** One child process, seen from the host: it runs one job at a time, and can always be stopped. */
import { spawn, type ChildProcess } from 'node:child_process'
import { extname, join } from 'node:path'
import { messageOf } from '../errors.ts'
import { environmentWithoutSecrets } from '../process.ts'
import { oneLine } from '../reply.ts'
import { HAS_PROCESS_GROUPS, killTree } from './kill.ts'
import { OUT_OF_MEMORY_FD, type JobRequest, type JobResponse, type ProcessSetup, type ReportProgress } from './protocol.ts'

/** How long an aborted job has to stop by itself, which keeps its process and the warm state in it. */
const STOP_GRACE_MS = 400
const STDERR_TAIL = 2000
const MAIN = join(import.meta.dirname, `main${extname(import.meta.url)}`)

export interface JobWatcher {
  signal: AbortSignal
  /** The process has loaded its code, and the job itself begins. */
  onStart: () => void
  onProgress: ReportProgress | undefined
}

export class JobProcess {
  /** Resolves once the process and its children have gone. */
  readonly exited: Promise<void>
  readonly #child: ChildProcess
  #alive = true
  #onResponse: ((response: JobResponse) => void) | undefined

  /** `name` starts the sentence that reports its death, such as "The feature map". */
  constructor(name: string, module: string, memoryMb: number, v8Flags: readonly string[] = []) {
    const setup: ProcessSetup = { module, memoryMb, hostPid: process.pid }
    const child = spawn(process.execPath, [`--max-old-space-size=${memoryMb}`, ...v8Flags, MAIN, JSON.stringify(setup)], {
      // In the desktop app `execPath` is Electron, which would otherwise open a second window.
      env: { ...environmentWithoutSecrets(), DSH_HOME: process.env.DSH_HOME, ELECTRON_RUN_AS_NODE: '1' },
      stdio: ['ignore', 'ignore', 'pipe', 'ipc', 'pipe'],
      serialization: 'advanced',
      detached: HAS_PROCESS_GROUPS,
      windowsHide: true,
    })
    this.#child = child

    let stderr = ''
    let cause: string | undefined
    child.stderr?.setEncoding('utf8').on('data', (text: string) => (stderr = (stderr + text).slice(-STDERR_TAIL)))
    child.stdio?.[OUT_OF_MEMORY_FD]?.on('data', () => (cause = `needed more than its limit of ${memoryMb} MB. Give it less at a time`))
    child.on('error', error => (cause ??= `could not start its process: ${messageOf(error)}`))
    child.on('message', (response: JobResponse) => this.#onResponse?.(response))
    // A process that crashed cannot end its own children.
    child.on('exit', () => this.kill())
    this.exited = new Promise(resolve => {
      child.on('close', (code, signal) => {
        this.#alive = false
        this.#onResponse?.({ error: new Error(`${name} ${cause ?? describeCrash(signal ?? `exit code ${code}`, stderr)}.`) })
        resolve()
      })
    })
    this.#keepHostAlive(false)
  }

  get alive(): boolean {
    return this.#alive
  }

  /** Settles only when the job has stopped using the CPU, also after an abort. */
  async run(job: string, input: unknown, { signal, onStart, onProgress }: JobWatcher): Promise<unknown> {
    signal.throwIfAborted()
    const answer = Promise.withResolvers<unknown>()
    let killTimer: NodeJS.Timeout | undefined
    const abort = () => {
      this.#send({ abort: true })
      killTimer = setTimeout(() => this.kill(), STOP_GRACE_MS)
    }
    this.#onResponse = response => {
      if ('started' in response) onStart()
      else if ('progress' in response) onProgress?.(response.progress)
      else if ('error' in response) answer.reject(response.error)
      else answer.resolve(response.output)
    }
    signal.addEventListener('abort', abort)
    try {
      this.#keepHostAlive(true)
      this.#send({ job, input })
      // Whatever the job made of an abort, the abort is the cause.
      return await answer.promise.finally(() => signal.throwIfAborted())
    } finally {
      clearTimeout(killTimer)
      signal.removeEventListener('abort', abort)
      this.#onResponse = undefined
      this.#keepHostAlive(!this.#alive)
    }
  }

  kill(): void {
    if (this.#alive && this.#child.pid !== undefined) killTree(this.#child.pid)
    this.#alive = false
    this.#keepHostAlive(true)
  }

  #send(request: JobRequest): void {
    // A channel that has closed is reported by `close`, with the cause.
    if (this.#child.connected) this.#child.send(request, () => {})
  }

  /** An idle process must not keep a host from exiting once its work is done. */
  #keepHostAlive(isNeeded: boolean): void {
    const child = this.#child
    for (const handle of [child, child.channel, ...(child.stdio ?? [])]) {
      if (isNeeded) process.ref(handle)
      else process.unref(handle)
    }
  }
}

function describeCrash(status: string, stderr: string): string {
  const lines = stderr.split('\n').filter(line => line.trim() !== '' && !/^\s|^Node\.js v|^\d+: 0x|^-----/.test(line))
  const lastWords = oneLine(lines.at(-1) ?? '', 200)
  return `ended unexpectedly (${status}${lastWords && `: ${lastWords}`}). Try again`
}
