// src/video/job/actions/notes.ts
import { formatSpan, formatTime, toSeconds } from "../../shared/time.js";
import { listLine } from "./job.js";
var MOST_CUTS = 80;
var MOST_OTHERS = 12;
function noteLines(notes, decimals) {
  const time = ({ startMs }) => formatTime(startMs, decimals);
  const span = (note) => note.endMs > note.startMs ? formatSpan(note, decimals) : time(note);
  const list = (type, format) => notes.filter((note) => note.type === type).map(format);
  return [
    ...listLine("Cuts", list("cut", time), MOST_CUTS),
    ...listLine("Still", list("still", span), MOST_OTHERS),
    ...listLine("Keyframes look the same", list("alike", span), MOST_OTHERS),
    ...listLine("Flashes", list("flash", time), MOST_OTHERS),
    ...listLine("Blank (black)", list("black", span), MOST_OTHERS),
    ...listLine("Blank (white)", list("white", span), MOST_OTHERS)
  ];
}
function thinnedLines({ video, request }, notes) {
  const spans = notes.filter((note) => note.type === "thinned");
  const [first] = spans;
  if (!first) return [];
  const [list] = listLine(
    "Thinned, since it changes too often",
    spans.map((span) => formatSpan(span, video.decimals)),
    MOST_OTHERS
  );
  const call = {
    video_path: request.videoPath,
    start_time: toSeconds(first.startMs),
    end_time: toSeconds(first.endMs),
    intent: { mode: "dense" }
  };
  return [`${list}. For every state: ${JSON.stringify(call)}`];
}
function cutEvents(notes) {
  return cutsOf(notes).map((ms) => ({ ms, kind: "cut" }));
}
function cutsOf(notes) {
  return notes.filter((note) => note.type === "cut").map((note) => note.startMs);
}
export {
  cutEvents,
  cutsOf,
  noteLines,
  thinnedLines
};
