// src/video/job/screen-text/timeline.ts
import { indentOf } from "./indent.js";
import { toBlocks } from "./layout.js";
import { fold } from "./compare.js";
var MOMENT_MS = 250;
var DISTINCTIVE_LENGTH = 12;
function toMoments(lines, span) {
  const endOf = (line) => line.endMs >= span.endMs ? Infinity : line.endMs;
  const shown = lines.filter((line) => line.first.startMs <= span.endMs && endOf(line) > span.startMs && saysSomething(line));
  const replaced = new Set(shown.map((line) => line.replaces));
  const startOf = (line) => Math.max(span.startMs, line.first.startMs);
  const events = [
    ...shown.filter((line) => line.endMs < span.endMs && !replaced.has(line)).map((line) => ({ ms: line.endMs, line, isEnd: true })),
    ...shown.map((line) => ({ ms: startOf(line), line, isEnd: false }))
  ].sort((a, b) => a.ms - b.ms);
  const groups = [];
  for (const { ms, line, isEnd } of events) {
    let group = groups.at(-1);
    if (!group || ms >= group.untilMs) groups.push(group = { fromMs: ms, untilMs: ms + MOMENT_MS, ms, came: [], went: [] });
    if (isEnd) group.went.push(line);
    else Object.assign(group, { ms, untilMs: Math.min(group.untilMs, endOf(line)) }).came.push(line);
  }
  let standing = [];
  const listed = /* @__PURE__ */ new Map();
  return groups.map(({ ms, came, went }) => {
    standing = standing.filter((line) => line.endMs > ms);
    const rows = rowsOf(came, standing, ms, listed);
    standing.push(...came);
    const gone = toBlocks(went.map((line) => ({ text: line.best.text, box: line.last.lastBox })));
    return { ms, rows, gone: gone.flat().flatMap((row) => row.some(({ text }) => hasWord(text)) ? [joinRow(row)] : []) };
  }).filter(({ rows, gone }) => rows.length + gone.length > 0);
}
function rowsOf(came, standing, ms, listed) {
  const toItem = (line) => ({ text: line.best.text, box: line.first.box, line });
  const items = came.map(toItem);
  const onScreen = [...came, ...standing].map((line) => line.first);
  const wasListed = ({ text }) => (listed.get(fold(text)) ?? Infinity) < ms;
  const isMostlyNew = items.filter(wasListed).length < items.length / 2;
  const rows = toBlocks(items).flat().filter((row) => row.some(({ text }) => hasWord(text) || /^[\])}]/.test(text)) || row.length > 1).filter((row) => !isBareLineNumber(row, items)).map((row) => {
    const code = row.find((item) => !/^\d+$/.test(item.text));
    const text = joinRow(row.map((item) => ({ text: " ".repeat(item === code ? indentOf(item.line.first, onScreen) : 0) + item.text })));
    const isBack = row.every(wasListed) && !(isMostlyNew && text.trim().length < DISTINCTIVE_LENGTH);
    const kind = row.some(({ line }) => line.replaces) ? "changed" : isBack ? "back" : "new";
    return { kind, text, startMs: ms, endMs: Math.min(...row.map(({ line }) => line.endMs)) };
  });
  for (const item of items) if (!wasListed(item)) listed.set(fold(item.text), ms);
  return rows;
}
function joinRow(row) {
  return row.map((cell) => cell.text).join("  ");
}
function isBareLineNumber([item, ...rest], all) {
  if (!item || rest.length > 0 || !/^\d+$/.test(item.text)) return false;
  return all.some(({ text, box }) => Math.abs(Number(text) - Number(item.text)) === 1 && Math.abs(box.y - item.box.y) < 2 * box.h);
}
function saysSomething({ best: { text } }) {
  return hasWord(text) || /^(\d|[\])}][\])};,]*)$/.test(text);
}
function hasWord(text) {
  return /[\p{L}\p{N}].*[\p{L}\p{N}]/u.test(text);
}
export {
  toMoments
};
