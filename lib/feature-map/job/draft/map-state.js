// src/feature-map/job/draft/map-state.ts
import { upFrom } from "../../../doccheck/index.js";
import { loadMap } from "../map/load.js";
import { pathOf } from "../map/page.js";
import { assessPages } from "../staleness/assess.js";
import { withSnapshot } from "../staleness/snapshot.js";
import { inspect } from "../upkeep/inspect.js";
import { findFaults } from "./faults.js";
async function readMapState({ place, maxSectionBytes }, signal) {
  const map = await loadMap(place, signal);
  const report = await inspect(map, maxSectionBytes, void 0, signal);
  const pagesOf = await withSnapshot(map.root, signal, (snapshot) => findPagesOf(snapshot, map));
  return { pages: map.pages.length, pagesOf, stale: Map.groupBy(findFaults(report), ({ page }) => page) };
}
async function findPagesOf(snapshot, map) {
  const assessments = await assessPages(snapshot, map.pages);
  const namings = [...assessments].flatMap(([page, { names }]) => names.map((name) => ({ name, page: pathOf(page) })));
  const byName = Map.groupBy(namings, ({ name }) => name);
  const pagesOf = /* @__PURE__ */ new Map();
  for (const file of snapshot.project.files) {
    const pages = upFrom(file).flatMap((name) => byName.get(name)?.map(({ page }) => page) ?? []);
    if (pages.length > 0) pagesOf.set(file, pages);
  }
  return pagesOf;
}
export {
  readMapState
};
