// src/feature-map/job/draft/grouping.ts
import { nameOf, parentOf, upFrom } from "../../../doccheck/index.js";
import { addEdge, findCommunities, subgraph } from "./communities.js";
import { commitsByFile } from "./history.js";
import { distinctiveWords, nameWords, wordsOf } from "./name-words.js";
var MAX_GROUP_FILES = 20;
var TIGHT_SET_FILES = 8;
var CO_CHANGE_WEIGHT = 3;
var PRIOR_COMMITS = 2;
var SET_WEIGHTS = { word: 2, folder: 0.6 };
var PARENT_FOLDER_WEIGHT = 0.2;
function groupFiles(files, commits) {
  const graph = new Map(files.map((file) => [file, /* @__PURE__ */ new Map()]));
  linkCoChanges(graph, commits);
  linkSets(graph, "word", files, withoutRefuted(topicWords(files), commits, graph));
  linkSets(graph, "folder", files, (file) => [parentOf(file)]);
  for (const folder of new Set(files.flatMap((file) => upFrom(parentOf(file))))) {
    if (folder !== "") addEdge(graph, setNode("folder", folder), setNode("folder", parentOf(folder)), PARENT_FOLDER_WEIGHT);
  }
  return gatherLeftovers(divide(graph, new Set(files)));
}
function gatherLeftovers(groups) {
  const leftovers = groups.filter((group) => group.length === 1).flat();
  return [...groups.filter((group) => group.length > 1), ...Map.groupBy(leftovers, parentOf).values()];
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
  const byFolder = Map.groupBy(files, parentOf);
  const ownWords = distinctiveWords(files);
  return (file) => {
    const folder = parentOf(file);
    const folderWords = wordsOf(nameOf(folder));
    const isSmall = (byFolder.get(folder)?.length ?? 0) <= MAX_GROUP_FILES;
    return isSmall && folderWords.length > 0 && names.has(folderWords.join(" ")) ? folderWords : ownWords(file);
  };
}
function withoutRefuted(wordsOfFile, commits, coChanges) {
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
export {
  groupFiles
};
