// src/doccheck/facts/history.ts
import { join } from "node:path";
import { followLinks, relativePath } from "../../core/files.js";
import { runGit } from "../../core/git.js";
import { isOutside, parentOf, resolveFrom } from "../project/paths.js";
import { append, git } from "../project/project.js";
var INSTRUCTION_FILES = ["AGENTS.md", "AGENT.md", "CLAUDE.md", "GEMINI.md", ".github/copilot-instructions.md", ".cursorrules"];
var NEARBY_WORDS = 8;
var PATCH_OPTIONS = ["-p", "-U0", "--no-renames"];
async function readDocumentLog(project, files) {
  const root = await followLinks(project.root);
  const targets = await Promise.all(
    files.map(async (file) => relativePath(root, await followLinks(join(root, file)).catch(() => join(root, file))))
  );
  const pathspecs = [...files, ...targets].flatMap(pathspecsFor);
  if (pathspecs.length === 0) return /* @__PURE__ */ new Map();
  const input = ["HEAD", "--", ...new Set(pathspecs), ""].join("\n");
  return project.once(`log:${input}`, () => indexLog(project, input));
}
async function indexLog(project, input) {
  const log = await git(project, ["log", ...PATCH_OPTIONS, "--root", "--format=%x00%H %P", "--stdin"], input);
  if (log === void 0) return void 0;
  const index = /* @__PURE__ */ new Map();
  for (const entry of log.split("\0").slice(1)) {
    const [header = "", ...hunks] = entry.split(/^@@.*/m);
    const [id = "", parent] = header.split(/[ \n]/, 2);
    const commit = { id, isOldestKnown: !parent };
    for (const hunk of hunks) {
      const lines = (hunk.match(/^\+(?!\+\+ ).*/gm) ?? []).map((line) => new Set(wordsOf(line)));
      const hunkWords = new Set(lines.flatMap((words) => [...words]));
      for (const words of lines) for (const word of words) append(index, word, { commit, words, hunkWords });
    }
  }
  return index;
}
function pathspecsFor(file) {
  if (isOutside(resolveFrom("", file)) || /^\/|^\w:|\n/.test(file)) return [];
  const folder = parentOf(file);
  if (folder !== "" && file.endsWith(".md")) return [`:(glob)${folder.replaceAll(/[*?[\\]/g, String.raw`\$&`)}/*.md`];
  return [file, ...INSTRUCTION_FILES].map((path) => `:(literal)${path}`);
}
function wordsOf(text) {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
function commitsThatWrote(log, line, ref) {
  const at = Math.max(0, line.indexOf(ref));
  const prose = (text) => wordsOf(text.replaceAll(/`[^`]*`|\]\([^)]*\)|^\s*\d+\./g, " "));
  const [before, after] = [line.slice(0, at).replace(/`[^`\s]*$/, ""), line.slice(at).replace(/^[^`\s]*`/, "")];
  const nearby = [...prose(before.slice(-200)).slice(-NEARBY_WORDS), ...prose(after.slice(0, 400)).slice(0, NEARBY_WORDS)];
  const name = wordsOf(ref).filter((word) => line.includes(ref) || line.toLowerCase().includes(word));
  const [rarest = []] = name.map((word) => log.get(word) ?? []).sort((a, b) => a.length - b.length);
  const saysTheSame = ({ words, hunkWords }) => name.every((word) => words.has(word)) && nearby.every((word) => hunkWords.has(word));
  return [.../* @__PURE__ */ new Set([rarest.find(saysTheSame)?.commit, rarest.findLast(saysTheSame)?.commit])].filter((commit) => commit !== void 0);
}
async function describeHistory({ root, signal }, log) {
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
