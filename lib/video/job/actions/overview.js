// src/video/job/actions/overview.ts
import { plural } from "../../../core/reply.js";
import { costOf } from "../../shared/budget.js";
import { formatBox } from "../canvas/packet.js";
import { sha256 } from "../canvas/raster.js";
import { resample } from "../canvas/resample.js";
import { capacityOf, cellBox, cellFor, cellPicture, planSheets, renderSheet } from "../canvas/sheet.js";
import { extract } from "../ffmpeg/extract.js";
import { listPackets } from "../ffmpeg/packets.js";
import { clamp, sizeOf, toPixels, WHOLE } from "../../shared/geometry.js";
import { lookAt, novelty, thumbOf } from "../signal/look.js";
import { differingCells } from "../signal/pixels.js";
import { scan, scanView } from "../signal/scan.js";
import { blankOf, isScreen } from "../signal/scene.js";
import { baseline } from "../signal/tuning.js";
import { formatSpan, formatTime } from "../../shared/time.js";
import { DAMAGE_NOTICE, lateNotice, listLine, styleOf, windowOf } from "./job.js";
import { chooseMoments } from "./moments.js";
import { cutsOf, noteLines } from "./notes.js";
import { skim } from "./skim.js";
var FULL_SCAN_MS = 15e4;
var USUAL_CELLS = { least: 6, most: 96 };
var KEYS_PER_CELL = 2;
var ESSENTIAL = /* @__PURE__ */ new Set(["first", "cut", "jolt", "screen", "scroll", "final"]);
var CELL_THRESHOLD = 14;
async function overview(job) {
  const { video, request, config, crop } = job;
  const span = windowOf(job);
  const lengthMs = span.endMs - span.startMs;
  const shape = sizeOf(toPixels(crop ?? WHOLE, video));
  const asked = request.frameCount ?? (request.intervalMs && Math.floor(lengthMs / request.intervalMs) + 1);
  const usual = Math.min(
    config.maxFramesPerCall,
    asked ?? Math.round(clamp(3 * Math.sqrt(lengthMs / 1e3), USUAL_CELLS.least, USUAL_CELLS.most))
  );
  const isFullScan = lengthMs <= FULL_SCAN_MS;
  const survey = await (isFullScan ? scanEveryFrame : skimKeyframes)(job, span, cellPicture(shape), usual);
  const essential = survey.moments.filter((moment) => moment.essential).length;
  const wanted = asked || !isFullScan ? usual : Math.max(usual, essential + Math.ceil(usual / 3));
  const most = Math.min(survey.moments.length, config.maxFramesPerCall, asked ?? Infinity);
  const layouts = layoutsFor(job, shape, Math.min(wanted, most));
  const chosen = chooseMoments(
    survey.moments,
    Math.min(
      most,
      layouts.map(capacityOf).reduce((sum, cells) => sum + cells, 0)
    )
  );
  const sheets = await makeSheets(
    job,
    layouts,
    chosen.map(({ frame }) => frame)
  );
  const leftOut = essential - chosen.filter((moment) => moment.essential).length;
  const covered = { startMs: span.startMs, endMs: span.endMs < video.lastPtsMs ? span.endMs : video.durationMs };
  const range = `${formatSpan(covered, video.decimals)} of ${formatTime(video.durationMs, video.decimals)}`;
  return {
    summary: `overview of ${range}, ${plural(chosen.length, "moment")}${crop ? `, ROI:${formatBox(crop)}` : ""}`,
    lines: [
      ...sheets.map(({ record }) => record.hint),
      ...noteLines(survey.notes, video.decimals),
      ...lateNotice(job, [request.window?.startMs ?? 0]),
      ...leftOut > 0 ? [`${leftOut} more shots or screens did not fit. A narrower window shows them.`] : [],
      ...survey.lines,
      ...survey.onScreen ? ['If there is text to read, stream with intent {"focus":"detail"}.'] : []
    ],
    span: covered,
    pngs: sheets.flatMap(({ png }) => png ?? []),
    value: { sheets: sheets.map(({ record }) => record), everyFrameScanned: isFullScan, cutsMs: cutsOf(survey.notes), notes: survey.notes }
  };
}
function layoutsFor({ budget }, shape, cells) {
  const tokens = Math.min(budget.imageTokens, budget.tokens - costOf(0, cells, false).textTokens);
  return planSheets(cellFor(shape), cells, { images: budget.images, tokens, edge: budget.edge });
}
async function scanEveryFrame({ video, request, config, crop, signal }, span, size, cells) {
  const { view, reduction } = scanView(video, crop, request.intent.focus, config.streamWorkMaxEdge);
  const lengthMs = span.endMs - span.startMs;
  const moments = /* @__PURE__ */ new Map();
  let [frames, screenFrames, lastMs] = [0, 0, -Infinity];
  function add(whole, essential) {
    const frame = { ...size, data: resample(whole, size).data.slice(), ms: whole.ms };
    moments.set(frame.ms, { frame, thumb: thumbOf(lookAt(frame)), essential });
    lastMs = Math.max(lastMs, frame.ms);
  }
  function collect(sampler2, isOver = false) {
    for (const { frame, event } of sampler2.choices.splice(0)) add(frame, ESSENTIAL.has(event));
    const { last, onScreen, phase } = sampler2;
    const isDue = isOver ? last.frame.ms > lastMs : last.frame.ms - lastMs >= lengthMs / cells;
    if (isDue && !onScreen && phase !== "SWITCH" && (isOver || last.jump > 0)) add(last.frame, false);
    frames++;
    screenFrames += Number(onScreen);
    return true;
  }
  const setup = { base: baseline(request.intent.focus, request.intent.mode, lengthMs), reduction, mayZoom: false };
  const { sampler, damaged } = await scan(video, { view, span, setup, resumed: void 0, proceed: collect }, signal);
  collect(sampler, true);
  const inOrder = [...moments.values()].sort((a, b) => a.frame.ms - b.frame.ms);
  return { moments: inOrder, notes: sampler.notes, lines: damaged ? [DAMAGE_NOTICE] : [], onScreen: screenFrames > frames / 2 };
}
async function skimKeyframes({ video, crop, signal }, span, size, cells) {
  const list = await listPackets(video.track, [span], signal);
  const { wanted, unseen } = skim(list.packets, span, KEYS_PER_CELL * Math.max(cells, USUAL_CELLS.least));
  const looks = [];
  const damaged = await extract(video, { list, wanted, view: { crop, size } }, signal, (frame) => looks.push(lookAt(frame)));
  if (looks.length === 0) throw new Error(`No frame of ${video.track.source.label} could be decoded: the file is damaged.`);
  looks.sort((a, b) => a.frame.ms - b.frame.ms);
  const samples = [0.25, 0.5, 0.75].flatMap((share) => looks[Math.floor(share * looks.length)] ?? []);
  const onScreen = samples.filter((look) => !blankOf(look) && isScreen(look)).length >= 2;
  const biggest = unseen.slice(0, 12).sort((a, b) => a.ms - b.ms);
  const lines = [
    ...listLine(
      "Sudden changes not pictured",
      biggest.map(({ ms }) => formatTime(ms, video.decimals)),
      12
    ),
    ...damaged || looks.length < 0.9 * wanted.length ? [DAMAGE_NOTICE] : [],
    `Chosen from keyframes, so short events may be missing. With start_time and end_time up to ${FULL_SCAN_MS / 1e3}s apart, every frame is scanned.`
  ];
  return { ...distinctMoments(looks, onScreen), lines, onScreen };
}
function distinctMoments(looks, onScreen) {
  const moments = [];
  const notes = [];
  let kept;
  for (const [index, look] of looks.entries()) {
    const { frame, grid } = look;
    const isSame = kept && index < looks.length - 1 && differingCells(kept.frame, frame, grid, CELL_THRESHOLD, 1).length === 0;
    const type = blankOf(look) ?? (isSame ? "alike" : void 0);
    const open = notes.at(-1);
    if (!type) moments.push({ frame, thumb: thumbOf(look), essential: !kept || onScreen || novelty(kept, look) > 0.5 });
    else if (open?.type === type && open.endMs === looks[index - 1]?.frame.ms) open.endMs = frame.ms;
    else notes.push({ type, startMs: type === "alike" ? kept?.frame.ms ?? frame.ms : frame.ms, endMs: frame.ms });
    if (type !== "alike") kept = type ? void 0 : look;
  }
  return { moments, notes };
}
async function makeSheets(job, layouts, frames) {
  const { video, ids, withImages } = job;
  const style = styleOf(job);
  const waiting = [...frames];
  const maxImageBytes = Math.min(style.maxImageBytes, 3 * job.budget.bytes / 4 / layouts.length - 3);
  const making = layouts.map(async (layout) => {
    const shown = waiting.splice(0, capacityOf(layout));
    const { columns, rows, size, tokens } = layout;
    const sheetId = ++ids.sheet;
    const hint = `[Sheet #${sheetId} | ${columns}x${rows} | ${shown.map(({ ms }) => formatTime(ms, video.decimals)).join(" ")}]`;
    const cells = shown.map(({ ms }, index) => {
      const { x, y, w, h } = cellBox(layout, index);
      return { ptsMs: ms, canvasBox: [x, y, x + w, y + h] };
    });
    const png = withImages ? await renderSheet(layout, shown, { ...style, maxImageBytes }) : void 0;
    return { png, record: { sheetId, columns, rows, ...size, tokens, hint, canvasSha256: png && sha256(png), cells } };
  });
  return Promise.all(making);
}
export {
  overview
};
