// src/video/job/screen-text/compare.ts
import { SURE } from "./recognize.js";
var BRIEF_MS = 250;
var MAX_MISREAD = 0.3;
var MIN_KEPT_END = 3;
var lettersBySighting = /* @__PURE__ */ new WeakMap();
function fold(text) {
  return text.normalize("NFKC").toLowerCase().replaceAll(/\s+/g, "");
}
function lettersOf(sighting) {
  let letters = lettersBySighting.get(sighting);
  if (letters) return letters;
  letters = { text: "", confidence: [] };
  for (let at = Math.max(0, sighting.text.search(/[\p{L}\p{N}]/u)); at < sighting.text.length; at++) {
    letters.text += fold(sighting.text.charAt(at));
    while (letters.confidence.length < letters.text.length) letters.confidence.push(sighting.confidence[at] ?? 0);
  }
  lettersBySighting.set(sighting, letters);
  return letters;
}
function relate(earlier, later) {
  const [a, b] = [lettersOf(earlier), lettersOf(later)];
  if (a.text === b.text) return "same";
  if (!sharesPiece(a.text, b.text)) return "unrelated";
  const [lost, gained] = [differenceOf(a, b), differenceOf(b, a)];
  const longest = Math.max(a.text.length, b.text.length);
  const distance = Math.max(lost.text.length, gained.text.length);
  const isGlimpse = Math.min(earlier.endMs - earlier.startMs, later.endMs - later.startMs) < BRIEF_MS;
  const isSubstitution = distance <= MAX_MISREAD * longest && Math.abs(lost.text.length - gained.text.length) <= 1;
  if (isSubstitution && [lost, gained].some(({ text, sure }) => text !== "" && (isGlimpse ? 2 * sure < text.length : sure === 0)))
    return "same";
  if (isNegligible(lost, a) && isNegligible(gained, b)) return "same";
  const [start, end] = commonEnds(a.text, b.text);
  const keepsHalf = start + end >= longest / 2;
  const isInside = Math.min(start, end) >= MIN_KEPT_END && keepsHalf;
  if (!isInside && a.text.length < b.text.length && (isNegligible(lost, a) || holdsButLast(b.text, a.text))) return "longer";
  if (!isInside && b.text.length < a.text.length && (isNegligible(gained, b) || holdsButLast(a.text, b.text))) return "shorter";
  if (isGlimpse && isSubstitution && /^\D{1,2}$/.test(lost.text + gained.text)) return "same";
  return keepsHalf || isSubstitution ? "edit" : "unrelated";
}
function isNegligible({ text, sure }, of) {
  return text === "" || 2 * sure < text.length && text.length <= Math.max(1, MAX_MISREAD * of.text.length);
}
function holdsButLast(whole, part) {
  return part.length > 2 && !/\d$/.test(part) && whole.includes(part.slice(0, -1));
}
function sharesPiece(a, b) {
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a];
  const length = Math.min(8, Math.max(Math.min(2, shorter.length), Math.ceil(shorter.length / 4)));
  for (let at = 0; at + length <= shorter.length; at++) if (longer.includes(shorter.slice(at, at + length))) return true;
  return false;
}
function commonEnds(a, b) {
  const shorter = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < shorter && a[start] === b[start]) start++;
  while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) end++;
  return [start, end];
}
function differenceOf(own, other) {
  const positions = unmatchedPositions(own.text, other.text);
  const sure = positions.filter((at) => (own.confidence[at] ?? 0) >= SURE);
  return { text: positions.map((at) => own.text[at]).join(""), sure: sure.length };
}
function unmatchedPositions(a, b) {
  const width = b.length + 1;
  const lengths = new Uint16Array((a.length + 1) * width);
  const at = (i, j) => lengths[i * width + j] ?? 0;
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--)
      lengths[i * width + j] = a[i] === b[j] ? at(i + 1, j + 1) + 1 : Math.max(at(i + 1, j), at(i, j + 1));
  }
  const unmatched = [];
  for (let i = 0, j = 0; i < a.length; ) {
    if (a[i] === b[j]) [i, j] = [i + 1, j + 1];
    else if (j < b.length && at(i, j + 1) > at(i + 1, j)) j++;
    else unmatched.push(i++);
  }
  return unmatched;
}
export {
  BRIEF_MS,
  fold,
  lettersOf,
  relate
};
