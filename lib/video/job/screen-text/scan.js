// src/video/job/screen-text/scan.ts
import { fit, scaleBox, sizeOf, WHOLE } from "../../shared/geometry.js";
import { decode, TIME_SLACK_MS } from "../ffmpeg/decode.js";
import { indexAt, listPackets } from "../ffmpeg/packets.js";
import { hasSteadyRate } from "../ffmpeg/thinning.js";
import { sharesText } from "./boxes.js";
import { Reader } from "./reader.js";
import { regionsToRead, touchedLines } from "./regions.js";
import { Schedule, tilesIn } from "./schedule.js";
var MAX_PIXELS = 2560 * 1440;
var AT_REST_MS = 150;
var QUEUE_BYTES = 96 * 2 ** 20;
async function scan(video, { span, crop, networks, signal, proceed }) {
  const list = await listPackets(video.track, [span], signal);
  const fromMs = list.packets[indexAt(list.packets, span.startMs + TIME_SLACK_MS)]?.ms ?? 0;
  const reader = new Reader(networks, signal);
  const readings = [];
  const spare = [];
  let onScreen = [];
  let state;
  let endMs = span.endMs;
  async function read(frame, untilMs, regions, unread) {
    const isAtRest = (box) => untilMs - unread.lastChangeMs(box) >= AT_REST_MS;
    const touched = touchedLines(
      unread,
      onScreen.map((line) => line.box),
      frame
    );
    const tilesOfLines = new Set(touched.flatMap((box) => tilesIn(box, unread.grid)));
    const isOfInterest = (box) => tilesIn(box, unread.grid).some((tile) => unread.has(tile) || tilesOfLines.has(tile));
    const changes = await reader.read({ picture: frame, regions, known: onScreen, isAtRest, isOfInterest });
    const { removed, added } = changes;
    onScreen = [...onScreen.filter((line) => !removed.includes(line)), ...added];
    readings.push(withTimes(changes, unread, frame.ms));
    const isIn = (lines, line) => lines.some((other) => other.text === line.text && sharesText(other.box, line.box));
    return [...added.filter((line) => !isIn(removed, line)), ...removed.filter((line) => !isIn(added, line))].map((line) => line.box);
  }
  let beingRead;
  let finishRead = async () => {
  };
  async function startRead(schedule, frame, untilMs, atRisk) {
    await finishRead();
    if (beingRead && beingRead !== frame) spare.push(beingRead.data);
    beingRead = frame;
    const unread = schedule.snapshot();
    const known = onScreen.map((line) => line.box);
    const isDue = (region) => !atRisk || tilesIn(region, unread.grid).some((tile) => atRisk.has(tile));
    const regions = regionsToRead(unread, known, frame).filter(isDue);
    schedule.markRead(regions, frame.ms);
    const reading = read(frame, untilMs, regions, unread);
    reading.catch(() => {
    });
    finishRead = async () => schedule.updateBackoff(regions, unread, await reading);
  }
  async function take(frame) {
    if (state && !proceed(state.frame.ms)) {
      endMs = Math.max(span.startMs, state.frame.ms);
      return false;
    }
    state ??= { schedule: new Schedule(frame), frame };
    const changed = state.schedule.changesIn(frame);
    if (state.schedule.wouldLose(changed, frame.ms)) await startRead(state.schedule, state.frame, frame.ms, new Set(changed));
    state.schedule.accept(frame, changed);
    if (state.frame !== frame && state.frame !== beingRead) spare.push(state.frame.data);
    state.frame = frame;
    return true;
  }
  const queue = [];
  let taken = Promise.resolve(true);
  function enqueue(frame) {
    if (queue.length > 0 && frame.ms > span.endMs + TIME_SLACK_MS) return false;
    taken = taken.then((wantsMore) => wantsMore && take(frame));
    taken.catch(() => {
    });
    const isFull = queue.push(taken) > Math.max(1, QUEUE_BYTES / frame.data.length);
    return isFull ? queue.shift() ?? true : true;
  }
  const thinning = hasSteadyRate(list) ? { keepFromMs: span.endMs - AT_REST_MS, keepsAllChanges: false } : void 0;
  const damaged = await decode(video, { view: { crop, size: workingSize(video, crop) }, list, fromMs, thinning, spare }, signal, enqueue);
  await taken;
  if (state) await startRead(state.schedule, state.frame, Infinity);
  await finishRead();
  return { readings, endMs, damaged };
}
function withTimes({ removed, added }, unread, frameMs) {
  const after = added.map((line) => {
    const ends = removed.filter((old) => sharesText(old.box, line.box)).map((old) => unread.firstChangeMs(old.box));
    return { line, sinceMs: Math.max(unread.lastChangeMs(line.box), ...ends.filter(Number.isFinite)) };
  });
  const before = removed.map((line) => {
    const starts = after.filter((next) => sharesText(next.line.box, line.box)).map((next) => next.sinceMs);
    return { line, untilMs: Math.min(frameMs, unread.firstChangeMs(line.box), ...starts) };
  });
  return { before, after };
}
function workingSize(video, crop = WHOLE) {
  const full = sizeOf(scaleBox(crop, video.width, video.height));
  const scale = Math.min(1, Math.sqrt(MAX_PIXELS / (full.width * full.height)));
  return fit(full, { width: Math.max(2, Math.round(full.width * scale)), height: Math.max(2, Math.round(full.height * scale)) });
}
export {
  scan
};
