// src/scout/host/index-sources.ts
import { homedir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { exists } from "../../core/files.js";
import { isHttpsOrLoopback } from "../../core/http.js";
import { COMMUNITY_CATALOG, isUrl } from "../config.js";
var CATALOG_ADDRESSES = [
  COMMUNITY_CATALOG,
  "https://fastly.jsdelivr.net/npm/dsh-plugin-catalog/index.json",
  "https://awesome-dsh-plugin.com/index.json"
];
function listSources(market, config, profileFolder) {
  const served = market?.listIndexes().map(({ url }) => ({ kind: "market", id: url, label: labelOf(url), market })) ?? [];
  const configured = config.indexes.flatMap((address) => {
    if (address === COMMUNITY_CATALOG) return config.useMarket ? catalogUnlessServed(served) : [];
    if (isUrl(address)) return [{ kind: "url", id: address, label: labelOf(address), addresses: [address] }];
    const file = indexPath(address, profileFolder);
    return [{ kind: "file", id: file, label: file }];
  });
  const all = [...served, ...configured];
  return all.filter((source, position) => all.findIndex((other) => other.id === source.id) === position);
}
function catalogUnlessServed(served) {
  const addresses = process.env.FIELDKIT_CATALOG?.match(/[^\s,]+/g) ?? CATALOG_ADDRESSES;
  const labels = new Set([...addresses, ...CATALOG_ADDRESSES].map(labelOf));
  if (served.some(({ label }) => labels.has(label))) return [];
  const [id = COMMUNITY_CATALOG] = addresses;
  return [{ kind: "catalog", id, label: labelOf(id), addresses }];
}
function checkAddress(address) {
  const url = URL.parse(address);
  if (!isHttpsOrLoopback(address) || url?.username || url?.password)
    throw new Error("FIELDKIT_CATALOG must hold https URLs, with no password");
}
function indexPath(address, profileFolder, paths = path) {
  if (/^file:/i.test(address)) return fileURLToPath(address, { windows: paths === path.win32 });
  return paths.resolve(profileFolder, address.replace(/^~(?=[/\\])/, homedir));
}
async function checkIndexFiles(addresses) {
  for (const address of addresses.filter((entry) => path.isAbsolute(entry))) {
    if (!await exists(address)) throw new Error(`indexes: ${address} does not exist.`);
  }
}
function labelOf(url) {
  return url.replace(/[?#].*/s, "").replace(/(?<=:\/\/)[^/]*@/, "");
}
export {
  checkAddress,
  checkIndexFiles,
  indexPath,
  listSources
};
