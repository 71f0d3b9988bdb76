// src/doccheck/facts/document-log.ts
import { join } from "node:path";
import { followLinks, relativePath } from "../../core/files.js";
import { runGit } from "../../core/git.js";
import { isOutside, parentOf, resolveFrom } from "../project/paths.js";
import { git } from "../project/project.js";
var BUSY_FILES = ["README", "CHANGE", "HISTORY", "NEWS"];
var MAX_SIBLINGS = 100;
var NEARBY_WORDS = 8;
var NEARBY_LENGTH = 400;
var PATCH_OPTIONS = ["-p", "-U0", "--no-renames"];
async function readDocumentLog(project, inputs) {
  const root = await followLinks(project.root);
  const targets = await Promise.all(inputs.map(({ file }) => followLinks(join(root, file)).catch(() => join(root, file))));
  const pathspecs = new Set(targets.flatMap((target) => pathspecsFor(project, relativePath(root, target))));
  if (pathspecs.size === 0) return [];
  for (const busy of BUSY_FILES) if (![...pathspecs].some((one) => one.startsWith(`:(literal)${busy}`))) pathspecs.add(`:(exclude)${busy}*`);
  const log = await git(
    project,
    ["log", ...PATCH_OPTIONS, "--root", "--format=%x00%H %P", "--stdin"],
    ["HEAD", "--", ...pathspecs, ""].join("\n")
  );
  const entries = log?.split("\0").slice(1);
  return entries?.map((entry) => {
    const [id = "", parent] = entry.split(/[ \n]/, 2);
    return { id, isOldestKnown: !parent, added: entry.match(/^\+(?!\+\+ ).*/gm)?.join("\n") ?? "" };
  });
}
function pathspecsFor(project, file) {
  const folder = parentOf(file);
  if (isOutside(file) || file.includes("\n")) return [];
  const siblings = project.once(`documents:${folder}`, () => project.children(folder).filter((path) => path.endsWith(".md")));
  const glob = resolveFrom(folder.replaceAll(/[*?[\\]/g, String.raw`\$&`), "*.md");
  return [`:(literal)${file}`, ...siblings.length <= MAX_SIBLINGS ? [`:(glob)${glob}`] : []];
}
function wordsOf(text) {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
function proseOf(text) {
  return wordsOf(text.replaceAll(/`[^`]*`|\]\([^)]*\)|^\s*\d+\./g, " "));
}
function commitsThatWrote(log, line, ref) {
  const parts = [ref.replace(/^\.\/|\/$/g, ""), ...ref.split(/[\s/]/).sort((a, b) => b.length - a.length)];
  const name = parts.find((part) => part !== "" && line.includes(part)) ?? ref;
  const at = Math.max(0, line.indexOf(name));
  const before = line.slice(0, at).slice(-NEARBY_LENGTH / 2);
  const after = line.slice(at + name.length, at + name.length + NEARBY_LENGTH / 2);
  const isInCode = line.slice(0, at).split("`").length % 2 === 0;
  const nearby = [
    ...proseOf(isInCode ? `${before}\`` : before).slice(-NEARBY_WORDS),
    ...proseOf(isInCode ? `\`${after}` : after).slice(0, NEARBY_WORDS)
  ];
  function saysTheSame({ added }) {
    for (let index = added.indexOf(name); index >= 0; index = added.indexOf(name, index + name.length)) {
      const text = added.slice(Math.max(0, index - NEARBY_LENGTH), index + name.length + NEARBY_LENGTH).toLowerCase();
      const isWholeName = !/\w/.test(added.charAt(index - 1) + added.charAt(index + name.length));
      if (isWholeName && nearby.every((word) => text.includes(word))) return true;
    }
    return false;
  }
  return [.../* @__PURE__ */ new Set([log.find(saysTheSame), log.findLast(saysTheSame)])].filter((commit) => commit !== void 0);
}
async function describeHistory({ root, signal }, log) {
  if (log?.every((commit) => !commit.isOldestKnown)) return [];
  const consequence = "so a name that was removed may be only a warning, or go unnoticed.";
  const result = await runGit(["rev-parse", "--is-shallow-repository"], { cwd: root, signal }).catch(() => void 0);
  if (!log) return [`Git gave no history, ${consequence} ${result?.problem ?? ""}`.trim()];
  return result?.output.trim() === "true" ? [`This clone is shallow, ${consequence} Fetch the full history with git fetch --unshallow.`] : [];
}
export {
  PATCH_OPTIONS,
  commitsThatWrote,
  describeHistory,
  readDocumentLog
};
