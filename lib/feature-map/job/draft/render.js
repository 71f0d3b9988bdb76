// src/feature-map/job/draft/render.ts
import { asName, listSome, oneLine, plural } from "../../../core/reply.js";
import { nameOf, parentOf } from "../../../doccheck/index.js";
var MAX_FILES_PER_FOLDER = 30;
var MAX_TESTS_PER_FOLDER = 8;
var MAX_FOLDERS = 15;
function renderCandidate(candidate, rank) {
  const { words, commits, files, tests, companions, subjects, nearestPage } = candidate;
  const commitsOf = new Map(files.map((file) => [file.path, file.commits]));
  const withCount = (path) => commitsOf.get(path) ? `${asName(nameOf(path))} (${commitsOf.get(path)})` : asName(nameOf(path));
  const fields = [
    ["files", byFolder([...commitsOf.keys()], withCount, MAX_FILES_PER_FOLDER)],
    ["tests", byFolder(tests, (path) => asName(nameOf(path)), MAX_TESTS_PER_FOLDER)],
    ["often changed with", companions.map((file) => asName(file)).join(", ")],
    ["recent commits", subjects.map((subject) => oneLine(subject, 80)).join(" | ")],
    ["nearest page", nearestPage && asName(nearestPage)]
  ];
  return [
    `${rank}. ${oneLine(words.join(", "), 100) || "unnamed"}: ${plural(files.length, "file")}, ${plural(commits, "commit")}`,
    ...fields.filter(([, text]) => text).map(([label, text]) => `   ${label}: ${text}`)
  ].join("\n");
}
function byFolder(paths, describe, maxPerFolder) {
  const folders = [...Map.groupBy(paths, parentOf)].map(([folder, inFolder]) => {
    const names = listSome(inFolder.map(describe), maxPerFolder);
    return `${asName(folder || ".")}/ ${names}`;
  });
  const hidden = folders.splice(MAX_FOLDERS).length;
  return [...folders, ...hidden > 0 ? [`and ${plural(hidden, "more folder")}`] : []].join("; ");
}
function countByFolder(files, depth) {
  const topFolders = (file) => parentOf(file).split("/").slice(0, depth).join("/");
  const groups = [...Map.groupBy(files, topFolders)].sort(([, a], [, b]) => b.length - a.length);
  const counts = groups.map(([folder, inFolder]) => `${asName(folder || ".")}/ ${inFolder.length}`);
  return listSome(counts, MAX_FOLDERS);
}
export {
  countByFolder,
  renderCandidate
};
