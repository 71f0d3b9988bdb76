// src/video/job/actions/screen-text.ts
import { byteLength, plural, quoted } from "../../../core/reply.js";
import { roundBox } from "../../shared/geometry.js";
import { formatSpan, formatTime, windowArguments } from "../../shared/time.js";
import { LEGEND, momentLines } from "../screen-text/format.js";
import { cachedScreenText, readScreenText } from "../screen-text/index.js";
import { search } from "../screen-text/search.js";
import { DAMAGE_NOTICE, lateNotice, windowOf } from "./job.js";
var PAGE_BYTES = 7e3;
var HIT_BYTES = 300;
async function screenText(job) {
  const { video, crop, request, screenTextModel: model } = job;
  const { query, offset } = request;
  const span = windowOf(job);
  const stretch = { video, span, crop };
  const pageOf = (text2) => {
    const { entries, isExact } = query === void 0 ? timeline(text2, offset, video) : hitsOf(text2, query, video);
    const rest = entries.filter(({ ms }) => Math.floor(ms) >= offset);
    const shown2 = firstPage(rest);
    return { text: text2, isExact, shown: shown2, following: rest[shown2.length] };
  };
  let page = pageOf(await cachedScreenText(stretch));
  const needsReading = !page.text.isComplete && !page.following;
  if (needsReading && "paths" in model) page = pageOf(await readScreenText(stretch, model.paths, job));
  const { text, shown, following } = page;
  const lacksModel = needsReading && !("paths" in model);
  const warnings = !lacksModel ? [] : "pending" in model ? [model.pending] : "failure" in model ? [model.failure] : [];
  const covered = { startMs: Math.max(span.startMs, offset), endMs: following?.ms ?? text.readUntilMs };
  const texts = shown.flatMap((entry) => entry.texts);
  const nextOffset = following ? Math.floor(following.ms) : Math.max(offset, Math.floor(shown.at(-1)?.ms ?? -1) + 1);
  const action = request.action === "transcript" ? "screen_text" : request.action;
  const intent = { action, query, offset: nextOffset || void 0, roi_hint: crop && roundBox(crop) };
  const canGoOn = following !== void 0 || !text.isComplete && !("failure" in model);
  return {
    summary: lacksModel && texts.length === 0 ? "the screen cannot be read yet" : summaryOf(page, covered, job),
    lines: [
      ...query === void 0 && shown.length > 0 && offset === 0 ? [LEGEND] : [],
      ...shown.flatMap((entry) => entry.lines),
      ...lateNotice(job, [request.window?.startMs ?? 0]),
      ...text.damaged ? [DAMAGE_NOTICE] : [],
      ...warnings,
      ...!text.isComplete && !following && !lacksModel ? [`The screen from ${formatTime(text.readUntilMs)} on is still to be read.`] : []
    ],
    next: canGoOn ? { ...windowArguments(request.window), intent } : void 0,
    pngs: [],
    value: { screenText: texts, readUntilMs: text.readUntilMs },
    card: { screenText: texts, span: covered, ...lacksModel && { warnings } },
    lacksModel
  };
}
function summaryOf({ shown, isExact }, covered, job) {
  const { video, request } = job;
  const { query } = request;
  const endMs = covered.endMs >= video.lastPtsMs ? video.durationMs : covered.endMs;
  const where = `${formatSpan({ ...covered, endMs }, video.decimals)} of ${formatTime(video.durationMs, video.decimals)}`;
  if (query === void 0) return `${shown.length > 0 ? "text" : "no new text"} on screen, ${where}`;
  if (request.offset > 0 && shown.length === 0) return `no further line on screen with ${quoted(query)} in ${where}`;
  if (isExact) return `${plural(shown.length, "line")} on screen with ${quoted(query)}, machine-read, in ${where}`;
  return `no line on screen with ${quoted(query)} in ${where}${shown.length > 0 ? "; these come near it, and may be misread" : ""}`;
}
function timeline(text, fromMs, video) {
  const entries = text.moments(fromMs).map((moment) => ({
    ms: moment.ms,
    lines: [`${formatTime(moment.ms, video.decimals)}:`, ...momentLines(moment)],
    texts: moment.rows.filter((row) => row.kind !== "back").map(({ text: text2, startMs, endMs }) => ({ text: text2, startMs, endMs }))
  }));
  return { entries, isExact: true };
}
function hitsOf(text, query, { decimals }) {
  const { hits, isExact } = search(text.sightings, query);
  const entries = hits.map((hit) => {
    const line = `${formatTime(hit.startMs, decimals)}: ${quoted(hit.text, HIT_BYTES)} (on screen until ${hit.endMs >= text.readUntilMs ? "at least " : ""}${formatTime(hit.endMs, decimals)})`;
    return { ms: hit.startMs, lines: [line], texts: [hit] };
  });
  return { entries, isExact };
}
function firstPage(entries) {
  let bytes = 0;
  let end = 0;
  for (const [index, entry] of entries.entries()) {
    if (index > 0 && Math.floor(entry.ms) > Math.floor(entries[index - 1]?.ms ?? 0)) end = index;
    bytes += byteLength(entry.lines.join("\n")) + 1;
    if (bytes > PAGE_BYTES && end > 0) return entries.slice(0, end);
  }
  return [...entries];
}
export {
  screenText
};
