// src/video/job/subtitles/parse.ts
import { oneLine } from "../../../core/reply.js";
import { splitLong } from "../../shared/cues.js";
import { readAss } from "./ass.js";
import { collapseRolling } from "./rolling.js";
import { readTimedText } from "./timed-text.js";
var REDRAW_MS = 200;
function parseSubtitles(source) {
  const lines = source.split(/\r{1,2}\n|[\r\n]/);
  const timedText = readTimedText(lines);
  const events = readAss(lines);
  const captions = (events.length > timedText.length ? events : timedText).map((caption) => ({ ...caption, lines: caption.lines.map((line) => oneLine(line)).filter(Boolean) })).filter((caption) => caption.lines.length > 0).sort((a, b) => a.startMs - b.startMs);
  return {
    cues: mergeRedraws(collapseRolling(captions) ?? captions.map(toCue)).flatMap(splitLong),
    isScrolling: captions.filter((caption) => caption.moves).length > captions.length / 2
  };
}
function toCue({ startMs, endMs, lines }) {
  return { startMs, endMs, text: lines.join(" ") };
}
function mergeRedraws(cues) {
  const lastWithText = /* @__PURE__ */ new Map();
  return cues.filter((cue) => {
    const last = lastWithText.get(cue.text);
    const isRedraw = last && cue.startMs <= last.endMs && (cue.startMs === last.startMs || cue.endMs - cue.startMs < REDRAW_MS);
    if (isRedraw) last.endMs = Math.max(last.endMs, cue.endMs);
    else lastWithText.set(cue.text, cue);
    return !isRedraw;
  });
}
export {
  parseSubtitles
};
