// src/doccheck/facts/gather.ts
import { sliceLines } from "../../core/markdown.js";
import { findCue } from "../extract/cues.js";
import { isCompound } from "../extract/names.js";
import { shapeOf } from "../extract/reference.js";
import { openHistory } from "../project/commit.js";
import { nameOf, parentOf, upFrom } from "../project/paths.js";
import { append, pause } from "../project/project.js";
import { scriptClaims } from "./commands.js";
import { diagramClaims } from "./diagrams.js";
import { commitsThatWrote, describeHistory, readDocumentLog } from "./history.js";
import { nameClaim } from "./names.js";
import { pathClaims } from "./paths.js";
import { versionClaims } from "./versions.js";
var MAX_COMMITS = 200;
var COMMITS_AT_ONCE = 4;
var IGNORE_COMMENT = /<!--\s*fieldkit-ignore\s*-->/;
var BUILD_OUTPUT = /(?:^|\/)(?:node_modules|dist|build|target|out|coverage|vendor|tmp|\.git|\.venv|venv|\.next|__pycache__)(?:\/|$)/;
var PERSONAL_FILE = /(?:^|\/)(?:\.env(?!.*\.(?:example|sample|template))[^/]*|\.mcp\.json|\.\w+\/(?:settings|mcp)\.json)$|\.local(?:\.\w+)?$/;
async function gatherFacts(project, sources, isQuick) {
  const files = sources.map((source) => source.file);
  const [log, { findings, code }] = await Promise.all([
    isQuick ? void 0 : readDocumentLog(project, files),
    lookUpNow(project, sources, isQuick)
  ]);
  const inDoubt = findings.filter(({ lookup }) => ["absent", "elsewhere", "misplaced"].includes(lookup.state));
  if (isQuick || inDoubt.length === 0) return { findings, caveats: [] };
  const caveats = await Promise.all([describeHistory(project, log), log ? lookUpPast(project, log, inDoubt, code) : []]);
  return { findings, caveats: caveats.flat() };
}
async function claimsOf(scope, mention) {
  if (mention.form === "name") return [nameClaim(scope.project, mention)];
  if (mention.form === "version") return versionClaims(scope.project, mention);
  if (!("rows" in mention)) return pathClaims(scope, mention);
  return mention.form === "tree" ? diagramClaims(scope, mention.rows) : scriptClaims(scope, mention.rows);
}
async function lookUpNow(project, sources, isQuick) {
  const pending = [];
  for (const source of sources) {
    const scope = { project, folders: upFrom(parentOf(source.file)) };
    const silenced = new Set([...source.document.lineStarts.keys()].filter((index) => IGNORE_COMMENT.test(lineOf(source, index + 1))));
    for (const mention of source.mentions) {
      await pause(project.signal);
      for (const claim of await claimsOf(scope, mention)) {
        if (silenced.has(claim.line - 1)) continue;
        const lookup = claim.terms ? void 0 : await claim.lookUp(project, void 0);
        pending.push({ source, claim, lookup, fileName: nameMadeAtRunTime(claim, lookup) });
      }
    }
  }
  const terms = [...new Set(pending.flatMap(({ claim, fileName }) => claim.terms ?? fileName ?? []))];
  const namedFiles = pending.flatMap(({ lookup }) => lookup?.paths ?? []);
  const code = isQuick || terms.length === 0 ? void 0 : await project.source.search(terms, namedFiles);
  const findings = [];
  for (const { source, claim, fileName, lookup: early } of pending) {
    const lookup = early ?? (claim.terms && await claim.lookUp(project, code));
    if (lookup)
      findings.push({
        source,
        claim,
        lookup,
        facts: factsOf(project, claim, lookup, fileName !== void 0 && code?.has(fileName) === true)
      });
  }
  return { findings, code };
}
function lineOf({ document }, line) {
  return sliceLines(document, line - 1, line);
}
function nameMadeAtRunTime({ kind, ref }, lookup) {
  if (kind !== "path" || lookup?.state !== "absent" || lookup.evidence === "weak") return void 0;
  const path = ref.replace(/^\.\/|\/$/g, "");
  if (shapeOf(ref) === "unknown" && isCompound(nameOf(path))) return nameOf(path);
  if (lookup.evidence === "plausible") return shapeOf(ref) === "folder" ? path : nameOf(path);
  return shapeOf(path) === "source" ? void 0 : path;
}
function factsOf(project, { kind, ref, context }, lookup, isNamedInCode) {
  const { state, evidence = "hard", paths: [path] = [] } = lookup;
  const place = state === "absent" ? path : void 0;
  const absentPart = place === void 0 ? ref : project.absentPart(place);
  const hasTemplate = ["example", "sample", "template", "dist"].some(
    (mark) => [`${place}.${mark}`, place?.replace(/\.\w+$/, `.${mark}$&`)].some((twin) => twin !== void 0 && project.has(twin))
  );
  const isUsuallyUntracked = place !== void 0 && (hasTemplate || BUILD_OUTPUT.test(absentPart) || /(?:^|\/)dist\//.test(place) || PERSONAL_FILE.test(place));
  const cue = state === "absent" && kind !== "link" ? findCue(context, absentPart) : void 0;
  return { kind, state, evidence, past: "unknown", cue, isUsuallyUntracked, isNamedInCode };
}
async function lookUpPast(now, log, findings, codeNow) {
  const commitsOf = /* @__PURE__ */ new Map();
  const byCommit = /* @__PURE__ */ new Map();
  for (const finding of findings) {
    await pause(now.signal);
    const commits = commitsThatWrote(log, lineOf(finding.source, finding.claim.line), finding.claim.ref);
    commitsOf.set(finding, commits);
    for (const commit of commits) append(byCommit, commit, finding);
  }
  const queue = [...byCommit].sort(([, a], [, b]) => b.length - a.length).slice(0, MAX_COMMITS);
  const proofs = /* @__PURE__ */ new Map();
  const terms = findings.flatMap(({ claim }) => claim.terms ?? []);
  const open = openHistory(
    now,
    terms.filter((term) => !codeNow?.has(term))
  );
  const work = async () => {
    for (let next = queue.shift(); next; next = queue.shift()) {
      const [commit, written] = next;
      const project = await open(commit.id);
      if (project) proofs.set(commit, await proveAt(project, commit.id, written, codeNow));
    }
  };
  await Promise.all(Array.from({ length: COMMITS_AT_ONCE }, work));
  for (const [finding, commits] of commitsOf) {
    const [last, first] = commits.map((commit) => proofs.get(commit)?.get(finding));
    const isKnown = commits.length > 0 && commits.every((commit) => proofs.get(commit) && !commit.isOldestKnown);
    const past = last ? "existed" : first ? "existed-earlier" : isKnown ? "absent" : "unknown";
    const proof = last ?? first;
    finding.facts.past = past;
    if (proof) finding.proof = proof;
  }
  return byCommit.size > MAX_COMMITS ? [`Only ${MAX_COMMITS} of the ${byCommit.size} commits that wrote doubtful lines were read.`] : [];
}
async function proveAt(project, commit, findings, codeNow) {
  const lost = [...new Set(findings.flatMap(({ claim }) => claim.terms ?? []))].filter((term) => !codeNow?.has(term));
  const regained = codeNow && lost.length > 0 ? await project.source.search(lost) : void 0;
  const code = new Map([...regained ? codeNow ?? [] : [], ...regained ?? []]);
  const proofs = /* @__PURE__ */ new Map();
  for (const finding of findings) {
    await pause(project.signal);
    const lookup = await finding.claim.lookUp(project, code);
    const fitted = lookup?.state === "found" || lookup?.state === "elsewhere" && finding.lookup.state === "absent";
    const lostTerms = (finding.claim.terms ?? []).flatMap(
      (term) => regained?.has(term) ? [[term, regained.get(term) ?? ""]] : []
    );
    if (fitted) proofs.set(finding, { commit, lookup, lostTerms });
  }
  return proofs;
}
export {
  gatherFacts
};
