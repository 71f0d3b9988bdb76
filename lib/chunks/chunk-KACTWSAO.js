import {
  indexAt,
  keyBefore
} from "./chunk-Z7M5LQ2D.js";
import {
  failureOf,
  inputArguments
} from "./chunk-FS3HPEZY.js";
import {
  WHOLE,
  clamp,
  sizeOf,
  toPixels
} from "./chunk-SKVCM42Q.js";
import {
  streamProcess
} from "./chunk-QLBROXTX.js";

// src/video/job/ffmpeg/decode.ts
import { randomBytes } from "node:crypto";
import { availableParallelism } from "node:os";

// src/video/job/ffmpeg/decimation.ts
var CHANGE = { slight: 1200, steady: 3e3, clear: 3e4 };
var GAP = { clear: 0.028, slight: 0.09, settling: 0.2, idle: 0.5 };
var LASTS = { clear: 0.13, slight: 0.15, settling: 0.9 };
function hasSteadyRate({ frames }) {
  return frames.every((coded, index) => coded.ms - (frames[index - 1] ?? coded).ms <= 1e3 * LASTS.clear);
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
var TIMEOUT_MS = 30 * 6e4;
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
  const options = { signal, timeoutMs: TIMEOUT_MS, env: PLAIN_LOG };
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
function seekArguments({ container, track }, { list: { frames }, fromMs }) {
  const keyIndex = keyBefore(frames, indexAt(frames, fromMs + TIME_SLACK_MS));
  const keyMs = frames[keyIndex]?.ms ?? 0;
  const hasRoom = !frames.slice(keyIndex + 1, indexAt(frames, keyMs + 500) + 1).some((coded) => coded.key);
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
  hasSteadyRate,
  SCAN_THREADS,
  TIME_SLACK_MS,
  decode
};
