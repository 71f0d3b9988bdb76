// src/core/host/progress.ts
var running = /* @__PURE__ */ new Map();
var keyOf = (sessionId, callId) => JSON.stringify([sessionId, callId]);
async function withProgress(sessionId, callId, work) {
  const key = keyOf(sessionId, callId);
  let ended = false;
  try {
    return await work((progress) => {
      if (!ended) running.set(key, progress);
    });
  } finally {
    ended = true;
    running.delete(key);
  }
}
function progressOf(sessionId, callId) {
  return running.get(keyOf(sessionId, callId));
}
export {
  progressOf,
  withProgress
};
