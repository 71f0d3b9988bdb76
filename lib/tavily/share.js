// src/tavily/share.ts
import { LRUCache } from "lru-cache";
import { untilAborted } from "../core/abort.js";
var MAX_KEPT = 100;
function createSharing(ttlMs) {
  const flights = /* @__PURE__ */ new Map();
  const results = ttlMs > 0 ? new LRUCache({ max: MAX_KEPT, ttl: ttlMs, ttlResolution: 0, perf: Date }) : void 0;
  function keep(id, value) {
    results?.set(id, value);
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
    const recent = results?.get(id);
    if (recent) return recent;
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
