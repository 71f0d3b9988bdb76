import {
  runProcess
} from "./chunk-QLBROXTX.js";
import {
  oneLine
} from "./chunk-I7DZQ5DW.js";

// src/video/shared/geometry.ts
var WHOLE = { x: 0, y: 0, w: 1, h: 1 };
function clamp(value, min, max) {
  return Math.max(min, Math.min(max, value));
}
function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}
function fit(shape, room) {
  const scale = Math.min(room.width / shape.width, room.height / shape.height);
  const even = (length, max) => clamp(2 * Math.round(length * scale / 2), 2, max - max % 2);
  return { width: even(shape.width, room.width), height: even(shape.height, room.height) };
}
function sizeOf(box) {
  return { width: box.w, height: box.h };
}
function scaleBox({ x, y, w, h }, across, down = across) {
  return { x: x * across, y: y * down, w: w * across, h: h * down };
}
function roundBox({ x, y, w, h }) {
  const round = (fraction) => Math.round(fraction * 1e3) / 1e3;
  return { x: round(x), y: round(y), w: Math.max(1e-3, round(w)), h: Math.max(1e-3, round(h)) };
}
function toPixels(fractions, { width, height }) {
  const exact = scaleBox(fractions, width, height);
  const w = clamp(Math.round(exact.w), Math.min(2, width), width);
  const h = clamp(Math.round(exact.h), Math.min(2, height), height);
  return { x: clamp(Math.round(exact.x), 0, width - w), y: clamp(Math.round(exact.y), 0, height - h), w, h };
}
function within(outer, inner) {
  return { x: outer.x + inner.x * outer.w, y: outer.y + inner.y * outer.h, w: inner.w * outer.w, h: inner.h * outer.h };
}
function union(a, b) {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return { x, y, w: Math.max(a.x + a.w, b.x + b.w) - x, h: Math.max(a.y + a.h, b.y + b.h) - y };
}
function overlaps(a, b) {
  return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}
function grow(box, margin, bounds) {
  const x = Math.max(0, box.x - margin);
  const y = Math.max(0, box.y - margin);
  return { x, y, w: Math.min(bounds.width, box.x + box.w + margin) - x, h: Math.min(bounds.height, box.y + box.h + margin) - y };
}
function areaOf({ w, h }) {
  return w * h;
}
function contains(outer, inner) {
  return inner.x >= outer.x && inner.y >= outer.y && inner.x + inner.w <= outer.x + outer.w && inner.y + inner.h <= outer.y + outer.h;
}

// src/video/job/ffmpeg/input.ts
var READ_TIMEOUT_MS = 12e4;
var MAX_OUTPUT_BYTES = 64 * 2 ** 20;
var FORMATS = [
  "mov,matroska,avi,mpegts,mpeg,flv,live_flv,asf,ogg,mxf,nut,ivf,rm,wtv,dv,gxf,dhav,swf,bink,smk,nsv,gif,apng,webp_anim",
  "h264,hevc,vvc,av1,obu,m4v,mpegvideo,vc1,h263,mjpeg,dnxhd,dirac,yuv4mpegpipe",
  "mp3,wav,flac,aac,aiff,ac3"
].join(",");
function inputArguments({ file }) {
  return ["-protocol_whitelist", "file", "-format_whitelist", FORMATS, "-fflags", "+genpts", "-i", `file:${file}`];
}
async function readWith(program, source, args, signal) {
  const options = { signal, timeoutMs: READ_TIMEOUT_MS, maxBytes: MAX_OUTPUT_BYTES };
  const finished = await runProcess(source.programs[program], ["-v", "error", ...args], options);
  if (finished.exitCode !== 0) throw failureOf(program, source, finished);
  return { ...finished, output: finished.output.toString() };
}
function failureOf(program, { file, label }, { exitCode, exitSignal, stderr }) {
  if (exitSignal) return new Error(`${program} was ended by ${exitSignal} while it read ${label}. Try again.`);
  const format = /\[(\w+) @ \w+\] Format not on whitelist/.exec(stderr)?.[1];
  if (format && /hls|dash|concat|imf|sdp/.test(format)) return new Error(`${label} is a playlist. Give the path of one video file.`);
  if (format && /image|_pipe/.test(format)) return new Error(`${label} is a still image, not a video.`);
  if (stderr.includes("moov atom not found")) {
    return new Error(`${label} has no MP4 index: it is cut short, still being recorded, or not a video.`);
  }
  if (stderr.includes("Permission denied")) return new Error(`${label} cannot be read: permission denied.`);
  if (format ?? /Invalid data found|End of file/.test(stderr))
    return new Error(`${label} is not a video that ffmpeg can read, or is damaged.`);
  const reason = oneLine(stderr.replaceAll(`file:${file}`, label).replaceAll(/\[[^\]]*\] /g, ""), 300);
  return new Error(`${program} could not read ${label} (exit code ${exitCode}). ${reason}`.trim());
}

export {
  WHOLE,
  clamp,
  median,
  fit,
  sizeOf,
  scaleBox,
  roundBox,
  toPixels,
  within,
  union,
  overlaps,
  grow,
  areaOf,
  contains,
  inputArguments,
  readWith,
  failureOf
};
