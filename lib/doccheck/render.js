// src/doccheck/render.ts
import { traceRemovals } from "./facts/removals.js";
import { ruleFor } from "./rules.js";
var MAX_SUGGESTIONS = 100;
var CUE_NOTES = {
  absent: "the text may say that it is gone",
  planned: "the text may call it planned or optional",
  example: "it may be only an example",
  generated: "it may be something that gets created",
  "not-a-path": "it may be a branch, a route or the like",
  foreign: "the text may place it in another project"
};
async function renderFindings(project, findings) {
  const removals = await traceRemovals(project, findings);
  const mentions = /* @__PURE__ */ new Map();
  let suggestions = 0;
  for (const finding of findings) {
    const { claim, lookup, facts, proof } = finding;
    const { id: rule, status, reason } = ruleFor(facts);
    if (status === "unlisted") continue;
    const isProven = proof !== void 0 && status === "missing";
    const removal = isProven && removals.get(finding) || {};
    const wantsSuggestion = (status === "missing" || status === "warn") && removal.successor === void 0;
    const nearest = wantsSuggestion && suggestions++ < MAX_SUGGESTIONS ? lookup.suggest?.() : void 0;
    const suggestion = nearest && `did you mean ${claim.kind === "command" ? `"${nearest}"` : nearest}?`;
    const why = isProven ? describeRemoval(removal, proof.commit) : reason ?? (facts.cue && status === "warn" && CUE_NOTES[facts.cue]);
    const note = [lookup.detail, why, suggestion].filter(Boolean).join("; ");
    const paths = (isProven ? proof.lookup.paths : lookup.state === "absent" ? [] : lookup.paths) ?? [];
    const { line, kind, ref } = claim;
    mentions.set(finding, { line, kind, ref, status, rule, note, paths, ...removal, ...lookup.runs && { runs: lookup.runs } });
  }
  return mentions;
}
function describeRemoval({ commit, successor }, written) {
  if (successor !== void 0) return `renamed to ${successor}${commit ? ` in ${commit}` : ""}`;
  return commit ? `removed in ${commit}` : `this line was right at ${written.slice(0, 8)}`;
}
export {
  renderFindings
};
