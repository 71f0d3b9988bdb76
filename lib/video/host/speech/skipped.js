// src/video/host/speech/skipped.ts
import { listSome } from "../../../core/reply.js";
import { languageName } from "../../shared/language.js";
import { formatSpan, lengthOf } from "../../shared/time.js";
import { remedyFor } from "./engines.js";
var MAX_GAP_MS = 5e3;
var MAX_NOTES = 3;
var MAX_SPANS = 4;
function describeSkipped(skipped, transcriber, config) {
  const totalMs = (spans) => spans.reduce((sum, span) => sum + lengthOf(span), 0);
  const byLanguage = [...Map.groupBy(skipped, (span) => span.language)].sort(([, a], [, b]) => totalMs(b) - totalMs(a));
  const notes = byLanguage.slice(0, MAX_NOTES).map(([language, spans]) => {
    const times = joinClose(spans).map((span) => formatSpan(span, 1));
    const where = `Not transcribed: ${listSome(times, MAX_SPANS)}`;
    if (language === void 0) return `${where}, which ${transcriber} could not make out.`;
    return `${where}, which sounds like ${languageName(language)}. ${transcriber} lacks it: ${remedyFor(config, language).advice}.`;
  });
  if (byLanguage.length > MAX_NOTES) notes.push("More was not transcribed, in other languages.");
  const retryLanguage = byLanguage.map(([language]) => language).find((language) => language && remedyFor(config, language).canRetry);
  return { notes, retryLanguage };
}
function joinClose(spans) {
  const joined = [];
  for (const { startMs, endMs } of spans) {
    const last = joined.at(-1);
    if (last && startMs - last.endMs < MAX_GAP_MS) last.endMs = endMs;
    else joined.push({ startMs, endMs });
  }
  return joined;
}
export {
  describeSkipped
};
