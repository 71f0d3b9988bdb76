// src/scout/job/rank.ts
import { copiesOf, findNames, recordOf } from "./names.js";
import { isOwnModule, ownRowsFor } from "./own-rows.js";
import { isMainSubject } from "./plugin-index.js";
import { parseQuery } from "./query.js";
import { scorePlugins } from "./score.js";
import { createLookalikeFinder, trustOf } from "./trust.js";
var STATE_FACTORS = { disabled: 1, available: 0.96, active: 0.92 };
var OBSTACLE_FACTOR = 0.5;
var MIN_SHARE_OF_BEST = 0.3;
var NEAR_EQUAL = 0.6;
var TRUST_BONUS = 0.8;
var REPEAT_FACTOR = 0.8;
var CLEAR_LEAD = 1.25;
var MAX_CONSIDERED = 60;
var MAX_LABELS = 4;
var MIN_LABEL_WEIGHT = { capability: 0.8, word: 0.3, translation: 0.3 };
function rank(request, indexes, lexicon) {
  const query = parseQuery(request.task, request.keywords, lexicon);
  const isWanted = ({ plugin }) => request.includeActive || plugin.state !== "active";
  const others = scorePlugins(query, indexes).filter(({ plugin }) => !isOwnModule(plugin.name));
  const scored = mergeByName(others, indexes).filter(isWanted).map(adjustForState);
  const best = scored.reduce((highest, { score }) => Math.max(highest, score), 0);
  const pinned = pinnedMatches(request, query, indexes, Math.max(best, 1)).filter(isWanted);
  const isPinned = ({ plugin }) => pinned.some((match) => match.plugin.name === plugin.name);
  const fitting = scored.filter((found) => found.score >= best * MIN_SHARE_OF_BEST && !isPinned(found));
  const chosen = choose(fitting, request.limit - pinned.length, lexicon);
  const ranked = chosen.map(({ plugin, score, matched }) => ({ plugin, score, matched: labelsOf(matched()) }));
  const matches = [...pinned.slice(0, request.limit), ...ranked];
  const fittingPlugins = fitting.map((found) => found.plugin);
  const findLookalike = createLookalikeFinder(indexes, fittingPlugins);
  const stated = query.filter((term) => term.isStated && term.isNeed).sort((a, b) => b.weight - a.weight);
  return {
    concepts: labelsOf(stated),
    matches: matches.map((match) => ({ ...match, lookalike: findLookalike(match) })),
    more: pinned.length + fitting.length - matches.length,
    alreadyActive: findAlreadyActive(pinned, chosen, lexicon)
  };
}
function pinnedMatches(request, query, indexes, score) {
  const named = findNames(request, indexes).map(({ name, typed, isExact }) => ({
    plugin: recordOf(name, indexes),
    score,
    matched: [isExact ? "exact name" : `nearest name; no plugin is named ${typed}`],
    isNamed: true
  }));
  const own = ownRowsFor([request.task, ...request.keywords].join("\n"), query).filter(({ name }) => copiesOf(name, indexes).length > 0 && !named.some(({ plugin }) => plugin.name === name)).map(({ name, matched }) => ({ plugin: recordOf(name, indexes), score, matched }));
  return [...named, ...own];
}
function choose(fitting, places, lexicon) {
  const chosen = [];
  const remaining = new Set(fitting.toSorted((a, b) => b.score - a.score).slice(0, MAX_CONSIDERED));
  while (chosen.length < places && remaining.size > 0) {
    const repeats = (job) => chosen.filter((found) => found.job === job).length;
    const leader = maxBy([...remaining], ({ score, job }) => score * REPEAT_FACTOR ** repeats(job));
    const peers = [...remaining].filter(({ score, job }) => job === leader.job && score >= leader.score * NEAR_EQUAL);
    const pick = peers.length === 1 ? leader : maxBy(peers, (found) => found.score * (1 + TRUST_BONUS * trustForJob(found, lexicon)));
    chosen.push(pick);
    remaining.delete(pick);
  }
  return chosen;
}
function trustForJob({ plugin, job }, lexicon) {
  return isMainSubject(job, plugin, lexicon) ? trustOf(plugin) : 0;
}
function maxBy(items, valueOf) {
  const valued = items.map((item) => ({ item, value: valueOf(item) }));
  return valued.reduce((best, next) => next.value > best.value ? next : best).item;
}
function adjustForState(found) {
  const { state, obstacle } = found.plugin;
  return { ...found, score: found.score * STATE_FACTORS[state] * (obstacle === void 0 ? 1 : OBSTACLE_FACTOR) };
}
function findAlreadyActive(pinned, chosen, lexicon) {
  if (chosen.every(({ plugin }) => plugin.action === void 0)) return void 0;
  const ownRows = pinned.filter(({ isNamed }) => !isNamed);
  const forLeadingJob = chosen.filter(({ job, plugin }) => job === chosen[0]?.job && isMainSubject(job, plugin, lexicon));
  return [...ownRows, ...forLeadingJob].find(({ plugin }) => plugin.state === "active")?.plugin.name;
}
function mergeByName(scored, indexes) {
  return [...Map.groupBy(scored, ({ plugin }) => plugin.name)].map(([name, copies]) => {
    const best = maxBy(copies, ({ score }) => score);
    const running = copies.filter(({ plugin }) => plugin.state === "active");
    const isSingledOut = best.plugin.kind === "plugin" && running.every(({ score }) => best.score > score * CLEAR_LEAD);
    return isSingledOut ? best : { ...best, plugin: recordOf(name, indexes) };
  });
}
function labelsOf(terms) {
  const labels = [];
  for (const { label, kind, weight } of terms) {
    const isShown = labels.some((other) => other.toLowerCase().includes(label.toLowerCase()) || label.startsWith(other));
    const isWeak = labels.length > 0 && weight < MIN_LABEL_WEIGHT[kind];
    if (!isShown && !isWeak) labels.push(label);
  }
  return labels.slice(0, MAX_LABELS);
}
export {
  rank
};
