// src/feature-map/job/staleness/coverage.ts
import { parentOf, upFrom } from "../../../doccheck/index.js";
import { holdsEverything } from "../map/paths.js";
import { kindOf } from "../map/sources.js";
var MIN_WIDE_FILES = 30;
function findWideFolders(files) {
  const counts = countByFolder(files.filter((file) => kindOf(file) === "source"));
  const limit = Math.max(MIN_WIDE_FILES, (counts.get("") ?? 0) / 2);
  return (folder) => folder === "" || holdsEverything(folder) || (counts.get(folder) ?? 0) > limit;
}
function findUncovered(files, named, isWide) {
  const entered = /* @__PURE__ */ new Set(["", ...[...named].flatMap(upFrom)]);
  const folders = files.flatMap((file) => {
    const above = upFrom(parentOf(file));
    if (kindOf(file) !== "source" || above.some((folder) => named.has(folder))) return [];
    const unnamed = above.filter((folder) => !entered.has(folder));
    return unnamed.findLast((folder) => !isWide(folder)) ?? unnamed.slice(0, 1);
  });
  const groups = Map.groupBy(folders, (folder) => folder);
  return Array.from(groups, ([folder, group]) => ({ folder, files: group.length })).sort((a, b) => b.files - a.files);
}
function countByFolder(files) {
  const counts = /* @__PURE__ */ new Map();
  for (const folder of files.flatMap((file) => upFrom(parentOf(file)))) counts.set(folder, (counts.get(folder) ?? 0) + 1);
  return counts;
}
export {
  findUncovered,
  findWideFolders
};
