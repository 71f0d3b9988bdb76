// src/scout/host/index-reader.ts
import { subtle } from "node:crypto";
import { stat } from "node:fs/promises";
import { untilAborted } from "../../core/abort.js";
import { readMarketIndex } from "../../core/inventory/market.js";
import { download } from "./download.js";
import { checkAddress } from "./index-sources.js";
var STAT_TIMEOUT_MS = 5e3;
var MIRROR_SILENCE_MS = 3e3;
async function readIndex(source, earlier, context) {
  const { id } = source;
  if (source.kind === "file") return toCopy({ id, file: id, revision: await fileRevision(id) }, void 0, context);
  if (source.kind === "market") {
    const { pages, fetchedAt } = await untilAborted(readMarketIndex(source.market, id, context.signal), context.signal);
    return toCopy({ id, revision: `market ${fetchedAt}` }, { pages }, context);
  }
  const failures = [];
  for (const address of source.addresses) {
    try {
      return await readAddress(source, address, earlier, context);
    } catch (error) {
      context.signal.throwIfAborted();
      failures.push(error);
    }
  }
  throw failures[0];
}
async function readAddress({ id, addresses }, address, earlier, context) {
  checkAddress(address);
  const etag = earlier?.origin?.address === address ? earlier.origin.etag : void 0;
  const maxSilenceMs = address === addresses.at(-1) ? void 0 : MIRROR_SILENCE_MS;
  const fresh = await download(address, { signal: context.signal, etag, maxSilenceMs });
  if (!fresh) return { ...earlier, checkedAt: Date.now() };
  const revision = Buffer.from(await subtle.digest("SHA-1", fresh.body)).toString("hex");
  return { ...await toCopy({ id, revision }, { body: fresh.body }, context), origin: { address, etag: fresh.etag } };
}
async function toCopy(ref, content, context) {
  return { ref, counts: await context.load(ref, content), checkedAt: Date.now() };
}
function fileRevision(file) {
  return untilAborted(stat(file), AbortSignal.timeout(STAT_TIMEOUT_MS)).then(
    ({ ctimeMs, mtimeMs, size }) => `${ctimeMs} ${mtimeMs} ${size}`,
    () => "missing"
  );
}
export {
  fileRevision,
  readIndex
};
