import {
  fitPage
} from "./chunk-HFOLIPKZ.js";
import {
  formatTime,
  spread
} from "./chunk-3YVEXREP.js";
import {
  quoted
} from "./chunk-I7DZQ5DW.js";

// src/video/shared/cues.ts
var SAMPLE = { cues: 8, bytes: 140 };
var CUE_PIECE = /[^]{1,1000}(?:\s|$)|[^]{1,1000}/gu;
function cuesIn(cues, { startMs, endMs }) {
  return cues.filter((cue) => cue.startMs <= endMs && (cue.endMs > startMs || cue.startMs === startMs));
}
function cueLine({ startMs, text }, maxBytes = Infinity) {
  return `${formatTime(startMs)}: ${quoted(text, maxBytes)}`;
}
function sampleCues(cues, noun) {
  const positions = spread({ startMs: 0, endMs: cues.length - 1 }, Math.min(cues.length, SAMPLE.cues));
  const sample = positions.flatMap((position) => cues[Math.round(position)] ?? []);
  const lines = sample.map((cue) => `${noun} ${cueLine(cue, SAMPLE.bytes)}`);
  const more = cues.length - sample.length;
  if (more > 0)
    lines.push(`${more} more ${noun === "Subtitle" ? "subtitles" : "lines of speech"} here: use intent {"action":"transcript"}.`);
  return { cues: sample, lines };
}
function firstPage(cues) {
  return fitPage(cues, cueLine);
}
function splitLong(cue) {
  return (cue.text.match(CUE_PIECE) ?? []).map((piece) => ({ ...cue, text: piece.trim() })).filter((piece) => piece.text !== "");
}

export {
  cuesIn,
  cueLine,
  sampleCues,
  firstPage,
  splitLong
};
