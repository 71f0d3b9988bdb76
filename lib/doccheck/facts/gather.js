// src/doccheck/facts/gather.ts
import { sliceLines } from "../../core/markdown.js";
import { findCue } from "../extract/cues.js";
import { isCompound } from "../extract/names.js";
import { shapeOf } from "../extract/reference.js";
import { nameOf, parentOf, upFrom } from "../project/paths.js";
import { pause } from "../project/project.js";
import { scriptClaims } from "./commands.js";
import { diagramClaims } from "./diagrams.js";
import { describeHistory, readDocumentLog } from "./document-log.js";
import { nameClaim } from "./names.js";
import { lookUpPast } from "./past.js";
import { pathClaims } from "./paths.js";
import { versionClaims } from "./versions.js";
var IGNORE_COMMENT = /<!--\s*fieldkit-ignore\s*-->/;
async function gatherFacts(project, inputs, isQuick) {
  const isAtRoot = !isQuick && inputs.every((input) => parentOf(input.file) === "");
  const [rootLog, { findings, holders }] = await Promise.all([
    isAtRoot && readDocumentLog(project, inputs),
    lookUpNow(project, inputs, isQuick)
  ]);
  const inDoubt = findings.filter(({ lookup }) => ["absent", "elsewhere", "misplaced"].includes(lookup.state));
  if (isQuick || inDoubt.length === 0) return { findings, caveats: [] };
  const log = rootLog === false ? await readDocumentLog(project, [...new Set(inDoubt.map((finding) => finding.input))]) : rootLog;
  const caveats = await Promise.all([describeHistory(project, log), log ? lookUpPast(project, log, inDoubt, holders) : []]);
  return { findings, caveats: caveats.flat() };
}
async function claimsOf(scope, mention) {
  if (mention.form === "name") return [nameClaim(scope.project, mention)];
  if (mention.form === "version") return versionClaims(scope.project, mention);
  if (!("rows" in mention)) return pathClaims(scope, mention);
  return mention.form === "tree" ? diagramClaims(scope, mention.rows) : scriptClaims(scope, mention.rows);
}
async function lookUpNow(project, inputs, isQuick) {
  const pending = [];
  for (const input of inputs) {
    const scope = { project, folders: upFrom(parentOf(input.file)) };
    const isSilenced = input.document.lineStarts.map((_, index) => IGNORE_COMMENT.test(sliceLines(input.document, index, index + 1)));
    for (const mention of input.mentions) {
      await pause(project.signal);
      const claims = (await claimsOf(scope, mention)).filter((claim) => !isSilenced[claim.line - 1]);
      for (const claim of claims) pending.push({ input, claim, beforeSearch: claim.terms ? void 0 : await claim.lookUp(project) });
    }
  }
  const terms = pending.flatMap(({ claim, beforeSearch }) => claim.terms ?? runTimeNames(claim, beforeSearch));
  const namedFiles = pending.flatMap(({ beforeSearch }) => beforeSearch?.paths ?? []);
  const holders = isQuick ? void 0 : await project.source.search(terms, namedFiles);
  const findings = [];
  for (const { input, claim, beforeSearch } of pending) {
    const lookup = claim.terms ? await claim.lookUp(project, holders) : beforeSearch;
    if (lookup) findings.push({ input, claim, lookup, facts: factsOf(project, claim, lookup, holders) });
  }
  return { findings, holders };
}
function runTimeNames({ kind, ref }, lookup) {
  if (kind !== "path" || lookup?.state !== "absent" || lookup.evidence === "weak") return [];
  const path = ref.replace(/^\.\/|\/$/g, "");
  const shape = shapeOf(ref);
  if (shape === "unknown" && isCompound(nameOf(path))) return [nameOf(path)];
  if (lookup.evidence === "plausible") return [shape === "folder" ? path : nameOf(path)];
  return shape === "source" ? [] : [path];
}
function factsOf(project, claim, lookup, holders) {
  const { state, evidence = "hard", paths: [path] = [] } = lookup;
  const mayBeExcused = state === "absent" && claim.kind !== "link";
  const cue = mayBeExcused ? findCue(claim.context, path === void 0 ? claim.ref : project.absentPart(path), path !== void 0) : void 0;
  const isNamedInCode = runTimeNames(claim, lookup).some((name) => holders?.has(name));
  return { kind: claim.kind, state, evidence, past: "unknown", cue, isNamedInCode };
}
export {
  gatherFacts
};
