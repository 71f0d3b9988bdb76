import {
  ADOPT_TOOL,
  MAP_FOLDER,
  NO_MAP,
  bytesOf,
  cleanName,
  cutsFor,
  describeMissingIndex,
  formatSize,
  isMissingPage,
  isSubIndex,
  lines,
  pathOf,
  resolveRow,
  rowsOf
} from "./chunk-XWXHZYYI.js";
import {
  exists
} from "./chunk-PHUQ4UKJ.js";
import {
  formatCall,
  plural
} from "./chunk-I7DZQ5DW.js";

// src/feature-map/job/upkeep/findings.ts
import path from "node:path";
function describeNoMap(map, root) {
  if (map.pages.length === 0) return NO_MAP;
  return lines(describeMissingIndex(map), `next: ${formatCall(ADOPT_TOOL, { root, apply: true })} writes it`);
}
async function findBrokenRows(map) {
  const broken = [];
  for (const row of map.index ? rowsOf(map.index).rows : []) {
    const { label, target, line } = row;
    if (target === void 0 || resolveRow(map, row) !== void 0) continue;
    if (isMissingPage(map, row) || !await exists(path.join(map.root, MAP_FOLDER, target)))
      broken.push({ label: cleanName(label), target, line: line + 1 });
  }
  return broken;
}
function describeBrokenRow({ label, target }) {
  return `the row "${label}" links ${cleanName(target)}, which does not exist`;
}
function findOversized(map, maxBytes) {
  return map.pages.flatMap(
    (page) => page.sections.flatMap((section) => {
      const bytes = bytesOf(page, section);
      if (bytes <= maxBytes || isSubIndex(page)) return [];
      const { title, subs } = section;
      const largestChunk = subs.reduce((largest, sub) => Math.max(largest, bytesOf(page, sub)), 0) || bytes;
      return {
        page: pathOf(page),
        heading: cleanName(title),
        bytes,
        chunks: subs.length,
        largestChunk,
        addressable: largestChunk <= maxBytes,
        divisible: cutsFor(page, section, maxBytes).length > 0
      };
    })
  );
}
function describeOversized({ heading, bytes, chunks, largestChunk }) {
  const parts = `divided at ### into ${plural(chunks, "part")}, the largest ${formatSize(largestChunk)}`;
  return `"${heading}" (${formatSize(bytes)}, ${chunks > 0 ? parts : "not divided"})`;
}

export {
  describeNoMap,
  findBrokenRows,
  describeBrokenRow,
  findOversized,
  describeOversized
};
