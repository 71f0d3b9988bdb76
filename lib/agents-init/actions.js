// src/agents-init/actions.ts
import { parseMarkdown } from "../core/markdown.js";
import { checkMentions } from "../doccheck/index.js";
import { oneLine, plural } from "../core/reply.js";
import { hasMissing, renderCheck } from "./check.js";
import { outlineOf, renderEntry } from "./sections.js";
import { renderSize, renderStats, sizeOf, statsOf } from "./stats.js";
async function perform(action, subject) {
  const { label, file, shown } = subject;
  const document = parseMarkdown(subject.source);
  if (action === "sections") return outline(label, document);
  const checked = await checkMentions(await subject.project(), document, { file });
  if (action === "stats") {
    const stats = statsOf(document, checked);
    return { lines: renderStats(label, stats), data: stats, isClean: stats.verdict === "ok" };
  }
  return {
    lines: [...renderCheck(label, checked, shown), `  size: ${renderSize(sizeOf(document))}`],
    data: { checked: checked.map(({ line, kind, ref, status, note }) => ({ line, kind, ref, status, note })) },
    isClean: !hasMissing(checked)
  };
}
function outline(label, document) {
  const sections = outlineOf(document);
  return {
    lines: [`${oneLine(label)}: ${plural(sections.length, "section")}`, ...sections.map(renderEntry)],
    data: { sections },
    isClean: true
  };
}
export {
  perform
};
