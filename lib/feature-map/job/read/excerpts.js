// src/feature-map/job/read/excerpts.ts
import { byteLength, clip } from "../../../core/reply.js";
import { passagesOf } from "../map/chunks.js";
import { headingOf, isEmpty, leavesOf, pathOf, textOf } from "../map/page.js";
import { named, paragraphs, size, some } from "../../shared/replies.js";
import { compact, header, idOf } from "./answer.js";
var MAX_NAMED_SECTIONS = 12;
function excerpts(chosen, maxBytes, worth) {
  const cut = [];
  const byPage = Map.groupBy(chosen, (leaf) => leaf.page);
  function quote(leaf) {
    const { page, part } = leaf;
    const text = compact(textOf(page, part));
    if (byteLength(text) <= maxBytes) return text;
    const passages = passagesOf(page, part, maxBytes).map((range) => compact(textOf(page, range))).flatMap((block) => byteLength(block) <= maxBytes * 2 ? block : inRunsOfLines(block, maxBytes));
    const worths = passages.map(worth);
    const best = worths.indexOf(worths.reduce((a, b) => Math.max(a, b)));
    const passage = clip(passages[best] ?? "", maxBytes * 2);
    if (passage === text) return text;
    cut.push(leaf);
    const heading = best > 0 && compact(textOf(page, headingOf(part)));
    return paragraphs(heading, passage, `[That is ${size(byteLength(passage))} of this section's ${size(byteLength(text))}.]`);
  }
  const unquoted = (page) => leavesOf(page).filter(({ part }) => !isEmpty(page, part) && !chosen.some((leaf) => leaf.part === part));
  const blocks = [...byPage].map(([page, leaves]) => {
    const inOrder = leaves.toSorted((a, b) => a.part.start - b.part.start);
    const quoted = inOrder.flatMap((leaf, position) => {
      const { section, part } = leaf;
      const needsHeading = section.headed && part.start > section.start && section !== inOrder[position - 1]?.section;
      return [needsHeading && `## ${named(section.title)}`, quote(leaf)];
    });
    const isBegun = (section) => leaves.some((leaf) => leaf.section === section);
    const others = [...new Set(unquoted(page).map(({ section }) => isBegun(section) ? `more of ${section.id}` : section.id))];
    return paragraphs(header(page), ...quoted, others.length > 0 && `Left out: ${some(others, MAX_NAMED_SECTIONS)}.`);
  });
  const pages = [...byPage.keys()];
  return { text: paragraphs(...blocks), pages: pages.map(pathOf), sections: chosen.map(idOf), cut, rest: pages.flatMap(unquoted) };
}
function inRunsOfLines(text, maxBytes) {
  let bytes = 0;
  const runs = Map.groupBy(text.split("\n"), (line) => Math.floor((bytes += byteLength(line) + 1) / maxBytes));
  return [...runs.values()].map((run) => run.join("\n"));
}
export {
  excerpts
};
