// src/scout/host/download.ts
import { isHttpsOrLoopback, networkReason } from "../../core/http.js";
import { MAX_INDEX_BYTES, MAX_INDEX_MIB } from "../shared/limits.js";
var MAX_REDIRECTS = 5;
async function download(url, { signal, etag, maxSilenceMs }) {
  const silence = new AbortController();
  const watchdog = maxSilenceMs === void 0 ? void 0 : setTimeout(() => silence.abort(new Error("the server did not answer")), maxSilenceMs);
  try {
    const headers = { accept: "application/json", ...etag && { "if-none-match": etag } };
    const response = await follow(url, { headers, redirect: "manual", signal: AbortSignal.any([signal, silence.signal]) });
    if (response.ok)
      return { body: await readLimited(response, () => watchdog?.refresh()), etag: response.headers.get("etag") ?? void 0 };
    await response.body?.cancel();
    if (response.status === 304 && etag) return void 0;
    throw new Error(`HTTP ${response.status}`);
  } finally {
    clearTimeout(watchdog);
  }
}
async function follow(url, init, redirects = 0) {
  const response = await fetch(url, init).catch((error) => {
    throw new Error(networkReason(error));
  });
  const location = response.headers.get("location");
  if (response.ok || response.status === 304 || location === null) return response;
  await response.body?.cancel();
  if (redirects === MAX_REDIRECTS) throw new Error("it redirects too often");
  const target = new URL(location, url);
  const isDowngrade = target.protocol !== "https:" && target.protocol !== new URL(url).protocol;
  if (isDowngrade || !isHttpsOrLoopback(target.href)) throw new Error("it redirects to an address that is not https");
  return follow(target.href, init, redirects + 1);
}
async function readLimited(response, onChunk) {
  const chunks = [];
  let size = 0;
  try {
    for await (const chunk of response.body ?? []) {
      onChunk();
      size += chunk.length;
      if (size > MAX_INDEX_BYTES) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw new Error(`the download broke off (${networkReason(error)})`, { cause: error });
  }
  if (size > MAX_INDEX_BYTES) throw new Error(`it is over the limit of ${MAX_INDEX_MIB} MiB`);
  return Buffer.concat(chunks);
}
export {
  download
};
