import {
  baseline,
  cutEvents,
  cutsOf,
  noteLines,
  scan,
  startScan
} from "./chunk-FIYVU57K.js";
import {
  blankOf,
  isScreen
} from "./chunk-O7RDEY2O.js";
import {
  extract
} from "./chunk-W3XYW226.js";
import {
  cellComparer,
  downsample,
  inexactCells,
  novelty,
  thumbnailOf,
  withMinimumEdge
} from "./chunk-3MK6E6JE.js";
import "./chunk-KACTWSAO.js";
import {
  createRaster,
  drawBadge,
  drawPicture,
  drawSeparator,
  encodePng,
  formatBox,
  sha256
} from "./chunk-M3EGLQB3.js";
import {
  planesOf,
  resample
} from "./chunk-BYTODAQW.js";
import {
  DAMAGE_NOTICE,
  costOf,
  exceeded,
  indexAt,
  lateNotice,
  listFrames,
  listLine,
  spend,
  styleOf,
  windowOf
} from "./chunk-Z7M5LQ2D.js";
import {
  BORDER,
  GRID,
  MAX_IMAGE_TOKENS,
  badgeHeight,
  imageTokens,
  onGrid
} from "./chunk-T5VMKS7B.js";
import "./chunk-FS3HPEZY.js";
import {
  WHOLE,
  clamp,
  fit,
  sizeOf,
  toPixels
} from "./chunk-SKVCM42Q.js";
import {
  formatSpan,
  formatTime,
  spread
} from "./chunk-3YVEXREP.js";
import "./chunk-TZYHGVV2.js";
import "./chunk-QLBROXTX.js";
import {
  plural
} from "./chunk-I7DZQ5DW.js";
import "./chunk-CIWIQ4UT.js";

// src/video/job/canvas/sheet.ts
var PICTURE_PIXELS = 54e3;
var BADGE_SCALE = 2;
var MARGIN = { width: 2 * BORDER, height: 2 * BORDER + badgeHeight(BADGE_SCALE) };
var MIN_CELL_WIDTH = 3 * GRID;
var MAX_CELL_EDGE = 16 * GRID;
function cellFor({ width, height }) {
  const across = clamp(Math.round(Math.sqrt(PICTURE_PIXELS * width / height)), MIN_CELL_WIDTH, MAX_CELL_EDGE);
  return { width: across + MARGIN.width, height: clamp(Math.round(across * height / width), GRID / 2, MAX_CELL_EDGE) + MARGIN.height };
}
function cellPicture(shape) {
  const { width, height } = cellFor(shape);
  return fit(shape, { width: width - MARGIN.width, height: height - MARGIN.height });
}
function planSheets(cell, count, budget) {
  const sheets = [];
  const all = layoutsFor(cell, budget.edge);
  for (let left = count, rest = budget; left > 0; ) {
    const missing = (layout) => Math.max(0, left - capacityOf(layout));
    const cost = ({ tokens, size }) => tokens * (1 + 0.04 * Math.abs(Math.log(size.width / size.height)));
    const [best] = all.filter((layout) => !exceeded(rest, costOf(layout.tokens, 0, false))).sort((a, b) => missing(a) - missing(b) || cost(a) - cost(b));
    if (!best) break;
    sheets.push(best);
    left -= capacityOf(best);
    rest = spend(rest, costOf(best.tokens, 0, false));
  }
  return sheets;
}
function capacityOf({ columns, rows }) {
  return columns * rows;
}
function layoutsFor(cell, maxEdge) {
  const counts = (length) => Array.from({ length: Math.floor(Math.min(maxEdge, 2e3) / length) }, (_, index) => index + 1);
  return counts(cell.width).flatMap(
    (columns) => counts(cell.height).map((rows) => {
      const size = onGrid({ width: columns * cell.width, height: rows * cell.height });
      return { columns, rows, cell, size, tokens: imageTokens(size) };
    })
  ).filter(({ size, tokens }) => tokens <= MAX_IMAGE_TOKENS && size.height <= maxEdge);
}
function cellBox({ columns, cell }, index) {
  return { x: index % columns * cell.width, y: Math.floor(index / columns) * cell.height, w: cell.width, h: cell.height };
}
function renderSheet(layout, frames, { video, badges, maxImageBytes }) {
  const raster = createRaster(layout.size);
  for (const [index, frame] of frames.entries()) {
    const box = cellBox(layout, index);
    drawPicture(raster, planesOf(frame), box.x + (box.w - frame.width >> 1), box.y + MARGIN.height - BORDER, video.colour);
    drawSeparator(raster, box);
    const corner = { x: box.x + BORDER, y: box.y + BORDER, maxWidth: box.w - 2 * BORDER };
    if (badges) drawBadge(raster, formatTime(frame.ms, video.decimals), corner, BADGE_SCALE);
  }
  return encodePng(raster, maxImageBytes);
}

// src/video/job/actions/moments.ts
var LONGEST_GAP = 3;
function chooseMoments(moments, count) {
  const [first, last] = [moments[0], moments.at(-1)];
  if (!first || !last || moments.length <= count) return [...moments];
  if (count === 1) return [first];
  const required = /* @__PURE__ */ new Set([first, last, ...moments.filter((moment) => moment.essential)]);
  const chosen = required.size <= count ? required : /* @__PURE__ */ new Set([first, last]);
  const longestMs = LONGEST_GAP * (last.frame.ms - first.frame.ms) / count;
  const gaps = gapsOf(moments, chosen).map((gap) => withBest(gap, longestMs));
  while (chosen.size < count) {
    const gap = gaps.reduce((a, b) => b.worth > a.worth ? b : a);
    if (!gap.best) break;
    chosen.add(gap.best);
    gaps.splice(gaps.indexOf(gap), 1, ...gapsOf(gap.moments, chosen).map((part) => withBest(part, longestMs)));
  }
  return moments.filter((moment) => chosen.has(moment));
}
function gapsOf(moments, chosen) {
  const marks = moments.flatMap((moment, index) => chosen.has(moment) ? [index] : []);
  return marks.slice(1).map((end, index) => moments.slice(marks[index], end + 1));
}
function withBest(moments, longestMs) {
  const [before, after] = [moments[0], moments.at(-1)];
  let gap = { moments, best: void 0, worth: -1 };
  if (!before || !after) return gap;
  const lengthMs = after.frame.ms - before.frame.ms;
  for (const moment of moments.slice(1, -1)) {
    const apart = Math.min(moment.frame.ms - before.frame.ms, after.frame.ms - moment.frame.ms) / longestMs;
    const fresh = Math.sqrt(Math.min(novelty(before.thumbnail, moment.thumbnail), novelty(after.thumbnail, moment.thumbnail)));
    const halves = lengthMs > longestMs ? 10 + 20 * Math.min(0.3, apart * longestMs / lengthMs) + lengthMs / longestMs : 0;
    const worth = halves + (moment.essential ? 2 : 0) + Math.sqrt(Math.min(1, apart)) * (0.1 + fresh);
    if (worth > gap.worth) gap = { moments, best: moment, worth };
  }
  return gap;
}

// src/video/job/actions/skim.ts
var DECODED_SHARE = 0.1;
var START_FRAMES = 60;
var BURST_MS = 450;
var MIN_BURST_BYTES = 30;
var LONGEST_GAP_MS = 6e4;
function skim(all, span, mostKeys) {
  const [start, end] = [indexAt(all, span.startMs), indexAt(all, span.endMs)];
  const frames = all.slice(start, end + 1);
  const keys = thin(
    frames.filter((coded) => coded.key),
    span,
    mostKeys
  );
  const wanted = /* @__PURE__ */ new Set([...frames.slice(0, 1), ...keys, ...frames.slice(-1)]);
  for (const coded of fillGaps([...wanted], frames, Math.max(LONGEST_GAP_MS, (span.endMs - span.startMs) / 10))) wanted.add(coded);
  const unseen = [];
  const decodedTo = /* @__PURE__ */ new Map();
  let allowance = DECODED_SHARE * frames.length;
  for (const { coded, index, key, hidden } of rankedBursts(frames)) {
    const reached = decodedTo.get(key);
    const cost = reached === void 0 ? index - key + START_FRAMES : Math.max(0, index - reached);
    if (cost <= allowance && wanted.size < 2 * mostKeys) {
      allowance -= cost;
      decodedTo.set(key, Math.max(index, reached ?? 0));
      wanted.add(coded);
    } else if (hidden) unseen.push(coded);
  }
  return { wanted: [...wanted].sort((a, b) => a.ms - b.ms), unseen };
}
function thin(keys, { startMs, endMs }, most) {
  if (keys.length <= most) return [...keys];
  const slots = /* @__PURE__ */ new Map();
  for (const [index, key] of keys.entries()) {
    const slot = Math.floor(most * (key.ms - startMs) / (endMs - startMs + 1));
    const change = Math.abs(Math.log((key.bytes + 1) / ((keys[index - 1] ?? key).bytes + 1)));
    if (change > (slots.get(slot)?.change ?? -1)) slots.set(slot, { key, change });
  }
  return [...slots.values()].map(({ key }) => key);
}
function fillGaps(chosen, frames, longestMs) {
  return chosen.flatMap(({ ms: endMs }, index) => {
    const startMs = chosen[index - 1]?.ms ?? endMs;
    if (endMs - startMs <= longestMs) return [];
    return spread({ startMs, endMs }, Math.ceil(8 * (endMs - startMs) / longestMs)).flatMap((ms) => frames[indexAt(frames, ms)] ?? []);
  });
}
function rankedBursts(frames) {
  const starts = frames.flatMap((coded, index) => coded.key || index === 0 ? [index] : []);
  const bursts = starts.flatMap((key, at) => burstsIn(frames.slice(key, starts[at + 1]), key));
  return bursts.sort((a, b) => b.bytes * (b.hidden ? 4 : 1) - a.bytes * (a.hidden ? 4 : 1));
}
function burstsIn(group, key) {
  const usual = Float64Array.from(group, (coded) => coded.bytes).sort()[Math.floor(0.8 * group.length)] ?? 0;
  const bursts = [];
  for (const [offset, coded] of group.entries()) {
    if (coded.key || coded.bytes < 3 * usual + MIN_BURST_BYTES) continue;
    const joined = coded.ms - (bursts.at(-1)?.coded.ms ?? -Infinity) < BURST_MS ? bursts.pop() : void 0;
    bursts.push({ coded, index: key + offset, key, bytes: coded.bytes + (joined?.bytes ?? 0), hidden: false });
  }
  return bursts.map((burst, index) => ({ ...burst, hidden: index < bursts.length - 1 }));
}

// src/video/job/actions/overview.ts
var FULL_SCAN_MS = 15e4;
var USUAL_CELLS = { least: 6, most: 96 };
var KEYS_PER_CELL = 2;
var MAX_LISTED_FRAMES = 5e5;
var ESSENTIAL = /* @__PURE__ */ new Set(["first", "cut", "jolt", "screen", "scroll", "final"]);
var CELL_THRESHOLD = 14;
var LEGIBLE_REDUCTION = 1.5;
var SMALL_TEXT = 'To read small text, use intent {"action":"screen_text"}, or stream the span that matters.';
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
  const survey = await (isFullScan ? scanEveryFrame : skimKeyframes)(job, span, withMinimumEdge(cellPicture(shape)), usual);
  const essential = survey.moments.filter((moment) => moment.essential).length;
  const wanted = asked || !isFullScan ? usual : Math.max(usual, essential + Math.ceil(usual / 3));
  const most = Math.min(survey.moments.length, config.maxFramesPerCall, asked ?? Infinity);
  const layouts = layoutsFor2(job, shape, Math.min(wanted, most));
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
      ...job.withImages && survey.onScreen && shape.width > LEGIBLE_REDUCTION * cellPicture(shape).width ? [SMALL_TEXT] : []
    ],
    span: covered,
    pngs: sheets.flatMap(({ png }) => png ?? []),
    card: { pictures: sheets.map(({ record }) => ({ timesMs: record.cells.map((cell) => cell.ptsMs) })), events: cutEvents(survey.notes) },
    value: { sheets: sheets.map(({ record }) => record), everyFrameScanned: isFullScan, cutsMs: cutsOf(survey.notes), notes: survey.notes }
  };
}
function layoutsFor2({ budget }, shape, cells) {
  const { textTokens } = costOf(0, cells, false);
  return planSheets(cellFor(shape), cells, { ...budget, tokens: budget.tokens - textTokens });
}
async function scanEveryFrame({ video, request, config, crop, signal, progress }, span, size, cells) {
  const state = startScan();
  const lengthMs = span.endMs - span.startMs;
  const moments = /* @__PURE__ */ new Map();
  let [frames, screenFrames, lastMs] = [0, 0, -Infinity];
  function add(whole, essential) {
    const frame = { ...size, data: resample(whole, size).data.slice(), ms: whole.ms };
    moments.set(frame.ms, { frame, thumbnail: thumbnailOf(downsample(frame)), essential });
    lastMs = Math.max(lastMs, frame.ms);
  }
  function collect(isOver = false) {
    for (const { frame, event } of state.choices.splice(0)) add(frame, ESSENTIAL.has(event));
    frames++;
    screenFrames += Number(state.screen !== void 0);
    progress({ stage: "watch", done: state.ms - span.startMs, total: lengthMs });
    if (!state.footage) return true;
    const { last, phase } = state.footage;
    const isDue = isOver ? last.frame.ms > lastMs : last.frame.ms - lastMs >= lengthMs / cells && last.jump > 0;
    if (isDue && phase !== "SWITCH") add(last.frame, false);
    return true;
  }
  const { intent } = request;
  const footageTuning = baseline(intent.focus, intent.mode, lengthMs);
  const settings = { intent, crop, maxEdge: config.streamWorkMaxEdge, footageTuning, overviewSize: size };
  const { damaged } = await scan(state, { video, span, settings, proceed: () => collect(), signal });
  collect(true);
  const inOrder = [...moments.values()].sort((a, b) => a.frame.ms - b.frame.ms);
  return {
    moments: inOrder,
    notes: state.notes.filter((note) => note.type !== "thinned"),
    lines: damaged ? [DAMAGE_NOTICE] : [],
    onScreen: screenFrames > frames / 2
  };
}
async function skimKeyframes({ video, crop, signal, progress }, span, size, cells) {
  const lengthMs = span.endMs - span.startMs;
  const isListed = lengthMs / video.track.frameMs <= MAX_LISTED_FRAMES;
  const keys = (isListed ? KEYS_PER_CELL : 1) * Math.max(cells, USUAL_CELLS.least);
  const parts = isListed ? [span] : spread(span, keys).map((ms) => ({ startMs: ms, endMs: ms }));
  const list = await listFrames(video.track, parts, signal);
  const { wanted, unseen } = skim(list.frames, span, keys);
  const samples = [];
  const damaged = await extract(video, { list, wanted, view: { crop, size } }, signal, (frame) => {
    samples.push(downsample(frame));
    progress({ stage: "watch", done: lengthMs * samples.length / wanted.length, total: lengthMs });
  });
  if (samples.length === 0) throw new Error(`No frame of ${video.track.source.label} could be decoded: the file is damaged.`);
  samples.sort((a, b) => a.frame.ms - b.frame.ms);
  const probes = [0.25, 0.5, 0.75].flatMap((share) => samples[Math.floor(share * samples.length)] ?? []);
  const onScreen = probes.filter(({ frame }) => isScreen(frame)).length >= 2;
  const biggest = unseen.slice(0, 12).sort((a, b) => a.ms - b.ms);
  const lines = [
    ...listLine(
      "Sudden changes not pictured",
      biggest.map(({ ms }) => formatTime(ms, video.decimals)),
      12
    ),
    ...damaged || samples.length < 0.9 * wanted.length ? [DAMAGE_NOTICE] : [],
    `Chosen from keyframes, so short events may be missing. With start_time and end_time up to ${FULL_SCAN_MS / 1e3}s apart, every frame is scanned.`
  ];
  return { ...distinctMoments(samples, onScreen), lines, onScreen };
}
function distinctMoments(samples, onScreen) {
  const moments = [];
  const notes = [];
  let kept;
  for (const [index, sample] of samples.entries()) {
    const { frame } = sample;
    const isSame = kept && index < samples.length - 1 && !inexactCells(kept.frame, frame).some(cellComparer(kept.frame, frame, CELL_THRESHOLD));
    const type = blankOf(sample) ?? (isSame ? "alike" : void 0);
    const open = notes.at(-1);
    if (!type) moments.push({ frame, thumbnail: thumbnailOf(sample), essential: !kept || onScreen || novelty(kept, sample) > 0.5 });
    else if (open?.type === type && open.endMs === samples[index - 1]?.frame.ms) open.endMs = frame.ms;
    else notes.push({ type, startMs: type === "alike" ? kept?.frame.ms ?? frame.ms : frame.ms, endMs: frame.ms });
    if (type !== "alike") kept = type ? void 0 : sample;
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
