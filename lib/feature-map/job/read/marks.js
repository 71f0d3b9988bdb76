// src/feature-map/job/read/marks.ts
import { messageOf } from "../../../core/errors.js";
import { listSome, oneLine } from "../../../core/reply.js";
import { named, some } from "../../shared/replies.js";
import { pathOf, textOf, tidy } from "../map/page.js";
import { assessPages } from "../staleness/assess.js";
import { withSnapshot } from "../staleness/snapshot.js";
var MAX_WAIT_MS = 1e4;
var MAX_MARKS_PER_LINE = 8;
var MAX_CHANGED_NAMED = 4;
var MAX_NOTE_BYTES = 300;
async function markPages(map, pages, signal) {
  const deadline = AbortSignal.timeout(MAX_WAIT_MS);
  try {
    const assessments = await withSnapshot(map.root, AbortSignal.any([signal, deadline]), (snapshot) => assessPages(snapshot, pages));
    return Array.from(assessments, ([page, assessment]) => markPage(page, assessment));
  } catch (error) {
    signal.throwIfAborted();
    const unchecked = deadline.aborted ? `it took over ${MAX_WAIT_MS / 1e3} s` : messageOf(error);
    return pages.map((page) => markPage(page, { doubts: [], changed: [], unchecked }));
  }
}
async function markOne(map, page, signal) {
  const [marked] = await markPages(map, [page], signal);
  return marked;
}
function markPage(page, { doubts, changed, unchecked }) {
  const warning = unchecked ? `Not checked against the code: ${oneLine(unchecked, MAX_NOTE_BYTES)}` : describeChanged(changed);
  const marks = locateMarks(page, doubts);
  const within = ({ start, end }) => marks.filter(({ offset }) => offset > start && offset <= end);
  function text(range) {
    let [marked, position] = ["", range.start];
    for (const { offset, notes } of within(range)) {
      marked += `${page.source.slice(position, offset)} [${listSome(notes, MAX_MARKS_PER_LINE)}]`;
      position = offset;
    }
    return tidy(marked + page.source.slice(position, range.end));
  }
  function card(range, heading) {
    const stale = [warning, ...within(range).flatMap((mark) => mark.notes)].filter(Boolean);
    return { file: pathOf(page), markdown: textOf(page, range), stale, ...heading !== void 0 && { heading } };
  }
  return { page, doubts, warning, text, card };
}
function describeChanged(changed) {
  return changed.length > 0 ? `May be stale: ${some(changed, MAX_CHANGED_NAMED)} changed after this page last did.` : "";
}
function locateMarks({ source }, doubts) {
  if (doubts.length === 0) return [];
  const lineEnds = Array.from(source.matchAll(/\r\n?|\n/g), (match) => match.index);
  const byLine = Map.groupBy(doubts, (doubt) => doubt.line);
  return Array.from(byLine, ([line, ofLine]) => ({ offset: lineEnds[line - 1] ?? source.length, notes: ofLine.map(describeDoubt) }));
}
function describeDoubt({ status, ref, note }) {
  return `${status === "missing" ? "STALE" : "DOUBTFUL"} ${named(ref)}: ${oneLine(note, MAX_NOTE_BYTES)}`;
}
export {
  markOne,
  markPages
};
