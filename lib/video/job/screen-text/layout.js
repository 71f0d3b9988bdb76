// src/video/job/screen-text/layout.ts
import { isLevel, middleOf } from "./boxes.js";
var ALIGNED_SHARE = 0.7;
function toBlocks(items) {
  if (items.length === 0) return [];
  const panes = joinAligned(splitAtGaps(items, ({ box }) => [box.x, box.x + box.w]));
  if (panes.length > 1) return panes.flatMap(toBlocks);
  const rows = toRows(items);
  const cut = rowCut(rows);
  return cut === void 0 ? [rows] : [...toBlocks(rows.slice(0, cut).flat()), ...toBlocks(rows.slice(cut).flat())];
}
function rowCut(rows) {
  let best = { start: 0, end: 0 };
  for (let start = 0; start < rows.length - (best.end - best.start); start++) {
    let columns = [];
    for (let end = start + 1; end <= rows.length; end++) {
      columns = splitAtGaps([...columns.flat(), ...rows[end - 1] ?? []], ({ box }) => [box.x, box.x + box.w]);
      if (columns.length < 2 && end - start > 3) break;
      if (end - start > Math.max(3, best.end - best.start) && joinAligned(columns).length > 1) best = { start, end };
    }
  }
  if (best.end === 0) return void 0;
  return best.start > 0 ? best.start : best.end;
}
function splitAtGaps(items, extentOf) {
  const groups = [];
  let reached = -Infinity;
  for (const item of items.toSorted((a, b) => extentOf(a)[0] - extentOf(b)[0])) {
    const [start, end] = extentOf(item);
    if (start >= reached) groups.push([]);
    groups.at(-1)?.push(item);
    reached = Math.max(reached, end);
  }
  return groups;
}
function toRows(items) {
  const rows = [];
  for (const item of items.toSorted((a, b) => middleOf(a.box) - middleOf(b.box))) {
    const row = rows.at(-1);
    if (row?.[0] && isLevel(row[0].box, item.box)) row.push(item);
    else rows.push([item]);
  }
  return rows.map((row) => row.sort((a, b) => a.box.x - b.box.x));
}
function isAligned(a, b) {
  return Math.abs(middleOf(a) - middleOf(b)) <= Math.max(2, Math.min(a.h, b.h) / 6);
}
function linesUp(column, beside) {
  const aligned = column.filter((item) => beside.some((other) => isAligned(item.box, other.box)));
  return aligned.length >= ALIGNED_SHARE * column.length;
}
function joinAligned(columns) {
  const panes = [];
  for (const column of columns) {
    const pane = panes.at(-1);
    if (pane && (linesUp(pane, column) || linesUp(column, pane))) pane.push(...column);
    else panes.push([...column]);
  }
  return panes;
}
export {
  splitAtGaps,
  toBlocks
};
