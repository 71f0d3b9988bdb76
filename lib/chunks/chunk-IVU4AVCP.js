import {
  fieldkitHome
} from "./chunk-HSLCLX4R.js";

// src/core/disk-cache.ts
import { createHash, randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
var DIGEST_BYTES = 32;
function createDiskCache({ name, version, maxBytes }) {
  const folder = () => join(fieldkitHome(), "cache", name);
  const fileOf = (key) => join(folder(), `v${version}-${sha256(key).toString("hex").slice(0, 32)}`);
  async function read(file) {
    const stored = await readFile(file);
    const body = stored.subarray(DIGEST_BYTES);
    if (!sha256(body).equals(stored.subarray(0, DIGEST_BYTES))) return void 0;
    const now = /* @__PURE__ */ new Date();
    await utimes(file, now, now).catch(() => {
    });
    return deserialize(body);
  }
  async function write(file, body) {
    if (DIGEST_BYTES + body.length > maxBytes) return;
    await mkdir(folder(), { recursive: true, mode: 448 });
    const draft = `${file}.${randomUUID()}`;
    try {
      await writeFile(draft, [sha256(body), body], { mode: 384 });
      await rename(draft, file);
    } finally {
      await rm(draft, { force: true });
    }
    await evict(folder(), maxBytes);
  }
  return {
    get: (key) => read(fileOf(key)).catch(() => void 0),
    set: (key, value) => write(fileOf(key), serialize(value)).catch(() => {
    })
  };
}
async function evict(folder, maxBytes) {
  const files = (await readdir(folder)).map((name) => join(folder, name));
  const results = await Promise.allSettled(files.map(async (file) => ({ file, info: await stat(file) })));
  const entries = results.flatMap((result) => result.status === "fulfilled" ? [result.value] : []);
  let bytes = 0;
  for (const { file, info } of entries.sort((a, b) => b.info.mtimeMs - a.info.mtimeMs)) {
    bytes += info.size;
    if (bytes > maxBytes) await rm(file, { force: true });
  }
}
function sha256(data) {
  return createHash("sha256").update(data).digest();
}

export {
  createDiskCache
};
