// src/scout/host/reply.ts
import { oneLine } from "../../core/reply.js";
import { MAX_LIMIT } from "../config.js";
import { renderCandidate, toCandidate, toCardItem } from "./candidate.js";
import { countKind, describeIndex, describeIndexes, describeProfile } from "./coverage.js";
var MAX_TASK_BYTES = 160;
var NOTHING_FITS = "Nothing fits: no plugin matches this task well. Go on with the tools that you have.";
var NOTHING_SO_FAR = "Nothing fits among the plugins searched, but an index was not searched; Coverage says why.";
var ROW_CAVEAT = "A disabled row describes the profile patch only. An agent preset may already mount the same plugin, so check your own tools first.";
var PATCH_CAVEAT = "After saving a patch entry, scout again. If the row is not active, remove the entry, or DSH may not start next time.";
var RESTART_CAVEAT = "A bundle that is installed or added this way runs once DSH is restarted.";
var ASK_WITH_KEYWORDS = "If none of this meets the need, ask once more and name the kind of plugin in keywords.";
var RETRY_WITH_KEYWORDS = "If the task does need a plugin, ask once more and name its kind in keywords.";
var NO_INDEX = "Community plugins were not searched: the user has switched the community catalog off. /fieldkit says more.";
function renderReply(findings) {
  const { task, ranking, local, indexes = [], host } = findings;
  const language = new RegExp("\\p{sc=Han}", "u").test(task) ? "zh" : "en";
  const listed = ranking.matches.map((match) => ({ plugin: match.plugin, candidate: toCandidate(match, language, host) }));
  const candidates = listed.map(({ candidate }) => candidate);
  const unsearched = indexes.filter((index) => !index.counts);
  const notes = notesOf(findings, candidates).map((note) => `Note: ${note}`);
  const blocks = [
    renderHeader(findings, candidates),
    candidates.map(renderCandidate).join("\n") || (unsearched.length === 0 ? NOTHING_FITS : NOTHING_SO_FAR),
    notes.join("\n")
  ];
  return {
    text: blocks.filter(Boolean).join("\n\n"),
    candidates,
    more: ranking.more,
    coverage: {
      bundles: countKind(local, "bundle"),
      rows: countKind(local, "plugin"),
      indexes: indexes.map(({ label, counts, failure, isLoading }) => ({ label, counts, failure, isLoading }))
    },
    card: {
      kind: "scout",
      candidates: listed.map(({ candidate, plugin }) => toCardItem(candidate, plugin, host)),
      more: ranking.more,
      warnings: unsearched.map(describeIndex)
    }
  };
}
function renderHeader({ task, ranking, local, indexes }, candidates) {
  const concepts = ranking.concepts.length > 0 ? ` (${ranking.concepts.join(", ")})` : "";
  const actions = candidates.length > 0 ? [`${candidates.filter(hasStep).length} of the listed candidates need an action to take effect`] : [];
  const coverage = [...actions, ...describeProfile(local), ...describeIndexes(indexes)];
  return `Plugin Scout · task: ${oneLine(task, MAX_TASK_BYTES)}${concepts}
Coverage: ${coverage.join(" · ")}`;
}
function notesOf({ hasKeywords, ranking, local, indexes, host }, candidates) {
  const { matches, alreadyActive, more } = ranking;
  const waiting = candidates.filter(hasStep);
  const isNamed = matches.some((match) => match.isNamed);
  return [
    alreadyActive !== void 0 && `\`${oneLine(alreadyActive)}\` is already active for this kind of job. Try it before installing anything.`,
    !local.includesPresets && waiting.some(({ kind }) => kind === "plugin") && ROW_CAVEAT,
    waiting.some(({ next }) => next.patch) && PATCH_CAVEAT,
    !host.hasManagerTool && waiting.some(({ kind }) => kind !== "plugin") && RESTART_CAVEAT,
    !hasKeywords && !isNamed && (candidates.length > 0 ? ASK_WITH_KEYWORDS : RETRY_WITH_KEYWORDS),
    more > 0 && candidates.length < MAX_LIMIT && `Weaker matches left out: ${more}. A limit of up to ${MAX_LIMIT} lists more.`,
    indexes?.length === 0 && NO_INDEX
  ].filter((note) => note !== false);
}
function hasStep({ state, obstacle }) {
  return state !== "active" && obstacle === void 0;
}
export {
  renderReply
};
