// src/core/host/lifetime.ts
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
  return async (signal, work) => {
    signal?.throwIfAborted();
    if (ended) throw ended;
    const controller = new AbortController();
    const abort = () => controller.abort(signal?.reason);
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
  ctx.effect(() => async () => (await part)?.close());
  return () => part ??= create();
}
export {
  onFirstUse,
  whileMounted
};
