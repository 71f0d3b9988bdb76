/** Runs a module's exports in child processes, so that no job can stall the host, end it, or hold up another conversation. */
import { extname } from 'node:path'
import { JobProcess } from './job-process.ts'
import type { JobContext, ReportProgress } from './protocol.ts'

export type { JobContext, ReportProgress }

/** A call waits for the job that is using its warm state until that job is this old. After that, loading the state again is the better bet. */
const SHORT_JOB_MS = 250
const MAX_PROCESSES = 16
const MAX_KEYS_PER_PROCESS = 64
/** A burst of calls leaves idle processes behind. Those beyond this number end after `SURPLUS_IDLE_MS`. */
const KEPT_IDLE_PROCESSES = 2
const SURPLUS_IDLE_MS = 30_000

/** A job takes one input and returns one output, both cloneable. */
type Job = (input: never, context: JobContext) => unknown

export interface RunnerOptions {
  /** Starts the sentence of a failure, such as "The feature map". */
  name: string
  /** The cap on each process's resident memory. Programs that it starts are not counted. */
  memoryMb: number
  /** For each process, such as `--max-semi-space-size=4`. */
  v8Flags?: readonly string[]
  /** Each job's deadline, unless the call gives its own. Time spent waiting for a process does not count. */
  timeoutMs: number
  /** An unused process ends after this long, and its memory goes back to the system. Five minutes by default. */
  idleMs?: number
}

export interface RunOptions {
  /** Names the warm state that the job uses, such as a project's root. The job goes to the process that last had this key. */
  key?: string | undefined
  /** Calls of one conversation with one key take turns, however long each takes. */
  conversation?: string | undefined
  signal?: AbortSignal | undefined
  timeoutMs?: number
  onProgress?: ReportProgress | undefined
}

export interface JobRunner<Jobs extends Record<keyof Jobs, Job>> {
  run<Name extends keyof Jobs & string>(
    job: Name,
    input: Parameters<Jobs[Name]>[0],
    options?: RunOptions,
  ): Promise<Awaited<ReturnType<Jobs[Name]>>>
  /** Starts a process if there is none, so that it loads while the host still prepares the first job. */
  warmUp(): void
  /** Stops the jobs in flight, ends every process, and refuses later ones. */
  close(): Promise<void>
}

interface Slot {
  process: JobProcess
  /** The keys whose state it holds, oldest first. */
  keys: Set<string>
  running: { key: string; conversation: string | undefined; isLong: boolean } | undefined
  idleTimer: NodeJS.Timeout | undefined
}

interface Waiter {
  key: string
  conversation: string | undefined
  slot: PromiseWithResolvers<Slot>
}

/**
 * `createJobRunner<typeof import('./job/index.ts')>(new URL('./job/index', import.meta.url), options)`, with no extension.
 * Processes start at first use and can end between any two jobs, so what the module keeps in memory is only a cache.
 */
export function createJobRunner<Jobs extends Record<keyof Jobs, Job>>(module: URL, options: RunnerOptions): JobRunner<Jobs> {
  const { name, memoryMb, idleMs = 5 * 60_000 } = options
  const slots = new Set<Slot>()
  const waiters = new Set<Waiter>()
  const inFlight = new Map<AbortController, Promise<unknown>>()
  let closed: Error | undefined

  function startSlot(): Slot {
    const process = new JobProcess(name, module.href + extname(import.meta.url), memoryMb, options.v8Flags)
    const slot: Slot = { process, keys: new Set(), running: undefined, idleTimer: undefined }
    slots.add(slot)
    void process.exited.then(() => {
      clearTimeout(slot.idleTimer)
      slots.delete(slot)
      dispatch()
    })
    return slot
  }

  /** The process that should take this call now, or none if the call should wait. */
  function chooseSlot({ key, conversation }: Waiter): Slot | undefined {
    const alive = [...slots].filter(slot => slot.process.alive)
    const isOwnJob = ({ running }: Slot) => conversation !== undefined && running?.conversation === conversation && running.key === key
    if (alive.some(isOwnJob)) return undefined
    const warm = alive.find(slot => slot.keys.has(key))
    if (warm && !warm.running) return warm
    if (warm?.running?.isLong === false) return undefined
    const idle = alive.find(slot => !slot.running)
    if (idle) return idle
    return alive.length < MAX_PROCESSES ? startSlot() : undefined
  }

  function assign(slot: Slot, { key, conversation }: Waiter): void {
    clearTimeout(slot.idleTimer)
    slot.running = { key, conversation, isLong: false }
    for (const { keys } of slots) keys.delete(key)
    slot.keys = new Set([...slot.keys, key].slice(-MAX_KEYS_PER_PROCESS))
  }

  function dispatch(): void {
    for (const waiter of waiters) {
      try {
        const slot = chooseSlot(waiter)
        if (!slot) continue
        assign(slot, waiter)
        waiter.slot.resolve(slot)
      } catch (error) {
        // The system refused a new process.
        waiter.slot.reject(error)
      }
      waiters.delete(waiter)
    }
  }

  async function acquire(key: string, conversation: string | undefined, signal: AbortSignal): Promise<Slot> {
    const waiter: Waiter = { key, conversation, slot: Promise.withResolvers() }
    const leave = () => {
      if (waiters.delete(waiter)) waiter.slot.reject(signal.reason)
    }
    signal.addEventListener('abort', leave)
    waiters.add(waiter)
    dispatch()
    return waiter.slot.promise.finally(() => signal.removeEventListener('abort', leave))
  }

  function ensureIdleProcess(): void {
    const alive = [...slots].filter(slot => slot.process.alive)
    if (closed || alive.length >= MAX_PROCESSES || alive.some(slot => !slot.running)) return
    try {
      release(startSlot())
    } catch {
      // The system refused a new process. The call that needs one will say so.
    }
  }

  function warmUp(): void {
    if (slots.size === 0) ensureIdleProcess()
  }

  function release(slot: Slot): void {
    slot.running = undefined
    const idle = [...slots].filter(({ running }) => !running).length
    const waitMs = idle > KEPT_IDLE_PROCESSES ? Math.min(idleMs, SURPLUS_IDLE_MS) : idleMs
    if (slot.process.alive) slot.idleTimer = setTimeout(() => slot.process.kill(), waitMs).unref()
    dispatch()
  }

  async function runIn(slot: Slot, job: string, input: unknown, signal: AbortSignal, onProgress?: ReportProgress): Promise<unknown> {
    let longTimer: NodeJS.Timeout | undefined
    const markLong = () => {
      if (slot.running) slot.running.isLong = true
      dispatch()
      // Beside several long jobs a new process would be slow to start, so have one ready for the next call.
      if ([...slots].filter(({ running }) => running?.isLong).length > 1) ensureIdleProcess()
    }
    const onStart = () => {
      longTimer = setTimeout(markLong, SHORT_JOB_MS)
    }
    try {
      return await slot.process.run(job, input, { signal, onStart, onProgress })
    } finally {
      clearTimeout(longTimer)
      release(slot)
    }
  }

  async function run(job: string, input: unknown, call: RunOptions = {}): Promise<unknown> {
    call.signal?.throwIfAborted()
    if (closed) throw closed
    const { key = '', conversation, timeoutMs = options.timeoutMs } = call
    const controller = new AbortController()
    const signal = call.signal ? AbortSignal.any([call.signal, controller.signal]) : controller.signal
    const timeOut = () => controller.abort(new Error(`${name} was stopped at its limit of ${timeoutMs / 1000} s. Give it less at a time.`))
    const running = acquire(key, conversation, signal).then(slot => {
      const timer = setTimeout(timeOut, timeoutMs)
      return runIn(slot, job, input, signal, call.onProgress).finally(() => clearTimeout(timer))
    })
    inFlight.set(controller, running)
    return running.finally(() => inFlight.delete(controller))
  }

  async function close(): Promise<void> {
    closed = new Error(`${name} was switched off or reconfigured during this call.`)
    for (const controller of inFlight.keys()) controller.abort(closed)
    await Promise.allSettled(inFlight.values())
    for (const slot of slots) slot.process.kill()
    await Promise.all([...slots].map(slot => slot.process.exited))
  }

  return { run: run as JobRunner<Jobs>['run'], warmUp, close }
}
