import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/cordis-plugin-loader'

/** Runs `work` with a signal that follows the caller's, and also aborts when the row is disposed. */
export type RunWhileMounted = <T>(signal: AbortSignal | undefined, work: (signal: AbortSignal) => Promise<T>) => Promise<T>

interface Lifetime {
  /** Lets work finish when the row only restarts, as after a config edit. For work that has its own time limit. */
  outlastsRestart?: boolean
}

/** Disposing `ctx` aborts the work in flight and waits for it, so that no process or request outlives the row. */
export function whileMounted(ctx: Context, subject: string, { outlastsRestart = false }: Lifetime = {}): RunWhileMounted {
  const inFlight = new Map<AbortController, Promise<unknown>>()
  const { entry } = ctx.fiber
  let ended: Error | undefined
  ctx.effect(() => async () => {
    // A row's fiber keeps its uid through a restart, and loses it when the row is switched off.
    if (outlastsRestart && entry?.fiber?.uid) return
    ended = new Error(`${subject} was switched off or reconfigured during this call.`)
    for (const controller of inFlight.keys()) controller.abort(ended)
    await Promise.allSettled(inFlight.values())
  })

  /** The host's reason for a stop is a plain object, which it would print as "[object Object]". */
  function stopped(signal: AbortSignal | undefined): Error {
    const reason: unknown = signal?.reason
    return reason instanceof Error ? reason : new Error(`${subject} was stopped before it finished.`, { cause: reason })
  }

  return async (signal, work) => {
    if (signal?.aborted) throw stopped(signal)
    if (ended) throw ended
    const controller = new AbortController()
    const abort = () => controller.abort(stopped(signal))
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

/** Keeps a row's heavy part out of the host's boot: `create` runs at the first use, and disposing `ctx` closes what it made. */
export function onFirstUse<Part extends { close(): Promise<void> }>(ctx: Context, create: () => Promise<Part>): () => Promise<Part> {
  let part: Promise<Part> | undefined
  let disposed = false
  ctx.effect(() => async () => {
    disposed = true
    await (await part?.catch(() => undefined))?.close()
  })
  return async () => {
    // Nothing would close a part that was made now.
    if (disposed && !part) throw new Error('This tool was switched off or reconfigured during this call.')
    // A turn of its own, since the caller has just spent this one loading code too.
    part ??= nextTurn()
      .then(create)
      .catch((error: unknown) => {
        part = undefined
        throw error
      })
    return part
  }
}
