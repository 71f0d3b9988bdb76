// src/core/host/lifetime.ts
function whileMounted(ctx, subject) {
  const inFlight = /* @__PURE__ */ new Map();
  ctx.effect(() => async () => {
    for (const controller of inFlight.keys()) controller.abort(new Error(`${subject} was switched off or reconfigured during this call.`));
    await Promise.allSettled(inFlight.values());
  });
  return async (signal, work) => {
    signal?.throwIfAborted();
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
export {
  whileMounted
};
