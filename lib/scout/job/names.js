// src/scout/job/names.ts
import { nearestName } from "../../core/nearest.js";
import { withoutOwner } from "./plugin-index.js";
var NAME_LIKE = /@?[a-z\d][\w.~/-]*[a-z\d]/g;
var MAX_MISSPELLINGS = 3;
var CHARACTERS_PER_EDIT = 6;
var MAX_EDITS = 2;
function findNames({ task, keywords }, indexes) {
  const text = [task, ...keywords].join("\n").toLowerCase();
  const compounds = (text.match(NAME_LIKE) ?? []).filter((word) => /[@_-]/.test(word));
  const words = [.../* @__PURE__ */ new Set([task.toLowerCase(), ...text.match(/(?<=`)[^`\s]+(?=`)/g) ?? [], ...compounds])];
  const exact = words.flatMap((typed) => namesFor(typed, indexes).map((name) => ({ name, typed, isExact: true })));
  const unknown = compounds.filter(
    (word) => (word.includes("dsh") || word === task.toLowerCase()) && !exact.some(({ typed }) => typed === word)
  );
  const nearest = unknown.slice(0, MAX_MISSPELLINGS).flatMap((typed) => respell(typed, indexes).map((name) => ({ name, typed, isExact: false })));
  return [...exact, ...nearest].filter((match, position, all) => all.findIndex((other) => other.name === match.name) === position);
}
function namesFor(word, indexes) {
  if (copiesOf(word, indexes).length > 0) return [word];
  return word.includes("dsh") ? indexes.flatMap((index) => index.byUnscopedName.get(word) ?? []).map(({ name }) => name) : [];
}
function respell(typed, indexes) {
  const edits = Math.min(MAX_EDITS, Math.floor(withoutOwner(typed).length / CHARACTERS_PER_EDIT));
  const known = indexes.flatMap((index) => [...index.byName.keys(), ...index.byUnscopedName.keys()]);
  const nearest = nearestName(typed, known, edits);
  return nearest === void 0 ? [] : namesFor(nearest, indexes);
}
function recordOf(name, indexes) {
  const copies = copiesOf(name, indexes);
  const rows = copies.filter(({ kind }) => kind === "plugin");
  const running = rows.find(({ state }) => state === "active");
  const preferred = (running ? void 0 : rows[0]) ?? copies.find(({ kind, state }) => kind === "bundle" && state !== "available") ?? running ?? copies.find(({ obstacle }) => obstacle === void 0);
  const record = copies.reduce((first, copy) => copy === preferred ? copy : first);
  const { description } = [record, ...copies].find((copy) => Object.keys(copy.description).length > 0) ?? record;
  const listing = record.listing ?? copies.find((copy) => copy.listing)?.listing;
  return { ...record, description, ...listing && { listing } };
}
function copiesOf(name, indexes) {
  return indexes.flatMap((index) => index.byName.get(name) ?? []);
}
export {
  copiesOf,
  findNames,
  recordOf
};
