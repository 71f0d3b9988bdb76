// src/video/job/actions/transcript.ts
import { byteLength, clip, plural } from "../../../core/reply.js";
import { formatTime, spread, toSeconds } from "../../shared/time.js";
import "./job.js";
var PAGE_BYTES = 7e3;
var SAMPLE = { cues: 8, bytes: 140 };
function transcript({ request, video }, subtitles) {
  const { window, query, offset } = request;
  if (subtitles.source === void 0) {
    const remedy = video.audioStreams.length > 0 ? "Its audio was not heard" : "It has no sound";
    const lines = [`${remedy}. If there is an SRT, VTT or ASS file for it, give that as "subtitles".`];
    return { summary: "no subtitles.", lines: subtitles.problem ? [subtitles.problem, ...lines] : lines, pngs: [], value: { cues: [] } };
  }
  const inWindow = window ? cuesIn(subtitles.cues, window) : subtitles.cues;
  const matching = query === void 0 ? inWindow : search(inWindow, query);
  if (offset > 0 && offset >= matching.length)
    throw new Error(`offset ${offset} is past the end (${matching.length}). Omit it to start again.`);
  let bytes = 0;
  const rest = matching.slice(offset);
  const overflow = rest.findIndex((cue) => (bytes += byteLength(cueLine(cue)) + 1) > PAGE_BYTES);
  const cues = overflow < 0 ? rest : rest.slice(0, overflow);
  const end = offset + cues.length;
  const found = `${plural(matching.length, "subtitle")}${query === void 0 ? "" : ` with ${JSON.stringify(query)}`}${window ? " in that window" : ""}`;
  const next = {
    ...window && { start_time: toSeconds(window.startMs) },
    ...window && Number.isFinite(window.endMs) && { end_time: toSeconds(window.endMs) },
    intent: { action: "transcript", query, offset: end }
  };
  return {
    summary: `${found}, from ${subtitles.source}${cues.length < matching.length ? `; ${offset + 1}-${end} shown` : ""}`,
    lines: [...cues.map(cueLine), ...otherFiles(subtitles)],
    next: end < matching.length ? next : void 0,
    pngs: [],
    value: { cues, total: matching.length }
  };
}
function speechLines({ video }, { cues, source, problem }, span) {
  const problems = problem ? [problem] : [];
  if (source === void 0) return video.audioStreams.length > 0 ? [...problems, "The audio was not heard: no subtitles."] : problems;
  const said = cuesIn(cues, span);
  const positions = spread({ startMs: 0, endMs: said.length - 1 }, Math.min(said.length, SAMPLE.cues));
  const lines = positions.flatMap((position) => said[Math.round(position)] ?? []).map((cue) => `Subtitle ${cueLine({ ...cue, text: clip(cue.text, SAMPLE.bytes) })}`);
  const more = said.length - lines.length;
  return [...lines, ...more > 0 ? [`${more} more subtitles here: use intent {"action":"transcript"}.`] : []];
}
function otherFiles({ others }) {
  return others.length > 0 ? [`Other subtitle files beside it: ${others.slice(0, 6).join(", ")}`] : [];
}
function cuesIn(cues, { startMs, endMs }) {
  return cues.filter((cue) => cue.startMs <= endMs && (cue.endMs > startMs || cue.startMs === startMs));
}
function cueLine({ startMs, text }) {
  return `${formatTime(startMs)}: ${JSON.stringify(text)}`;
}
function search(cues, query) {
  const fold = (text) => text.normalize("NFKD").replaceAll(new RegExp("\\p{Diacritic}|['’]", "gu"), "").toLowerCase();
  const words = fold(query).split(/\s+/);
  const texts = cues.map((cue) => fold(cue.text));
  const hasAll = (text = "") => words.every((word) => text.includes(word));
  const straddles = (index) => !hasAll(texts[index]) && !hasAll(texts[index + 1]) && `${texts[index] ?? ""} ${texts[index + 1] ?? ""}`.includes(words.join(" "));
  return cues.filter((_, index) => hasAll(texts[index]) || straddles(index) || straddles(index - 1));
}
export {
  otherFiles,
  speechLines,
  transcript
};
