// src/doccheck/index.ts
import { extractMentions } from "./extract/mentions.js";
import { parseReference } from "./extract/reference.js";
import { gatherFacts } from "./facts/gather.js";
import { pause } from "./project/project.js";
import { renderFindings } from "./render.js";
import { words } from "./extract/reference.js";
import { logicalLines, parseShell } from "./extract/shell.js";
import { expandBraces, globToRegExp } from "./project/glob.js";
import { nameOf, parentOf, upFrom } from "./project/paths.js";
import { openProject } from "./project/working-tree.js";
import { packageManagers } from "./tasks/node.js";
import { listTaskFiles } from "./tasks/runners.js";
import { tableAt } from "./tasks/tasks.js";
var MAX_MENTIONS = 5e3;
async function checkDocuments(project, inputs, options = {}) {
  const { pathsOnly = false, commands = !pathsOnly } = options;
  const isWanted = ({ form }) => form === "script" ? commands : !pathsOnly || form !== "name" && form !== "version";
  const sources = [];
  for (const { file, document } of inputs) {
    await pause(project.signal);
    const mentions = extractMentions(document).filter(isWanted);
    const refusal = findRefusal({ file, document }, mentions);
    sources.push({ file, document, refusal, mentions: refusal === void 0 ? mentions : [] });
  }
  const { findings, caveats } = await gatherFacts(project, sources, pathsOnly);
  const byInput = Map.groupBy(await renderFindings(project, findings), ([finding]) => finding.input);
  const documents = sources.map((source) => {
    const distinct = new Map(byInput.get(source)?.map(([, mention]) => [`${mention.line} ${mention.status} ${mention.ref}`, mention]));
    const mentions = [...distinct.values()].sort((a, b) => a.line - b.line);
    return { file: source.file, mentions, ...source.refusal !== void 0 && { refusal: source.refusal } };
  });
  return { documents, caveats };
}
function findRefusal({ file, document }, mentions) {
  if (document.source.includes("\0")) return `${file} holds NUL bytes, as UTF-16 text does. Save it as UTF-8.`;
  const counted = mentions.filter((mention) => mention.form !== "name" && mention.form !== "version");
  const count = counted.reduce((sum, mention) => sum + ("rows" in mention ? mention.rows.length : 1), 0);
  return count > MAX_MENTIONS ? `${file} has ${count} paths and commands, over the limit of ${MAX_MENTIONS}. Split it.` : void 0;
}
async function checkMentions(project, document, options) {
  const [checked] = (await checkDocuments(project, [{ file: options.file, document }], options)).documents;
  if (checked?.refusal !== void 0) throw new Error(checked.refusal);
  return checked?.mentions ?? [];
}
function findPathMentions(document) {
  return extractMentions(document).flatMap((mention) => {
    if (mention.form === "script" || mention.form === "name" || mention.form === "version") return [];
    return ("rows" in mention ? mention.rows : [mention]).flatMap(({ line, ref }) => {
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
  parentOf,
  parseShell,
  tableAt,
  upFrom,
  words
};
