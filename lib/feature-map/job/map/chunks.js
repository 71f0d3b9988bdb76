// src/feature-map/job/map/chunks.ts
import { inlineText, parseBlocks } from "../../../core/markdown.js";
import { byteLength } from "../../../core/reply.js";
import { findContainers } from "./containers.js";
import { memoize } from "./memoize.js";
import { bytesOf, firstIndex, offsetOf, partsOf } from "./page.js";
var MAX_NAME_LENGTH = 60;
var LEAD_IN = /^(\*\*|__)(?=\S)([^\n]{1,200}?)\1/;
var INTRODUCTION = /^[^]{0,200}(?<!:)[:：][*_]*$/;
var UNNAMED_HEADING_BYTES = 48;
var findCuts = memoize((page) => {
  const document = parseBlocks(page.source);
  const { tokens } = document;
  const cuts = [];
  let previous;
  let leadsOn = false;
  let itemNumber = 0;
  for (const [position, token] of tokens.entries()) {
    if (!token.map || token.nesting < 0) continue;
    const offset = offsetOf(document, token.map[0]);
    if (token.level === 0) {
      if (previous && !leadsOn && token.type !== "code_block")
        cuts.push({ offset, name: leadIn(token, tokens[position + 1]), isHeading: token.type === "heading_open" });
      itemNumber = Number(token.attrGet("start") ?? 1);
      previous = token;
      leadsOn = introduces(token, tokens[position + 1]);
    } else if (token.level === 1 && token.type === "list_item_open" && previous?.type.endsWith("list_open")) {
      const keepsItsNumber = previous.type === "bullet_list_open" || Number(token.info) === itemNumber;
      if (keepsItsNumber && token.map[0] !== previous.map?.[0]) cuts.push({ offset, name: void 0 });
      itemNumber++;
    }
  }
  return outside(findContainers(document), cuts);
});
function outside(containers, cuts) {
  const pending = containers.toSorted((a, b) => b.start - a.start);
  let reach = -1;
  return cuts.filter(({ offset }) => {
    while ((pending.at(-1)?.start ?? Infinity) < offset) reach = Math.max(reach, pending.pop()?.end ?? 0);
    return offset > reach;
  });
}
function chooseCuts(page, part, maxBytes) {
  if (bytesOf(page, part) <= maxBytes) return [];
  const inside = cutsIn(page, part);
  const chosen = [];
  let chunk = { start: part.start, headingBytes: 0 };
  for (const [position, cut] of inside.entries()) {
    const end = inside[position + 1]?.offset ?? part.end;
    if (chunk.headingBytes + bytesOf(page, { start: chunk.start, end }) <= maxBytes) continue;
    chosen.push(cut);
    chunk = { start: cut.offset, headingBytes: cut.name === void 0 ? UNNAMED_HEADING_BYTES : byteLength(`### ${cut.name}

`) };
  }
  return chosen;
}
function cutsFor(page, section, maxBytes) {
  return section.headed ? partsOf(section).flatMap((part) => chooseCuts(page, part, maxBytes)) : [];
}
function passagesOf(page, part, maxBytes) {
  const divide = (range, cuts) => {
    const starts = [range.start, ...cuts.map((cut) => cut.offset)];
    return starts.map((start, position) => ({ start, end: starts[position + 1] ?? range.end }));
  };
  const atHeadings = divide(
    part,
    cutsIn(page, part).filter((cut) => cut.isHeading)
  );
  return atHeadings.flatMap(
    (range) => divide(range, chooseCuts(page, { ...range, bodyStart: Math.max(range.start, part.bodyStart) }, maxBytes))
  );
}
function cutsIn(page, { bodyStart, end }) {
  const cuts = findCuts(page);
  const firstFrom = (offset) => firstIndex(cuts, (cut) => cut.offset >= offset);
  return cuts.slice(firstFrom(bodyStart + 1), firstFrom(end));
}
function introduces(block, inline) {
  return block.type === "heading_open" || block.type === "paragraph_open" && INTRODUCTION.test(inline?.content ?? "");
}
function leadIn(block, inline) {
  const content = inline?.content ?? "";
  const words = block.type === "heading_open" ? content : block.type === "paragraph_open" ? LEAD_IN.exec(content)?.[2] : void 0;
  const name = words?.replace(/[.:。：]$/, "").trim();
  return name && name.length <= MAX_NAME_LENGTH && inlineText(name) !== "" ? name : void 0;
}
export {
  cutsFor,
  passagesOf
};
