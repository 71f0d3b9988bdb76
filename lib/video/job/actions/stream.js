// src/video/job/actions/stream.ts
import { DEFAULT_INTENT } from "../../shared/request.js";
import { scan, scanView } from "../signal/scan.js";
import { bytesOf } from "../signal/state.js";
import { baseline } from "../signal/tuning.js";
import { formatSpan, formatTime, toSeconds } from "../../shared/time.js";
import { createPress, describeLimit, planCanvases } from "./deliver.js";
import { DAMAGE_NOTICE, lateNotice, windowOf } from "./job.js";
import { cutsOf, noteLines } from "./notes.js";
import { allUnits, readyUnits } from "./units.js";
var WORK_MS = 12e4;
var IDLE_WINDOWS = 6;
var LATEST_END = 1.5;
var LONG_VIDEO_MS = 6e4;
async function stream(job, progress) {
  const { video, request } = job;
  if (!request.window && progress.cursor?.ended) {
    const summary = `already streamed to its end (${formatTime(video.durationMs)}). To watch it again, give start_time.`;
    return { summary, lines: [], next: "end", pngs: [], value: { packets: [], ended: true }, progress };
  }
  const span = request.window ? windowOf(job) : { startMs: progress.cursor?.ms ?? 0, endMs: video.lastPtsMs };
  const press = createPress(job, false);
  const rule = stoppingRule(job, span, press);
  const { scanned, paused } = await scanOn(job, span, progress, rule.proceed);
  const { sampler } = scanned;
  const plan = (scanned.finished ? void 0 : rule.plan) ?? planFor(job, sampler.choices, true);
  const delivery = await press.deliver(plan, await allUnits(job, sampler.choices.slice(0, plan.units)));
  const delivered = sampler.choices.splice(0, delivery.units);
  const [owed] = sampler.choices;
  const finished = scanned.finished && !owed;
  const cursor = { ms: Math.max(span.startMs, delivered.at(-1)?.frame.ms ?? 0, reachedMs(scanned, span)), ended: finished && scanned.atEnd };
  const notes = sampler.notes.filter((note) => !owed || note.startMs <= cursor.ms);
  sampler.notes = sampler.notes.filter((note) => !notes.includes(note));
  const covered = { startMs: span.startMs, endMs: cursor.ended ? video.durationMs : cursor.ms };
  const limit = finished ? void 0 : delivery.limit;
  const isFirstOfMany = !progress.cursor && !cursor.ended && video.durationMs > LONG_VIDEO_MS;
  const lines = [
    ...delivery.packets.map((packet) => packet.hint),
    ...delivery.packets.length === 0 ? ["Nothing new to picture."] : [],
    ...noteLines(notes, video.decimals),
    ...lateNotice(job, [request.window?.startMs ?? 0]),
    ...scanned.damaged || cursor.ended && sampler.ms < video.lastPtsMs - 1e3 ? [DAMAGE_NOTICE] : [],
    ...limit ? [`Stopped at ${formatTime(cursor.ms, video.decimals)}: ${describeLimit(limit)}.`] : [],
    ...isFirstOfMany ? ['To see all of this long video in one call, use intent {"action":"overview"}.'] : []
  ];
  const rules = [...new Set(delivered.flatMap((choice) => choice.rules))].sort();
  return {
    summary: `${formatSpan(covered, video.decimals)} of ${formatTime(video.durationMs, video.decimals)}${describeIntent(job)}`,
    lines,
    next: cursor.ended ? "end" : nextArguments(job, cursor, finished),
    span: covered,
    pngs: delivery.pngs,
    value: { packets: delivery.packets, cutsMs: cutsOf(notes), notes, rules, cursorMs: cursor.ms, ended: cursor.ended, stoppedBy: limit },
    progress: { cursor, paused: cursor.ended ? void 0 : paused }
  };
}
function reachedMs({ sampler, finished, atEnd }, span) {
  const [owed] = sampler.choices;
  if (owed) return owed.frame.ms - 1;
  return finished && !atEnd ? span.endMs : sampler.ms;
}
async function scanOn(job, span, { cursor, paused }, proceed) {
  const { video, request, config } = job;
  const { view, reduction } = scanView(video, job.crop, request.intent.focus, config.streamWorkMaxEdge);
  const continues = cursor && paused && Math.abs(cursor.ms - span.startMs) <= 1 && span.endMs >= paused.sampler.ms;
  const resumed = continues && JSON.stringify(paused.view) === JSON.stringify(view) ? paused : void 0;
  const ownLengthMs = request.window ? span.endMs - span.startMs : video.durationMs;
  const lengthMs = resumed?.endMs === span.endMs ? resumed.lengthMs : ownLengthMs;
  const setup = { base: baseline(request.intent.focus, request.intent.mode, lengthMs), reduction, mayZoom: !request.intent.fullFrame };
  const scanned = await scan(video, { view, span, setup, resumed: resumed?.sampler, proceed }, job.signal);
  return { scanned, paused: { sampler: scanned.sampler, view, endMs: span.endMs, lengthMs, bytes: bytesOf(scanned.sampler) } };
}
function stoppingRule(job, span, press) {
  const windowMs = job.request.window ? Infinity : job.config.defaultStreamWindowMs;
  const deadline = performance.now() + WORK_MS;
  let counted = 0;
  const rule = { plan: void 0, proceed };
  function proceed({ choices, ms }) {
    if (performance.now() > deadline || choices.length > 0 && ms - span.startMs > IDLE_WINDOWS * windowMs) return false;
    if (choices.length === counted) return true;
    counted = choices.length;
    const plan = planFor(job, choices.slice(0, -1), ms - span.startMs > LATEST_END * windowMs);
    press.start(planFor(job, choices.slice(0, -1), false), readyUnits(job, choices));
    const nextMs = choices[plan.units]?.frame.ms ?? 0;
    const isOver = plan.units > 0 && nextMs - span.startMs > windowMs && span.endMs - nextMs >= windowMs / 4;
    if (plan.limit ?? isOver) rule.plan = plan;
    return rule.plan === void 0;
  }
  return rule;
}
function planFor(job, choices, isLast) {
  const waiting = choices.map(({ kind, zoom }) => ({ kind, cropped: (zoom ?? job.crop) !== void 0 }));
  return planCanvases(waiting, job.budget, isLast);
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
function nextArguments({ request: { window }, withImages }, cursor, finished) {
  const from = { start_time: toSeconds(cursor.ms) };
  if (window && !finished) return Number.isFinite(window.endMs) ? { ...from, end_time: toSeconds(window.endMs) } : from;
  return withImages ? {} : from;
}
export {
  stream
};
