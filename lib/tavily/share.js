// src/tavily/share.ts
import { untilAborted } from "../core/abort.js";
var MAX_KEPT = 100;
function createSharing(ttlMs) {
  const flights = /* @__PURE__ */ new Map();
  const kept = /* @__PURE__ */ new Map();
  function keep(id, value) {
    kept.delete(id);
    kept.set(id, { value, expires: Date.now() + ttlMs });
    for (const [oldest, { expires }] of kept) {
      if (kept.size <= MAX_KEPT && expires > Date.now()) break;
      kept.delete(oldest);
    }
    return value;
  }
  function start(id, load) {
    const controller = new AbortController();
    const flight = { result: load(controller.signal).then((value) => keep(id, value)), controller, waiting: 0 };
    flights.set(id, flight);
    return flight;
  }
  return async (id, signal, load) => {
    signal.throwIfAborted();
    const recent = kept.get(id);
    if (recent && recent.expires > Date.now()) return recent.value;
    const flight = flights.get(id) ?? start(id, load);
    flight.waiting++;
    try {
      return await untilAborted(flight.result, signal);
    } finally {
      if (--flight.waiting === 0) {
        flights.delete(id);
        if (signal.aborted) flight.controller.abort(signal.reason);
      }
    }
  };
}
export {
  createSharing
};
