import {
  inspect,
  listProblems
} from "./chunk-NC4BGLTT.js";
import "./chunk-WXLRF5SZ.js";
import {
  assessPages,
  filesIn,
  gitOutput,
  shortCommit,
  withSnapshot
} from "./chunk-INNIFIPI.js";
import {
  MAP_FOLDER,
  lines,
  listNames,
  loadMap,
  paragraphs,
  pathOf
} from "./chunk-XWXHZYYI.js";
import {
  nameOf,
  parentOf,
  upFrom
} from "./chunk-PAHNU26D.js";
import "./chunk-SVEUERVC.js";
import {
  tableAt
} from "./chunk-TZYHGVV2.js";
import "./chunk-QLBROXTX.js";
import "./chunk-MX6DGEWL.js";
import "./chunk-PHUQ4UKJ.js";
import {
  asName,
  listSome,
  oneLine,
  plural
} from "./chunk-I7DZQ5DW.js";
import "./chunk-CIWIQ4UT.js";

// src/feature-map/job/draft/survey.ts
import { lstatSync } from "node:fs";
import { join } from "node:path";

// src/feature-map/job/draft/communities.ts
var MAX_PASSES = 20;
function addEdge(graph, a, b, weight) {
  addArc(graph, a, b, weight);
  addArc(graph, b, a, weight);
}
function addArc(graph, from, to, weight) {
  const neighbours = graph.get(from) ?? /* @__PURE__ */ new Map();
  neighbours.set(to, (neighbours.get(to) ?? 0) + weight);
  graph.set(from, neighbours);
}
function subgraph(graph, nodes) {
  const kept = new Set(nodes);
  const edgesOf = (node) => [...graph.get(node) ?? []].filter(([other]) => kept.has(other));
  return new Map(nodes.map((node) => [node, new Map(edgesOf(node))]));
}
function findCommunities(graph) {
  const communityOf = moveNodes(graph);
  const members = Map.groupBy(graph.keys(), (node) => communityOf.get(node) ?? node);
  if (members.size === graph.size) return [...members.values()];
  const merged = new Map([...members.keys()].map((community) => [community, /* @__PURE__ */ new Map()]));
  for (const [node, neighbours] of graph) {
    for (const [other, weight] of neighbours) addArc(merged, communityOf.get(node) ?? node, communityOf.get(other) ?? other, weight);
  }
  return findCommunities(merged).map((group) => group.flatMap((community) => members.get(community) ?? []));
}
function moveNodes(graph) {
  const degrees = new Map([...graph].map(([node, neighbours]) => [node, sum(neighbours.values())]));
  const totalDegree = sum(degrees.values()) || 1;
  const communityOf = new Map([...graph.keys()].map((node) => [node, node]));
  const communityDegrees = new Map(degrees);
  function move(node, neighbours) {
    const degree = degrees.get(node) ?? 0;
    const current = communityOf.get(node) ?? node;
    const links = /* @__PURE__ */ new Map([[current, 0]]);
    for (const [other, weight] of neighbours) {
      const community = communityOf.get(other) ?? other;
      if (other !== node) links.set(community, (links.get(community) ?? 0) + weight);
    }
    communityDegrees.set(current, (communityDegrees.get(current) ?? 0) - degree);
    const gain = (community) => (links.get(community) ?? 0) - (communityDegrees.get(community) ?? 0) * degree / totalDegree;
    const best = [...links.keys()].reduce((a, b) => gain(b) > gain(a) + Number.EPSILON ? b : a);
    communityDegrees.set(best, (communityDegrees.get(best) ?? 0) + degree);
    communityOf.set(node, best);
    return best !== current;
  }
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    let hasMoved = false;
    for (const [node, neighbours] of graph) if (move(node, neighbours)) hasMoved = true;
    if (!hasMoved) break;
  }
  return communityOf;
}
function sum(values) {
  return [...values].reduce((total, value) => total + value, 0);
}

// src/feature-map/job/draft/history.ts
var MAX_COMMITS = 1e3;
var MAX_FILES_PER_COMMIT = 30;
var SUBJECT_MARK = "";
async function readHistory({ project, repository }) {
  const format = ["--name-status", "--find-renames", "--relative", "-z", "--format=%x01%s"];
  const log = repository && await gitOutput(["log", `--max-count=${MAX_COMMITS}`, "--no-merges", ...format, "--", "."], repository.options);
  return parseLog(log ?? "").filter(({ files }) => files.length <= MAX_FILES_PER_COMMIT).map(({ subject, files }) => ({ subject, files: files.filter((file) => project.has(file)) }));
}
function parseLog(output) {
  const commits = [];
  const presentNames = /* @__PURE__ */ new Map();
  const fields = output.split("\0").values();
  for (const field of fields) {
    const status = field.trimStart();
    if (status.startsWith(SUBJECT_MARK)) commits.push({ subject: status.slice(1), files: [] });
    if (!/^[A-Z]/.test(status)) continue;
    const oldPath = /^[RC]/.test(status) ? fields.next().value : void 0;
    const path = fields.next().value ?? "";
    const present = presentNames.get(path) ?? path;
    if (oldPath !== void 0) presentNames.set(oldPath, present);
    commits.at(-1)?.files.push(present);
  }
  return commits;
}
function commitsByFile(commits) {
  const changes = commits.flatMap((commit) => commit.files.map((file) => ({ file, commit })));
  const byFile = Map.groupBy(changes, ({ file }) => file);
  return new Map([...byFile].map(([file, ofFile]) => [file, ofFile.map(({ commit }) => commit)]));
}

// src/feature-map/job/draft/name-words.ts
var MAX_FILES_PER_WORD = 60;
var WORD = new RegExp("\\p{Lu}?\\p{Ll}[\\p{Ll}\\d]*|\\p{Lu}+(?!\\p{Ll})|\\p{Lo}+", "gu");
var EXTENSIONS = /(?:\.(?:html|d|blade))?\.[^.]*$/;
var FILLER_WORDS = /* @__PURE__ */ new Set(["index", "init", "main", "mod", "lib", "src", "util", "test", "spec", "e2e", "base", "the"]);
function distinctiveWords(files) {
  const uses = Map.groupBy(files.flatMap(nameWords), (word) => word);
  return (file) => nameWords(file).filter((word) => (uses.get(word)?.length ?? 0) <= MAX_FILES_PER_WORD);
}
function nameWords(file) {
  const own = wordsOf(nameOf(file).replace(EXTENSIONS, ""));
  return own.length > 0 ? own : wordsOf(nameOf(parentOf(file)));
}
function wordsOf(name) {
  const words = new Set((name.match(WORD) ?? []).map((word) => singular(word.toLowerCase())));
  return [...words].filter((word) => word.length > 1 && !FILLER_WORDS.has(word));
}
function singular(word) {
  return word.endsWith("ies") ? `${word.slice(0, -3)}y` : word.replace(/(?<=..[^sua])s$/, "");
}

// src/feature-map/job/draft/grouping.ts
var MAX_GROUP_FILES = 20;
var TIGHT_SET_FILES = 8;
var CO_CHANGE_WEIGHT = 3;
var PRIOR_COMMITS = 2;
var SET_WEIGHTS = { word: 2, folder: 0.6 };
var PARENT_FOLDER_WEIGHT = 0.2;
function groupFiles(files, commits) {
  const graph = new Map(files.map((file) => [file, /* @__PURE__ */ new Map()]));
  linkCoChanges(graph, commits);
  linkSets(graph, "word", files, confirmedByHistory(topicWords(files), commits, graph));
  linkSets(graph, "folder", files, (file) => [parentOf(file)]);
  for (const folder of new Set(files.flatMap((file) => upFrom(parentOf(file))))) {
    if (folder !== "") addEdge(graph, setNode("folder", folder), setNode("folder", parentOf(folder)), PARENT_FOLDER_WEIGHT);
  }
  return groupSingletons(divide(graph, new Set(files)));
}
function groupSingletons(groups) {
  const singletons = groups.filter((group) => group.length === 1).flat();
  return [...groups.filter((group) => group.length > 1), ...Map.groupBy(singletons, parentOf).values()];
}
function setNode(kind, name) {
  return `${kind}\0${name}`;
}
function linkCoChanges(graph, commits) {
  const changes = commits.map(({ files }) => files.filter((file) => graph.has(file)));
  const counts = Map.groupBy(changes.flat(), (file) => file);
  const activity = (file) => (counts.get(file)?.length ?? 0) + PRIOR_COMMITS;
  for (const files of changes) {
    const share = CO_CHANGE_WEIGHT / (files.length - 1);
    for (const [index, a] of files.entries()) {
      for (const b of files.slice(index + 1)) addEdge(graph, a, b, share / Math.sqrt(activity(a) * activity(b)));
    }
  }
}
function linkSets(graph, kind, files, setsOf) {
  const memberships = files.flatMap((file) => setsOf(file).map((set, _index, sets) => ({ file, set, share: 1 / sets.length })));
  for (const [set, members] of Map.groupBy(memberships, (membership) => membership.set)) {
    if (kind === "word" && members.length === 1) continue;
    const strength = SET_WEIGHTS[kind] * Math.min(1, TIGHT_SET_FILES / members.length);
    for (const { file, share } of members) addEdge(graph, file, setNode(kind, set), strength * share);
  }
}
function topicWords(files) {
  const names = new Set(files.map((file) => nameWords(file).join(" ")));
  const byFolder2 = Map.groupBy(files, parentOf);
  const ownWords = distinctiveWords(files);
  return (file) => {
    const folder = parentOf(file);
    const folderWords = wordsOf(nameOf(folder));
    const isSmall = (byFolder2.get(folder)?.length ?? 0) <= MAX_GROUP_FILES;
    return isSmall && folderWords.length > 0 && names.has(folderWords.join(" ")) ? folderWords : ownWords(file);
  };
}
function confirmedByHistory(wordsOfFile, commits, coChanges) {
  const history = commitsByFile(commits);
  const partnerWords = /* @__PURE__ */ new Map();
  for (const [file, partners] of coChanges) partnerWords.set(file, new Set([...partners.keys()].flatMap(wordsOfFile)));
  return (file) => {
    const isBusy = (history.get(file)?.length ?? 0) > PRIOR_COMMITS;
    return wordsOfFile(file).filter((word) => !isBusy || partnerWords.get(file)?.has(word));
  };
}
function divide(graph, files) {
  const communities = findCommunities(graph);
  return communities.flatMap((nodes) => {
    const group = nodes.filter((node) => files.has(node));
    if (group.length === 0) return [];
    return group.length > MAX_GROUP_FILES && communities.length > 1 ? divide(subgraph(graph, nodes), files) : [group];
  });
}

// src/feature-map/job/draft/candidates.ts
var MAX_CANDIDATES = 30;
var MAX_SUBJECTS = 4;
var MAX_CO_CHANGED = 5;
var MIN_CO_CHANGES = 3;
var SAME_NAME_VOTES = 5;
var MIN_TEST_VOTES = 3;
var MAX_SAME_NAMES = 20;
function findCandidates(evidence) {
  const history = commitsByFile(evidence.commits);
  const commitsOf = (files) => new Set(files.flatMap((file) => history.get(file) ?? []));
  const groups = groupFiles(evidence.uncovered, evidence.commits).map((files) => ({ files, commits: commitsOf(files) }));
  groups.sort((a, b) => b.commits.size - a.commits.size || b.files.length - a.files.length);
  const groupOf = new Map(groups.flatMap(({ files }, index) => files.map((file) => [file, index])));
  const tests = assignTests(evidence, groupOf, history);
  const candidates = groups.slice(0, MAX_CANDIDATES).map(({ files, commits }, index) => {
    const ownTests = tests.get(index) ?? [];
    const own = /* @__PURE__ */ new Set([...files, ...ownTests]);
    const coChanged = [...commits].flatMap((commit) => commit.files.filter((file) => !own.has(file)));
    const nearestPage = findNearestPage(files, coChanged, evidence.pagesOf);
    return {
      commits: commits.size,
      files: files.map((path) => ({ path, commits: history.get(path)?.length ?? 0 })).sort((a, b) => b.commits - a.commits),
      tests: ownTests,
      coChanged: commonest(coChanged, MIN_CO_CHANGES).slice(0, MAX_CO_CHANGED),
      subjects: typicalSubjects(
        evidence.commits.filter((commit) => commits.has(commit)),
        own
      ),
      ...nearestPage !== void 0 && { nearestPage }
    };
  });
  return { candidates, rest: groups.slice(MAX_CANDIDATES).flatMap(({ files }) => files) };
}
function assignTests(evidence, groupOf, history) {
  const { uncovered, pagesOf, tests } = evidence;
  const stemOf = (file) => nameWords(file).join(" ");
  const byStem = Map.groupBy([...uncovered, ...pagesOf.keys()], stemOf);
  const isSource = (file) => groupOf.has(file) || pagesOf.has(file);
  function sourcesNamedLike(test) {
    const sameName = byStem.get(stemOf(test)) ?? [];
    const beside = sameName.filter((file) => parentOf(file) === parentOf(test));
    if (beside.length > 0) return beside;
    return sameName.length <= MAX_SAME_NAMES ? sameName : [];
  }
  return Map.groupBy(tests, (test) => {
    const byName = sourcesNamedLike(test).flatMap((file) => Array.from({ length: SAME_NAME_VOTES }, () => file));
    const byHistory = (history.get(test) ?? []).flatMap((commit) => commit.files.filter(isSource));
    return commonest(
      [...byName, ...byHistory].map((file) => groupOf.get(file)),
      MIN_TEST_VOTES
    )[0];
  });
}
function findNearestPage(files, coChanged, pagesOf) {
  const folders = new Set(files.map(parentOf));
  const neighbours = () => [...pagesOf.keys()].filter((file) => folders.has(parentOf(file)));
  const pageFor = (others) => commonest(others.flatMap((file) => pagesOf.get(file) ?? []))[0];
  return pageFor(coChanged) ?? pageFor(neighbours());
}
function typicalSubjects(commits, own) {
  const isMostlyOwn = ({ files }) => files.filter((file) => own.has(file)).length * 2 > files.length;
  const ordered = [...commits.filter(isMostlyOwn), ...commits];
  return [...new Set(ordered.map((commit) => commit.subject))].slice(0, MAX_SUBJECTS);
}
function commonest(values, minCount = 1) {
  const counts = [...Map.groupBy(values, (value) => value)].filter(([, repeats]) => repeats.length >= minCount);
  return counts.sort(([, a], [, b]) => b.length - a.length).map(([value]) => value);
}

// src/feature-map/job/draft/entry-points.ts
import { posix } from "node:path";
var ENTRY_NAME = /^(?:main|__main__|manage|program|application|app|server|cli|commands?|subcommands?|urls|routes?|router)\.(?!s?css|html)\w+$|^lib\.rs$/i;
var MAX_MANIFESTS = 50;
async function findEntryPoints(project, sources) {
  const manifests = project.files.filter((file) => nameOf(file) === "package.json").slice(0, MAX_MANIFESTS);
  const declared = new Set((await Promise.all(manifests.map((file) => declaredIn(project, file)))).flat());
  const depthOf = (file) => file.split("/").length;
  return sources.filter((file) => declared.has(withoutExtension(file)) || ENTRY_NAME.test(nameOf(file))).sort((a, b) => depthOf(a) - depthOf(b));
}
async function declaredIn(project, manifest) {
  try {
    const { main, bin } = tableAt(JSON.parse(await project.read(manifest)));
    const paths = [main, bin, ...Object.values(tableAt(bin)), "src/index.ts"].filter((path) => typeof path === "string");
    return paths.map((path) => withoutExtension(posix.join(parentOf(manifest), path)));
  } catch {
    return [];
  }
}
function withoutExtension(file) {
  return file.slice(0, file.length - posix.extname(file).length);
}

// src/feature-map/job/draft/render.ts
var MAX_FILES_PER_FOLDER = 30;
var MAX_TESTS_PER_FOLDER = 8;
var MAX_FOLDERS = 15;
function renderCandidate(candidate, rank) {
  const { commits, files, tests, coChanged, subjects, nearestPage } = candidate;
  const commitsOf = new Map(files.map((file) => [file.path, file.commits]));
  const withCount = (path) => commitsOf.get(path) ? `${asName(nameOf(path))} (${commitsOf.get(path)})` : asName(nameOf(path));
  const fields = [
    ["files", byFolder([...commitsOf.keys()], withCount, MAX_FILES_PER_FOLDER)],
    ["tests", byFolder(tests, (path) => asName(nameOf(path)), MAX_TESTS_PER_FOLDER)],
    ["often changed with", coChanged.map((file) => asName(file)).join(", ")],
    ["recent commits", subjects.map((subject) => oneLine(subject, 80)).join(" | ")],
    ["nearest page", nearestPage && asName(nearestPage)]
  ];
  return [
    `${rank}. ${plural(files.length, "file")}, ${plural(commits, "commit")}`,
    ...fields.filter(([, text]) => text).map(([label, text]) => `   ${label}: ${text}`)
  ].join("\n");
}
function byFolder(paths, describe, maxPerFolder) {
  const folders = [...Map.groupBy(paths, parentOf)].map(([folder, inFolder]) => {
    const names = listSome(inFolder.map(describe), maxPerFolder);
    return `${asName(folder || ".")}/ ${names}`;
  });
  return listSome(folders, MAX_FOLDERS, { separator: "; " });
}
function countByFolder(files, depth) {
  const topFolders = (file) => parentOf(file).split("/").slice(0, depth).join("/");
  const groups = [...Map.groupBy(files, topFolders)].sort(([, a], [, b]) => b.length - a.length);
  const counts = groups.map(([folder, inFolder]) => `${asName(folder || ".")}/ ${inFolder.length}`);
  return listSome(counts, MAX_FOLDERS);
}

// src/feature-map/job/draft/survey.ts
var MAX_GROUPED_FILES = 3e3;
var NUMBERED_NAME = /^(?:V\d+|\d{3,})[_-]/;
var MAX_ENTRY_POINTS = 12;
var MAX_STALE_PAGES = 40;
async function survey(input, { signal }) {
  const map = await loadMap(input.location, signal);
  const report = await inspect(map, input.maxSectionBytes, void 0, signal);
  return withSnapshot(map.root, signal, (snapshot) => describeWork(snapshot, map, report, input.folder));
}
async function describeWork(snapshot, map, report, folder) {
  const { project, code } = snapshot;
  const prefix = prefixOf(project, folder);
  const [commits, pagesOf] = await Promise.all([readHistory(snapshot), findPagesByFile(snapshot, map)]);
  const byFile = commitsByFile(commits);
  const changesOf = (file) => byFile.get(file)?.length ?? 0;
  const sources = [...code.sources].filter((file) => file.startsWith(prefix) && !isEmptyPackageMarker(project, file));
  const tests = code.tests.filter((file) => file.startsWith(prefix) && !pagesOf.has(file));
  const unnamed = sources.filter((file) => !pagesOf.has(file));
  const numbered = unnamed.filter(isNumbered);
  const uncovered = unnamed.filter((file) => !isNumbered(file)).sort((a, b) => changesOf(b) - changesOf(a));
  const evidence = { uncovered: uncovered.slice(0, MAX_GROUPED_FILES), tests, commits, pagesOf };
  const { candidates, rest } = findCandidates(evidence);
  const entryPoints = report.pages === 0 ? await findEntryPoints(project, sources) : [];
  return paragraphs(
    lines(describeCoverage(report.pages, pagesOf, sources, changesOf), describeHistory(snapshot, commits)),
    describeStalePages(report),
    entryPoints.length > 0 && `Entry points: ${listNames(entryPoints, MAX_ENTRY_POINTS)}`,
    describeCandidates(candidates),
    numbered.length > 0 && `Numbered files, such as migrations, for which a page names the folder: ${countByFolder(numbered, Infinity)}.`,
    describeRest([...rest, ...uncovered.slice(MAX_GROUPED_FILES)])
  );
}
async function findPagesByFile(snapshot, map) {
  const assessments = await assessPages(snapshot, map.pages);
  const pairs = [...assessments].flatMap(([page, { paths, staleMentions }]) => {
    const successors = staleMentions.flatMap(({ successor }) => successor ?? []);
    return filesIn(snapshot, [...paths, ...successors]).map((file) => ({ file, page: pathOf(page) }));
  });
  const byFile = Map.groupBy(pairs, ({ file }) => file);
  return new Map(Array.from(byFile, ([file, ofFile]) => [file, ofFile.map(({ page }) => page)]));
}
function isEmptyPackageMarker({ root }, file) {
  return nameOf(file) === "__init__.py" && lstatSync(join(root, file), { throwIfNoEntry: false })?.size === 0;
}
function isNumbered(file) {
  return NUMBERED_NAME.test(nameOf(file));
}
function prefixOf(project, given = "") {
  const parts = given.split(/[/\\]/).filter((part) => part !== "" && part !== ".");
  const folder = parts.join("/");
  if (!project.isFolder(folder)) throw new Error(`${asName(given)} is not a folder of this project. Give it from the project root.`);
  return folder === "" ? "" : `${folder}/`;
}
function describeCoverage(pages, pagesOf, sources, changesOf) {
  const extent = plural(sources.length, "source file");
  if (pages === 0) return `${MAP_FOLDER}/ has no pages yet. Found ${extent}.`;
  const covered = sources.filter((file) => pagesOf.has(file));
  const changesIn = (files) => files.reduce((sum2, file) => sum2 + changesOf(file), 0);
  const allChanges = changesIn(sources);
  const share = allChanges > 0 ? `, which had ${Math.floor(100 * changesIn(covered) / allChanges)}% of the recent changes` : "";
  return `The map has ${plural(pages, "page")}. It names ${covered.length} of ${extent}${share}.`;
}
function describeHistory({ repository }, commits) {
  if (!repository) return "There is no git history to read.";
  const gap = repository.isShallow ? " This is a shallow clone, so only part of the history is known." : "";
  return `HEAD is ${shortCommit(repository.head)}. Counts are of the last ${plural(commits.length, "commit")}.${gap}`;
}
function describeStalePages(report) {
  const { pages } = report;
  const stale = Map.groupBy(listProblems(report), ({ file }) => file);
  if (pages === 0) return "";
  if (stale.size === 0) return "No page is stale.";
  const shown = [...stale].slice(0, MAX_STALE_PAGES);
  const hidden = stale.size - shown.length;
  return lines(
    `Stale pages: ${stale.size} of ${pages}. Leave the others as they are.`,
    ...shown.flatMap(([page, problems]) => [`- ${asName(page)}`, ...problems.map(({ text }) => `   ${text}`)]),
    hidden > 0 && `${plural(hidden, "more stale page")} will be listed once these are mended.`
  );
}
function describeCandidates(candidates) {
  if (candidates.length === 0) return "No source file is left for a page to name.";
  const title = "Likely features among the files that no page names, most changed first. A number after a file counts its commits.";
  return lines(title, ...candidates.map((candidate, index) => renderCandidate(candidate, index + 1)));
}
function describeRest(files) {
  if (files.length === 0) return "";
  return `Not listed: ${plural(files.length, "less-changed file")}, in ${countByFolder(files, 2)}. Pass "folder" to survey one part.`;
}
export {
  survey
};
