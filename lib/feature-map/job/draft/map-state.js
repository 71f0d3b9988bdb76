// src/feature-map/job/draft/map-state.ts
import { oneLine } from "../../../core/reply.js";
import { upFrom } from "../../../doccheck/index.js";
import { loadMap } from "../map/load.js";
import { pathOf } from "../map/page.js";
import { checkPaths, holdsEverything } from "../map/paths.js";
import { inspect } from "../upkeep/check.js";
import { findFaults } from "./faults.js";
async function readMapState({ place, maxSectionBytes }, project, signal) {
  const map = await loadMap(place, signal);
  const report = await inspect(map, maxSectionBytes, void 0, signal);
  const byPage = Map.groupBy(findFaults(report), ({ page }) => page);
  const stale = new Map([...byPage].map(([page, faults]) => [page, faults.map(({ text }) => oneLine(text, 400))]));
  return { pages: map.pages.length, pagesOf: await findPagesOf(map, project), stale };
}
async function findPagesOf(map, project) {
  const namings = [];
  for (const page of map.pages) {
    const mentions = await checkPaths(project, page).catch(() => []);
    for (const path of mentions.flatMap(({ paths }) => paths)) if (!holdsEverything(path)) namings.push({ path, page: pathOf(page) });
  }
  const byPath = Map.groupBy(namings, ({ path }) => path);
  const pagesOf = project.files.map(
    (file) => [
      file,
      upFrom(file).flatMap((path) => byPath.get(path) ?? []).map(({ page }) => page)
    ]
  );
  return new Map(pagesOf.filter(([, pages]) => pages.length > 0));
}
export {
  readMapState
};
