// src/agents-init/job/check-project.ts
import { messageOf } from "../../core/errors.js";
import { relativePath } from "../../core/files.js";
import { parseMarkdown } from "../../core/markdown.js";
import { asName, oneLine, plural } from "../../core/reply.js";
import { checkDocuments, openProject } from "../../doccheck/index.js";
import { NOTES_FILE, readDocument } from "../shared/instruction-files.js";
import { findInstructionFiles } from "./find-instruction-files.js";
import { hasMissing, PROBLEMS, renderCaveats, renderCheck, renderFinding, tally } from "./findings.js";
import { renderSize, sizeOf } from "./size.js";
var MAX_REPORT_LINES = 300;
async function checkProject(place, { signal }) {
  const project = await openProject(place.root, signal);
  const found = await findInstructionFiles(project, place);
  if (found.length === 0) return `${asName(place.root)} has no instruction file. Run /agentinit to write an AGENTS.md.`;
  const namesOf = Map.groupBy(found, ({ file, target }) => target === void 0 ? file : relativePath(place.root, target));
  const { outcomes, caveats } = await checkFiles(project, [...namesOf.keys()]);
  const lines = outcomes.toSorted((a, b) => severityOf(b) - severityOf(a)).flatMap((outcome) => {
    const names = (namesOf.get(outcome.file) ?? []).map(({ file }) => asName(file));
    return renderOutcome(names.join(" = "), outcome);
  });
  const hidden = lines.splice(MAX_REPORT_LINES).length;
  return [
    ...outcomes.length > 1 ? [summarize(outcomes)] : [],
    ...lines,
    ...hidden > 0 ? [`${plural(hidden, "more line")} left out. For one file in full, run: dsh-fieldkit agents-md check FILE`] : [],
    ...renderCaveats(caveats)
  ].join("\n");
}
async function reviewChanges({ place, changed }, { signal }) {
  const edited = changed.filter(({ file, added }) => added.length > 0 && !file.endsWith(NOTES_FILE));
  const addedLines = new Map(edited.map(({ file, added }) => [file, new Set(added.map(({ line }) => line))]));
  const { outcomes } = await checkFiles(await openProject(place.root, signal), [...addedLines.keys()]);
  const lines = outcomes.flatMap(({ file, mentions }) => {
    const wrong = mentions.filter(({ line, status }) => status === "missing" && addedLines.get(file)?.has(line));
    return wrong.length > 0 ? [`Lines that you wrote in ${asName(file)} fail the check:`, ...wrong.map(renderFinding)] : [];
  });
  return lines.length > 0 ? lines.join("\n") : void 0;
}
async function checkFiles(project, files) {
  const documents = /* @__PURE__ */ new Map();
  const unread = [];
  for (const file of files) {
    try {
      documents.set(file, parseMarkdown(await readDocument(file, file, project.root)));
    } catch (error) {
      unread.push({ file, mentions: [], refusal: messageOf(error) });
    }
  }
  const inputs = [...documents].map(([file, document]) => ({ file, document }));
  const check = await checkDocuments(project, inputs);
  const checked = check.documents.map((outcome, index) => ({ ...inputs[index], ...outcome }));
  return { outcomes: [...checked, ...unread], caveats: check.caveats };
}
function severityOf({ mentions, refusal }) {
  if (hasMissing(mentions)) return 2;
  return refusal !== void 0 || mentions.some(({ status }) => status === "warn") ? 1 : 0;
}
function summarize(outcomes) {
  const unchecked = outcomes.filter(({ refusal }) => refusal !== void 0).length;
  const total = `${plural(outcomes.length, "instruction file")}: ${tally(outcomes.flatMap(({ mentions }) => mentions))}`;
  return unchecked > 0 ? `${total}; ${plural(unchecked, "file")} not checked` : total;
}
function renderOutcome(title, { mentions, document, refusal = "" }) {
  if (refusal !== "" || !document) return [`${title}: not checked`, `  ${oneLine(refusal)}`];
  const size = sizeOf(document);
  return [...renderCheck(title, mentions, PROBLEMS), ...size.verdict === "ok" ? [] : [`  size: ${renderSize(size)}`]];
}
export {
  checkProject,
  reviewChanges
};
