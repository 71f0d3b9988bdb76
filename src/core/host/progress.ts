/** The progress of running tool calls. Neither host has a channel for it, so the browser asks here. */
import type { CallProgress } from '../display/progress.ts'

const running = new Map<string, CallProgress>()

// A model chooses its call ids, so two conversations may use the same one.
const keyOf = (sessionId: string, callId: string) => JSON.stringify([sessionId, callId])

/** Runs one call, and keeps what it last reported until it ends. */
export async function withProgress<T>(
  sessionId: string,
  callId: string,
  work: (report: (progress: CallProgress) => void) => Promise<T>,
): Promise<T> {
  const key = keyOf(sessionId, callId)
  let ended = false
  try {
    return await work(progress => {
      if (!ended) running.set(key, progress)
    })
  } finally {
    ended = true
    running.delete(key)
  }
}

export function progressOf(sessionId: string, callId: string): CallProgress | undefined {
  return running.get(keyOf(sessionId, callId))
}
