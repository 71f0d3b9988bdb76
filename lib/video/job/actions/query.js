// src/video/job/actions/query.ts
import { formatCall } from "../../../core/reply.js";
import { TOOL_NAME } from "../../shared/tool-name.js";
import { isScreenRecording } from "../signal/classify.js";
import { windowOf } from "./job.js";
import { screenText } from "./screen-text.js";
async function addScreenHits(job, said) {
  const { video, request, signal } = job;
  const hasSpeechHits = (said.card?.speech?.length ?? 0) > 0;
  if (hasSpeechHits && !await isScreenRecording(video, windowOf(job), signal)) {
    return { ...said, lines: [...said.lines, "Text in the picture was not searched: action screen_text does that."] };
  }
  const shown = await screenText({ ...job, request: { ...request, offset: 0 } });
  const screenNext = typeof shown.next === "object" ? shown.next : void 0;
  const moreOnScreen = said.next && screenNext ? [`For the rest of the screen: ${callOf(job, screenNext)}`] : [];
  const speechWasSearched = said.value.total !== void 0;
  return {
    summary: speechWasSearched ? said.summary : shown.summary,
    lines: speechWasSearched ? [...said.lines, `On screen: ${shown.summary}`, ...shown.lines, ...moreOnScreen] : [...shown.lines, `Speech: ${said.summary}`, ...said.lines],
    next: said.next ?? screenNext,
    pngs: [],
    value: { ...said.value, ...shown.value },
    card: { ...said.card, ...shown.card },
    lacksModel: shown.lacksModel
  };
}
function callOf({ request }, args) {
  return formatCall(TOOL_NAME, { video_path: request.videoPath, ...args });
}
export {
  addScreenHits
};
