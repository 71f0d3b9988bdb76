// src/core/models/verify.ts
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
var hashed = /* @__PURE__ */ new Map();
async function isIntact(path, pin) {
  const info = await stat(path).catch(() => void 0);
  if (!info?.isFile() || info.size !== pin.bytes) return false;
  const stamp = `${info.ino} ${info.mtimeMs} ${info.ctimeMs}`;
  if (hashed.get(path)?.stamp !== stamp) hashed.set(path, { stamp, sha256: hashFile(path).catch(() => void 0) });
  return await hashed.get(path)?.sha256 === pin.sha256;
}
async function hashFile(path) {
  const hash = createHash("sha256");
  await pipeline(createReadStream(path, { highWaterMark: 2 ** 20 }), hash);
  return hash.digest("hex");
}
export {
  hashFile,
  isIntact
};
