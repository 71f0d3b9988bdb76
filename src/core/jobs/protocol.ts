/** What the host and a job's process say to each other. */
import type { CallProgress } from '../display/progress.ts'

/** The watchdog writes here before it ends a process for its memory, since a signal cannot carry a reason. */
export const OUT_OF_MEMORY_FD = 4

export type ReportProgress = (progress: CallProgress) => void

/** A job's second argument. A job that ignores `signal` is killed, and its process's warm state is lost. */
export interface JobContext {
  signal: AbortSignal
  progress: ReportProgress
}

export type JobRequest = { job: string; input: unknown } | { abort: true }
export type JobResponse = { started: true } | { progress: CallProgress } | { output: unknown } | { error: unknown }

export interface ProcessSetup {
  /** The URL of the module whose exports are the jobs. */
  module: string
  hostPid: number
  memoryMb: number
}
