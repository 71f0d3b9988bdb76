// src/core/limit.ts
function createLimiter(slots) {
  const waiting = /* @__PURE__ */ new Set();
  let free = slots;
  function waitForSlot(signal) {
    return new Promise((resolve, reject) => {
      const leave = () => {
        waiting.delete(enter);
        reject(signal?.reason);
      };
      const enter = () => {
        waiting.delete(enter);
        signal?.removeEventListener("abort", leave);
        resolve();
      };
      waiting.add(enter);
      signal?.addEventListener("abort", leave, { once: true });
    });
  }
  return async (task, signal) => {
    signal?.throwIfAborted();
    if (free > 0) free--;
    else await waitForSlot(signal);
    try {
      return await task();
    } finally {
      const [next] = waiting;
      if (next) next();
      else free++;
    }
  };
}
export {
  createLimiter
};
