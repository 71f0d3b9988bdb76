// src/core/models/download.ts
import { createWriteStream } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { networkReason } from "../http.js";
import { oneLine } from "../reply.js";
import { claimPartial, sizeOf } from "./partial.js";
import { hashFile } from "./verify.js";
var HUB = "https://huggingface.co";
var CHINA_MIRROR = "https://hf-mirror.com";
var MAX_ATTEMPTS = 20;
var REFUSALS = /* @__PURE__ */ new Set([401, 403, 404, 410, 451]);
var MismatchError = class extends Error {
};
var RefusalError = class extends Error {
};
function isRefusal(error) {
  return error instanceof RefusalError || error instanceof Error && isRefusal(error.cause);
}
function hubEndpoints() {
  const chosen = process.env.HF_ENDPOINT?.trim().replace(/\/+$/, "");
  return chosen ? [chosen] : [HUB, CHINA_MIRROR];
}
async function downloadFile(file, target, options) {
  await mkdir(dirname(target), { recursive: true, mode: 448 });
  const partial = await claimPartial(target);
  const failures = [];
  let isRefused = false;
  for (const endpoint of options.endpoints) {
    try {
      await downloadFrom(endpoint, file, partial, options);
      await rename(partial, target);
      return;
    } catch (error) {
      options.signal.throwIfAborted();
      isRefused ||= isRefusal(error);
      failures.push(`${URL.parse(endpoint)?.host || "HF_ENDPOINT"}: ${oneLine(networkReason(error), 200)}`);
    }
  }
  throw new (isRefused ? RefusalError : Error)(failures.join("; "));
}
async function downloadFrom(endpoint, file, partial, options) {
  let mayRestart = await sizeOf(partial) > 0;
  for (let attempt = 1; ; attempt++) {
    const before = await sizeOf(partial);
    try {
      if (before < file.bytes) await appendRest(endpoint, file, partial, before, options);
      if (await hashFile(partial) !== file.sha256) throw new MismatchError(`${file.name} does not match its pinned SHA-256`);
      return;
    } catch (error) {
      const isMismatch = error instanceof MismatchError;
      if (isMismatch) await rm(partial, { force: true });
      const isWorthRetrying = isMismatch ? mayRestart : await sizeOf(partial) > before;
      if (options.signal.aborted || !isWorthRetrying || attempt === MAX_ATTEMPTS) throw error;
      if (isMismatch) mayRestart = false;
    }
  }
}
async function appendRest(endpoint, file, partial, from, options) {
  const stalled = new AbortController();
  const stallTimer = setTimeout(() => stalled.abort(new Error(`nothing arrived for ${options.stallMs / 1e3} s`)), options.stallMs);
  try {
    const response = await request(endpoint, file, from, AbortSignal.any([options.signal, stalled.signal]));
    const isResumed = response.status === 206;
    let bytes = isResumed ? from : 0;
    let failure;
    async function* counted() {
      try {
        for await (const chunk of response.body ?? []) {
          bytes += chunk.length;
          if (bytes > file.bytes) throw new MismatchError(`${file.name} is larger than its pinned size`);
          stallTimer.refresh();
          options.onBytes(bytes);
          yield chunk;
        }
      } catch (error) {
        failure = error;
      }
    }
    await pipeline(counted(), createWriteStream(partial, { flags: isResumed ? "a" : "w" }));
    if (failure !== void 0) throw failure;
    if (bytes < file.bytes) throw new Error(`${file.name} ended after ${bytes} of ${file.bytes} bytes`);
  } finally {
    clearTimeout(stallTimer);
  }
}
async function request(endpoint, file, from, signal) {
  let status = 0;
  for (const revision of /* @__PURE__ */ new Set([file.revision, "main"])) {
    const url = `${endpoint}/${file.repository}/resolve/${revision}/${file.path}`;
    const response = await fetch(url, { signal, headers: { "accept-encoding": "identity", ...from > 0 && { range: `bytes=${from}-` } } });
    if (response.ok) return response;
    await response.body?.cancel();
    status = response.status;
  }
  throw new (REFUSALS.has(status) ? RefusalError : Error)(`HTTP ${status} for ${file.repository}/${file.path}`);
}
export {
  downloadFile,
  hubEndpoints,
  isRefusal
};
