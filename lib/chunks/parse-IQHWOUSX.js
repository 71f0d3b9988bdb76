import {
  splitLong
} from "./chunk-DZCURASF.js";
import "./chunk-HFOLIPKZ.js";
import "./chunk-3YVEXREP.js";
import {
  oneLine
} from "./chunk-I7DZQ5DW.js";

// src/video/job/subtitles/caption.ts
var CLOCK = String.raw`(?:(\d{1,4}):)?(\d{1,3}):(\d{1,2})(?:[.,，:] ?(\d{1,9}))?`;
function spanOf(start, end) {
  const startMs = toMs(start);
  return { startMs, endMs: Math.max(startMs, toMs(end)) };
}
function toMs([hours = "0", minutes = "0", seconds = "0", fraction = "0"]) {
  return Math.round((Number(hours) * 3600 + Number(minutes) * 60 + Number(`${seconds}.${fraction}`)) * 1e3);
}

// src/video/job/subtitles/ass.ts
var TIME = new RegExp(`^${CLOCK}$`);
var ENTRY = /^\s*(format|dialogue):/i;
var BLOCK = /((?<!\\)\{[^{}]*\})/;
var ESCAPES = { N: "\n", n: " ", h: " " };
function readAss(lines) {
  const captions = [];
  let columns = { start: 1, end: 2, text: 9 };
  for (const line of lines) {
    const entry = ENTRY.exec(line);
    if (!entry) continue;
    const fields = line.slice(entry[0].length).split(",");
    if (entry[1]?.toLowerCase() === "format") columns = columnsOf(fields) ?? columns;
    else captions.push(...readDialogue(fields, columns));
  }
  return captions;
}
function columnsOf(fields) {
  const names = fields.map((field) => field.trim().toLowerCase());
  const columns = { start: names.indexOf("start"), end: names.indexOf("end"), text: names.indexOf("text") };
  return Object.values(columns).includes(-1) ? void 0 : columns;
}
function readDialogue(fields, columns) {
  const [start, end] = [columns.start, columns.end].map((column) => TIME.exec(fields[column]?.trim() ?? ""));
  if (!start || !end) return [];
  const text = fields.slice(columns.text).join(",");
  return [{ ...spanOf(start.slice(1), end.slice(1)), lines: visibleText(text).split("\n"), moves: text.includes("\\move(") }];
}
function visibleText(text) {
  let isDrawing = false;
  let visible = "";
  for (const [index, piece] of text.split(BLOCK).entries()) {
    const isBlock = index % 2 === 1;
    if (isBlock) for (const [, scale] of piece.matchAll(/\\p(\d+)/g)) isDrawing = Number(scale) > 0;
    else if (!isDrawing) visible += piece;
  }
  return visible.replaceAll(/\\([Nnh{}])/g, (_, code) => ESCAPES[code] ?? code);
}

// src/video/job/subtitles/rolling.ts
var MAX_GAP_MS = 120;
var MAX_ROWS = 8;
var UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
var NO_OVERLAP = { repeated: 0, gained: "" };
function collapseRolling(captions) {
  const overlaps = captions.map((caption, index) => overlapOf(captions[index - 1], caption));
  const repeatsWhole = overlaps.some(
    ({ repeated }, index) => repeated > 0 && captions[index - 1]?.hasWordTimes && !captions[index]?.hasWordTimes
  );
  if (!repeatsWhole && rollingCount(captions, overlaps) <= captions.length / 2) return void 0;
  const linesGrow = overlaps.filter(({ gained }) => gained).length > overlaps.filter(({ repeated }) => repeated).length / 4;
  const cues = [];
  for (const [index, { startMs, endMs, lines }] of captions.entries()) {
    const overlap = overlaps[index] ?? NO_OVERLAP;
    const { repeated, gained } = overlap.gained && !linesGrow ? NO_OVERLAP : overlap;
    const fresh = lines.slice(repeated).join(" ");
    const last = cues.at(-1);
    if (last && (gained || !fresh)) {
      last.text += gained;
      last.endMs = Math.max(last.endMs, endMs);
    }
    if (fresh) cues.push({ startMs, endMs, text: fresh });
  }
  return cues;
}
function rollingCount(captions, overlaps) {
  const runs = [];
  for (const [index, { repeated, gained }] of overlaps.entries()) {
    const run = runs.at(-1);
    if (!run || repeated === 0) runs.push({ length: 1, additions: 0 });
    else {
      run.length++;
      if (gained || repeated !== captions[index]?.lines.length) run.additions++;
    }
  }
  return runs.filter((run) => run.additions >= 2).reduce((sum, run) => sum + run.length, 0);
}
function overlapOf(before, { startMs, lines }) {
  if (!before || startMs - before.endMs > MAX_GAP_MS) return NO_OVERLAP;
  for (let repeated = Math.min(before.lines.length, lines.length, MAX_ROWS); repeated > 0; repeated--) {
    const earlier = before.lines.slice(-repeated).join("\n");
    const now = lines.slice(0, repeated).join("\n");
    const gained = now.slice(earlier.length);
    if (now.startsWith(earlier) && !splitsWord(earlier.slice(-1) + gained.slice(0, 1))) return { repeated, gained };
  }
  return NO_OVERLAP;
}
function splitsWord(seam) {
  return /^[\p{L}\p{N}]{2}$/u.test(seam) && !UNSPACED_SCRIPT.test(seam);
}

// src/video/job/subtitles/timed-text.ts
import { decodeHTML, DecodingMode } from "entities/decode";
var SIGNED_CLOCK = String.raw`(?:${CLOCK}|-\d[\d:.,]{3,20})`;
var ARROW_TIMING = new RegExp(String.raw`^\s*${SIGNED_CLOCK}\s*[-–—]{1,3} ?>\s*${SIGNED_CLOCK}`);
var SBV_TIMING = new RegExp(String.raw`^\s*(?=\d+:\d+:\d+\.)${CLOCK},${CLOCK}\s*$`);
var VTT_BLOCK = /^(NOTE|STYLE|REGION)(\s|$)/;
var TAG = /<(\/?)([a-z][\w:-]{0,30}|\d[\d:.]{4,20})((?:[.\s/][^<>]{0,500})?)>/gi;
var KNOWN_TAG = /^([biuscvp]|font|span|lang|ruby|rb|em|strong|\d.*)$/;
var RUBY_READING = /<(rt|rp)\b[^<>]{0,200}>[^<]*(?:<\/\1>)?/gi;
var SRT_BRACES = /\{(?:\\[^{}]*|\/?[bius]|[ycfsp]:[^{}]*)\}/gi;
var SRT_ESCAPE = /\\[Nh](?![a-z])/g;
var WORD_TIME = /<\d[\d:.]{4,20}>/;
function readTimedText(lines) {
  const isVtt = lines.find((line) => line.trim() !== "")?.trimStart().startsWith("WEBVTT") ?? false;
  const timings = lines.map((line) => ARROW_TIMING.exec(line) ?? SBV_TIMING.exec(line));
  const captions = [];
  let open;
  for (const [index, line] of lines.entries()) {
    const timing = timings[index];
    const followsBlank = lines[index - 1]?.trim() === "";
    const isIdentifier = timings[index + 1] && (followsBlank || /^\d+$/.test(line.trim()));
    if (timing) {
      open = { ...spanOf(timing.slice(1, 5), timing.slice(5, 9)), lines: [] };
      captions.push(open);
    } else if (isVtt && followsBlank && VTT_BLOCK.test(line)) open = void 0;
    else if (!isIdentifier && line !== "") open?.lines.push(line);
  }
  return captions.map((caption) => {
    const markup = caption.lines.join("\n");
    return { ...caption, lines: visibleLines(markup, isVtt), hasWordTimes: WORD_TIME.test(markup) };
  });
}
function visibleLines(markup, isVtt) {
  const unbraced = isVtt ? markup.replaceAll(/\{\\an?\d+\}/g, "") : markup.replaceAll(SRT_BRACES, "").replaceAll(SRT_ESCAPE, (escape) => escape === "\\N" ? "\n" : " ");
  const text = withoutTags(unbraced.replaceAll(RUBY_READING, ""), isVtt);
  return text.split("\n").map((line) => decodeHTML(line, DecodingMode.Strict));
}
function withoutTags(markup, isVtt) {
  const closed = new Set([...markup.matchAll(TAG)].filter(([, slash]) => slash).map(([, , name = ""]) => name.toLowerCase()));
  return markup.replaceAll(TAG, (tag, slash, written, rest) => {
    const name = written.toLowerCase();
    const speaker = name === "v" && !slash ? /\s(.+)/.exec(rest)?.[1] : void 0;
    if (speaker) return ` ${speaker}: `;
    if (name === "br") return "\n";
    return isVtt || KNOWN_TAG.test(name) || closed.has(name) || /=|\/$/.test(rest) ? "" : tag;
  });
}

// src/video/job/subtitles/parse.ts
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
