// src/video/job/actions/notes.ts
import { formatSpan, formatTime } from "../../shared/time.js";
import { listLine } from "./job.js";
var MOST_CUTS = 80;
var MOST_OTHERS = 12;
function noteLines(notes, decimals) {
  const time = ({ startMs }) => formatTime(startMs, decimals);
  const span = (note) => note.endMs > note.startMs ? formatSpan(note, decimals) : time(note);
  const list = (type, format) => notes.filter((note) => note.type === type).map(format);
  const repeats = notes.flatMap((note) => note.type === "repeat" ? [`${time(note)} as at ${formatTime(note.ofMs, decimals)}`] : []);
  return [
    ...listLine("Cuts", list("cut", time), MOST_CUTS),
    ...listLine("Still", list("still", span), MOST_OTHERS),
    ...listLine("Keyframes look the same", list("alike", span), MOST_OTHERS),
    ...listLine("Same screen again", repeats, 2 * MOST_OTHERS),
    ...listLine("Flashes", list("flash", time), MOST_OTHERS),
    ...listLine("Blank (black)", list("black", span), MOST_OTHERS),
    ...listLine("Blank (white)", list("white", span), MOST_OTHERS)
  ];
}
function cutsOf(notes) {
  return notes.filter((note) => note.type === "cut").map((note) => note.startMs);
}
export {
  cutsOf,
  noteLines
};
