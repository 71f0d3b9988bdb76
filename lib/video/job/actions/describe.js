// src/video/job/actions/describe.ts
import { oneLine, plural } from "../../../core/reply.js";
import { formatTime } from "../../shared/time.js";
import { DAMAGE_NOTICE, listLine } from "./job.js";
import { otherFiles } from "./transcript.js";
var FAMILIES = { mov: "mp4/mov", matroska: "mkv/webm" };
var USUAL_OVERRUN_MS = 500;
function describe({ video }, subtitles) {
  const { width, height, codedWidth, codedHeight, rotation, frameCount, colour, decimals } = video;
  const facts = [
    `${width}x${height}`,
    formatTime(video.durationMs, decimals),
    `${video.avgFps} fps`,
    frameCount !== void 0 && plural(frameCount, "frame"),
    `last frame at ${formatTime(video.lastPtsMs, decimals)}`,
    `${video.codec} in ${FAMILIES[video.container] ?? video.container}`,
    (codedWidth !== width || codedHeight !== height) && `stored as ${codedWidth}x${codedHeight}`,
    rotation !== 0 && `rotation ${rotation}`,
    video.interlaced && "interlaced",
    colour.hdr && `HDR (${colour.hdr}), shown tone-mapped`
  ];
  const streams = (all) => all.map(({ codec, language }) => oneLine(language ? `${codec} (${language})` : codec, 40));
  const lines = [
    ...video.audioStreams.length > 0 ? listLine("Audio, which is not heard", streams(video.audioStreams), 6) : ["No audio."],
    ...listLine("Subtitle tracks", streams(video.subtitleStreams), 6),
    subtitles.source ? `${plural(subtitles.cues.length, "subtitle")} from ${subtitles.source}.` : subtitles.problem ?? "No subtitles.",
    ...otherFiles(subtitles),
    ...fileNotices(video, true)
  ];
  return { summary: facts.filter(Boolean).join(", "), lines, pngs: [], value: {} };
}
function fileNotices({ damaged, containerDurationMs = 0, durationMs, lastPtsMs, decimals }, reachesEnd) {
  const endsEarly = reachesEnd && containerDurationMs > durationMs + USUAL_OVERRUN_MS;
  return [
    ...endsEarly ? [`The last frame is at ${formatTime(lastPtsMs, decimals)}, although the file runs to ${formatTime(containerDurationMs)}.`] : [],
    ...damaged ? [DAMAGE_NOTICE] : []
  ];
}
export {
  describe,
  fileNotices
};
