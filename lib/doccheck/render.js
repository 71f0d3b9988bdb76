// src/doccheck/render.ts
import { traceRemovedName, traceRemovedPaths } from "./facts/removals.js";
import { ruleFor } from "./rules.js";
var MAX_SUGGESTIONS = 100;
var MAX_TRACED_NAMES = 20;
var CUE_NOTES = {
  absent: "the text may say that it is gone",
  planned: "the text may call it planned or optional",
  example: "it may be only an example",
  generated: "the text may say that it gets created",
  "not-a-path": "it may be a branch, a route or the like",
  foreign: "the text may place it in another project"
};
async function renderFindings(project, findings) {
  const removals = await traceRemovals(project, findings);
  let suggestions = 0;
  return findings.map((finding) => {
    const { claim, lookup, facts, proof } = finding;
    const { id: rule, status, reason } = ruleFor(facts);
    if (status === "unlisted") return void 0;
    const isProven = proof !== void 0 && status === "missing";
    const removal = isProven && removals.get(finding) || {};
    const isProblem = status === "missing" || status === "warn";
    const suggestion = isProblem && !removal.successor && lookup.suggest && suggestions++ < MAX_SUGGESTIONS ? lookup.suggest() : void 0;
    const why = isProven ? describeRemoval(removal, proof.commit) : rule === "excused" && facts.cue ? CUE_NOTES[facts.cue] : reason;
    const note = [lookup.detail, why, suggestion && `did you mean ${claim.kind === "command" ? `"${suggestion}"` : suggestion}?`].filter(Boolean).join("; ");
    const paths = (isProven ? proof.lookup.paths : lookup.state === "absent" ? [] : lookup.paths) ?? [];
    return {
      line: claim.line,
      kind: claim.kind,
      ref: claim.ref,
      status,
      rule,
      note,
      paths,
      ...removal,
      ...lookup.runs && { runs: lookup.runs }
    };
  });
}
function describeRemoval({ commit, successor }, written) {
  if (successor !== void 0) return `renamed to ${successor}${commit ? ` in ${commit}` : ""}`;
  return commit ? `removed in ${commit}` : `this line was right at ${written.slice(0, 8)}`;
}
async function traceRemovals(project, findings) {
  const gonePath = ({ claim, proof }) => claim.kind === "glob" ? void 0 : proof?.lookup.paths?.find((path) => !project.has(path));
  const names = findings.filter(({ proof }) => proof?.lostTerms[0]).slice(0, MAX_TRACED_NAMES);
  const traceName = ({ proof }) => proof?.lostTerms[0] && traceRemovedName(project, ...proof.lostTerms[0], proof.commit);
  const [byPath, byName] = await Promise.all([
    traceRemovedPaths(project, [...new Set(findings.flatMap((finding) => gonePath(finding) ?? []))]),
    Promise.all(names.map(async (finding) => [finding, await traceName(finding)]))
  ]);
  return new Map([...findings.map((finding) => [finding, byPath.get(gonePath(finding) ?? "")]), ...byName]);
}
export {
  renderFindings
};
