import {
  isScreenRecording
} from "./chunk-5WPAQBHK.js";
import {
  screenText
} from "./chunk-JDOJMDMO.js";
import "./chunk-IVU4AVCP.js";
import "./chunk-O7RDEY2O.js";
import "./chunk-W3XYW226.js";
import "./chunk-3MK6E6JE.js";
import "./chunk-KACTWSAO.js";
import "./chunk-BYTODAQW.js";
import "./chunk-HFOLIPKZ.js";
import {
  windowOf
} from "./chunk-Z7M5LQ2D.js";
import "./chunk-T5VMKS7B.js";
import "./chunk-A36ZDS6E.js";
import "./chunk-UJ65TLGJ.js";
import "./chunk-FS3HPEZY.js";
import "./chunk-SKVCM42Q.js";
import "./chunk-3YVEXREP.js";
import "./chunk-TZYHGVV2.js";
import "./chunk-QLBROXTX.js";
import {
  formatCall
} from "./chunk-I7DZQ5DW.js";
import "./chunk-CIWIQ4UT.js";
import "./chunk-HSLCLX4R.js";

// src/video/shared/tool-name.ts
var TOOL_NAME = "dsh-pf-stream";

// src/video/job/actions/query.ts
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
    lines: speechWasSearched ? [...said.lines, `On screen: ${shown.summary}`, ...shown.lines, ...moreOnScreen] : [...shown.lines, `Speech: ${said.summary}`, ...video.audioStreams.length > 0 ? said.lines : []],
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
