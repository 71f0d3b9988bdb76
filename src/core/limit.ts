export type Limiter = <T>(task: () => Promise<T>, signal?: AbortSignal) => Promise<T>

/** Runs at most `slots` tasks at once, in order of arrival. An aborted task leaves the queue at once. */
export function createLimiter(slots: number): Limiter {
  const waiting = new Set<() => void>()
  let free = slots

  function waitForSlot(signal?: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const leave = () => {
        waiting.delete(enter)
        reject(signal?.reason)
      }
      const enter = () => {
        waiting.delete(enter)
        signal?.removeEventListener('abort', leave)
        resolve()
      }
      waiting.add(enter)
      signal?.addEventListener('abort', leave, { once: true })
    })
  }

  return async (task, signal) => {
    signal?.throwIfAborted()
    if (free > 0) free--
    else await waitForSlot(signal)
    try {
      return await task()
    } finally {
      const [next] = waiting
      if (next) next()
      else free++
    }
  }
}
