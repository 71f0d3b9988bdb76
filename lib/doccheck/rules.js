// src/doccheck/rules.ts
var isExplicit = ({ kind }) => kind === "command" || kind === "link";
var LAST = { id: "not-found", status: "warn", when: () => true };
var RULES = [
  { id: "removed", status: "missing", when: (facts) => facts.past === "existed" },
  { id: "removed-before-reformat", status: "missing", when: (facts) => facts.past === "existed-earlier" && facts.cue !== "absent" },
  { id: "not-a-reference", status: "unlisted", when: (facts) => facts.evidence === "weak" && !isExplicit(facts) },
  { id: "found", status: "ok", when: (facts) => facts.state === "found" || facts.state === "elsewhere" },
  { id: "misplaced", status: "warn", when: (facts) => facts.state === "misplaced" },
  { id: "template", status: "unverifiable", when: (facts) => facts.state === "template", reason: "a pattern with a blank to fill in" },
  { id: "ignored", status: "unverifiable", when: (facts) => facts.state === "ignored", reason: "ignored by git, so it need not exist" },
  { id: "unknown", status: "unverifiable", when: (facts) => facts.state === "unknown" },
  {
    id: "maybe-external",
    status: "unverifiable",
    when: (facts) => facts.evidence === "weak",
    reason: "it may come from outside the project"
  },
  {
    id: "made-at-run-time",
    status: "unverifiable",
    when: (facts) => facts.isNamedInCode && facts.evidence === "plausible",
    reason: "the code names it, so it may be made at run time"
  },
  { id: "named-in-code", status: "warn", when: (facts) => facts.isNamedInCode, reason: "the code names it too" },
  { id: "excused", status: "warn", when: (facts) => facts.cue !== void 0 },
  { id: "broken", status: "missing", when: (facts) => facts.evidence === "hard" },
  { id: "never-there", status: "warn", when: (facts) => facts.past === "absent", reason: "already so when this line was written" },
  { id: "dead-path", status: "missing", when: (facts) => facts.evidence === "anchored" },
  LAST
];
function ruleFor(facts) {
  return RULES.find((rule) => rule.when(facts)) ?? LAST;
}
export {
  RULES,
  ruleFor
};
