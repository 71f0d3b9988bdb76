// src/feature-map/job/map/scan.ts
import { readdirSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { codeOf } from "../../../core/errors.js";
import { isInside } from "../../../core/files.js";
var MAX_FILES = 2e4;
var CLOCK_TICK_MS = { coarse: 2e3, fine: 50 };
var MARKDOWN = /\.md$/i;
function mayHaveChanged(changedAt, readAt) {
  return changedAt + (changedAt % 1e3 === 0 ? CLOCK_TICK_MS.coarse : CLOCK_TICK_MS.fine) >= readAt;
}
function scanFolder(top, boundary) {
  const scan = { files: [], unreadable: [] };
  const realBoundary = realpathSync(boundary);
  const entered = /* @__PURE__ */ new Set();
  const links = [];
  function attempt(name, work) {
    try {
      work();
    } catch (error) {
      const code = codeOf(error);
      if (code === void 0) throw error;
      if (code !== "ENOENT" && code !== "ENOTDIR") scan.unreadable.push({ path: name, cause: `cannot be read (${code})` });
    }
  }
  function enter(folder, prefix, linked) {
    const real = realpathSync(folder);
    if (entered.has(real)) return;
    entered.add(real);
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      attempt(prefix + entry.name, () => visit(entry, folder + path.sep + entry.name, prefix + entry.name, linked));
    }
  }
  function visit(entry, file, name, linked) {
    if (entry.isDirectory()) return entry.name === "node_modules" ? void 0 : enter(file, `${name}/`, linked);
    const isLink = entry.isSymbolicLink();
    if (!isLink && !MARKDOWN.test(name)) return;
    const info = statSync(file);
    if (!info.isDirectory() && !MARKDOWN.test(name)) return;
    if (isLink && !isInside(realBoundary, realpathSync(file)))
      scan.unreadable.push({ path: name, cause: "is a link that leaves the project" });
    else if (info.isDirectory()) links.push({ folder: file, prefix: `${name}/` });
    else {
      const state = [info.ino, info.size, info.mtimeMs, info.ctimeMs].join();
      scan.files.push({
        path: name,
        file,
        size: info.size,
        state,
        changedAt: Math.max(info.mtimeMs, info.ctimeMs),
        linked: linked || isLink
      });
    }
    if (scan.files.length > MAX_FILES) throw new Error(`${top} holds more than ${MAX_FILES} Markdown files, which is the limit.`);
  }
  attempt(".", () => enter(top, "", false));
  for (const { folder, prefix } of links) attempt(prefix, () => enter(folder, prefix, true));
  scan.files.sort((a, b) => a.path < b.path ? -1 : 1);
  return scan;
}
export {
  mayHaveChanged,
  scanFolder
};
