// src/video/job/subtitles/candidates.ts
import path from "node:path";
import { quoted } from "../../../core/reply.js";
import { languagesIn } from "../../shared/language.js";
import { sourceOf } from "../ffmpeg/probe.js";
import { hasClosedCaptions } from "./closed-captions.js";
import { readFile, readStreamCaptions, readTrack } from "./read.js";
var NOT_DIALOGUE = /(?<![a-z]|non?-)(forced|foreign|signs?|songs?|karaoke|comment(s|ary)|danma?ku|danmu|(live_|re)?chat|chapters|thumbnails|storyboard)(?![a-z])|弹幕|彈幕|评论|評論|强制|強制/i;
var DIALOGUE = /(?<![a-z])(full|dialog(ue)?s?)(?![a-z])/i;
var captioned = /* @__PURE__ */ new WeakMap();
async function listCandidates(media, sidecars, spoken) {
  const source = sourceOf(media);
  const files = sidecars.map(({ name, label }) => fileCandidate(path.join(path.dirname(source.file), name), label));
  const tracks = media.subtitleStreams.filter((stream) => stream.isText).map((stream) => trackCandidate(stream, (signal) => readTrack(source, stream, signal)));
  const picture = "track" in media ? { index: media.track.stream, codec: media.codec } : void 0;
  if (picture && !captioned.has(media)) captioned.set(media, await hasClosedCaptions(source, picture));
  if (picture && captioned.get(media)) {
    tracks.push(trackCandidate({ ...picture, title: "closed captions" }, (signal) => readStreamCaptions(source, picture, signal)));
  }
  const preferences = [
    (candidate) => candidate.isDialogue,
    (candidate) => candidate.track === void 0,
    (candidate) => candidate.track === void 0 && candidate.isDefault,
    (candidate) => candidate.languages.some((code) => spoken.includes(code)),
    (candidate) => candidate.isDefault,
    (candidate) => candidate.languages.includes("en")
  ];
  return [...files, ...tracks].sort((a, b) => preferences.map((holds) => Number(holds(b)) - Number(holds(a))).find(Boolean) ?? 0);
}
function fileCandidate(file, label = "") {
  const name = quoted(path.basename(file), 120);
  const labels = { languages: languagesIn(label), isDialogue: isDialogue(label), isDefault: label === "" };
  return { name, track: void 0, ...labels, read: () => readFile(file, name) };
}
function trackCandidate(stream, read) {
  return {
    name: `embedded ${trackName(stream)}`,
    track: stream.index,
    languages: languagesOf(stream),
    isDialogue: holdsDialogue(stream),
    isDefault: stream.isDefault === true,
    read
  };
}
function trackName({ index, language, title, role }) {
  const labels = [language, title && quoted(title), role].filter(Boolean);
  return `track ${index}${labels.length > 0 ? ` (${labels.join(", ")})` : ""}`;
}
function languagesOf({ language, title = "" }) {
  return languagesIn(language ?? title);
}
function holdsDialogue({ role, title = "" }) {
  return role === void 0 && isDialogue(title);
}
function isDialogue(label) {
  return DIALOGUE.test(label) || !NOT_DIALOGUE.test(label);
}
export {
  fileCandidate,
  holdsDialogue,
  languagesOf,
  listCandidates,
  trackName
};
