// src/feature-map/job/read/excerpts.ts
import { byteLength, clip } from "../../../core/reply.js";
import { named, paragraphs, size, some } from "../../shared/replies.js";
import { passagesOf } from "../map/chunks.js";
import { headingOf, isEmpty, leavesOf, pathOf, textOf } from "../map/page.js";
import { compact, header, idOf } from "./answer.js";
import { markPages } from "./marks.js";
var MAX_NAMED_SECTIONS = { first: 6, later: 1 };
async function excerpts({ map, signal }, chosen, score) {
  const byPage = Map.groupBy(chosen, (leaf) => leaf.page);
  const result = { text: "", card: [], pages: [...byPage.keys()].map(pathOf), sections: chosen.map(idOf), cut: [], rest: [] };
  const blocks = [];
  for (const marked of await markPages(map, [...byPage.keys()], signal)) {
    const { page } = marked;
    const choices = (byPage.get(page) ?? []).toSorted((a, b) => a.part.start - b.part.start);
    const maxNamed = blocks.length === 0 ? MAX_NAMED_SECTIONS.first : MAX_NAMED_SECTIONS.later;
    blocks.push(header(marked));
    for (const [position, choice] of choices.entries()) {
      const { section, part } = choice;
      const range = bestRange(choice, score);
      if (section.headed && part.start > section.start && section !== choices[position - 1]?.section)
        blocks.push(`## ${named(section.title)}`);
      blocks.push(range === part ? compact(marked.text(part)) : quotePassage(marked, choice, range));
      result.card.push(marked.card(range, part.title));
      if (range !== part) result.cut.push(choice);
    }
    const rest = leavesOf(page).filter(({ part }) => !isEmpty(page, part) && !choices.some((choice) => choice.part === part));
    result.rest.push(...rest);
    blocks.push(describeRest(rest, choices, maxNamed));
  }
  result.cut.sort((a, b) => result.sections.indexOf(idOf(a)) - result.sections.indexOf(idOf(b)));
  return { ...result, text: paragraphs(...blocks) };
}
function bestRange({ page, part, maxBytes }, score) {
  const bytesIn = (range) => byteLength(compact(textOf(page, range)));
  if (bytesIn(part) <= maxBytes) return part;
  const passages = passagesOf(page, part, maxBytes).flatMap(
    (range) => bytesIn(range) <= maxBytes * 2 ? range : runsOfLines(page, range, maxBytes)
  );
  if (passages.length === 1 && bytesIn(part) <= maxBytes * 2) return part;
  const scores = passages.map((range) => score(textOf(page, range), page));
  return passages[scores.indexOf(scores.reduce((a, b) => Math.max(a, b)))] ?? part;
}
function runsOfLines({ source }, { start, end }, maxBytes) {
  const runs = [];
  let [position, bytes] = [start, Infinity];
  for (const line of source.slice(start, end).split(/(?<=\n)/)) {
    const last = runs.at(-1);
    bytes += byteLength(line);
    if (last && bytes <= maxBytes) last.end += line.length;
    else {
      runs.push({ start: position, end: position + line.length });
      bytes = byteLength(line);
    }
    position += line.length;
  }
  return runs;
}
function quotePassage(marked, { page, part, maxBytes }, range) {
  const text = compact(textOf(page, range));
  const marks = byteLength(compact(marked.text(range))) - byteLength(text);
  const passage = clip(compact(marked.text(range)), maxBytes * 2 + marks);
  const heading = range.start > part.start && compact(marked.text(headingOf(part)));
  const whole = byteLength(compact(textOf(page, part)));
  return paragraphs(heading, passage, `[That is ${size(byteLength(passage) - marks)} of this section's ${size(whole)}.]`);
}
function describeRest(rest, quoted, maxNamed) {
  const begun = new Set(quoted.map((leaf) => leaf.section));
  const names = new Set(rest.map(({ section }) => begun.has(section) ? `more of ${section.id}` : section.id));
  return names.size > 0 ? `Left out: ${some([...names], maxNamed)}.` : "";
}
export {
  excerpts
};
