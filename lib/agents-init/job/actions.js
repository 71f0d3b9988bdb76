// src/agents-init/job/actions.ts
import { parseMarkdown } from "../../core/markdown.js";
import { asName, plural } from "../../core/reply.js";
import { checkDocuments } from "../../doccheck/index.js";
import { hasMissing, renderCaveats, renderCheck } from "./findings.js";
import { outlineOf, renderEntry } from "./sections.js";
import { renderSize, sizeOf } from "./size.js";
async function perform(action, subject) {
  const { label, file, shown } = subject;
  const document = parseMarkdown(subject.source);
  if (action === "sections") return outline(label, document);
  const project = await subject.project();
  const { documents, caveats } = await checkDocuments(project, [{ file, document }]);
  const { mentions = [], refusal } = documents[0] ?? {};
  if (refusal !== void 0) throw new Error(refusal);
  if (action === "stats") {
    const { renderStats, statsOf } = await import("./stats/stats.js");
    const stats = await statsOf(project, document, mentions);
    return { lines: renderStats(label, stats), data: stats, isClean: stats.verdict === "ok" };
  }
  const checked = mentions.map(({ line, kind, ref, status, rule, note, successor, commit }) => {
    return { line, kind, ref, status, rule, note, successor, commit };
  });
  return {
    lines: [...renderCheck(asName(label), mentions, shown), `  size: ${renderSize(sizeOf(document))}`, ...renderCaveats(caveats)],
    data: { checked, caveats },
    isClean: !hasMissing(mentions),
    check: { mentions, caveats }
  };
}
function outline(label, document) {
  const sections = outlineOf(document);
  return {
    lines: [`${asName(label)}: ${plural(sections.length, "section")}`, ...sections.map(renderEntry)],
    data: { sections },
    isClean: true
  };
}
export {
  perform
};
