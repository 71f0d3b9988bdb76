// src/core/mentions/index.ts
import { sliceLines } from "../markdown.js";
import { checkScript } from "./commands.js";
import { checkDiagram } from "./diagrams.js";
import { extractMentions } from "./extract.js";
import { checkPath } from "./paths.js";
import { parentOf } from "./project.js";
import { parseReference } from "./reference.js";
import { openProject } from "./project.js";
var IGNORE_COMMENT = /<!--\s*fieldkit-ignore\s*-->/;
async function checkMentions(project, document, options) {
  const scope = { project, folders: [.../* @__PURE__ */ new Set([parentOf(options.file), ""])] };
  const checked = [];
  for (const mention of extractMentions(document)) {
    if (mention.form !== "script" || !options.pathsOnly) checked.push(await check(scope, mention));
  }
  const unique = new Map(checked.flat().map((one) => [`${one.line} ${one.ref}`, one]));
  return [...unique.values()].filter(({ line }) => !IGNORE_COMMENT.test(sliceLines(document, line - 1, line))).sort((a, b) => a.line - b.line);
}
async function check(scope, mention) {
  if (mention.form === "script") return checkScript(scope, mention.lines);
  if (mention.form === "tree") return checkDiagram(scope, mention.entries);
  const { line, form, ref } = mention;
  const verdict = await checkPath(scope, mention);
  const kind = form === "link" || form === "pointer" ? form : ref.includes("*") ? "glob" : "path";
  return verdict ? [{ line, kind, ref, paths: [], ...verdict }] : [];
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
  checkMentions,
  findPathMentions,
  openProject
};
