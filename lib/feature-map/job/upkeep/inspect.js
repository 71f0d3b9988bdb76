// src/feature-map/job/upkeep/inspect.ts
import { INDEX_PATH } from "../../shared/locate.js";
import { named } from "../../shared/replies.js";
import { findUnclosedFence } from "../map/fences.js";
import { filesOf } from "../map/load.js";
import { pathOf } from "../map/page.js";
import { findUnlisted, plannedRows, rowsOf } from "../map/rows.js";
import { assessPages, isPath } from "../staleness/assess.js";
import { byName } from "../staleness/behind.js";
import { findUncovered } from "../staleness/coverage.js";
import { changedSince } from "../staleness/since.js";
import { withSnapshot } from "../staleness/snapshot.js";
import { findBrokenRows, findOversized } from "./findings.js";
var SHORT_COMMIT = 8;
async function inspect(map, maxSectionBytes, since, signal) {
  const branchChanges = since ? await changedSince(map.root, since, signal) : void 0;
  const drift = await findDrift(map);
  const { assessments, ...staleness } = await withSnapshot(map.root, signal, (snapshot) => findStaleness(snapshot, map));
  const brokenLines = new Set(drift.brokenRows.map((row) => row.line));
  return {
    /** No drift. It says nothing of the notes. */
    clean: countDrift(drift) === 0,
    root: map.root,
    rows: map.index ? rowsOf(map.index).rows.length : 0,
    pages: map.pages.length,
    ...drift,
    ...staleness,
    deadPaths: staleness.deadPaths.filter(({ page, line }) => page !== INDEX_PATH || !brokenLines.has(line)),
    ...since && {
      since,
      sinceIsThisBranch: !branchChanges,
      stalePages: branchChanges ? findLeftBehind(map, assessments, branchChanges) : staleness.behind
    },
    unclosedFences: filesOf(map).flatMap((page) => {
      const fence = findUnclosedFence(page);
      return fence ? [{ page: pathOf(page), ...fence }] : [];
    }),
    planned: plannedRows(map).map((row) => named(row.label)),
    maxSectionBytes,
    oversized: findOversized(map, maxSectionBytes)
  };
}
async function findDrift(map) {
  return {
    unlisted: map.index ? findUnlisted(map).map(pathOf) : [],
    brokenRows: await findBrokenRows(map),
    untitled: map.pages.filter((page) => !page.titled).map(pathOf),
    unreadable: map.unreadable.map((file) => ({ ...file, path: pathOf(file) }))
  };
}
function countDrift({ unlisted, brokenRows, untitled, unreadable }) {
  return unlisted.length + brokenRows.length + untitled.length + unreadable.length;
}
async function findStaleness(snapshot, map) {
  const assessments = await assessPages(snapshot, filesOf(map));
  const all = Array.from(assessments, ([page, assessment]) => ({ ...assessment, page: pathOf(page) }));
  const doubts = (isWanted) => all.flatMap(
    ({ page, doubts: doubts2 }) => doubts2.filter(isWanted).map(({ line, ref, note, successor }) => ({ page, line, ref, note, ...successor && { successor } }))
  );
  const behind = all.filter(({ changed }) => changed.length > 0);
  return {
    assessments,
    deadPaths: doubts((doubt) => doubt.status === "missing" && isPath(doubt)),
    deadSymbols: doubts((doubt) => doubt.status === "missing" && !isPath(doubt)),
    doubtful: doubts((doubt) => doubt.status === "warn"),
    behind: behind.map(({ page, changed, commit }) => ({
      page,
      files: changed,
      ...commit && { commit: commit.slice(0, SHORT_COMMIT) }
    })),
    uncovered: findUncovered(snapshot.project.files, new Set(all.flatMap(({ names }) => names)), snapshot.isWide),
    unchecked: all.flatMap(({ unchecked }) => unchecked ?? []),
    caveats: [...new Set(all.flatMap(({ caveats }) => caveats))]
  };
}
function findLeftBehind(map, assessments, changed) {
  const changes = byName(changed);
  return map.pages.flatMap((page) => {
    const files = new Set(assessments.get(page)?.names.flatMap((name) => changes.get(name) ?? []));
    return files.size > 0 && !changes.has(pathOf(page)) ? [{ page: pathOf(page), files: [...files] }] : [];
  });
}
export {
  countDrift,
  findDrift,
  inspect
};
