// src/core/host/lifetime.ts
import { setImmediate as nextTurn } from "node:timers/promises";
function whileMounted(ctx, subject, { outlastsRestart = false } = {}) {
  const inFlight = /* @__PURE__ */ new Map();
  const { entry } = ctx.fiber;
  let ended;
  ctx.effect(() => async () => {
    if (outlastsRestart && entry?.fiber?.uid) return;
    ended = new Error(`${subject} was switched off or reconfigured during this call.`);
    for (const controller of inFlight.keys()) controller.abort(ended);
    await Promise.allSettled(inFlight.values());
  });
  function stopped(signal) {
    const reason = signal?.reason;
    return reason instanceof Error ? reason : new Error(`${subject} was stopped before it finished.`, { cause: reason });
  }
  return async (signal, work) => {
    if (signal?.aborted) throw stopped(signal);
    if (ended) throw ended;
    const controller = new AbortController();
    const abort = () => controller.abort(stopped(signal));
    signal?.addEventListener("abort", abort);
    try {
      const result = work(controller.signal);
      inFlight.set(controller, result);
      return await result;
    } catch (error) {
      controller.signal.throwIfAborted();
      throw error;
    } finally {
      inFlight.delete(controller);
      signal?.removeEventListener("abort", abort);
    }
  };
}
function onFirstUse(ctx, create) {
  let part;
  let disposed = false;
  ctx.effect(() => async () => {
    disposed = true;
    await (await part?.catch(() => void 0))?.close();
  });
  return async () => {
    if (disposed && !part) throw new Error("This tool was switched off or reconfigured during this call.");
    part ??= nextTurn().then(create).catch((error) => {
      part = void 0;
      throw error;
    });
    return part;
  };
}
export {
  onFirstUse,
  whileMounted
};
