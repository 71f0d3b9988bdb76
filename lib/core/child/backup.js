// src/core/child/backup.ts
import { basename } from "node:path";
import { exists } from "../files.js";
import { writeFile } from "../host/workspace.js";
import { oneLine } from "../reply.js";
function today() {
  const now = /* @__PURE__ */ new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 6e4).toISOString().slice(0, 10);
}
async function freeBackupPath(file) {
  const first = `${file}.bak-${today()}`;
  for (let count = 1; ; count++) {
    const path = count === 1 ? first : `${first}-${count}`;
    if (!await exists(path)) return path;
  }
}
async function writeBackup(ctx, exec, path, content) {
  const refusal = await writeFile(ctx, exec, { path, content });
  if (refusal !== void 0) throw new Error(`The backup ${oneLine(basename(path))} could not be written: ${refusal}.`);
}
export {
  freeBackupPath,
  today,
  writeBackup
};
