// src/video/job/signal/scan.ts
import { packetAt } from "../ffmpeg/extract.js";
import { listPackets } from "../ffmpeg/packets.js";
import { scanFootage } from "./scan-footage.js";
import { scanScreen } from "./scan-screen.js";
function startScan() {
  return { choices: [], notes: [], ms: -Infinity, footage: void 0, screen: void 0 };
}
async function scan(state, job) {
  const { video, span, signal } = job;
  const listAt = (ms) => listPackets(video.track, [{ startMs: ms, endMs: ms }], signal);
  let list = await listAt(span.startMs);
  let fromMs = state.ms > -Infinity ? state.ms : packetAt(video, list, span.startMs)?.ms ?? 0;
  const endMs = span.endMs >= video.lastPtsMs ? Infinity : Math.max(fromMs, span.endMs + 500 / 10 ** video.decimals);
  let onScreen = state.screen !== void 0;
  let damaged = false;
  for (; ; ) {
    const pass = { ...job, list, fromMs, endMs };
    const result = await (onScreen ? scanScreen(state, pass) : scanFootage(state, pass));
    damaged ||= result.damaged;
    if (result.handOverMs === void 0) {
      if (state.ms === -Infinity) throw new Error(`No frame of ${video.track.source.label} could be decoded there: the file is damaged.`);
      return { finished: !result.stopped, atEnd: result.atEnd, damaged };
    }
    if (result.handOverMs > fromMs) list = await listAt(result.handOverMs);
    fromMs = result.handOverMs;
    onScreen = !onScreen;
  }
}
function bytesOf({ choices, footage, screen }) {
  const held = (footage?.last.frame.data.length ?? 0) + (screen?.bytes ?? 0);
  return choices.reduce((sum, { frame }) => sum + frame.data.length, held);
}
export {
  bytesOf,
  scan,
  startScan
};
