// src/doccheck/facts/document-log.ts
import { join } from "node:path";
import { followLinks, relativePath } from "../../core/files.js";
import { runGit } from "../../core/git.js";
import { sliceLines } from "../../core/markdown.js";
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
  const owners = Map.groupBy(inputs, (_, index) => relativePath(root, targets[index] ?? root));
  const pathspecs = new Set([...owners.keys()].flatMap((file) => pathspecsFor(project, file)));
  if (pathspecs.size === 0) return [];
  for (const busy of BUSY_FILES) if (![...pathspecs].some((one) => one.startsWith(`:(literal)${busy}`))) pathspecs.add(`:(exclude)${busy}*`);
  const log = await git(
    project,
    ["log", ...PATCH_OPTIONS, "--root", "--relative", "--no-prefix", "--format=%x00%H %P", "--stdin"],
    ["HEAD", "--", ...pathspecs, ""].join("\n")
  );
  const entries = log?.split("\0").slice(1);
  return entries?.flatMap((entry) => {
    const [header = "", ...patches] = entry.split(/^diff --git /m);
    const [id = "", parent] = header.split(/[ \n]/, 2);
    const commit = { id, isOldestKnown: !parent };
    const removed = entry.match(/^-(?!-- ).*/gm)?.join("\n") ?? "";
    return patches.map((patch) => {
      const [target = "", ...added] = patch.match(/^\+.*/gm) ?? [];
      return { commit, owners: owners.get(target.slice("+++ ".length).trimEnd()) ?? [], added: added.join("\n"), removed };
    });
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
function commitsThatWrote(log, { input, claim: { ref, line: number } }) {
  const line = sliceLines(input.document, number - 1, number);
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
  const anywhere = log.filter(saysTheSame);
  const own = anywhere.filter((change) => change.owners.includes(input));
  const changes = nearby.length > 0 || own.at(-1)?.removed.includes(name) ? anywhere : own;
  return [.../* @__PURE__ */ new Set([(own[0] ?? changes[0])?.commit, changes.at(-1)?.commit])].filter((commit) => commit !== void 0);
}
async function describeHistory(project, log) {
  if (log?.every((change) => !change.commit.isOldestKnown)) return [];
  const consequence = "so a name that was removed may be only a warning, or go unnoticed.";
  const askGit = () => runGit(["rev-parse", "--is-shallow-repository"], { cwd: project.root, signal: project.signal });
  const result = await project.once("is shallow", askGit).catch(() => void 0);
  if (!log) return [`Git gave no history, ${consequence} ${result?.problem ?? ""}`.trim()];
  return result?.output.trim() === "true" ? [`This clone is shallow, ${consequence} Fetch the full history with git fetch --unshallow.`] : [];
}
export {
  PATCH_OPTIONS,
  commitsThatWrote,
  describeHistory,
  readDocumentLog
};
