// src/feature-map/job/draft/candidates.ts
import { parentOf } from "../../../doccheck/index.js";
import { groupFiles } from "./grouping.js";
import { commitsByFile } from "./history.js";
import { distinctiveWords, nameWords } from "./name-words.js";
var MAX_CANDIDATES = 30;
var MAX_SUBJECTS = 4;
var MAX_COMPANIONS = 5;
var MIN_COMPANION_COMMITS = 3;
var NAMESAKE_VOTES = 5;
var MIN_TEST_VOTES = 3;
var MAX_NAMESAKES = 20;
function findCandidates(evidence) {
  const history = commitsByFile(evidence.commits);
  const commitsOf = (files) => new Set(files.flatMap((file) => history.get(file) ?? []));
  const groups = groupFiles(evidence.uncovered, evidence.commits).map((files) => ({ files, commits: commitsOf(files) }));
  groups.sort((a, b) => b.commits.size - a.commits.size || b.files.length - a.files.length);
  const groupOf = new Map(groups.flatMap(({ files }, index) => files.map((file) => [file, index])));
  const tests = assignTests(evidence, groupOf, history);
  const wordsOf = distinctiveWords(evidence.uncovered);
  const candidates = groups.slice(0, MAX_CANDIDATES).map(({ files, commits }, index) => {
    const ownTests = tests.get(index) ?? [];
    const own = /* @__PURE__ */ new Set([...files, ...ownTests]);
    const companions = [...commits].flatMap((commit) => commit.files.filter((file) => !own.has(file)));
    const nearestPage = findNearestPage(files, companions, evidence.pagesOf);
    return {
      words: commonest(files.flatMap(wordsOf)).slice(0, 4),
      commits: commits.size,
      files: files.map((path) => ({ path, commits: history.get(path)?.length ?? 0 })).sort((a, b) => b.commits - a.commits),
      tests: ownTests,
      companions: commonest(companions, MIN_COMPANION_COMMITS).slice(0, MAX_COMPANIONS),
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
  function namesakesOf(test) {
    const namesakes = byStem.get(stemOf(test)) ?? [];
    const beside = namesakes.filter((file) => parentOf(file) === parentOf(test));
    if (beside.length > 0) return beside;
    return namesakes.length <= MAX_NAMESAKES ? namesakes : [];
  }
  return Map.groupBy(tests, (test) => {
    const byName = namesakesOf(test).flatMap((file) => Array.from({ length: NAMESAKE_VOTES }, () => file));
    const byHistory = (history.get(test) ?? []).flatMap((commit) => commit.files.filter(isSource));
    return commonest(
      [...byName, ...byHistory].map((file) => groupOf.get(file)),
      MIN_TEST_VOTES
    )[0];
  });
}
function findNearestPage(files, companions, pagesOf) {
  const folders = new Set(files.map(parentOf));
  const neighbours = () => [...pagesOf.keys()].filter((file) => folders.has(parentOf(file)));
  const pageFor = (others) => commonest(others.flatMap((file) => pagesOf.get(file) ?? []))[0];
  return pageFor(companions) ?? pageFor(neighbours());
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
export {
  findCandidates
};
