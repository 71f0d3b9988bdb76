// src/doccheck/lookups.ts
import { nearestName } from "../core/nearest.js";
function found(detail, paths) {
  return { state: "found", detail, ...paths && { paths } };
}
function unknown(detail) {
  return { state: "unknown", detail };
}
function absentFrom(detail, name, known, evidence = "hard") {
  const isVariant = (other) => other.startsWith(`${name}:`) || other.startsWith(`${name}-`) || other.endsWith(`:${name}`);
  return { state: "absent", detail, evidence, suggest: () => nearestName(name, known()) ?? known().find(isVariant) };
}
var URGENCY = ["absent", "misplaced", "weak", "unknown", "template", "ignored", "elsewhere", "found"];
function worstOf(lookups) {
  const rank = ({ state, evidence }) => URGENCY.indexOf(state === "absent" && evidence === "weak" ? evidence : state);
  const [worst] = lookups.filter((lookup) => lookup !== void 0).sort((a, b) => rank(a) - rank(b));
  const runs = lookups.flatMap((lookup) => lookup?.runs ?? []);
  return worst && runs.length > 0 ? { ...worst, runs } : worst;
}
export {
  absentFrom,
  found,
  unknown,
  worstOf
};
