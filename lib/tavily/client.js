// src/tavily/client.ts
import { setTimeout as sleep } from "node:timers/promises";
import { redact } from "../core/host/credentials.js";
import { networkReason, readBody } from "../core/http.js";
import { oneLine } from "../core/reply.js";
import { isTransient, refused, timedOut, unreachable, unreadable } from "./failure.js";
import { accessHeader } from "./keyless.js";
import { parseCap, parseReason, parseSources } from "./response.js";
var MAX_ATTEMPTS = 3;
var FIRST_BACKOFF_MS = 400;
var MAX_BODY_MIB = 1;
var MAX_REFUSAL_BYTES = 32 * 1024;
async function requestSources(config, key, body, cancel) {
  cancel.throwIfAborted();
  const deadline = performance.now() + config.timeoutMs;
  const controller = new AbortController();
  const { signal } = controller;
  const timer = setTimeout(() => controller.abort(timedOut(config.timeoutMs)), config.timeoutMs);
  const follow = () => controller.abort(cancel.reason);
  cancel.addEventListener("abort", follow);
  try {
    for (let attempt = 1; ; attempt++) {
      const outcome = await post(endpointOf(config.baseURL), key, body, signal);
      if (Array.isArray(outcome)) return outcome;
      const waitMs = outcome.retryAfterMs ?? FIRST_BACKOFF_MS * 2 ** (attempt - 1) * (0.5 + Math.random());
      const isWorthRetrying = isTransient(outcome) && attempt < MAX_ATTEMPTS && performance.now() + waitMs < deadline;
      if (!isWorthRetrying) throw refused(outcome, attempt, key);
      await sleep(waitMs, void 0, { signal });
    }
  } catch (error) {
    signal.throwIfAborted();
    throw error;
  } finally {
    clearTimeout(timer);
    cancel.removeEventListener("abort", follow);
  }
}
function endpointOf(baseURL) {
  const url = new URL(baseURL);
  url.pathname = url.pathname.replace(/\/*$/, "/search");
  return url;
}
async function post(url, key, body, signal) {
  const broken = (error) => {
    throw unreachable(url.origin, oneLine(redact(networkReason(error), key), 300));
  };
  const headers = { ...accessHeader(key), "content-type": "application/json", accept: "application/json" };
  const response = await fetch(url, { method: "POST", headers, body, redirect: "manual", signal }).catch(broken);
  if (!response.ok) {
    const refusal = await readBody(response, MAX_REFUSAL_BYTES).catch(() => "") ?? "";
    const cap = parseCap(refusal);
    const retryAfterMs = cap?.retryAfterMs ?? parseRetryAfter(response.headers.get("retry-after"));
    return { status: response.status, reason: parseReason(refusal, key), retryAfterMs, cap: cap?.period };
  }
  const text = await readBody(response, MAX_BODY_MIB * 2 ** 20).catch(broken);
  if (text === void 0) throw unreadable(`is larger than the limit of ${MAX_BODY_MIB} MiB`);
  return parseSources(text, key);
}
function parseRetryAfter(header) {
  if (header === null) return void 0;
  if (/^\d{1,9}(\.\d+)?$/.test(header)) return Number(header) * 1e3;
  const time = header.endsWith("GMT") ? Date.parse(header) : Number.NaN;
  return Number.isNaN(time) ? void 0 : Math.max(0, time - Date.now());
}
export {
  requestSources
};
