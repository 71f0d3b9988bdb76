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
  listLine,
  windowOf
} from "./chunk-Z7M5LQ2D.js";
import "./chunk-T5VMKS7B.js";
import "./chunk-A36ZDS6E.js";
import "./chunk-UJ65TLGJ.js";
import "./chunk-FS3HPEZY.js";
import "./chunk-SKVCM42Q.js";
import {
  formatTime
} from "./chunk-3YVEXREP.js";
import "./chunk-TZYHGVV2.js";
import "./chunk-QLBROXTX.js";
import "./chunk-I7DZQ5DW.js";
import "./chunk-CIWIQ4UT.js";
import "./chunk-HSLCLX4R.js";

// src/video/job/actions/text-only.ts
var MAX_LISTED_CUTS = 100;
async function withoutPictures(job, watch) {
  const { video, request, signal, screenTextModel: model } = job;
  const text = await screenText({ ...job, request: { ...request, query: void 0 } });
  if (text.lacksModel) {
    if (!("failure" in model)) return text;
    const watched = await watch(job);
    const hints = new Set([...watched.value.packets ?? [], ...watched.value.sheets ?? []].map(({ hint }) => hint));
    return { ...watched, lines: [...watched.lines.filter((line) => !hints.has(line)), model.failure] };
  }
  const span = text.card?.span ?? windowOf(job);
  const isFootage = !await isScreenRecording(video, span, signal);
  const cutsMs = isFootage ? await cutsIn(job, span, watch) : [];
  const cuts = cutsMs.map((ms) => formatTime(ms, video.decimals));
  return {
    ...text,
    lines: [...text.lines, ...listLine("Cuts", cuts, MAX_LISTED_CUTS)],
    next: text.next ?? (span.endMs >= video.lastPtsMs ? "end" : void 0),
    span,
    value: { ...text.value, cutsMs }
  };
}
async function cutsIn(job, window, watch) {
  const budget = { ...job.budget, images: Infinity, imageTokens: Infinity, tokens: Infinity };
  return (await watch({ ...job, budget, request: { ...job.request, window } })).value.cutsMs ?? [];
}
export {
  withoutPictures
};
