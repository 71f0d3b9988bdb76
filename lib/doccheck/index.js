// src/doccheck/index.ts
import { messageOf } from "../core/errors.js";
import { sliceLines } from "../core/markdown.js";
import { settleDoubts } from "./code-search.js";
import { checkScript } from "./commands.js";
import { checkDiagram } from "./diagrams.js";
import { extractMentions } from "./extract.js";
import { checkPath } from "./paths.js";
import { parentOf, upFrom } from "./project.js";
import { parseReference } from "./reference.js";
import { expandBraces, globToRegExp } from "./glob.js";
import { nameOf, openProject, parentOf as parentOf2, upFrom as upFrom2 } from "./project.js";
import { words } from "./reference.js";
import { listTaskFiles } from "./runners/list.js";
import { packageManagers } from "./runners/node.js";
import { tableAt } from "./runners/tasks.js";
import { logicalLines, parseShell } from "./shell.js";
var MAX_MENTIONS = 5e3;
var IGNORE_COMMENT = /<!--\s*fieldkit-ignore\s*-->/;
async function checkMentions(project, document, options) {
  const scope = { project, folders: upFrom(parentOf(options.file)) };
  const mentions = extractMentions(document).filter((mention) => mention.form !== "script" || !options.pathsOnly);
  const count = mentions.reduce(
    (sum, mention) => sum + ("lines" in mention ? mention.lines.length : "entries" in mention ? mention.entries.length : 1),
    0
  );
  if (count > MAX_MENTIONS) throw new Error(`${options.file} has ${count} paths and commands, over the limit of ${MAX_MENTIONS}. Split it.`);
  const findings = await Promise.all(mentions.map((mention) => check(scope, mention)));
  const unique = new Map(findings.flat().map((finding) => [`${finding.line} ${finding.ref}`, finding]));
  const wanted = [...unique.values()].filter(({ line }) => !IGNORE_COMMENT.test(sliceLines(document, line - 1, line)));
  return (await settleDoubts(project, wanted)).map(({ line, kind, ref, status, note, paths = [] }) => ({ line, kind, ref, status, rule: status, note, paths })).sort((a, b) => a.line - b.line);
}
async function checkDocuments(project, inputs, options = {}) {
  const documents = [];
  for (const { file, document } of inputs) {
    try {
      documents.push({ file, mentions: await checkMentions(project, document, { file, pathsOnly: options.commands === false }) });
    } catch (error) {
      documents.push({ file, mentions: [], refusal: messageOf(error) });
    }
  }
  return { documents, caveats: [] };
}
async function check(scope, mention) {
  if (mention.form === "script") return checkScript(scope, mention.lines);
  if (mention.form === "tree") return checkDiagram(scope, mention.entries);
  const { line, form, ref } = mention;
  const verdict = await checkPath(scope, mention);
  const kind = form === "link" || form === "pointer" ? form : ref.includes("*") ? "glob" : "path";
  return verdict ? [{ line, kind, ref, ...verdict }] : [];
}
function findPathMentions(document) {
  return extractMentions(document).flatMap((mention) => {
    if (mention.form === "script") return [];
    return (mention.form === "tree" ? mention.entries : [mention]).flatMap(({ line, ref }) => {
      const path = parseReference(ref.replace(/^@\/?/, ""))?.path;
      return path ? [{ line, path, isLink: mention.form === "link" }] : [];
    });
  });
}
export {
  checkDocuments,
  checkMentions,
  expandBraces,
  findPathMentions,
  globToRegExp,
  listTaskFiles,
  logicalLines,
  nameOf,
  openProject,
  packageManagers,
  parentOf2 as parentOf,
  parseShell,
  tableAt,
  upFrom2 as upFrom,
  words
};
