// src/scout/index-cache.ts
import { untilAborted } from "../core/abort.js";
import { messageOf } from "../core/errors.js";
function createIndexCache(worker, timing) {
  const { waitMs, timeoutMs = 6e4, freshMs = 10 * 6e4, retryMs = 3e4 } = timing;
  const lifetime = new AbortController();
  let slots = /* @__PURE__ */ new Map();
  async function read(source, slot, runtimeVersion) {
    const deadline = AbortSignal.timeout(timeoutMs);
    const signal = AbortSignal.any([lifetime.signal, deadline]);
    try {
      const payload = await untilAborted(source.open(signal), signal);
      const transfer = "body" in payload ? [payload.body] : [];
      slot.counts = await worker.run("store", { id: source.id, payload, runtimeVersion }, { signal, transfer });
      slot.failure = void 0;
      slot.expiresAt = source.revision ? Infinity : Date.now() + freshMs;
    } catch (error) {
      slot.failure = deadline.aborted ? `timed out after ${timeoutMs / 1e3} s` : messageOf(error);
      slot.expiresAt = Date.now() + retryMs;
    }
  }
  async function refresh(source, slot, runtimeVersion) {
    const revision = await source.revision?.();
    if (!slot.loading && (revision !== slot.revision || Date.now() >= slot.expiresAt)) {
      slot.revision = revision;
      slot.loading = read(source, slot, runtimeVersion).finally(() => slot.loading = void 0);
      slot.patience = untilAborted(slot.loading, AbortSignal.timeout(waitMs)).catch(() => void 0);
    }
    if (!slot.counts || source.revision) await slot.patience;
  }
  async function load(sources, runtimeVersion, signal) {
    const held = await worker.run(
      "retain",
      sources.map((source) => source.id),
      { signal }
    );
    const wanted = sources.map((source) => {
      const slot = slots.get(source.id);
      const isUsable = slot && (!slot.counts || slot.loading || held.includes(source.id));
      return { source, slot: isUsable ? slot : { expiresAt: 0 } };
    });
    slots = new Map(wanted.map(({ source, slot }) => [source.id, slot]));
    await untilAborted(Promise.all(wanted.map(({ source, slot }) => refresh(source, slot, runtimeVersion))), signal);
    return peek(sources);
  }
  function peek(sources) {
    return sources.map(({ id, label }) => {
      const slot = slots.get(id);
      return { id, label, counts: slot?.counts, failure: slot?.failure, isLoading: slot?.loading !== void 0 };
    });
  }
  async function close() {
    lifetime.abort(new Error("the row was switched off"));
    for (const slot of slots.values()) await slot.loading;
  }
  return { load, peek, close };
}
export {
  createIndexCache
};
