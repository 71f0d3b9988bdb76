import {
  memoize,
  slug
} from "./chunk-XWXHZYYI.js";

// src/feature-map/job/map/headings.ts
var HEADINGS = ["What it does", "Map", "How & why", "Config keys / UI", "Tests that pin it", "Related"];
var BY_KEY = new Map(HEADINGS.map((heading) => [keyOf(heading), heading]));
var standardHeading = memoize(({ title }) => BY_KEY.get(keyOf(title)));
function leavesUnder(headings, leaves) {
  return headings.flatMap((heading) => leaves.find((leaf) => standardHeading(leaf.section) === heading) ?? []);
}
function missingHeadings(page) {
  const present = new Set(page.sections.filter((section) => section.headed).map(standardHeading));
  return HEADINGS.filter((heading) => !present.has(heading));
}
function keyOf(title) {
  return slug(title).replace(/^[\d-]+/, "").replace("-and-", "-").replaceAll(/[^\p{L}\p{N}]/gu, "");
}

export {
  HEADINGS,
  standardHeading,
  leavesUnder,
  missingHeadings
};
