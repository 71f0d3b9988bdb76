// src/video/job/subtitles/closed-captions.ts
import { open } from "node:fs/promises";
import { runProcess } from "../../../core/process.js";
import { failureOf, inputArguments } from "../ffmpeg/input.js";
var USER_DATA_UNITS = { h264: 6, hevc: 39, mpeg2video: 178 };
var MARKER = Buffer.from("GA94");
var SAMPLE_BYTES = 2 * 2 ** 20;
var LIMITS = { timeoutMs: 12e4, maxBytes: 128 * 2 ** 20 };
var ERASE_SCREEN = "942c";
async function hasClosedCaptions({ file, bytes }, { codec }) {
  if (USER_DATA_UNITS[codec] === void 0) return false;
  const handle = await open(file);
  try {
    const sample = Buffer.alloc(Math.min(bytes, SAMPLE_BYTES));
    await handle.read({ buffer: sample, position: Math.floor((bytes - sample.length) / 2) });
    return sample.includes(MARKER);
  } finally {
    await handle.close();
  }
}
async function readClosedCaptions(source, stream, signal) {
  const ffmpeg = async (args, input = "") => {
    const finished = await runProcess(source.programs.ffmpeg, ["-v", "error", ...args, "pipe:1"], { ...LIMITS, signal, input });
    if (finished.exitCode !== 0) throw failureOf("ffmpeg", source, finished);
    return finished.output;
  };
  const filter = `filter_units=pass_types=${USER_DATA_UNITS[stream.codec]}`;
  const userData = ["-nostdin", ...inputArguments(source), "-map", `0:${stream.index}`, "-c", "copy", "-copyinkf", "-bsf:v", filter];
  const [table, data] = await Promise.all([ffmpeg([...userData, "-f", "framecrc"]), ffmpeg([...userData, "-f", "data"])]);
  const scc = toScc(splitPackets(table.toString(), data));
  return scc === void 0 ? "" : (await ffmpeg(["-f", "scc", "-i", "pipe:0", "-f", "ass"], scc)).toString();
}
function splitPackets(table, data) {
  const [, over, under] = /^#tb 0: (\d+)\/(\d+)/m.exec(table) ?? [];
  const tickMs = 1e3 * Number(over) / Number(under);
  const packets = [];
  let offset = 0;
  for (const [, pts, size] of table.matchAll(/^0, *-?\d+, *(-?\d+), *-?\d+, *(\d+)/gm)) {
    packets.push({ ms: Math.max(0, Number(pts) * tickMs), bytes: data.subarray(offset, offset + Number(size)) });
    offset += Number(size);
  }
  return packets.sort((a, b) => a.ms - b.ms);
}
function toScc(packets) {
  const rows = packets.flatMap(({ ms, bytes }) => captionPairs(bytes).map((pair) => `${timecode(ms)}	${pair}`));
  if (rows.length === 0) return void 0;
  const ending = `${timecode((packets.at(-1)?.ms ?? 0) + 1e3)}	${ERASE_SCREEN}`;
  return ["Scenarist_SCC V1.0", ...rows, ending, ""].join("\n\n");
}
function captionPairs(bytes) {
  const pairs = [];
  for (let marker = bytes.indexOf(MARKER); marker >= 0; marker = bytes.indexOf(MARKER, marker + 1)) {
    const count = (bytes[marker + MARKER.length] ?? 0) & 31;
    const first = marker + MARKER.length + 2;
    for (let at = first; at < first + 3 * count && at + 3 <= bytes.length; at += 3) {
      const isValidFirstField = (bytes.readUInt8(at) & 7) === 4;
      const isPadding = (bytes.readUInt16BE(at + 1) & 32639) === 0;
      if (isValidFirstField && !isPadding) pairs.push(bytes.toString("hex", at + 1, at + 3));
    }
  }
  return pairs;
}
function timecode(ms) {
  return `${new Date(ms).toISOString().slice(11, 19)}:${String(Math.floor(ms % 1e3 / 33)).padStart(2, "0")}`;
}
export {
  hasClosedCaptions,
  readClosedCaptions
};
