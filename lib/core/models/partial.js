// src/core/models/partial.ts
import { readdir, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { codeOf } from "../errors.js";
async function listPartials(target) {
  const partials = [];
  for (const name of await readdir(dirname(target)).catch(() => [])) {
    const [, of, pid] = /^(.+)\.(\d+)\.part$/.exec(name) ?? [];
    const path = join(dirname(target), name);
    if (of === basename(target)) partials.push({ path, pid: Number(pid), bytes: await sizeOf(path) });
  }
  return partials.sort((a, b) => b.bytes - a.bytes);
}
async function removeAbandoned(target) {
  for (const { path, pid } of await listPartials(target)) if (!isRunning(pid)) await rm(path, { force: true }).catch(() => {
  });
}
async function claimPartial(target) {
  const own = `${target}.${process.pid}.part`;
  const [largest, ...smaller] = (await listPartials(target)).filter(({ pid }) => pid === process.pid || !isRunning(pid));
  for (const { path } of smaller) await rm(path, { force: true });
  if (largest) await rename(largest.path, own).catch(() => {
  });
  return own;
}
async function sizeOf(path) {
  return (await stat(path).catch(() => void 0))?.size ?? 0;
}
function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}
export {
  claimPartial,
  listPartials,
  removeAbandoned,
  sizeOf
};
