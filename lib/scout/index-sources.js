// src/scout/index-sources.ts
import { stat } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { untilAborted } from "../core/abort.js";
import { isHttpsOrLoopback, networkReason } from "../core/http.js";
import { readMarketIndex } from "../core/inventory/market.js";
import { isUrl } from "./config.js";
var MAX_REDIRECTS = 5;
var STAT_TIMEOUT_MS = 5e3;
function listSources(market, addresses, profileFolder) {
  const configured = addresses.map((address) => isUrl(address) ? urlSource(address) : fileSource(indexPath(address, profileFolder)));
  const served = market?.listIndexes().map(({ url }) => marketSource(market, url)) ?? [];
  const all = [...served, ...configured];
  return all.filter((source, position) => all.findIndex((other) => other.id === source.id) === position);
}
function indexPath(address, profileFolder, paths = path) {
  if (/^file:/i.test(address)) return fileURLToPath(address, { windows: paths === path.win32 });
  return paths.resolve(profileFolder, address.replace(/^~(?=[/\\])/, homedir));
}
function fileSource(file) {
  const revision = () => untilAborted(stat(file), AbortSignal.timeout(STAT_TIMEOUT_MS)).then(
    ({ ctimeMs, mtimeMs, size }) => `${ctimeMs} ${mtimeMs} ${size}`,
    () => "missing"
  );
  return { id: file, label: file, revision, open: async () => ({ file }) };
}
function marketSource(market, url) {
  return { id: url, label: labelOf(url), open: async (signal) => ({ pages: await readMarketIndex(market, url, signal) }) };
}
function urlSource(url) {
  return { id: url, label: labelOf(url), open: async (signal) => ({ body: await download(url, signal) }) };
}
function labelOf(url) {
  return url.replace(/[?#].*/s, "");
}
async function download(url, signal, redirects = 0) {
  const response = await fetch(url, { signal, redirect: "manual", headers: { accept: "application/json" } }).catch((error) => {
    throw new Error(networkReason(error));
  });
  if (response.ok && response.body) return response.body;
  await response.body?.cancel();
  const location = response.headers.get("location");
  if (location === null) throw new Error(`HTTP ${response.status}`);
  if (redirects === MAX_REDIRECTS) throw new Error("it redirects too often");
  const target = new URL(location, url);
  const isDowngrade = target.protocol !== "https:" && target.protocol !== new URL(url).protocol;
  if (isDowngrade || !isHttpsOrLoopback(target.href)) throw new Error("it redirects to an address that is not https");
  return download(target.href, signal, redirects + 1);
}
export {
  indexPath,
  listSources
};
