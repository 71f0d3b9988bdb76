// src/doccheck/list-files.ts
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { readText } from "../core/files.js";
import { runGit } from "../core/git.js";
import { isIgnoredBy, parseIgnoreRules } from "./gitignore.js";
var MAX_WALKED_FILES = 3e5;
var NEVER_WALKED = /* @__PURE__ */ new Set([".git", "node_modules", ".venv", "__pycache__"]);
async function listFiles(root, signal) {
  const listed = await runGit(["ls-files", "-z", "-t", "--cached", "--others", "--deleted", "--exclude-standard"], { cwd: root, signal });
  if (listed?.exitCode !== 0 || listed.output === "") return walk(root, signal);
  const files = /* @__PURE__ */ new Set();
  for (const record of listed.output.split("\0").slice(0, -1)) {
    if (record.startsWith("R")) files.delete(record.slice(2));
    else files.add(record.slice(2, record.endsWith("/") ? -1 : void 0));
  }
  return [...files];
}
async function walk(root, signal) {
  const files = [];
  async function visit(folder, inherited) {
    signal?.throwIfAborted();
    if (files.length > MAX_WALKED_FILES) throw new Error(`${root} holds over ${MAX_WALKED_FILES} files. Choose one project's folder.`);
    const entries = await readdir(join(root, folder), { withFileTypes: true }).catch(() => []);
    const own = entries.some((entry) => entry.name === ".gitignore") ? await readOptional(root, join(folder, ".gitignore")) : "";
    const rules = [...inherited, ...parseIgnoreRules(own, folder)];
    for (const entry of entries) {
      const path = folder ? `${folder}/${entry.name}` : entry.name;
      if (NEVER_WALKED.has(entry.name) || isIgnoredBy(rules, path, entry.isDirectory())) continue;
      if (entry.isDirectory()) await visit(path, rules);
      else files.push(path);
    }
  }
  await visit("", []);
  return files;
}
function readOptional(root, file) {
  return readText(join(root, file), { maxBytes: 4e6 }).catch(() => "");
}
export {
  listFiles,
  readOptional
};
