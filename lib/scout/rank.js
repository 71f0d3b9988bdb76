// src/scout/rank.ts
import { readTask } from "./query.js";
import { scorePlugins } from "./score.js";
var STATE_FACTORS = { disabled: 1, available: 0.96, active: 0.92 };
var OBSTACLE_FACTOR = 0.5;
var LEAST_SHARE_OF_BEST = 0.35;
var CLEAR_LEAD = 1.25;
var MAX_LABELS = 4;
var FAINT_BELOW = { capability: 0.8, word: 0.3, translation: 0.3 };
var NAME_LIKE = /@?[a-z\d][\w.~/-]*[a-z\d]/g;
function rank(request, shelves, lexicon) {
  const reading = readTask(request.task, request.keywords, lexicon);
  const isWanted = ({ plugin }) => request.includeActive || plugin.state !== "active";
  const scored = mergeByName(scorePlugins(reading, shelves), shelves).filter(isWanted);
  const best = scored.reduce((highest, { score }) => Math.max(highest, score), 0);
  const names = namesIn(request, shelves);
  const named = names.map((name) => ({ plugin: recordOf(copiesOf(name, shelves)), score: Math.max(best, 1), matched: ["exact name"] })).filter(isWanted);
  const stated = reading.clues.filter((clue) => clue.isStated && clue.isNeed).sort((a, b) => b.weight - a.weight);
  const unnamed = scored.filter(({ plugin }) => !names.includes(plugin.name));
  const others = shortlist(unnamed, best, stated.slice(0, Math.floor(request.limit / 2)));
  const chosen = others.slice(0, Math.max(0, request.limit - named.length)).sort(byStanding);
  const matches = [...named.slice(0, request.limit), ...chosen.map(toMatch)];
  return {
    concepts: labelsOf(stated),
    matches,
    more: named.length + others.length - matches.length,
    isRoutine: reading.isRoutine && named.length === 0
  };
}
function shortlist(scored, best, needs) {
  const ranked = scored.toSorted(byStanding);
  const leaders = needs.flatMap(({ term }) => ranked.find((found) => found.holds(term)) ?? []);
  return [.../* @__PURE__ */ new Set([...leaders, ...ranked.filter(({ score }) => score >= best * LEAST_SHARE_OF_BEST)])];
}
function toMatch(found) {
  return { plugin: found.plugin, score: standing(found), matched: labelsOf(found.matched()) };
}
function byStanding(a, b) {
  return standing(b) - standing(a);
}
function standing({ plugin, score }) {
  return score * STATE_FACTORS[plugin.state] * (plugin.obstacle === void 0 ? 1 : OBSTACLE_FACTOR);
}
function mergeByName(scored, shelves) {
  return [...Map.groupBy(scored, ({ plugin }) => plugin.name)].map(([name, copies]) => {
    const best = copies.reduce((a, b) => b.score > a.score ? b : a);
    const runningScore = Math.max(0, ...copies.filter(({ plugin }) => plugin.state === "active").map(({ score }) => score));
    const isSingledOut = best.plugin.kind === "plugin" && best.score > runningScore * CLEAR_LEAD;
    return isSingledOut ? best : { ...best, plugin: recordOf(copiesOf(name, shelves)) };
  });
}
function recordOf(copies) {
  const rows = copies.filter(({ kind }) => kind === "plugin");
  const running = rows.find(({ state }) => state === "active");
  const preferred = (running ? void 0 : rows[0]) ?? copies.find(({ kind, state }) => kind === "bundle" && state !== "available") ?? running ?? copies.find(({ obstacle }) => obstacle === void 0);
  const record = copies.reduce((first, copy) => copy === preferred ? copy : first);
  const described = [record, ...copies].find(({ description }) => Object.keys(description).length > 0) ?? record;
  return { ...record, description: described.description };
}
function copiesOf(name, shelves) {
  return shelves.flatMap((shelf) => shelf.byName.get(name) ?? []);
}
function namesIn({ task, keywords }, shelves) {
  const text = [task, ...keywords].join("\n").toLowerCase();
  const compounds = (text.match(NAME_LIKE) ?? []).filter((word) => /[@_-]/.test(word));
  const words = /* @__PURE__ */ new Set([task.toLowerCase(), ...text.match(/(?<=`)[^`\s]+(?=`)/g) ?? [], ...compounds]);
  const names = [...words].flatMap((word) => {
    if (copiesOf(word, shelves).length > 0) return [word];
    return word.includes("dsh") ? shelves.flatMap((shelf) => shelf.byUnscopedName.get(word) ?? []).map(({ name }) => name) : [];
  });
  return [...new Set(names)];
}
function labelsOf(clues) {
  const labels = [];
  for (const { label, kind, weight } of clues) {
    const isShown = labels.some((other) => other.toLowerCase().includes(label.toLowerCase()) || label.startsWith(other));
    const isFaint = labels.length > 0 && weight < FAINT_BELOW[kind];
    if (!isShown && !isFaint) labels.push(label);
  }
  return labels.slice(0, MAX_LABELS);
}
export {
  rank
};
