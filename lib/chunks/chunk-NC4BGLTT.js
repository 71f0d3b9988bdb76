import {
  describeBrokenRow,
  describeOversized,
  findBrokenRows,
  findOversized
} from "./chunk-WXLRF5SZ.js";
import {
  assessPages,
  byAncestor,
  findUncovered,
  gitOutput,
  isPath,
  shortCommit,
  withSnapshot
} from "./chunk-INNIFIPI.js";
import {
  DRAFT_COMMAND,
  INDEX_PATH,
  MAP_FOLDER,
  bulletList,
  cleanName,
  filesOf,
  findUnlisted,
  lines,
  listNames,
  memoize,
  paragraphs,
  pathOf,
  plannedRows,
  rowsOf
} from "./chunk-XWXHZYYI.js";
import {
  listChangedFiles,
  runGit
} from "./chunk-PAHNU26D.js";
import {
  parseBlocks
} from "./chunk-SVEUERVC.js";
import {
  oneLine,
  plural
} from "./chunk-I7DZQ5DW.js";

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
  const ask = async (...args) => (await gitOutput(args, options))?.trim();
  const resolve = (name, ...flags) => ask("rev-parse", "--verify", "--quiet", ...flags, "--end-of-options", name);
  const state = await runGit(["rev-parse", "--is-shallow-repository"], options);
  if (!state) throw new Error("since needs git, which is not installed.");
  if (state.exitCode !== 0) throw new Error(state.problem ?? `since needs a git repository, and git finds none at ${cleanName(cwd)}.`);
  const remedy = state.output.trim() === "true" ? " This is a shallow clone: run git fetch --unshallow, and fetch that ref." : "";
  const commit = await resolve(`${ref}^{commit}`);
  if (!commit) throw new Error(`since: "${cleanName(ref)}" is not a commit, branch or tag here.${remedy}`);
  const [branch, ownBranch] = await Promise.all([ref, "HEAD"].map((name) => resolve(name, "--symbolic-full-name")));
  if (branch && branch === ownBranch && !["HEAD", "@"].includes(ref)) return void 0;
  const base = await ask("merge-base", commit, "HEAD");
  if (!base) throw new Error(`since: git cannot find where this branch left "${cleanName(ref)}".${remedy}`);
  return listChangedFiles(base, options);
}

// src/feature-map/job/upkeep/inspect.ts
async function inspect(map, maxSectionBytes, since, signal) {
  const branchChanges = since ? await changedSince(map.root, since, signal) : void 0;
  const drift = await findDrift(map);
  const { assessments, ...staleness } = await withSnapshot(map.root, signal, (snapshot) => findStaleness(snapshot, map));
  const brokenLines = new Set(drift.brokenRows.map((row) => row.line));
  return {
    /** Whether the index and the pages agree. Staleness does not count. */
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
      stalePages: branchChanges ? findStaleSince(map, assessments, branchChanges) : staleness.behind
    },
    unclosedFences: filesOf(map).flatMap((page) => {
      const fence = findUnclosedFence(page);
      return fence ? [{ page: pathOf(page), ...fence }] : [];
    }),
    planned: plannedRows(map).map((row) => cleanName(row.label)),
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
  const staleMentions = (isWanted) => all.flatMap(
    ({ page, staleMentions: staleMentions2 }) => staleMentions2.filter(isWanted).map(({ line, ref, note, successor }) => ({ page, line, ref, note, ...successor && { successor } }))
  );
  const behind = all.filter(({ changed }) => changed.length > 0);
  return {
    assessments,
    deadPaths: staleMentions((mention) => mention.status === "missing" && isPath(mention)),
    deadSymbols: staleMentions((mention) => mention.status === "missing" && !isPath(mention)),
    doubtful: staleMentions((mention) => mention.status === "warn"),
    behind: behind.map(({ page, changed, commit }) => ({
      page,
      files: changed,
      ...commit && { commit: shortCommit(commit) }
    })),
    uncovered: findUncovered(snapshot.code.sources, new Set(all.flatMap(({ paths }) => paths)), snapshot.isTooBroad),
    unchecked: all.flatMap(({ unchecked }) => unchecked ?? []),
    caveats: [...new Set(all.flatMap(({ caveats }) => caveats))]
  };
}
function findStaleSince(map, assessments, changed) {
  const changes = byAncestor(changed);
  return map.pages.flatMap((page) => {
    const files = new Set(assessments.get(page)?.paths.flatMap((path) => changes.get(path) ?? []));
    return files.size > 0 && !changes.has(pathOf(page)) ? [{ page: pathOf(page), files: [...files] }] : [];
  });
}

// src/feature-map/job/upkeep/report.ts
var MAX_NAMED_PLANNED = 20;
var MAX_NAMED_DIVIDED = 3;
var MAX_NAMED_FILES = { report: 5, child: 15 };
var MAX_IN_CARD = 200;
function kind(rule, severity, noun, heading, items) {
  return { rule, severity, noun, heading, items };
}
function kindsOf(report, maxFiles = MAX_NAMED_FILES.report) {
  const mention = ({ page, line, ref, note }) => ({
    file: page,
    line,
    message: `${cleanName(ref)} (${cleanName(note)})`
  });
  const stale = ({ page, files, commit }) => ({
    file: page,
    message: `${listNames(files, maxFiles)}${commit ? ` (page last changed in ${commit})` : ""}`
  });
  const neglected = report.sinceIsThisBranch ? [] : report.stalePages ?? [];
  const listed = new Set(neglected.map(({ page }) => page));
  const behind = report.behind.filter(({ page }) => !listed.has(page));
  const unlisted = report.unlisted.map((file) => ({ file, message: "has no row" }));
  const brokenRows = report.brokenRows.map((row) => ({ file: INDEX_PATH, line: row.line, message: describeBrokenRow(row) }));
  const untitled = report.untitled.map((file) => ({ file, message: "has no # heading" }));
  const unreadable = report.unreadable.map(({ path, cause }) => ({ file: path, message: cleanName(cause) }));
  const fences = report.unclosedFences.map(({ page, line, swallows }) => ({ file: page, line, message: `hides ${listNames(swallows, 3)}` }));
  const uncovered = report.uncovered.map(({ folder, files }) => ({ file: `${folder}/`, message: `(${plural(files, "source file")})` }));
  const undivided = report.oversized.filter((section) => !section.addressable);
  const oversized = undivided.map((section) => ({ file: section.page, message: describeOversized(section) }));
  const sinceHeading = `Pages whose files changed since ${cleanName(report.since ?? "")} while they did not:`;
  return [
    kind("unlisted", "error", "unlisted page", "Pages that no index row links:", unlisted),
    kind("broken-row", "error", "broken row", "Index rows that do not resolve:", brokenRows),
    kind("untitled", "error", "untitled page", "Pages with no title:", untitled),
    kind("unreadable", "error", "unreadable file", "Files that were not read:", unreadable),
    kind("dead-path", "warning", "dead path", "Paths and links that no longer exist:", report.deadPaths.map(mention)),
    kind(
      "dead-symbol",
      "warning",
      "dead symbol",
      "Names that are gone from the code, or from the file that their line gives:",
      report.deadSymbols.map(mention)
    ),
    kind("unclosed-fence", "warning", "unclosed fence", "Code fences that are not closed:", fences),
    kind("since", "warning", "neglected page", sinceHeading, neglected.map(stale)),
    kind("behind", "warning", "outdated page", "Pages whose files changed after the page last did:", behind.map(stale)),
    kind("doubtful", "note", "doubtful name", "Names that may be stale:", report.doubtful.map(mention)),
    kind("uncovered", "note", "unmapped folder", "Source folders that no page names:", uncovered),
    kind("oversized", "note", "long section", `Sections over one read (${report.maxSectionBytes} bytes):`, oversized)
  ].filter(({ items }) => items.length > 0);
}
function listFindings(report, maxFiles) {
  return kindsOf(report, maxFiles).flatMap(
    ({ rule, severity, noun, items }) => items.map((item) => ({ ...item, rule, severity, message: `${noun}: ${item.message}` }))
  );
}
function listProblems(report) {
  const problems = listFindings(report, MAX_NAMED_FILES.child).filter(({ severity }) => severity !== "note");
  return problems.map(({ file, line, message }) => ({ file, text: line === void 0 ? message : `line ${line}, ${message}` }));
}
function findingsCard(report) {
  const findings = listFindings(report);
  return { kind: "findings", root: report.root, findings: findings.slice(0, MAX_IN_CARD), more: Math.max(0, findings.length - MAX_IN_CARD) };
}
function describeReport(report) {
  const { planned, unchecked, caveats } = report;
  const kinds = kindsOf(report);
  const divided = report.oversized.filter((section) => section.addressable).map(({ page, heading }) => `${page} "${heading}"`);
  const describeItem = ({ file, line, message }) => `${cleanName(file)}${line === void 0 ? "" : `:${line}`} ${message}`;
  return paragraphs(
    lines(opening(report, kinds), describeSince(report)),
    ...kinds.map(({ heading, items }) => bulletList(heading, items.map(describeItem))),
    bulletList("Pages whose paths were not checked:", unchecked),
    lines(
      planned.length > 0 && `Note: rows with no page yet: ${listNames(planned, MAX_NAMED_PLANNED)}.`,
      divided.length > 0 && `Note: long, but already divided at ### into parts that each fit: ${listNames(divided, MAX_NAMED_DIVIDED)}.`,
      ...report.pages > 0 ? caveats.map((caveat) => `Note: ${oneLine(caveat)}`) : []
    )
  );
}
function opening(report, kinds) {
  const where = `${MAP_FOLDER}/ (${plural(report.pages, "page")}, ${plural(report.rows, "index row")})`;
  const drift = countDrift(report);
  const counts = kinds.filter(({ severity }) => severity !== "error").map(({ noun, items }) => plural(items.length, noun));
  if (report.unchecked.length > 0) counts.push(plural(report.unchecked.length, "unchecked page"));
  if (drift > 0) return `Drift: ${plural(drift, "problem")} in ${where}.${counts.length > 0 ? ` Also ${counts.join(", ")}.` : ""}`;
  if (report.pages === 0) return `The map is empty: ${MAP_FOLDER}/ has no pages. ${DRAFT_COMMAND} drafts them.`;
  return counts.length > 0 ? `Found ${counts.join(", ")} in ${where}.` : `The index is clean in ${where}.`;
}
function describeSince({ since, sinceIsThisBranch, stalePages = [] }) {
  if (since === void 0) return "";
  if (sinceIsThisBranch)
    return `The ref ${cleanName(since)} is the current branch, so each page is compared with its own last change instead.`;
  return stalePages.length === 0 ? `No page has fallen behind since ${cleanName(since)}.` : "";
}

export {
  inspect,
  findDrift,
  countDrift,
  listProblems,
  findingsCard,
  describeReport
};
