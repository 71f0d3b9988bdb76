import {
  WHOLE,
  clamp,
  failureOf,
  fit,
  inputArguments,
  scaleBox,
  sizeOf,
  toPixels
} from "./chunk-GY37QMNE.js";
import {
  formatTime
} from "./chunk-3YVEXREP.js";
import {
  streamProcess
} from "./chunk-QLBROXTX.js";
import {
  listSome
} from "./chunk-I7DZQ5DW.js";

// src/video/job/ffmpeg/packets.ts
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

// src/video/shared/grid.ts
var GRID = 42;
var BORDER = 2;
var MAX_IMAGE_TOKENS = 1024;
var MIN_PIXELS = 544 * 544;
function badgeHeight(scale) {
  return 9 * scale - 2;
}
function imageTokens({ width, height }) {
  const scale = Math.max(1, Math.sqrt(MIN_PIXELS / (width * height)));
  return Math.ceil(height * scale / GRID) * (Math.ceil(width * scale / GRID) + 1) + 2;
}
function onGrid({ width, height }) {
  return { width: Math.ceil(width / GRID) * GRID, height: Math.ceil(height / GRID) * GRID };
}

// src/video/shared/forms.ts
var P_SIDE = 336;
var F_SIDE = 672;
var SQUARE = { width: F_SIDE, height: F_SIDE };
var STRIP = { width: 2 * F_SIDE, height: F_SIDE };
var P_PLACES = ["Left-Top", "Right-Top", "Left-Bottom", "Right-Bottom"];
var MAX_ENLARGEMENT = 3;
var SQUARE_TOKENS = imageTokens(SQUARE);
var RIGHT_HALF = { x: F_SIDE, y: 0, w: F_SIDE, h: F_SIDE };
var BADGE_SCALE = { P: 2, F: 3 };
var ROOM = { width: 664, height: 632 };
function isStrip(form) {
  return form === "FORM_1_STANDARD_STRIP" || form === "FORM_4_PARTIAL_STRIP";
}
function layoutFor(count, endsWithF) {
  const focus = (place, box) => ({ kind: "F", place, box, room: ROOM });
  if (count === 1) return { form: "FORM_3_COMPACT_1F", size: SQUARE, slots: [focus("Full-Canvas", { ...RIGHT_HALF, x: 0 })] };
  const quarters = P_PLACES.map((place, index) => {
    return { kind: "P", place, box: { x: index % 2 * P_SIDE, y: (index >> 1) * P_SIDE, w: P_SIDE, h: P_SIDE }, room: ROOM };
  });
  if (count === 4 && !endsWithF) return { form: "FORM_2_COMPACT_4P", size: SQUARE, slots: quarters };
  const slots = [...quarters.slice(0, count - 1), focus("Right-Half", RIGHT_HALF)];
  return { form: count === 5 ? "FORM_1_STANDARD_STRIP" : "FORM_4_PARTIAL_STRIP", size: STRIP, slots };
}
function nextGroup(waiting, isLast) {
  const focus = waiting.slice(0, 5).findIndex((unit) => unit.kind === "F");
  if (focus >= 0) return focus + 1;
  if (waiting.length > 4) return 4;
  return isLast ? waiting.length : 0;
}
function largeLayout(shape, maxTokens, maxEdge) {
  const margin = { width: 2 * BORDER, height: 2 * BORDER + badgeHeight(BADGE_SCALE.F) };
  const longEdge = Math.max(shape.width, shape.height);
  const enlargement = clamp(2 * F_SIDE / longEdge, 1, MAX_ENLARGEMENT);
  for (let edge = Math.ceil(longEdge * enlargement); ; edge -= 2) {
    const room = fit(shape, { width: edge, height: edge });
    const size = onGrid({ width: Math.max(7 * GRID, room.width + margin.width), height: room.height + margin.height });
    const fits = imageTokens(size) <= Math.min(maxTokens, MAX_IMAGE_TOKENS) && Math.max(size.width, size.height) <= maxEdge;
    if (fits || edge <= P_SIDE) {
      return { form: "LARGE", size, slots: [{ kind: "F", place: "Full-Canvas", box: { x: 0, y: 0, w: size.width, h: size.height }, room }] };
    }
  }
}

// src/video/shared/budget.ts
var HINT_TOKENS = 12;
var UNIT_TEXT_TOKENS = { whole: 10, cropped: 18 };
var MIN_BYTES = 2 ** 19;
function costOf(imageTokens2, units, cropped) {
  return { imageTokens: imageTokens2, textTokens: HINT_TOKENS + units * UNIT_TEXT_TOKENS[cropped ? "cropped" : "whole"] };
}
function exceeded(budget, { imageTokens: imageTokens2, textTokens }) {
  if (budget.images < 1) return "images";
  return imageTokens2 > budget.imageTokens || imageTokens2 + textTokens + budget.descriptorTokens > budget.tokens ? "tokens" : void 0;
}
function spend(budget, { imageTokens: imageTokens2, textTokens }, pngBytes = 0) {
  return {
    ...budget,
    images: budget.images - 1,
    imageTokens: budget.imageTokens - imageTokens2,
    tokens: budget.tokens - imageTokens2 - textTokens - budget.descriptorTokens,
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

// src/video/job/canvas/resample.ts
function resample(picture, size, part = { x: 0, y: 0, w: picture.width, h: picture.height }) {
  if (size.width === picture.width && size.height === picture.height && part.w === size.width && part.h === size.height) return picture;
  const result = { ...size, data: new Uint8Array(size.width * size.height * 3 / 2) };
  const targets = planesOf(result);
  for (const [index, plane] of planesOf(picture).entries()) {
    const target = targets[index];
    if (target) resamplePlane(plane, index === 0 ? part : scaleBox(part, 0.5), target);
  }
  return result;
}
function planesOf({ width, height, data }) {
  const area = width * height;
  const half = { width: width / 2, height: height / 2 };
  return [
    { width, height, data: data.subarray(0, area) },
    { ...half, data: data.subarray(area, area * 1.25) },
    { ...half, data: data.subarray(area * 1.25) }
  ];
}
function halve(picture) {
  const [{ width, data: full }, blue, red] = planesOf(picture);
  const data = new Uint8Array(blue.data.length);
  for (let y = 0, to = 0; y < blue.height; y++) {
    for (let at = 2 * y * width; at < (2 * y + 1) * width; at += 2) {
      data[to++] = (full[at] ?? 0) + (full[at + 1] ?? 0) + (full[at + width] ?? 0) + (full[at + width + 1] ?? 0) + 2 >> 2;
    }
  }
  return [{ ...blue, data }, blue, red];
}
function resamplePlane(from, part, to) {
  const across = tapsFor(part.x, part.w, from.width, to.width);
  const down = tapsFor(part.y, part.h, from.height, to.height);
  const left = across.starts[0] ?? 0;
  const right = (across.starts.at(-1) ?? 0) + across.span;
  const output = new Uint8ClampedArray(to.data.buffer, to.data.byteOffset, to.data.length);
  const row = new Int32Array(from.width);
  for (let y = 0; y < to.height; y++) {
    row.fill(0, left, right);
    for (let tap = 0; tap < down.span; tap++) {
      const weight = down.weights[y * down.span + tap] ?? 0;
      if (weight !== 0) addRow(row, from.data, ((down.starts[y] ?? 0) + tap) * from.width, weight, left, right);
    }
    filterRow(row, across, output, y * to.width);
  }
}
function addRow(sums, source, offset, weight, left, right) {
  for (let x = left; x < right; x++) sums[x] = (sums[x] ?? 0) + Math.imul(weight, source[offset + x] ?? 0);
}
function filterRow(row, { span, starts, weights }, output, offset) {
  for (let x = 0; x < starts.length; x++) {
    const start = starts[x] ?? 0;
    let sum = 1 << 19;
    for (let tap = 0; tap < span; tap++) sum = sum + Math.imul(weights[x * span + tap] ?? 0, (row[start + tap] ?? 0) >> 4) | 0;
    output[offset + x] = sum >> 20;
  }
}
function tapsFor(start, length, limit, count) {
  const step = length / count;
  const stretch = Math.max(1, step);
  const reach = step >= 1.5 ? (step + 1) / 2 : 2 * stretch;
  const kernel = step >= 1.5 ? (distance) => clamp(reach - distance, 0, 1) : (distance) => catmullRom(distance / stretch);
  const span = Math.min(limit, Math.ceil(2 * reach));
  const taps = { span, starts: new Int32Array(count), weights: new Int32Array(count * span) };
  const raw = new Float64Array(span);
  for (let index = 0; index < count; index++) {
    const centre = start + (index + 0.5) * step - 0.5;
    const first = clamp(Math.floor(centre - reach) + 1, 0, limit - span);
    let total = 0;
    for (let tap = 0; tap < span; tap++) total += raw[tap] = kernel(Math.abs(first + tap - centre));
    for (let tap = 0; tap < span; tap++) taps.weights[index * span + tap] = Math.round(4096 * (raw[tap] ?? 0) / total);
    taps.starts[index] = first;
  }
  return taps;
}
function catmullRom(distance) {
  if (distance >= 2) return 0;
  return distance < 1 ? (1.5 * distance - 2.5) * distance ** 2 + 1 : ((-0.5 * distance + 2.5) * distance - 4) * distance + 2;
}

// src/video/job/ffmpeg/decode.ts
import { randomBytes } from "node:crypto";
import { availableParallelism } from "node:os";

// src/video/job/ffmpeg/decimation.ts
var CHANGE = { slight: 1200, steady: 3e3, clear: 3e4 };
var GAP = { clear: 0.028, slight: 0.09, settling: 0.2, idle: 0.5 };
var LASTS = { clear: 0.13, slight: 0.15, settling: 0.9 };
function hasSteadyRate({ packets }) {
  return packets.every((packet, index) => packet.ms - (packets[index - 1] ?? packet).ms <= 1e3 * LASTS.clear);
}
function decimationExpression({ keepsAllChanges }, { width, height }, keepFrom) {
  const exceeds = (sum) => `gt(scene,${(sum / (100 * width * height)).toFixed(12)})`;
  const during = (register, seconds, gap) => `lte(t-ld(${register}),${seconds})*gte(t-prev_selected_t,${gap})`;
  const slight = exceeds(CHANGE.slight);
  const clear = exceeds(keepsAllChanges ? CHANGE.slight : CHANGE.clear);
  const goesOn = `${exceeds(CHANGE.steady)}*lte(t-ld(1),${LASTS.clear})`;
  const reasons = [
    "isnan(prev_selected_t)",
    `gte(t,${keepFrom})`,
    // The first frame of a change is always kept, since it may be the only one.
    `${slight}*gt(t-ld(2),${LASTS.slight})`,
    `${clear}*gt(t-ld(3),${LASTS.clear})`,
    during(1, LASTS.clear, GAP.clear),
    during(0, LASTS.slight, GAP.slight),
    during(0, LASTS.settling, GAP.settling),
    `gte(t-prev_selected_t,${GAP.idle})`
  ];
  return ["st(2,ld(0))", "st(3,ld(1))", `if(${slight},st(0,t))`, `if(${clear}+${goesOn},st(1,t))`, `gt(${reasons.join("+")},0)`].join(";");
}

// src/video/job/ffmpeg/decode.ts
var TIMEOUT_MS2 = 30 * 6e4;
var SILENCE_MS = 9e4;
var SCAN_THREADS = clamp(availableParallelism(), 8, 16);
var TIME_SLACK_MS = 0.25;
var ERROR_LINE = /^(?:\[[^\]]*\] )*\[(?:error|fatal)\] /;
var OUTPUT_CLOCK = /non monotonically increasing dts to muxer/;
var BROKEN_PICTURE = /error while decoding|Error splitting the input/i;
var INDEXED = /* @__PURE__ */ new Set(["mov", "matroska"]);
var PLAIN_LOG = { AV_LOG_FORCE_NOCOLOR: "1", FFREPORT: void 0 };
var ON_GREY = "format=yuva420p,split[ground][top];[ground]lutyuv=y=126:u=128:v=128:a=255[grey];[grey][top]overlay";
async function decode(video, decoding, signal, take) {
  const { source, originMs } = video.track;
  const { width, height } = decoding.view.size;
  let errors = "";
  let frames = 0;
  let damaged = false;
  const logger = `showinfo@t${randomBytes(8).toString("hex")}`;
  async function read({ stdout, stderr, stop }) {
    let silent = false;
    let isTaking = false;
    const watchdog = setTimeout(() => {
      if (isTaking) return;
      silent = true;
      stop();
    }, SILENCE_MS);
    const nextTime = readLog(stderr, logger, (line) => {
      errors = `${errors}${line}
`.slice(0, 2e3);
      damaged ||= frames > 0 && !decoding.skip || INDEXED.has(video.container) && BROKEN_PICTURE.test(line);
    });
    try {
      for await (const data of chunksOf(stdout, width * height * 3 / 2, decoding.spare)) {
        frames++;
        const microseconds = await nextTime();
        const ms = Math.round(microseconds - originMs * 1e3) / 1e3;
        isTaking = true;
        const wantsMore = Number.isNaN(ms) || await take({ ms, width, height, data });
        isTaking = false;
        watchdog.refresh();
        if (!wantsMore) {
          stop();
          return "enough";
        }
      }
    } catch (error) {
      if (!silent) throw error;
    } finally {
      clearTimeout(watchdog);
    }
    return silent ? "silent" : "ended";
  }
  const options = { signal, timeoutMs: TIMEOUT_MS2, env: PLAIN_LOG };
  const finished = await streamProcess(source.programs.ffmpeg, argumentsFor(video, decoding, logger), options, read);
  if (finished.output === "silent") throw new Error(`ffmpeg gave no frame of ${source.label} for ${SILENCE_MS / 1e3} s and was stopped.`);
  if (finished.output === "enough" || finished.exitCode === 0) return damaged;
  if (frames > 0 && finished.exitCode !== null && finished.exitCode !== 255) return true;
  throw failureOf("ffmpeg", source, { ...finished, stderr: errors });
}
function argumentsFor(video, decoding, logger) {
  const { skip, threads } = decoding;
  return [
    ["-nostdin", "-hide_banner", "-nostats", "-loglevel", "repeat+level+info", "-copyts"],
    // The decoder's threads already fill the machine; more for the scaler only contend with them.
    ["-filter_threads", "1", "-threads", String(threads ?? 0)],
    video.alpha?.decoder ? ["-c:v", video.alpha.decoder] : [],
    // A GIF's pixels are clear or not, so its decoder can fill in the ground, at no cost.
    video.codec === "gif" ? ["-trans_color", "0xff808080"] : [],
    skip ? ["-skip_frame", skip] : [],
    video.x264Build ? ["-x264_build", video.x264Build] : [],
    // Smoothing block edges is a tenth of the work, and cannot be seen at half size in a B frame, whose errors do not add up.
    isHalved(video, decoding.view) ? ["-skip_loop_filter", "bidir"] : [],
    // An MP4's header says all that is needed, which spares decoding a frame only to find that out.
    video.container === "mov" && video.codec === "h264" ? ["-nofind_stream_info"] : [],
    seekArguments(video, decoding),
    inputArguments(video.track.source),
    [
      "-map",
      `0:${video.track.stream}`,
      "-vf",
      `${filtersFor(video, decoding)},${logger}=checksum=0`,
      video.oldFfmpeg ? "-vsync" : "-fps_mode",
      "passthrough"
    ],
    ["-threads", "1", "-flush_packets", "1", "-f", "rawvideo", "pipe:1"]
  ].flat();
}
function isHalved({ width, codec }, { crop, size }) {
  return codec === "h264" && width * (crop?.w ?? 1) >= 2 * size.width;
}
function seekArguments({ container, track }, { list: { packets }, fromMs }) {
  const keyIndex = keyBefore(packets, indexAt(packets, fromMs + TIME_SLACK_MS));
  const keyMs = packets[keyIndex]?.ms ?? 0;
  const hasRoom = !packets.slice(keyIndex + 1, indexAt(packets, keyMs + 500) + 1).some((packet) => packet.key);
  const aimMs = container === "mov" ? keyMs + 1 : container === "matroska" ? keyMs + (hasRoom ? 140 : 1) : keyMs - 1e3;
  if (!track.timed || keyMs < 500 || aimMs <= 0) return [];
  return ["-seek_timestamp", "1", "-noaccurate_seek", "-ss", ((track.originMs + aimMs) / 1e3).toFixed(3)];
}
function filtersFor(video, decoding) {
  const { track, interlaced } = video;
  const { view, list, fromMs, timesMs, decimation } = decoding;
  const { crop } = view;
  const clock = (ms) => ((track.originMs + ms - TIME_SLACK_MS) / 1e3).toFixed(6);
  const part = (value) => value.toFixed(6);
  const source = sizeOf(toPixels(crop ?? WHOLE, video));
  const isDecimated = decimation && hasSteadyRate(list) && !hasAlpha(video);
  return [
    !track.timed && `settb=AVTB,setpts=N*${track.frameMs * 1e3}`,
    interlaced && "yadif=deint=interlaced",
    `select='${timesMs ? firstAtOrAfter(timesMs.map(clock)) : `gte(t,${clock(fromMs)})`}'`,
    crop && `crop='max(2,iw*${part(crop.w)})':'max(2,ih*${part(crop.h)})':iw*${part(crop.x)}:ih*${part(crop.y)}`,
    isDecimated && `select='${decimationExpression(decimation, source, clock(decimation.keepFromMs))}'`,
    // Losing an odd row or column is better than blurring all the others to fit it in.
    decimation && `crop='max(2,2*trunc(iw/2))':'max(2,2*trunc(ih/2))':0:0`,
    ...scalingFilters(video, view.size)
  ].filter(Boolean).join(",");
}
function hasAlpha({ alpha, codec }) {
  return alpha !== void 0 && codec !== "gif";
}
function scalingFilters(video, { width, height }) {
  const { colour, codec } = video;
  const scaled = (full, natural) => `'if(gt(${natural},${full - 3}),${full},max(2,2*trunc(${natural}/2)))'`;
  const flags = colour.hdr ? "area+accurate_rnd" : "area";
  const matrices = `in_color_matrix=${colour.matrix}:out_color_matrix=${colour.matrix}`;
  return [
    // ffmpeg converts this order of colours twice as fast.
    ...codec === "gif" ? ["format=bgr24"] : [],
    `scale=${scaled(width, `${height}*dar`)}:${scaled(height, `${width}/dar`)}:flags=${flags}:out_range=tv:${matrices}`,
    ...hasAlpha(video) ? [ON_GREY] : [],
    `format=yuv420p,pad=${width}:${height}:-1:-1:gray,settb=AVTB`
  ];
}
function firstAtOrAfter(times) {
  if (times.length === 1) return `gte(t,${times[0]})*not(gte(prev_t,${times[0]}))`;
  const half = times.length >> 1;
  return `if(lt(t,${times[half]}),${firstAtOrAfter(times.slice(0, half))},${firstAtOrAfter(times.slice(half))})`;
}
function readLog(stderr, logger, onError) {
  const frameLine = new RegExp(`${logger.slice(logger.indexOf("@") + 1)} @ \\w+\\] \\[info\\] n: *\\d+ pts: *(\\S+)`);
  const times = [];
  let unfinished = "";
  let wake = () => {
  };
  stderr.on("close", () => wake());
  stderr.on("data", (text) => {
    const lines = (unfinished + text).split(/\r?\n/);
    unfinished = lines.pop() ?? "";
    for (const line of lines) {
      const time = frameLine.exec(line)?.[1];
      if (time !== void 0) times.push(Number(time));
      else if (ERROR_LINE.test(line) && !OUTPUT_CLOCK.test(line)) onError(line);
    }
    wake();
  });
  return async () => {
    while (times.length === 0 && !stderr.closed) await new Promise((resolve) => wake = resolve);
    return times.shift() ?? Number.NaN;
  };
}
async function* chunksOf(stream, size, spare = []) {
  const empty = () => spare.pop() ?? new Uint8Array(Buffer.allocUnsafeSlow(size).buffer);
  let chunk = empty();
  let filled = 0;
  for await (const piece of stream) {
    for (let used = 0; used < piece.length; ) {
      const copied = piece.copy(chunk, filled, used);
      used += copied;
      filled += copied;
      if (filled < size) continue;
      yield chunk;
      chunk = empty();
      filled = 0;
    }
    if (piece.length === piece.buffer.byteLength && piece.length > Buffer.poolSize) piece.buffer.transfer(0);
  }
}

export {
  isListedWhole,
  listPackets,
  listEnding,
  indexAt,
  keyBefore,
  GRID,
  BORDER,
  MAX_IMAGE_TOKENS,
  badgeHeight,
  imageTokens,
  onGrid,
  SQUARE_TOKENS,
  RIGHT_HALF,
  BADGE_SCALE,
  ROOM,
  isStrip,
  layoutFor,
  nextGroup,
  largeLayout,
  costOf,
  exceeded,
  spend,
  base64Length,
  DAMAGE_NOTICE,
  styleOf,
  windowOf,
  lateNotice,
  listLine,
  hasSteadyRate,
  SCAN_THREADS,
  TIME_SLACK_MS,
  decode,
  resample,
  planesOf,
  halve
};
