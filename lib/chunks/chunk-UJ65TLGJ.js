// src/core/models/verify.ts
import { createHash } from "node:crypto";
import { open, stat } from "node:fs/promises";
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
  const buffer = Buffer.allocUnsafe(2 ** 20);
  const handle = await open(path);
  try {
    for (; ; ) {
      const { bytesRead } = await handle.read({ buffer });
      if (bytesRead === 0) return hash.digest("hex");
      hash.update(buffer.subarray(0, bytesRead));
    }
  } finally {
    await handle.close();
  }
}

export {
  isIntact,
  hashFile
};
