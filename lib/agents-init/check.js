// src/agents-init/check.ts
import { oneLine, plural } from "../core/reply.js";
var PROBLEMS = ["missing", "warn"];
var DOUBTS = [...PROBLEMS, "unverifiable"];
var EVERYTHING = [...DOUBTS, "ok"];
function hasMissing(checked) {
  return checked.some((mention) => mention.status === "missing");
}
function tally(checked) {
  if (checked.length === 0) return "names no path or command";
  return EVERYTHING.map((status) => `${checked.filter((mention) => mention.status === status).length} ${status}`).join(", ");
}
function renderCheck(file, checked, shown) {
  const findings = shown.flatMap((status) => checked.filter((mention) => mention.status === status));
  return [
    `${oneLine(file)}: ${tally(checked)}`,
    ...findings.map(({ line, status, ref, note }) => `  line ${line} ${status}: ${oneLine(ref, 160)}${note && ` (${oneLine(note, 300)})`}`)
  ];
}
function findLostLines(original, current) {
  const linesOf = (text) => text.split(/\r\n?|\n/).map((line) => line.trim());
  const remaining = Map.groupBy(linesOf(current), (line) => line);
  return linesOf(original).flatMap(
    (text, index) => text === "" || remaining.get(text)?.pop() !== void 0 ? [] : [{ line: index + 1, text }]
  );
}
function renderLostLines(lost) {
  if (lost.length === 0) return ["Every line that the file had when this run began is still there."];
  return [
    `Gone or changed since this run began: ${plural(lost.length, "line")}. Restore each, or account for it in the report.`,
    ...lost.map(({ line, text }) => `  was line ${line}: ${oneLine(text, 2e3)}`)
  ];
}
export {
  DOUBTS,
  EVERYTHING,
  PROBLEMS,
  findLostLines,
  hasMissing,
  renderCheck,
  renderLostLines,
  tally
};
