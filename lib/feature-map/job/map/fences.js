// src/feature-map/job/map/fences.ts
import { parseBlocks } from "../../../core/markdown.js";
import { memoize } from "./memoize.js";
var HEADING = /^#{2,3} +\S.*/gm;
var findUnclosedFence = memoize((page) => {
  if (!/```|~~~/.test(page.source)) return void 0;
  const fences = parseBlocks(page.source).tokens.filter((token) => token.type === "fence" && token.level === 0);
  const lastFaulty = fences.findLastIndex((fence) => runsToTheEnd(fence) || holdsAnOpening(fence));
  const suspects = fences.slice(0, lastFaulty + 1).filter((fence, position) => position === lastFaulty || !/^(?:md|markdown)/.test(fence.info));
  for (const { content, map } of suspects) {
    const swallows = content.match(HEADING);
    if (swallows && map) return { line: map[0] + 1, swallows: structuredClone([...swallows]) };
  }
  return void 0;
});
function runsToTheEnd({ content, map }) {
  const contentLines = content === "" ? 0 : content.replace(/\n$/, "").split("\n").length;
  return map !== null && map[1] - map[0] < contentLines + 2;
}
function holdsAnOpening({ content, markup }) {
  return content.split("\n").some((line) => line.startsWith(markup));
}
export {
  findUnclosedFence
};
