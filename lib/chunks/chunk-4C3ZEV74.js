import {
  describeBrokenRow
} from "./chunk-4XV347H7.js";
import {
  INDEX_PATH
} from "./chunk-VFUCTZKK.js";
import {
  asName,
  listSome,
  oneLine
} from "./chunk-MOAS55GU.js";

// src/feature-map/job/draft/faults.ts
var MAX_CHANGED_FILES = 15;
var MAX_FINDING_BYTES = 400;
function findFaults(report) {
  const deadNames = [...report.deadPaths, ...report.deadSymbols];
  const faults = [
    ...report.unlisted.map((page) => ({ page, text: "no index row links it" })),
    ...report.untitled.map((page) => ({ page, text: "it has no title" })),
    ...report.brokenRows.map((row) => ({ page: INDEX_PATH, text: describeBrokenRow(row) })),
    ...report.unclosedFences.map(({ page, line }) => ({ page, text: `line ${line}: a code fence is not closed` })),
    ...deadNames.map(({ page, line, ref, note }) => ({ page, text: `line ${line}: ${ref} (${note})` }))
  ];
  return [...faults.map(({ page, text }) => ({ page, text: oneLine(text, MAX_FINDING_BYTES) })), ...report.behind.map(describeBehind)];
}
function describeBehind({ page, files, commit }) {
  const names = files.map((file) => asName(file));
  const since = commit === void 0 ? "after the page was saved" : `since ${commit}, where the page last did`;
  return { page, text: `changed ${since}: ${listSome(names, MAX_CHANGED_FILES)}` };
}

export {
  findFaults
};
