// src/scout/rank.ts
import { readTask } from "./query.js";
import { scorePlugins } from "./score.js";
var STATE_FACTORS = { disabled: 1, available: 0.96, active: 0.92 };
var OBSTACLE_FACTOR = 0.5;
var LEAST_SHARE_OF_BEST = 0.35;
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
  const others = scored.filter(({ plugin, score }) => score >= best * LEAST_SHARE_OF_BEST && !names.includes(plugin.name)).map((found) => ({ ...found, score: found.score * standing(found.plugin) })).sort((a, b) => b.score - a.score);
  const listed = others.slice(0, request.limit).map((found) => ({ ...found, matched: labelsOf(found.matched()) }));
  const matches = [...named, ...listed].slice(0, request.limit);
  const stated = reading.clues.filter((clue) => clue.isStated).sort((a, b) => b.weight - a.weight);
  return { concepts: labelsOf(stated), matches, more: named.length + others.length - matches.length };
}
function standing({ state, obstacle }) {
  return STATE_FACTORS[state] * (obstacle === void 0 ? 1 : OBSTACLE_FACTOR);
}
function mergeByName(scored, shelves) {
  return [...Map.groupBy(scored, ({ plugin }) => plugin.name)].map(([name, copies]) => {
    const best = copies.reduce((a, b) => b.score > a.score ? b : a);
    const { action } = best.plugin;
    return action?.type === "enable-row" && !name.includes(action.patchId) ? best : { ...best, plugin: recordOf(copiesOf(name, shelves)) };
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
