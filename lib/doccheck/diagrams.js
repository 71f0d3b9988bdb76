// src/doccheck/diagrams.ts
import { explainAbsence } from "./absence.js";
import { expandBraces } from "./glob.js";
import { nameOf, parentOf, resolveFrom } from "./project.js";
import { hasBlank, isPicture, isStandIn, shapeOf, toReference } from "./reference.js";
import { describeMiss } from "./suggest.js";
import { unverifiable } from "./verdicts.js";
import { excuse } from "./wording.js";
var MIN_FOUND = 0.34;
var MAX_STARTS = 40;
async function checkDiagram(scope, entries) {
  const concrete = entries.filter(({ ref }) => !/[*?]|(?:^|\/)(?:…|\.{3})/.test(ref));
  if (concrete.length === 0) return [];
  const whole = bestPlacement(scope, concrete);
  const checked = [];
  for (const trunk of Map.groupBy(concrete, ({ ref }) => ref.split("/")[0]).values()) {
    const own = trunk.some(({ ref }) => scope.project.has(whole.place(ref))) ? whole : bestPlacement(scope, trunk);
    const placement = own.share > 0.5 && own.found.length > 1 ? own : whole;
    for (const { line, ref, setting } of trunk) {
      const verdict = await checkEntry(scope, placement, ref);
      if (verdict) checked.push({ line, kind: "tree", ref, ...excuse(verdict, setting, "path") });
    }
  }
  return checked;
}
function bestPlacement({ project, folders }, entries) {
  const refs = entries.map((entry) => entry.ref);
  const [top = ""] = refs;
  const hasLabel = top.endsWith("/") && refs.length > 1 && refs.every((ref) => ref.startsWith(top));
  const cuts = hasLabel ? [0, top.indexOf("/") + 1, top.length] : [0];
  const placements = cuts.flatMap((cut) => {
    const tailOf = (ref) => toReference(ref.slice(cut)).path;
    const tails = refs.slice(0, 5).map(tailOf);
    const fitting = tails.flatMap((tail) => project.endingIn(tail).map((path) => resolveFrom(path.slice(0, -tail.length), "")));
    const starts = cut === top.length && project.endingIn(nameOf(toReference(top).path)).length > 0 ? folders : [...folders, ...fitting];
    return [...new Set(starts)].slice(0, MAX_STARTS).map((start) => {
      const place = (ref) => resolveFrom(start, tailOf(ref));
      const found = refs.map(place).filter((path) => path !== start && project.has(path));
      const reachable = found.length > 2 ? refs.filter((ref) => project.isFolder(parentOf(place(ref)))) : refs;
      return { place, label: start === "" ? "" : top.slice(0, cut), found, share: found.length / reachable.length };
    });
  });
  return placements.reduce((best, other) => other.found.length > best.found.length ? other : best);
}
async function checkEntry({ project, folders }, placement, ref) {
  const paths = expandBraces(placement.place(ref));
  const absent = paths.find((one) => !project.has(one));
  if (absent === void 0) return { status: "ok", note: "", paths: paths.filter(Boolean) };
  const beside = folders.map((folder) => resolveFrom(folder, ref.slice(placement.label.length))).find((path) => project.has(path));
  if (beside !== void 0) return { status: "ok", note: `found at ${beside || "."}`, paths: [beside].filter(Boolean) };
  if (shapeOf(ref) === "unknown") return void 0;
  if (placement.share < MIN_FOUND) return unverifiable("the diagram does not seem to show this project");
  if (hasBlank(absent) || isStandIn(project.absentPart(absent)) || isStandIn(placement.label)) return unverifiable("a made-up name");
  const parent = parentOf(absent);
  const isAbridged = !placement.found.some((path) => parentOf(path) === parent);
  const deeper = isAbridged ? project.endingIn(nameOf(absent)).find((other) => other.startsWith(`${parent}/`)) : void 0;
  if (deeper !== void 0) return { status: "warn", note: `lies deeper, at ${deeper}`, paths: [deeper] };
  return await explainAbsence(project, [absent]) ?? { status: isPicture(absent) ? "warn" : "missing", note: describeMiss(project, absent) };
}
export {
  checkDiagram
};
