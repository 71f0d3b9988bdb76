// src/agents-init/job/findings.ts
import { oneLine } from "../../core/reply.js";
var MAX_CARD_FINDINGS = 200;
var PROBLEMS = ["missing", "warn"];
var DOUBTS = [...PROBLEMS, "unverifiable"];
var EVERYTHING = [...DOUBTS, "ok"];
function hasMissing(mentions) {
  return mentions.some((mention) => mention.status === "missing");
}
function tally(mentions) {
  if (mentions.length === 0) return "names nothing that can be checked";
  return EVERYTHING.map((status) => `${worstFirst(mentions, [status]).length} ${status}`).join(", ");
}
function worstFirst(mentions, shown) {
  return shown.flatMap((status) => mentions.filter((mention) => mention.status === status));
}
function renderCheck(title, mentions, shown) {
  return [`${title}: ${tally(mentions)}`, ...worstFirst(mentions, shown).map(renderFinding)];
}
function renderFinding(mention) {
  return `  line ${mention.line} ${mention.status}: ${describe(mention)} [${mention.rule}]`;
}
function describe({ ref, note }) {
  return note === "" ? oneLine(ref, 160) : `${oneLine(ref, 160)} (${oneLine(note, 300)})`;
}
function renderCaveats(caveats) {
  return caveats.map((caveat) => `Not known: ${oneLine(caveat)}`);
}
function toCard(root, file, { mentions, caveats }) {
  const problems = worstFirst(mentions, PROBLEMS);
  const listed = problems.slice(0, MAX_CARD_FINDINGS).map((mention) => {
    const severity = mention.status === "missing" ? "error" : "warning";
    return { file, line: mention.line, rule: mention.rule, severity, message: describe(mention) };
  });
  const notes = caveats.map((message) => ({ file, severity: "note", message }));
  return { kind: "findings", root, findings: [...listed, ...notes], more: problems.length - listed.length };
}
export {
  DOUBTS,
  EVERYTHING,
  PROBLEMS,
  hasMissing,
  renderCaveats,
  renderCheck,
  renderFinding,
  tally,
  toCard
};
