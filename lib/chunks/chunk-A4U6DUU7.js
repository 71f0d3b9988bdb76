import {
  findBrokenRows,
  findOversized
} from "./chunk-4XV347H7.js";
import {
  askGit,
  assessPages,
  byName,
  findUncovered,
  isPath,
  withSnapshot
} from "./chunk-L3CYGVYW.js";
import {
  INDEX_PATH,
  filesOf,
  findUnlisted,
  memoize,
  named,
  pathOf,
  plannedRows,
  rowsOf
} from "./chunk-VFUCTZKK.js";
import {
  listChangedFiles,
  runGit
} from "./chunk-4D4WWK2H.js";
import {
  parseBlocks
} from "./chunk-46RM2RHU.js";

// src/feature-map/job/map/fences.ts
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

// src/feature-map/job/staleness/since.ts
async function changedSince(cwd, ref, signal) {
  const options = { cwd, signal };
  const ask = async (...args) => (await askGit(args, options))?.trim();
  const resolve = (name, ...flags) => ask("rev-parse", "--verify", "--quiet", ...flags, "--end-of-options", name);
  const state = await runGit(["rev-parse", "--is-shallow-repository"], options);
  if (!state) throw new Error("since needs git, which is not installed.");
  if (state.exitCode !== 0) throw new Error(state.problem ?? `since needs a git repository, and git finds none at ${named(cwd)}.`);
  const remedy = state.output.trim() === "true" ? " This is a shallow clone: run git fetch --unshallow, and fetch that ref." : "";
  const commit = await resolve(`${ref}^{commit}`);
  if (!commit) throw new Error(`since: "${named(ref)}" is not a commit, branch or tag here.${remedy}`);
  const [branch, ownBranch] = await Promise.all([ref, "HEAD"].map((name) => resolve(name, "--symbolic-full-name")));
  if (branch && branch === ownBranch && !["HEAD", "@"].includes(ref)) return void 0;
  const base = await ask("merge-base", commit, "HEAD");
  if (!base) throw new Error(`since: git cannot find where this branch left "${named(ref)}".${remedy}`);
  return listChangedFiles(base, options);
}

// src/feature-map/job/upkeep/inspect.ts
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
  inspect,
  findDrift,
  countDrift
};
