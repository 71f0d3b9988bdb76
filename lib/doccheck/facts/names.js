// src/doccheck/facts/names.ts
import { nearestName } from "../../core/nearest.js";
import { isCompound } from "../extract/names.js";
import { found, unknown } from "../lookups.js";
import { nameOf } from "../project/paths.js";
function nameClaim(now, { kind, ref, evidence, line, context }) {
  const family = /^[A-Z]\w*\.|^[a-z\d]+-/.test(ref) && familiesOf(now).get(prefixOf(ref)) || [];
  const isModule = kind === "module" || family.length > 0;
  const terms = isModule ? [ref] : ref.split(/\W+/).filter((part, index, all) => index === all.length - 1 || isCompound(part) || /^[A-Z]/.test(part));
  const weight = family.length < 2 ? evidence : kind === "module" ? "plausible" : "anchored";
  const lookUp = (project, holders) => {
    const isFileName = (term) => project.namedLike(term).some((path) => `${nameOf(path)}.`.startsWith(`${term}.`));
    const absent = terms.find((term) => !isFileName(term) && !holders?.has(term));
    if (absent === void 0) return { ...found(""), evidence: weight };
    if (!holders) return { ...unknown("the project has too many files to search"), evidence: weight };
    return {
      state: "absent",
      detail: `${absent === ref ? "not" : `${absent} is not`} in the code`,
      evidence: weight,
      suggest: () => nearestName(ref, family)
    };
  };
  return { line, context, ref, kind: isModule ? "module" : kind, terms, lookUp };
}
function prefixOf(name) {
  return /^[^.-]*[.-]/.exec(name)?.[0] ?? "";
}
function familiesOf(project) {
  return project.once("folder families", () => Map.groupBy(new Set([...project.folders].map(nameOf)), prefixOf));
}
export {
  nameClaim
};
