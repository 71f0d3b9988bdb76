// src/video/job/screen-text/search.ts
import { BRIEF_MS, fold } from "./compare.js";
import { mergeSightings } from "./merge.js";
import { toMoments } from "./timeline.js";
var CHARACTERS_PER_ERROR = 7;
var GAP_MS = 1200;
function search(sightings, query) {
  const phrase = fold(query).replace(/(?<=[^.])\.{2,}$/, "");
  const words = query.split(/\s+/).map(fold);
  const errors = Math.floor(phrase.length / CHARACTERS_PER_ERROR);
  const find = (candidates, test) => joinRepeats(candidates.filter(({ text }) => test(fold(text))));
  const holdsPhrase = (text) => text.includes(phrase);
  const isPart = (text) => !holdsPhrase(text) && (phrase.includes(text) || words.some((word) => text.includes(word)));
  const rows = rowsOf(sightings.filter(({ text }) => isPart(fold(text))));
  const exact = [...find(sightings, holdsPhrase), ...find(rows, holdsPhrase)].sort((a, b) => a.startMs - b.startMs);
  const hits = exact.length > 0 ? exact : find(rows, (text) => words.every((word) => text.includes(word)));
  if (hits.length > 0) return { hits, isExact: true };
  return { hits: errors > 0 ? find(sightings, (text) => holdsNearly(text, phrase, errors)) : [], isExact: false };
}
function rowsOf(cells) {
  return toMoments(mergeSightings(cells), { startMs: 0, endMs: Infinity }).flatMap((moment) => moment.rows);
}
function joinRepeats(candidates) {
  const runs = [];
  let open = [];
  for (const candidate of candidates) {
    open = open.filter((run2) => candidate.startMs - (run2.at(-1)?.endMs ?? 0) <= GAP_MS);
    const run = open.find((run2) => run2.slice(-1).some((last) => continues(last, candidate))) ?? [];
    if (run.push(candidate) > 1) continue;
    runs.push(run);
    open.push(run);
  }
  return runs.flatMap((run) => {
    const standing = run.find(({ startMs, endMs }) => endMs - startMs >= BRIEF_MS) ?? run[0];
    return standing ? [{ text: standing.text.trim(), startMs: standing.startMs, endMs: Math.max(...run.map(({ endMs }) => endMs)) }] : [];
  });
}
function continues(last, next) {
  const [earlier, later] = [fold(last.text), fold(next.text)];
  return earlier === later || last.endMs <= next.startMs && (later.includes(earlier) || earlier.includes(later));
}
function holdsNearly(text, phrase, errors) {
  if (text.length < phrase.length - errors) return false;
  const costs = Uint16Array.from({ length: phrase.length + 1 }, (_, length) => length);
  for (let at = 0; at < text.length; at++) {
    let diagonal = 0;
    for (let length = 1; length <= phrase.length; length++) {
      const above = costs[length] ?? 0;
      costs[length] = Math.min(above + 1, (costs[length - 1] ?? 0) + 1, diagonal + Number(text[at] !== phrase[length - 1]));
      diagonal = above;
    }
    if ((costs[phrase.length] ?? 0) <= errors) return true;
  }
  return false;
}
export {
  search
};
