// src/video/job/ffmpeg/packets.ts
import { streamProcess } from "../../../core/process.js";
import { failureOf, inputArguments } from "./input.js";
var SMALL_FILE = { bytes: 256 * 2 ** 20, frames: 2e5 };
var TIMEOUT_MS = 8 * 6e4;
var MARGIN_MS = 2e3;
var RESTART_MS = 500;
var PACKET_LINE = /^(-?[\d.]+|N\/A),(-?[\d.]+|N\/A),(\d+),(\S)(\S)/gm;
function isListedWhole(container, bytes, frames) {
  return container === "mpegts" || container === "mpeg" || bytes <= SMALL_FILE.bytes && frames <= SMALL_FILE.frames;
}
async function listPackets(track, spans, signal) {
  if (track.whole) return track.whole;
  if (track.timed && !track.listedWhole && spans.length > 0) {
    const part = await readPackets(track, ["-read_intervals", spans.map((span) => intervalOf(track, span)).join(",")], signal).catch(() => {
    });
    const keys = part?.packets.filter((packet) => packet.key) ?? [];
    const isCovered = ({ startMs }) => startMs <= MARGIN_MS || part && reaches(part.packets, keys, startMs);
    if (part && keys.length > 0 && spans.every(isCovered)) return part;
  }
  return track.whole = await readPackets(track, [], signal);
}
async function listEnding(track, claimedMs, signal) {
  const list = await listPackets(track, claimedMs ? [{ startMs: claimedMs, endMs: Infinity }] : [], signal);
  if (!track.whole?.restarts) return list;
  return listPackets(Object.assign(track, { timed: false, originMs: 0, whole: void 0 }), [], signal);
}
function reaches(packets, keys, ms) {
  const key = keys[indexAt(keys, ms)];
  if (!key || key.ms > ms) return false;
  const run = packets.slice(indexAt(packets, key.ms), indexAt(packets, ms) + 2);
  return run.every((packet, index) => packet.ms - (run[index - 1] ?? packet).ms < MARGIN_MS);
}
function intervalOf({ originMs }, { startMs, endMs }) {
  const clock = (ms) => ((originMs + ms) / 1e3).toFixed(3);
  return `${startMs > MARGIN_MS ? clock(startMs - MARGIN_MS) : clock(0)}%${Number.isFinite(endMs) ? clock(endMs + MARGIN_MS) : ""}`;
}
async function readPackets(track, intervals, signal) {
  const entries = ["-select_streams", String(track.stream), "-show_entries", "packet=pts_time,dts_time,size,flags", "-of", "csv=p=0"];
  const { source } = track;
  const args = ["-v", "error", ...entries, ...intervals, ...inputArguments(source)];
  const finished = await streamProcess(
    source.programs.ffprobe,
    args,
    { signal, timeoutMs: TIMEOUT_MS },
    ({ stdout }) => parsePackets(stdout, track)
  );
  if (finished.exitCode !== 0) throw failureOf("ffprobe", source, finished);
  return { ...finished.output, damaged: /partial file|prematurely|truncat|corrupt|Invalid (NAL|data)/i.test(finished.stderr) };
}
async function parsePackets(csv, { originMs, frameMs, timed }) {
  const packets = [];
  let latest = -Infinity;
  let latestInGroup = -Infinity;
  let restarts = false;
  let unfinished = "";
  for await (const chunk of csv.setEncoding("latin1")) {
    const text = unfinished + chunk;
    const end = text.lastIndexOf("\n") + 1;
    unfinished = text.slice(end);
    for (const [, pts, dts, bytes, key, discarded] of text.slice(0, end).matchAll(PACKET_LINE)) {
      const stamp = timed ? Number(pts === "N/A" ? dts : pts) * 1e3 - originMs : Number.NaN;
      const ms = Number.isNaN(stamp) ? Math.max(0, latest + frameMs) : Math.round(stamp * 1e3) / 1e3;
      const anchor = (key === "K" || ms > latestInGroup) && pts !== "N/A";
      if (anchor) latestInGroup = ms;
      if (discarded === "D") continue;
      packets.push({ ms, bytes: Number(bytes), key: key === "K", anchor });
      restarts ||= key === "K" && ms < latest - RESTART_MS;
      latest = Math.max(latest, ms);
    }
  }
  packets.sort((a, b) => a.ms - b.ms);
  return { packets: packets.filter((packet, index) => packet.ms !== packets[index - 1]?.ms), restarts };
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
function keyBefore(packets, index) {
  while (index > 0 && !packets[index]?.key) index--;
  return index;
}
export {
  indexAt,
  isListedWhole,
  keyBefore,
  listEnding,
  listPackets
};
