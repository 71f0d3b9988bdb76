import {
  INDEX_PATH,
  MAP_FOLDER,
  mayHaveChanged,
  memoize,
  pathOf
} from "./chunk-XWXHZYYI.js";
import {
  checkDocuments,
  listChangedFiles,
  nameOf,
  openProject,
  parentOf,
  runGit,
  upFrom,
  words
} from "./chunk-PAHNU26D.js";
import {
  parseMarkdown,
  sliceLines
} from "./chunk-SVEUERVC.js";

// src/feature-map/job/staleness/repository.ts
import { LRUCache } from "lru-cache";
var COMMIT_MARK = "#";
var lastCommitsByHead = new LRUCache({ max: 8 });
async function openRepository(root, signal) {
  const options = { cwd: root, signal };
  const state = await gitOutput(["rev-parse", "--is-shallow-repository", "HEAD", "--absolute-git-dir"], options);
  const [shallow, head, gitFolder] = state?.split("\n") ?? [];
  if (!head || !gitFolder) return void 0;
  const key = `${head} ${shallow} ${root}`;
  const [uncommitted, lastCommits] = await Promise.all([
    listChangedFiles(head, options),
    lastCommitsByHead.get(key) ?? findLastCommits(head, options)
  ]);
  lastCommitsByHead.set(key, lastCommits);
  return { options, gitFolder, head, isShallow: shallow === "true", uncommitted: new Set(uncommitted), lastCommits };
}
function shortCommit(id) {
  return id.slice(0, 8);
}
async function gitOutput(args, options) {
  const result = await runGit(args, options);
  return result?.exitCode === 0 ? result.output : void 0;
}
async function findLastCommits(head, options) {
  const format = `--format=format:%x00${COMMIT_MARK}%H%x00`;
  const log = await gitOutput(["log", format, "--name-only", "--root", "--relative", "--no-renames", "-z", head, "--", MAP_FOLDER], options);
  const lastCommits = /* @__PURE__ */ new Map();
  let commit = head;
  for (const record of log?.split("\0") ?? []) {
    const name = record.replace(/^\n/, "");
    if (name.startsWith(COMMIT_MARK)) commit = name.slice(COMMIT_MARK.length);
    else if (!lastCommits.has(name)) lastCommits.set(name, commit);
  }
  return lastCommits;
}
async function differingAtHead({ head, options }, items) {
  const asked = items.filter(({ name, commit }) => commit !== head && !/[\r\n]/.test(name));
  if (asked.length === 0) return [];
  const input = asked.map(({ name, commit }) => `${commit}:./${name}
${head}:./${name}
`).join("");
  const output = await gitOutput(["cat-file", "--batch-check=%(objectname)"], { ...options, input });
  if (output === void 0) throw new Error("git could not read the history");
  const ids = output.split("\n").map((line) => /^[\da-f]+$/.test(line) ? line : void 0);
  return asked.filter((_, position) => ids[position * 2] !== ids[position * 2 + 1]);
}

// src/feature-map/job/staleness/snapshot.ts
import { lstatSync } from "node:fs";
import { LRUCache as LRUCache2 } from "lru-cache";

// src/feature-map/job/staleness/code.ts
var SOURCE_EXTENSIONS = words(`
  js jsx mjs cjs ts tsx mts cts vue svelte astro html css scss sass less erb haml hbs ejs twig jinja j2 tmpl templ razor cshtml xaml
  py pyx rb php pl pm lua r jl sh bash zsh fish ps1 vim el nix tf sql graphql proto prisma
  c h cc cpp cxx hpp hh cu m mm rs go zig nim d swift java kt scala groovy clj cljs cs fs vb dart ex exs erl hs ml elm sol gd f90 v sv vhd`);
var EXCLUDED_PATH = /(?:^|\/)(?:\.[^/]+|node_modules|vendor|third[_-]?party|dist|generated|__generated__|testdata|_*fixtures_*|__snapshots__|__mocks__)\/|^(?:docs?|examples?|samples?)\//i;
var GENERATED_NAME = /(?:\.min|\.pb|_pb2|[._]gen|\.generated|\.g)\.\w+$/;
var TEST_FOLDER = /(?:^|\/)(?:tests?(?:[_-]\w+)?|\w+[_.-]tests?|__tests__|specs?|e2e)\//i;
var TEST_NAME = /(?:^|\/)(?:test_[^/]*|tests?\.\w+|conftest\.py)$|(?:[._-](?:test|spec)|[a-z]Tests?)\.\w+$/;
var MAYBE_BUILT = /^((?:.+?\/)??)(lib|build|out|es|esm|cjs)\/(.+?)\.(?:[cm]?js|d\.[cm]?ts)$/;
var EXCLUDED_ATTRIBUTES = ["linguist-generated", "linguist-vendored"].flatMap((name) => [`:(attr:${name})`, `:(attr:${name}=true)`]);
async function listCode(project) {
  const excluded = /* @__PURE__ */ new Set([...await listDeclared(project), ...listBuilt(project.files)]);
  const byKind = Map.groupBy(project.files, (file) => excluded.has(file) ? void 0 : kindOf(file));
  return { sources: new Set(byKind.get("source")), tests: byKind.get("test") ?? [] };
}
async function listDeclared({ files, root, signal }) {
  if (!files.some((file) => nameOf(file) === ".gitattributes")) return [];
  const args = ["ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", ...EXCLUDED_ATTRIBUTES];
  return (await gitOutput(args, { cwd: root, signal }))?.split("\0") ?? [];
}
function listBuilt(files) {
  const scripts = files.flatMap((file) => {
    const [, parent, folder, rest] = MAYBE_BUILT.exec(file) ?? [];
    return rest === void 0 ? [] : [{ file, folder: `${parent}${folder}`, origin: `${parent}src/${rest}` }];
  });
  if (scripts.length === 0) return [];
  const stems = new Set(files.map((file) => file.replace(/\.\w+$/, "")));
  const folders = [...Map.groupBy(scripts, ({ folder }) => folder).values()];
  const builds = folders.filter((inFolder) => inFolder.filter(({ origin }) => stems.has(origin)).length * 2 > inFolder.length);
  return builds.flat().map(({ file }) => file);
}
function kindOf(file) {
  const extension = file.slice(file.lastIndexOf(".") + 1).toLowerCase();
  if (!file.includes(".") || !SOURCE_EXTENSIONS.has(extension)) return void 0;
  if (EXCLUDED_PATH.test(file) || GENERATED_NAME.test(file)) return void 0;
  return TEST_FOLDER.test(file) || TEST_NAME.test(file) ? "test" : "source";
}

// src/feature-map/job/map/paths.ts
function isPath({ kind }) {
  return ["path", "glob", "link", "pointer", "tree"].includes(kind);
}
function narrowAmbiguous(mentions) {
  const home = new Set(mentions.flatMap(({ paths: [only, other] }) => only === void 0 || other ? [] : upFrom(only)));
  const nearness = (file) => upFrom(file).find((folder) => home.has(folder))?.length ?? 0;
  return mentions.map((mention) => {
    if (mention.paths.length < 2 || /[*{]/.test(mention.ref)) return mention;
    const nearest = mention.paths.reduce((max, file) => Math.max(max, nearness(file)), 0);
    return { ...mention, paths: mention.paths.filter((file) => nearness(file) === nearest) };
  });
}
function isGenericFolder(folder) {
  return /^(?:\.|src|source|lib|app|test|spec|doc|package|crate|module|internal|pkg|cmd|script)s?$/i.test(folder);
}

// src/feature-map/job/staleness/coverage.ts
var MIN_BROAD_FILES = 30;
function findBroadFolders(sources) {
  const counts = countByFolder([...sources]);
  const limit = Math.max(MIN_BROAD_FILES, (counts.get("") ?? 0) / 2);
  return (folder) => folder === "" || isGenericFolder(folder) || (counts.get(folder) ?? 0) > limit;
}
function findUncovered(sources, named, isTooBroad) {
  const entered = /* @__PURE__ */ new Set(["", ...[...named].flatMap(upFrom)]);
  const folders = [...sources].flatMap((file) => {
    const above = upFrom(parentOf(file));
    if (above.some((folder) => named.has(folder))) return [];
    const unnamed = above.filter((folder) => !entered.has(folder));
    return unnamed.findLast((folder) => !isTooBroad(folder)) ?? unnamed.slice(0, 1);
  });
  const groups = Map.groupBy(folders, (folder) => folder);
  return Array.from(groups, ([folder, group]) => ({ folder, files: group.length })).sort((a, b) => b.files - a.files);
}
function countByFolder(files) {
  const counts = /* @__PURE__ */ new Map();
  for (const folder of files.flatMap((file) => upFrom(parentOf(file)))) counts.set(folder, (counts.get(folder) ?? 0) + 1);
  return counts;
}

// src/feature-map/job/staleness/snapshot.ts
var MAX_PROJECTS = 4;
var MAX_AGE_MS = 5 * 6e4;
var GIT_STATE_FILES = ["HEAD", "index", "logs/HEAD"];
var cache = new LRUCache2({ max: MAX_PROJECTS, ttl: MAX_AGE_MS });
async function withSnapshot(root, signal, work, dependencies) {
  const cached = cache.get(root);
  if (cached && hasSameListing(cached) && (dependencies || !anyChanged(cached, cached.project.files))) {
    const result = await abortingOnFailure(cached.controller, signal, () => work(cached));
    if (!anyChanged(cached, dependencies?.(cached, result) ?? [])) return result;
  }
  const controller = new AbortController();
  return abortingOnFailure(controller, signal, async () => work(await takeSnapshot(root, controller)));
}
async function abortingOnFailure(controller, signal, work) {
  signal?.throwIfAborted();
  const abort = () => controller.abort(signal?.reason);
  signal?.addEventListener("abort", abort);
  try {
    return await work();
  } catch (error) {
    controller.abort(error);
    throw error;
  } finally {
    signal?.removeEventListener("abort", abort);
  }
}
async function takeSnapshot(root, controller) {
  const takenAt = Date.now();
  const [project, repository] = await Promise.all([openProject(root, controller.signal), openRepository(root, controller.signal)]);
  const code = await listCode(project);
  const snapshot = { project, code, repository, isTooBroad: findBroadFolders(code.sources), controller, takenAt };
  cache.set(root, snapshot);
  return snapshot;
}
function hasSameListing(snapshot) {
  const { project, repository, controller } = snapshot;
  if (controller.signal.aborted || repository && anyChanged(snapshot, GIT_STATE_FILES, repository.gitFolder)) return false;
  return !anyChanged(snapshot, [...project.folders]);
}
function anyChanged({ project, takenAt }, names, folder = project.root) {
  return names.some((name) => mayHaveChanged(changeTime(`${folder}/${name}`), takenAt));
}
function filesIn({ project }, paths) {
  return [...new Set(paths.flatMap((path2) => project.filesIn(path2)))];
}
function changeTime(file, field = "ctimeMs") {
  try {
    return lstatSync(file)[field];
  } catch {
    return 0;
  }
}

// src/feature-map/job/staleness/changed-files.ts
import path from "node:path";
var COPY_SPREAD_MS = 6e4;
async function findChanged(snapshot, pages) {
  const { repository } = snapshot;
  if (!repository) return new Map(pages.map((page) => [page.page, newerOnDisk(snapshot, page, COPY_SPREAD_MS)]));
  const changed = /* @__PURE__ */ new Map();
  const comparisons = [];
  for (const { page, paths } of pages) {
    const own = lastCommitOf(repository, page);
    const suspects = own === void 0 ? newerOnDisk(snapshot, { page, paths }, 0) : paths;
    changed.set(page, new Set(suspects.flatMap((name) => uncommittedByAncestor(repository).get(name) ?? [])));
    const commit = own ?? (suspects.length > 0 ? await headWhenSaved(snapshot, repository, page) : void 0);
    if (commit !== void 0) comparisons.push(...suspects.map((name) => ({ page, name, commit })));
  }
  for (const { page, name } of await differingAtHead(repository, comparisons)) changed.get(page)?.add(name);
  return new Map(Array.from(changed, ([page, paths]) => [page, [...paths]]));
}
function lastCommitOf({ uncommitted, lastCommits }, page) {
  return uncommitted.has(page) ? void 0 : lastCommits.get(page);
}
function byAncestor(files) {
  const pairs = Array.from(files, (file) => upFrom(file).map((name) => ({ name, file })));
  const groups = Map.groupBy(pairs.flat(), ({ name }) => name);
  return new Map(Array.from(groups, ([name, group]) => [name, group.map(({ file }) => file)]));
}
var uncommittedByAncestor = memoize((repository) => byAncestor(repository.uncommitted));
var headsByTime = memoize(() => /* @__PURE__ */ new Map());
function newerOnDisk(snapshot, { page, paths }, marginMs) {
  const saved = savedAt(snapshot, page);
  return filesIn(snapshot, paths).filter((file) => savedAt(snapshot, file) > saved + marginMs);
}
function savedAt({ project }, file) {
  return changeTime(path.join(project.root, file), "mtimeMs");
}
async function headWhenSaved(snapshot, repository, page) {
  const second = Math.floor(savedAt(snapshot, page) / 1e3);
  const heads = headsByTime(repository);
  if (!heads.has(second)) {
    const commit = await gitOutput(["rev-list", "-1", `--min-age=${second}`, repository.head], repository.options);
    heads.set(second, commit?.trim() || void 0);
  }
  return heads.get(second);
}

// src/feature-map/job/staleness/assess.ts
var PAGES_PER_BATCH = 200;
var EXAMPLE_ROW = /^\s*\|\s*<!--[^>]*-->\s*\|/;
var SHALLOW = "This is a shallow clone, so changes before its first commit cannot be seen.";
var assessmentsOf = memoize(() => /* @__PURE__ */ new WeakMap());
var restsOnAllFiles = /* @__PURE__ */ new WeakSet();
async function assessPages(snapshot, pages) {
  const known = assessmentsOf(snapshot);
  const pending = pages.filter((page) => !known.has(page));
  for (let start = 0; start < pending.length; start += PAGES_PER_BATCH) {
    snapshot.controller.signal.throwIfAborted();
    for (const [page, assessment] of await assessBatch(snapshot, pending.slice(start, start + PAGES_PER_BATCH))) known.set(page, assessment);
  }
  return new Map(pages.flatMap((page) => known.has(page) ? [[page, known.get(page)]] : []));
}
function dependenciesOf(snapshot, assessments) {
  const { files, consulted } = snapshot.project;
  const all = [...assessments.values()];
  const unverified = all.filter((assessment) => restsOnAllFiles.delete(assessment));
  if (unverified.length > 0 || all.some(({ staleMentions }) => !staleMentions.every(isPath))) return files;
  return [...consulted, ...[...assessments].flatMap(([page, { paths }]) => [pathOf(page), ...filesIn(snapshot, paths)])];
}
async function assessBatch(snapshot, pages) {
  const { project, repository } = snapshot;
  const inputs = pages.map((page) => ({ file: pathOf(page), document: parseMarkdown(page.source) }));
  const check = await checkDocuments(project, inputs, { commands: false, thorough: false, placements: true });
  const caveats = [...check.caveats, ...repository?.isShallow ? [SHALLOW] : []];
  const checked = check.documents.map((document) => ({ ...document, page: document.file, paths: pathsIn(snapshot, document) }));
  const changed = await findChanged(
    snapshot,
    checked.filter(({ page }) => page.toLowerCase() !== INDEX_PATH.toLowerCase())
  );
  return checked.flatMap(({ file, mentions, paths, refusal }, position) => {
    const [page, input] = [pages[position], inputs[position]];
    if (!page || !input) return [];
    const history = { changed: changed.get(file) ?? [], commit: repository && lastCommitOf(repository, file) };
    const stale = staleAmong(
      mentions.map((mention) => warnIfMoved(mention, history)),
      input.document
    );
    const assessment = structuredClone({ staleMentions: stale, paths, ...history, unchecked: refusal, caveats });
    if (check.hasAbsentNames) restsOnAllFiles.add(assessment);
    return [[page, assessment]];
  });
}
function warnIfMoved(mention, { changed, commit }) {
  const { kind, status, paths, note } = mention;
  const isSuspect = commit === void 0 && kind === "symbol" && status === "ok" && paths.some((file) => changed.includes(file));
  return isSuspect ? { ...mention, status: "warn", note: `${note}, which changed after this page` } : mention;
}
function isDocumentLink({ kind, paths }) {
  return kind === "link" && paths.some((path2) => /\.(?:mdx?|rst|adoc)$/i.test(path2));
}
function staleAmong(mentions, document) {
  const staleMentions = mentions.filter(({ status }) => status === "missing" || status === "warn");
  return staleMentions.filter(({ line }) => !EXAMPLE_ROW.test(sliceLines(document, line - 1, line)));
}
function pathsIn({ isTooBroad }, { mentions }) {
  const pathsOf = ({ status, ref, paths: paths2 }) => status === "missing" && paths2.length === 0 ? [ref.replaceAll(/^(?:\.{1,2}\/)+|\/$/g, "")] : paths2;
  const paths = narrowAmbiguous(mentions.filter(isPath).filter((mention) => !isDocumentLink(mention))).flatMap(pathsOf);
  const isInMap = (name) => `${name}/`.startsWith(`${MAP_FOLDER}/`);
  return [...new Set(paths)].filter((name) => !isInMap(name) && !isTooBroad(name));
}

export {
  isPath,
  narrowAmbiguous,
  isGenericFolder,
  shortCommit,
  gitOutput,
  findUncovered,
  withSnapshot,
  filesIn,
  byAncestor,
  assessPages,
  dependenciesOf
};
