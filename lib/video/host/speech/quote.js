// src/video/host/speech/quote.ts
import { sampleCues } from "../../shared/cues.js";
import { formatSpan, windowArguments } from "../../shared/time.js";
var WAIT_MS = { withImages: 6e3, textOnly: 3e4 };
async function quoteSpeech({ config, transcripts }, request, call, withImages) {
  if (config.speechModel === "off") return { cues: [], lines: ["The audio was not heard: no subtitles, and speechModel is off."] };
  const { window } = request;
  const speech = await transcripts.transcribeBriefly(request, call, withImages ? WAIT_MS.withImages : WAIT_MS.textOnly);
  const { cues, lines } = sampleCues(speech?.cues ?? [], "Speech");
  const quotes = cues.length > 0 ? [`Speech is machine-transcribed by ${speech?.transcriber}.`, ...lines] : [];
  const warnings = speech?.notes ?? [];
  const known = [...quotes, ...warnings];
  if (speech && speech.doneUntilMs === void 0) {
    return {
      cues,
      warnings,
      lines: known.length > 0 ? known : [speech.isSilent ? "The sound is silent here." : "No speech was found here."]
    };
  }
  const rest = { startMs: speech?.doneUntilMs ?? window.startMs, endMs: window.endMs };
  const unheard = cues.length > 0 ? `Not all of ${formatSpan(rest, 1)} was heard.` : "The audio was not heard.";
  const args = { ...window.endMs > window.startMs && windowArguments(window), intent: { action: "transcript" } };
  return { cues, warnings: [...warnings, unheard], lines: [...known, `${unheard} For its words, call with ${JSON.stringify(args)}.`] };
}
export {
  quoteSpeech
};
