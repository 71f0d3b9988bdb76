// src/tavily/searcher.ts
import { hash } from "node:crypto";
import { messageOf } from "../core/errors.js";
import { requestSources } from "./client.js";
import { SearchFailure, Unavailable } from "./failure.js";
import { createPlanner } from "./request.js";
import { createSharing } from "./share.js";
var TEST_QUERY = "DeepSeek";
var PAUSE_MS = 3 * 6e4;
function createSearcher(config) {
  const plan = createPlanner(config);
  const share = createSharing(config.cacheTtlMs);
  const filters = describeFilters(config);
  let last;
  async function load(body, key, signal, mayPause) {
    const account = accountOf(key);
    if (mayPause && last?.account === account && last.pausedUntil > Date.now()) throw last.failure;
    try {
      const sources = await requestSources(config, key, body, signal);
      last = void 0;
      return sources;
    } catch (failure) {
      const pauses = mayPause && failure instanceof Unavailable;
      if (failure instanceof SearchFailure && !signal.aborted) last = { account, failure, pausedUntil: pauses ? Date.now() + PAUSE_MS : 0 };
      throw failure;
    }
  }
  async function handOver(failure, alternative, signal) {
    if (!config.fallback) {
      const option = `With \`fallback: true\` in the config of fieldkit-tavily, ${alternative.name} would answer instead, at its own price.`;
      throw new SearchFailure(failure.message, option);
    }
    const result = await alternative.search(signal).catch((error) => {
      signal.throwIfAborted();
      if (last) last.pausedUntil = 0;
      throw new SearchFailure(failure.message, `The fallback to ${alternative.name} failed too: ${messageOf(error)}`);
    });
    const note = `Answered by ${alternative.name} as the fallback${filters ? `, without the configured ${filters}` : ""}. ${failure.summary}`;
    return withNotes(result, [note]);
  }
  return {
    async search(request, key, signal, alternative) {
      const { body, notes } = plan(request);
      if (!body) return { content: notes.join(" "), sources: [], truncated: false };
      const json = JSON.stringify(body);
      const mayPause = config.fallback && alternative !== void 0;
      try {
        const sources = await share(accountOf(key) + json, signal, (shared) => load(json, key, shared, mayPause));
        const hint = sources.length === 0 && filters ? [`The user's config narrows every search by ${filters}.`] : [];
        return withNotes({ sources: sources.map((source) => ({ ...source })), truncated: false }, [...notes, ...hint]);
      } catch (failure) {
        signal.throwIfAborted();
        if (failure instanceof Unavailable && alternative) return handOver(failure, alternative, signal);
        throw failure;
      }
    },
    test: (key, signal) => load(JSON.stringify(plan({ query: TEST_QUERY }).body), key, signal, false),
    trouble(key) {
      if (last?.account !== accountOf(key)) return void 0;
      return { failure: last.failure, pausedSeconds: Math.max(0, Math.ceil((last.pausedUntil - Date.now()) / 1e3)) };
    }
  };
}
function accountOf(key) {
  return hash("sha256", key.value);
}
function describeFilters({ topic, timeRange, includeDomains, excludeDomains }) {
  const filters = [
    topic !== "general" && `topic (${topic})`,
    timeRange && `timeRange (${timeRange})`,
    includeDomains.length > 0 && "includeDomains",
    excludeDomains.length > 0 && "excludeDomains"
  ];
  return filters.filter(Boolean).join(", ");
}
function withNotes(result, notes) {
  if (notes.length === 0) return result;
  const answer = result.content || result.sources.length === 0 && "No results found.";
  return { ...result, content: [answer, notes.join(" ")].filter(Boolean).join("\n\n") };
}
export {
  createSearcher
};
