// src/scout/host/index-loader.ts
import { untilAborted } from "../../core/abort.js";
import { createDiskCache } from "../../core/disk-cache.js";
import { messageOf } from "../../core/errors.js";
import { fileRevision, readIndex } from "./index-reader.js";
var MINUTE_MS = 6e4;
var RETRY_WAIT_MS = 2e3;
var FRESH_MS = {
  catalog: 24 * 60 * MINUTE_MS,
  url: 10 * MINUTE_MS,
  market: 10 * MINUTE_MS,
  file: Infinity
};
function createIndexLoader({ waitMs, timeoutMs = MINUTE_MS, retryMs = 3e4 }) {
  const savedCopies = createDiskCache({ name: "scout-copies", version: 1, maxBytes: 2 ** 20 });
  const lifetime = new AbortController();
  const states = /* @__PURE__ */ new Map();
  async function stateOf(source) {
    const saved = isSaved(source) && !states.has(source.id) ? await savedCopies.get(source.id) : void 0;
    const state = states.get(source.id) ?? { copy: saved, wasAsked: false };
    states.set(source.id, state);
    return state;
  }
  async function read(source, state, load) {
    const deadline = AbortSignal.timeout(timeoutMs);
    try {
      state.copy = await readIndex(source, state.copy, { signal: AbortSignal.any([lifetime.signal, deadline]), load });
      state.failure = void 0;
      if (isSaved(source)) await savedCopies.set(source.id, state.copy);
    } catch (error) {
      state.failure = {
        reason: deadline.aborted ? `timed out after ${timeoutMs / 1e3} s` : messageOf(error),
        retryAt: Date.now() + retryMs
      };
    }
    state.wasAsked = true;
  }
  async function refreshOne(source, load) {
    const state = await stateOf(source);
    const revision = source.kind === "file" ? await fileRevision(source.id) : void 0;
    if (!state.loading && (revision !== state.revision || isDue(source, state))) {
      state.revision = revision;
      state.loading = read(source, state, load).finally(() => state.loading = void 0);
      state.boundedWait = untilAborted(state.loading, AbortSignal.timeout(state.failure ? Math.min(waitMs, RETRY_WAIT_MS) : waitMs)).catch(
        () => void 0
      );
    }
    if (isWorthWaiting(source, state)) await state.boundedWait;
  }
  function peek(sources) {
    return Promise.all(
      sources.map(async (source) => {
        const { copy, failure, loading } = await stateOf(source);
        const { ref, counts, checkedAt } = copy ?? {};
        return { label: source.label, ref, counts, checkedAt, failure: failure?.reason, isLoading: loading !== void 0 };
      })
    );
  }
  return {
    peek,
    async refresh(sources, load, signal) {
      await untilAborted(Promise.all(sources.map((source) => refreshOne(source, load))), signal);
      return peek(sources);
    },
    forget(ids) {
      for (const [id, state] of states) if (ids.includes(id)) state.copy = void 0;
    },
    async close() {
      lifetime.abort(new Error("the row was switched off"));
      for (const state of states.values()) await state.loading;
    }
  };
}
function isSaved({ kind }) {
  return kind === "catalog" || kind === "url";
}
function isDue({ kind }, { copy, failure, wasAsked }) {
  if (failure) return Date.now() >= failure.retryAt;
  if (!copy || kind === "url" && !wasAsked) return true;
  return Math.abs(Date.now() - copy.checkedAt) >= FRESH_MS[kind];
}
function isWorthWaiting({ kind }, { copy, wasAsked }) {
  return !copy || kind === "file" || kind === "url" && !wasAsked;
}
export {
  createIndexLoader
};
