// src/feature-map/job/draft/faults.ts
import { INDEX_PATH } from "../../shared/locate.js";
import { describeBrokenRow } from "../upkeep/findings.js";
function findFaults(report) {
  return [
    ...report.unlisted.map((page) => ({ page, text: "no index row links it" })),
    ...report.untitled.map((page) => ({ page, text: "it has no title" })),
    ...report.brokenRows.map((row) => ({ page: INDEX_PATH, text: describeBrokenRow(row) })),
    ...report.deadPaths.map(({ page, line, ref, note }) => ({ page, text: `line ${line}: ${ref} (${note})` }))
  ];
}
export {
  findFaults
};
