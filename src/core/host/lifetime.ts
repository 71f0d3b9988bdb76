import type { Context } from '@deepseek-ai/cordis'

/** Runs `work` with a signal that follows the caller's, and also aborts when the row is disposed. */
export type RunWhileMounted = <T>(signal: AbortSignal | undefined, work: (signal: AbortSignal) => Promise<T>) => Promise<T>

/** Disposing `ctx` aborts the work in flight and waits for it, so that no process or request outlives the row. */
export function whileMounted(ctx: Context, subject: string): RunWhileMounted {
  const inFlight = new Map<AbortController, Promise<unknown>>()
  ctx.effect(() => async () => {
    for (const controller of inFlight.keys()) controller.abort(new Error(`${subject} was switched off or reconfigured during this call.`))
    await Promise.allSettled(inFlight.values())
  })

  return async (signal, work) => {
    signal?.throwIfAborted()
    const controller = new AbortController()
    const abort = () => controller.abort(signal?.reason)
    signal?.addEventListener('abort', abort)
    try {
      const result = work(controller.signal)
      inFlight.set(controller, result)
      return await result
    } catch (error) {
      // Whatever broke while the work unwound, the abort is the cause.
      controller.signal.throwIfAborted()
      throw error
    } finally {
      inFlight.delete(controller)
      signal?.removeEventListener('abort', abort)
    }
  }
}
