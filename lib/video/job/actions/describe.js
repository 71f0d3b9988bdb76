// src/video/job/actions/describe.ts
import { plural } from "../../../core/reply.js";
import { trackName } from "../subtitles/candidates.js";
import { formatTime } from "../../shared/time.js";
import { DAMAGE_NOTICE, listLine } from "./job.js";
var FAMILIES = { mov: "mp4/mov", matroska: "mkv/webm" };
var USUAL_OVERRUN_MS = 500;
var MAX_TRACKS = 12;
function describe(media, { subtitles, sound, problems, alternatives }) {
  const tracks = (streams) => streams.map((stream) => `${trackName(stream)} ${stream.codec}`);
  const remedy = sound ? " The transcript action transcribes the sound." : "";
  const lines = [
    ...media.audioStreams.length > 0 ? listLine("Audio", tracks(media.audioStreams), MAX_TRACKS) : ["No audio."],
    ...listLine("Subtitle tracks", tracks(media.subtitleStreams), MAX_TRACKS),
    subtitles ? `${plural(subtitles.cues.length, "subtitle")} from ${subtitles.name}.` : `No subtitles.${remedy}`,
    ...problems,
    ...alternatives,
    ..."track" in media ? fileNotices(media, true) : []
  ];
  return { summary: "track" in media ? describeVideo(media) : describeSound(media), lines, pngs: [], value: {} };
}
function describeSound({ container, containerDurationMs }) {
  return `sound only, ${containerDurationMs ? formatTime(containerDurationMs) : "of unknown length"}, in ${FAMILIES[container] ?? container}`;
}
function describeVideo(video) {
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
  return facts.filter(Boolean).join(", ");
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
