import {
  failureOf,
  inputArguments
} from "./chunk-FS3HPEZY.js";
import {
  formatTime
} from "./chunk-3YVEXREP.js";
import {
  stringOf
} from "./chunk-TZYHGVV2.js";
import {
  streamProcess
} from "./chunk-QLBROXTX.js";
import {
  listSome
} from "./chunk-I7DZQ5DW.js";

// src/video/job/ffmpeg/frame-list.ts
var SMALL_FILE = { bytes: 256 * 2 ** 20, frames: 2e5 };
var TIMEOUT_MS = 8 * 6e4;
var MARGIN_MS = 2e3;
var RESTART_MS = 500;
var FRAME_FIELDS = ["pts_time", "dts_time", "size", "flags"];
var DAMAGE = /partial file|prematurely|truncat|corrupt|Invalid (NAL|data)/i;
var FRAME_LINE = /^(-?[\d.]+|N\/A),(-?[\d.]+|N\/A),(\d+),(\S)(\S)/gm;
function isListedWhole(container, bytes, frames) {
  return container === "mpegts" || container === "mpeg" || bytes <= SMALL_FILE.bytes && frames <= SMALL_FILE.frames;
}
async function listFrames(track, spans, signal) {
  if (track.whole) return track.whole;
  if (track.timed && !track.listedWhole && spans.length > 0) {
    const part = await readFrames(track, ["-read_intervals", spans.map((span) => intervalOf(track, span)).join(",")], signal).catch(() => {
    });
    const keys = part?.frames.filter((coded) => coded.key) ?? [];
    const isCovered = ({ startMs }) => startMs <= MARGIN_MS || part && reaches(part.frames, keys, startMs);
    if (part && keys.length > 0 && spans.every(isCovered)) return part;
  }
  return track.whole = await readFrames(track, [], signal);
}
async function framesFromJson(track, frames, stderr) {
  const own = frames.filter((coded) => coded.stream_index === track.stream);
  const lines = own.map((coded) => `${FRAME_FIELDS.map((field) => stringOf(coded[field]) ?? "N/A").join(",")}
`);
  return { ...await parseFrames([lines.join("")], track), damaged: DAMAGE.test(stderr) };
}
async function listEnding(track, claimedMs, signal) {
  const list = await listFrames(track, claimedMs ? [{ startMs: claimedMs, endMs: Infinity }] : [], signal);
  if (!track.whole?.restarts) return list;
  return listFrames(Object.assign(track, { timed: false, originMs: 0, whole: void 0 }), [], signal);
}
function reaches(frames, keys, ms) {
  const key = keys[indexAt(keys, ms)];
  if (!key || key.ms > ms) return false;
  const run = frames.slice(indexAt(frames, key.ms), indexAt(frames, ms) + 2);
  return run.every((coded, index) => coded.ms - (run[index - 1] ?? coded).ms < MARGIN_MS);
}
function intervalOf({ originMs }, { startMs, endMs }) {
  const clock = (ms) => ((originMs + ms) / 1e3).toFixed(3);
  return `${startMs > MARGIN_MS ? clock(startMs - MARGIN_MS) : clock(0)}%${Number.isFinite(endMs) ? clock(endMs + MARGIN_MS) : ""}`;
}
async function readFrames(track, intervals, signal) {
  const entries = ["-select_streams", String(track.stream), "-show_entries", `packet=${FRAME_FIELDS.join(",")}`, "-of", "csv=p=0"];
  const { source } = track;
  const args = ["-v", "error", ...entries, ...intervals, ...inputArguments(source)];
  const finished = await streamProcess(
    source.programs.ffprobe,
    args,
    { signal, timeoutMs: TIMEOUT_MS },
    ({ stdout }) => parseFrames(stdout.setEncoding("latin1"), track)
  );
  if (finished.exitCode !== 0) throw failureOf("ffprobe", source, finished);
  return { ...finished.output, damaged: DAMAGE.test(finished.stderr) };
}
async function parseFrames(csv, { originMs, frameMs, timed }) {
  const frames = [];
  let latest = -Infinity;
  let latestInGroup = -Infinity;
  let restarts = false;
  let unfinished = "";
  for await (const chunk of csv) {
    const text = unfinished + chunk;
    const end = text.lastIndexOf("\n") + 1;
    unfinished = text.slice(end);
    for (const [, pts, dts, bytes, key, discarded] of text.slice(0, end).matchAll(FRAME_LINE)) {
      const stamp = timed ? Number(pts === "N/A" ? dts : pts) * 1e3 - originMs : Number.NaN;
      const ms = Number.isNaN(stamp) ? Math.max(0, latest + frameMs) : Math.round(stamp * 1e3) / 1e3;
      const anchor = (key === "K" || ms > latestInGroup) && pts !== "N/A";
      if (anchor) latestInGroup = ms;
      if (discarded === "D") continue;
      frames.push({ ms, bytes: Number(bytes), key: key === "K", anchor });
      restarts ||= key === "K" && ms < latest - RESTART_MS;
      latest = Math.max(latest, ms);
    }
  }
  frames.sort((a, b) => a.ms - b.ms);
  return { frames: frames.filter((coded, index) => coded.ms !== frames[index - 1]?.ms), restarts };
}
function indexAt(items, ms) {
  let low = 0;
  let high = items.length - 1;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((items[middle]?.ms ?? Infinity) <= ms) low = middle;
    else high = middle - 1;
  }
  return low;
}
function keyBefore(frames, index) {
  while (index > 0 && !frames[index]?.key) index--;
  return index;
}

// src/video/shared/budget.ts
var HINT_TOKENS = 12;
var UNIT_TEXT_TOKENS = { whole: 10, cropped: 18 };
var MIN_BYTES = 2 ** 19;
function costOf(imageTokens, units, cropped) {
  return { imageTokens, textTokens: HINT_TOKENS + units * UNIT_TEXT_TOKENS[cropped ? "cropped" : "whole"] };
}
function exceeded(budget, { imageTokens, textTokens }) {
  if (budget.images < 1) return "images";
  return imageTokens > budget.imageTokens || imageTokens + textTokens + budget.descriptorTokens > budget.tokens ? "tokens" : void 0;
}
function spend(budget, { imageTokens, textTokens }, pngBytes = 0) {
  return {
    ...budget,
    images: budget.images - 1,
    imageTokens: budget.imageTokens - imageTokens,
    tokens: budget.tokens - imageTokens - textTokens - budget.descriptorTokens,
    bytes: budget.bytes - base64Length(pngBytes)
  };
}
function base64Length(bytes) {
  return 4 * Math.ceil(bytes / 3);
}
function largestPng({ bytes, imageBytes }) {
  return Math.min(imageBytes, 3 * Math.floor(bytes / 4));
}

// src/video/job/actions/job.ts
var DAMAGE_NOTICE = "The file is damaged or cut short: frames may be missing or wrong.";
function styleOf({ video, config, budget }) {
  return { video, badges: config.renderVisualId, maxImageBytes: largestPng(budget) };
}
function windowOf({ request, video }) {
  const { startMs, endMs } = request.window ?? { startMs: 0, endMs: Infinity };
  return { startMs: Math.min(startMs, video.lastPtsMs), endMs: Math.min(endMs, video.lastPtsMs) };
}
function lateNotice({ video }, timesMs) {
  const late = timesMs.find((ms) => ms > video.durationMs + 1);
  if (late === void 0) return [];
  const last = formatTime(video.lastPtsMs, video.decimals);
  return [`${formatTime(late)} is past the end of the picture, so the last frame, at ${last}, stands for it.`];
}
function listLine(label, items, most) {
  return items.length > 0 ? [`${label}: ${listSome(items, most)}`] : [];
}

export {
  FRAME_FIELDS,
  isListedWhole,
  listFrames,
  framesFromJson,
  listEnding,
  indexAt,
  keyBefore,
  costOf,
  exceeded,
  spend,
  base64Length,
  DAMAGE_NOTICE,
  styleOf,
  windowOf,
  lateNotice,
  listLine
};
