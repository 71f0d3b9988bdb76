import {
  runProcess
} from "./chunk-QLBROXTX.js";
import {
  oneLine
} from "./chunk-I7DZQ5DW.js";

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
  inputArguments,
  readWith,
  failureOf
};
