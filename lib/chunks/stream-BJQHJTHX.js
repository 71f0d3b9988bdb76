import {
  createRenderer,
  describeLimit,
  extendPlan,
  planCanvases
} from "./chunk-HNWTGWDB.js";
import {
  baseline,
  bytesOf,
  cutEvents,
  cutsOf,
  noteLines,
  scan,
  startScan,
  thinnedLines
} from "./chunk-FIYVU57K.js";
import "./chunk-O7RDEY2O.js";
import "./chunk-W3XYW226.js";
import "./chunk-3MK6E6JE.js";
import "./chunk-KACTWSAO.js";
import {
  tileBadgeWidth
} from "./chunk-M3EGLQB3.js";
import "./chunk-BYTODAQW.js";
import {
  DEFAULT_INTENT
} from "./chunk-FUEYHPDB.js";
import {
  DAMAGE_NOTICE,
  indexAt,
  keyBefore,
  lateNotice,
  windowOf
} from "./chunk-Z7M5LQ2D.js";
import "./chunk-T5VMKS7B.js";
import "./chunk-FS3HPEZY.js";
import {
  WHOLE,
  within
} from "./chunk-SKVCM42Q.js";
import {
  formatSpan,
  formatTime,
  toSeconds
} from "./chunk-3YVEXREP.js";
import "./chunk-TZYHGVV2.js";
import "./chunk-QLBROXTX.js";
import "./chunk-I7DZQ5DW.js";
import "./chunk-CIWIQ4UT.js";

// src/video/job/actions/stream.ts
var WORK_MS = 12e4;
var IDLE_WINDOWS = 6;
var LATEST_END = 1.5;
var LONG_VIDEO_MS = 45e3;
var MOVEMENTS = { scroll: "scroll", step: "motion" };
async function stream(job, progress) {
  const { video, request } = job;
  if (!request.window && progress.cursor?.ended) {
    const summary = `already streamed to its end (${formatTime(video.durationMs)}). To watch it again, give start_time.`;
    return { summary, lines: [], next: "end", pngs: [], value: { packets: [], ended: true }, progress };
  }
  const span = request.window ? windowOf(job) : { startMs: progress.cursor?.ms ?? 0, endMs: video.lastPtsMs };
  const paused = resumeOrStart(job, span, progress);
  const { state, lengthMs } = paused;
  const renderer = createRenderer(job, false);
  const rule = stoppingRule(job, span, state, renderer);
  const { intent } = request;
  const footageTuning = baseline(intent.focus, intent.mode, lengthMs);
  const settings = { intent, crop: job.crop, maxEdge: job.config.streamWorkMaxEdge, footageTuning };
  const scanned = paused.finished ?? await scan(state, { video, span, settings, proceed: rule.proceed, signal: job.signal });
  const plan = rule.finalPlan(scanned.finished);
  const delivery = await renderer.deliver(plan, unitsOf(job, state.choices));
  const delivered = state.choices.splice(0, delivery.units);
  const [owed] = state.choices;
  const finished = scanned.finished && !owed;
  const cursorMs = Math.max(span.startMs, delivered.at(-1)?.frame.ms ?? 0, reachedMs(state, scanned, span));
  const cursor = { ms: cursorMs, ended: finished && scanned.atEnd };
  const notes = state.notes.filter((note) => !owed || note.startMs <= cursor.ms);
  state.notes = state.notes.filter((note) => !notes.includes(note));
  const covered = { startMs: span.startMs, endMs: cursor.ended ? video.durationMs : cursor.ms };
  const limit = finished ? void 0 : delivery.limit;
  const isFirstOfMany = !progress.cursor && !cursor.ended && video.durationMs - cursor.ms > Math.max(LONG_VIDEO_MS, cursor.ms);
  const lines = [
    ...delivery.packets.map((packet) => packet.hint),
    ...delivery.packets.length === 0 ? ["Nothing new to picture."] : [],
    ...noteLines(notes, video.decimals),
    ...thinnedLines(job, notes),
    ...lateNotice(job, [request.window?.startMs ?? 0]),
    ...scanned.damaged || cursor.ended && state.ms < video.lastPtsMs - 1e3 ? [DAMAGE_NOTICE] : [],
    ...limit ? [`Stopped at ${formatTime(cursor.ms, video.decimals)}: ${describeLimit(limit)}.`] : [],
    ...isFirstOfMany ? ['To see all of this long video in one call, use intent {"action":"overview"}.'] : []
  ];
  const rules = [...new Set(delivered.flatMap((choice) => choice.rules))].sort();
  const kept = { ...paused, finished: scanned.finished ? scanned : void 0, bytes: bytesOf(state) };
  return {
    summary: `${formatSpan(covered, video.decimals)} of ${formatTime(video.durationMs, video.decimals)}${describeIntent(job)}`,
    lines,
    next: cursor.ended ? "end" : nextArguments(job, cursor, finished),
    span: covered,
    pngs: delivery.pngs,
    card: { events: [...cutEvents(notes), ...screenEvents(delivered)].sort((a, b) => a.ms - b.ms) },
    value: { packets: delivery.packets, cutsMs: cutsOf(notes), notes, rules, cursorMs: cursor.ms, ended: cursor.ended, stoppedBy: limit },
    progress: { cursor, paused: cursor.ended ? void 0 : kept }
  };
}
function reachedMs({ choices, ms }, { finished, atEnd }, span) {
  const [owed] = choices;
  if (owed) return owed.frame.ms - 1;
  return finished && !atEnd ? span.endMs : ms;
}
function resumeOrStart({ video, request, crop }, span, { cursor, paused }) {
  const region = JSON.stringify(crop ?? WHOLE);
  const continues = cursor && paused && Math.abs(cursor.ms - span.startMs) <= 1 && span.endMs >= paused.state.ms;
  const resumed = continues && paused.region === region ? paused : void 0;
  const lengthMs = request.window ? span.endMs - span.startMs : video.durationMs;
  if (resumed?.endMs === span.endMs) return resumed;
  return { state: resumed?.state ?? startScan(), region, endMs: span.endMs, lengthMs, finished: void 0, bytes: 0 };
}
function stoppingRule(job, span, state, renderer) {
  const windowMs = job.request.window ? Infinity : job.config.defaultStreamWindowMs;
  const deadline = performance.now() + WORK_MS;
  const waiting = (count) => state.choices.slice(0, count).map((choice, index) => waitingOf(job, choice, job.ids.unit + index + 1));
  let settled = planCanvases([], job.budget, false);
  let stoppedWith;
  let stopAtMs = Infinity;
  let counted = 0;
  function proceed() {
    const { choices, ms } = state;
    job.progress({ stage: "watch", done: ms - span.startMs, total: span.endMs - span.startMs });
    const isPast = (atMs, lengthMs) => atMs - span.startMs > lengthMs && span.endMs - atMs >= lengthMs / 4;
    if (performance.now() > deadline || choices.length > 0 && isPast(ms, IDLE_WINDOWS * windowMs)) return false;
    if (stoppedWith || choices.length === counted) return ms < stopAtMs;
    counted = choices.length;
    settled = extendPlan(settled, waiting(-1), false);
    renderer.start(settled, unitsOf(job, choices));
    const isLate = !state.screen && ms - span.startMs > LATEST_END * windowMs;
    const plan = isLate ? extendPlan(settled, waiting(-1), true) : settled;
    const isOver = !state.screen && plan.units > 0 && isPast(choices[plan.units]?.frame.ms ?? 0, windowMs);
    if (!plan.limit && !isOver) return true;
    stoppedWith = plan;
    stopAtMs = cheapestStop(job.video, ms, span.endMs);
    return ms < stopAtMs;
  }
  return { proceed, finalPlan: (finished) => (finished ? void 0 : stoppedWith) ?? extendPlan(settled, waiting(), true) };
}
function cheapestStop({ track }, ms, endMs) {
  const frames = track.whole?.frames ?? [];
  const lastKeyMs = frames[keyBefore(frames, indexAt(frames, ms))]?.ms ?? ms;
  const nextKeyMs = frames.find((frame) => frame.key && frame.ms >= ms)?.ms ?? Infinity;
  return Math.min(nextKeyMs, endMs) - ms <= ms - lastKeyMs ? nextKeyMs : ms;
}
function screenEvents(choices) {
  const firstOfMoments = choices.filter(({ isTile, frame }, index) => isTile && frame.ms !== choices[index - 1]?.frame.ms);
  return firstOfMoments.map(({ event, frame, part }) => ({ ms: frame.ms, kind: MOVEMENTS[event] ?? (part ? "change" : "screen") }));
}
function waitingOf({ crop, video }, { kind, frame: { width, height, ms }, isTile, part }, id) {
  const tile = isTile ? { kind, width, height, badgeWidth: tileBadgeWidth(id, ms, video) } : void 0;
  return { kind, cropped: (part ?? crop) !== void 0, tile };
}
function unitsOf({ crop }, choices) {
  return choices.map(({ kind, event, frame, part }) => {
    return { kind, event, ms: frame.ms, crop: part ? within(crop ?? WHOLE, part) : crop, picture: frame };
  });
}
function describeIntent({ request: { intent }, crop }) {
  const parts = [
    intent.focus !== DEFAULT_INTENT.focus && `focus ${intent.focus}`,
    intent.mode !== DEFAULT_INTENT.mode && `mode ${intent.mode}`,
    intent.fullFrame && "full_frame",
    crop && "roi_hint kept until reset"
  ].filter(Boolean);
  return parts.length > 0 ? ` (${parts.join(", ")})` : "";
}
function nextArguments({ request: { window } }, cursor, finished) {
  const from = { start_time: toSeconds(cursor.ms) };
  if (window && !finished) return Number.isFinite(window.endMs) ? { ...from, end_time: toSeconds(window.endMs) } : from;
  return {};
}
export {
  stream
};
