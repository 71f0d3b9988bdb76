// src/core/mentions/diagrams.ts
import { expandBraces } from "./glob.js";
import { describeMiss, explainAbsence } from "./paths.js";
import { nameOf, parentOf, resolveFrom } from "./project.js";
import { hasBlank, isStandIn, shapeOf, toReference } from "./reference.js";
import { unverifiable } from "./verdicts.js";
import { excuse } from "./wording.js";
var MIN_FOUND = 0.34;
var MAX_STARTS = 40;
async function checkDiagram(scope, entries) {
  const { project } = scope;
  const concrete = entries.filter(({ ref }) => !/[*?]/.test(ref) && !/(?:^|\/)(?:…|\.{3})/.test(ref));
  const trunks = Map.groupBy(concrete, ({ ref }) => ref.split("/")[0]);
  const whole = bestPlacement(scope, concrete);
  const checked = [];
  for (const trunk of trunks.values()) {
    const own = trunks.size > 1 && trunk.length > 1 ? bestPlacement(scope, trunk) : whole;
    const isSeparate = own.share > 0.5 && !trunk.some(({ ref }) => project.has(whole.place(ref))) && own.share * trunk.length >= 2;
    const { place, share } = isSeparate ? own : whole;
    for (const { line, ref, setting } of trunk) {
      const verdict = await checkEntry(project, place(ref), ref, share >= MIN_FOUND);
      if (verdict) checked.push({ line, kind: "tree", ref, paths: [], ...excuse(verdict, setting) });
    }
  }
  return checked;
}
function bestPlacement({ project, folders }, entries) {
  const from = (folder) => (ref) => resolveFrom(folder, toReference(ref).path);
  const belowTop = (ref) => ref.slice(ref.indexOf("/") + 1);
  const startsOf = (refs2) => {
    const tails = refs2.slice(0, 4).map((ref) => toReference(ref).path);
    const starts = tails.flatMap((tail) => project.endingIn(tail).map((path) => resolveFrom(path.slice(0, -tail.length), "")));
    return [.../* @__PURE__ */ new Set([...folders, ...starts])].slice(0, MAX_STARTS);
  };
  const refs = entries.map((entry) => entry.ref);
  const placements = startsOf(refs).map(from);
  const [top = ""] = refs;
  if (top.endsWith("/") && refs.length > 1 && refs.every((ref) => ref.startsWith(top))) {
    placements.push(
      ...folders.flatMap((folder) => [belowTop, (ref) => ref.slice(top.length)].map((cut) => (ref) => from(folder)(cut(ref))))
    );
  }
  const isFound = (path) => path !== "" && project.has(path);
  const scored = placements.map((place) => ({ place, share: refs.filter((ref) => isFound(place(ref))).length / refs.length }));
  return scored.reduce((best, other) => other.share > best.share ? other : best);
}
async function checkEntry(project, path, ref, isOfThisProject) {
  const paths = expandBraces(path);
  const absent = paths.find((one) => !project.has(one));
  if (absent === void 0) return { status: "ok", note: "", paths };
  if (shapeOf(ref) === "unknown") return void 0;
  if (!isOfThisProject) return unverifiable("the diagram does not seem to show this project");
  if (hasBlank(absent) || isStandIn(nameOf(absent))) return unverifiable("a made-up name");
  const deeper = project.endingIn(nameOf(absent)).find((other) => parentOf(absent) !== "" && other.startsWith(`${parentOf(absent)}/`));
  if (deeper !== void 0) return { status: "warn", note: `lies deeper, at ${deeper}`, paths: [deeper] };
  return await explainAbsence(project, [absent]) ?? { status: "missing", note: describeMiss(project, absent) };
}
export {
  checkDiagram
};
