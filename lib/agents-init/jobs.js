// src/agents-init/jobs.ts
import { resolve } from "node:path";
import { messageOf } from "../core/errors.js";
import { followLinks, relativePath, staysInside } from "../core/files.js";
import { parseMarkdown } from "../core/markdown.js";
import { checkMentions, openProject } from "../doccheck/index.js";
import { formatCall, oneLine, paginate, plural } from "../core/reply.js";
import { perform } from "./actions.js";
import { DOUBTS, findLostLines, PROBLEMS, renderCheck, renderLostLines, tally } from "./check.js";
import { describeProject } from "./facts.js";
import { findInstructionFiles, readDocument } from "./instruction-files.js";
import { renderSize, sizeOf } from "./stats.js";
var MAX_REPLY_BYTES = 8e3;
var MAX_FACTS_BYTES = 6e3;
var MAX_VERDICT_LINES = 300;
async function readInstructionFiles(place, signal) {
  const texts = /* @__PURE__ */ new Map();
  for (const { target } of await findInstructionFiles(await openProject(place.root, signal), place)) {
    await readDocument(target).then(
      (text) => texts.set(target, text),
      () => {
      }
    );
  }
  return texts;
}
async function inspect({ place, args, originals }, signal) {
  const { action, file: label = "AGENTS.md", offset = 0 } = args;
  const project = () => openProject(place.root, signal);
  if (action === "facts") return describeProject(await project(), place, MAX_FACTS_BYTES);
  const path = resolve(place.cwd, label);
  if (!await staysInside(place.root, path)) throw new Error(`${oneLine(label)} is outside this project. Name a file below ${place.root}.`);
  const source = await readDocument(path, oneLine(label));
  const target = await followLinks(path);
  const file = relativePath(place.root, target);
  const { lines, data } = await perform(action, { source, label, file, project, shown: DOUBTS });
  const original = action === "check" ? originals?.get(target) : void 0;
  const lost = original === void 0 ? void 0 : findLostLines(original, source);
  const body = [...lines, ...lost ? renderLostLines(lost) : []].join("\n");
  const page = paginate(body, { maxBytes: MAX_REPLY_BYTES, offset, resume: (next) => formatCall("agents_md", { ...args, offset: next }) });
  return { ...data, ...lost && { lost }, ...page };
}
async function checkProject(place, signal) {
  const project = await openProject(place.root, signal);
  const byTarget = Map.groupBy(await findInstructionFiles(project, place), (found) => found.target);
  if (byTarget.size === 0) return `${place.root} has no instruction file. Run /agentinit to write an AGENTS.md.`;
  const verdicts = [];
  for (const [target, names] of byTarget) {
    signal.throwIfAborted();
    const label = names.map((name) => name.file).join(" = ");
    try {
      const document = parseMarkdown(await readDocument(target, label));
      const checked = await checkMentions(project, document, { file: relativePath(place.root, target) });
      const size = sizeOf(document);
      verdicts.push({
        checked,
        lines: [...renderCheck(label, checked, PROBLEMS), ...size.verdict === "ok" ? [] : [`  size: ${renderSize(size)}`]]
      });
    } catch (error) {
      verdicts.push({ checked: [], lines: [`${oneLine(label)}: not checked`, `  ${oneLine(messageOf(error))}`] });
    }
  }
  const lines = verdicts.toSorted((a, b) => Number(a.lines.length === 1) - Number(b.lines.length === 1)).flatMap((verdict) => verdict.lines);
  const hidden = lines.splice(MAX_VERDICT_LINES).length;
  return [
    ...verdicts.length > 1 ? [`${plural(verdicts.length, "instruction file")}: ${tally(verdicts.flatMap((verdict) => verdict.checked))}`] : [],
    ...lines,
    ...hidden > 0 ? [`${plural(hidden, "more line")} left out. For one file in full, run: dsh-fieldkit agents-md check FILE`] : []
  ].join("\n");
}
export {
  checkProject,
  inspect,
  readInstructionFiles
};
