// src/feature-map/job/upkeep/reshape.ts
import { oneLine, plural } from "../../../core/reply.js";
import { named } from "../../shared/replies.js";
import { cutsFor } from "../map/chunks.js";
import { HEADINGS, missingHeadings, standardHeading } from "../map/headings.js";
import { frontMatterField } from "../map/page.js";
import { isSubIndex } from "../map/rows.js";
import { escapeMarkdown } from "./edits.js";
var UNFILLED_TRIGGER = "<!-- when to read this page -->";
var UNFILLED_STATE = "<!-- planned, in progress or shipped -->";
var UNFILLED_SECTION = "<!-- to be written -->";
function reshapePage(page, trigger, maxSectionBytes) {
  const rewrite = { edits: [], changes: [], splits: 0, placeholders: 0 };
  if (!page.titled) {
    rewrite.edits.push({ offset: page.titleEnd, text: `# ${escapeMarkdown(page.title) || "Untitled"}`, as: "block" });
    rewrite.changes.push("add a title");
  }
  if (isSubIndex(page)) return rewrite;
  addStatus(rewrite, page, trigger);
  divideSections(rewrite, page, maxSectionBytes);
  addHeadings(rewrite, page);
  return rewrite;
}
function addStatus({ edits, changes }, page, fromIndex) {
  const { state, trigger, blocks } = page.status;
  const known = (text) => escapeMarkdown(oneLine(text ?? "", 300));
  const missing = [
    state === void 0 && `Status: ${known(frontMatterField(page.frontMatter, "status")) || UNFILLED_STATE}`,
    trigger === void 0 && `Read when: ${known(fromIndex) || UNFILLED_TRIGGER}`
  ].filter(Boolean);
  if (missing.length === 0) return;
  edits.push({ offset: Math.max(page.titleEnd, state === void 0 ? 0 : blocks[0]?.end ?? 0), text: missing.join(" · "), as: "block" });
  changes.push(`add ${state !== void 0 ? '"Read when:"' : trigger !== void 0 ? '"Status:"' : "the status line"}`);
}
function divideSections(rewrite, page, maxBytes) {
  for (const section of page.sections) {
    const cuts = cutsFor(page, section, maxBytes);
    if (cuts.length === 0) continue;
    for (const [position, { offset, name }] of cuts.entries()) {
      rewrite.edits.push({ offset, text: `### ${name ?? `<!-- chunk ${position + 1}/${cuts.length}: name this -->`}`, as: "block" });
    }
    const unnamed = cuts.filter((cut) => cut.name === void 0).length;
    rewrite.changes.push(
      `divide "${named(section.title)}" with ${plural(cuts.length, "### heading")}${unnamed > 0 ? ` (${unnamed} to be named)` : ""}`
    );
    rewrite.splits++;
    rewrite.placeholders += unnamed;
  }
}
function addHeadings({ edits, changes }, page) {
  const missing = missingHeadings(page);
  for (const heading of missing) {
    const later = HEADINGS.slice(HEADINGS.indexOf(heading) + 1);
    const following = page.sections.find((section) => section.headed && later.includes(standardHeading(section)));
    edits.push({ offset: following?.start ?? page.source.length, text: `## ${heading}

${UNFILLED_SECTION}`, as: "block" });
  }
  if (missing.length > 0) changes.push(`add ${describeHeadings(missing)}`);
}
function describeHeadings(headings) {
  return headings.length === HEADINGS.length ? "all six headings" : headings.map((heading) => `"${heading}"`).join(", ");
}
export {
  UNFILLED_TRIGGER,
  describeHeadings,
  reshapePage
};
