/** The `pf_stream` action: scan from the cursor, deliver what the budget holds, and keep the rest for the next call. */
import type { View } from '../ffmpeg/decode.ts'
import { DEFAULT_INTENT } from '../../shared/request.ts'
import { scan, scanView, type Scan, type Scanned } from '../signal/scan.ts'
import { bytesOf, type Choice, type Sampler } from '../signal/state.ts'
import { baseline } from '../signal/tuning.ts'
import { formatSpan, formatTime, toSeconds, type Span } from '../../shared/time.ts'
import { createPress, describeLimit, planCanvases, type Plan, type Press } from './deliver.ts'
import { DAMAGE_NOTICE, lateNotice, windowOf, type Job, type Outcome } from './job.ts'
import { cutsOf, noteLines } from './notes.ts'
import { allUnits, readyUnits } from './units.ts'

/** However idle the video, a call reports back after this long. */
const WORK_MS = 120_000
/** A default window that has something to show looks this many windows ahead for more. */
const IDLE_WINDOWS = 6
/** After this many, it no longer waits for a packet to fill. */
const LATEST_END = 1.5
const LONG_VIDEO_MS = 60_000

/** Everything up to `ms` has been delivered. */
export interface Cursor {
  ms: number
  ended: boolean
}

/** The sampler, with the units it still owes. Without it a call starts afresh at the cursor, which repeats a picture and loses none. */
export interface Paused {
  sampler: Sampler
  view: View
  /** The end of the window that it was working on, and the length that set its pace. */
  endMs: number
  lengthMs: number
  bytes: number
}

export interface Progress {
  cursor: Cursor | undefined
  paused: Paused | undefined
}

export async function stream(job: Job, progress: Progress): Promise<Outcome & { progress: Progress }> {
  const { video, request } = job
  if (!request.window && progress.cursor?.ended) {
    const summary = `already streamed to its end (${formatTime(video.durationMs)}). To watch it again, give start_time.`
    return { summary, lines: [], next: 'end', pngs: [], value: { packets: [], ended: true }, progress }
  }
  const span = request.window ? windowOf(job) : { startMs: progress.cursor?.ms ?? 0, endMs: video.lastPtsMs }
  const press = createPress(job, false)
  const rule = stoppingRule(job, span, press)
  const { scanned, paused } = await scanOn(job, span, progress, rule.proceed)
  const { sampler } = scanned
  const plan = (scanned.finished ? undefined : rule.plan) ?? planFor(job, sampler.choices, true)
  const delivery = await press.deliver(plan, await allUnits(job, sampler.choices.slice(0, plan.units)))

  const delivered = sampler.choices.splice(0, delivery.units)
  const [owed] = sampler.choices
  const finished = scanned.finished && !owed
  const cursor = { ms: Math.max(span.startMs, delivered.at(-1)?.frame.ms ?? 0, reachedMs(scanned, span)), ended: finished && scanned.atEnd }
  const notes = sampler.notes.filter(note => !owed || note.startMs <= cursor.ms)
  sampler.notes = sampler.notes.filter(note => !notes.includes(note))

  const covered = { startMs: span.startMs, endMs: cursor.ended ? video.durationMs : cursor.ms }
  const limit = finished ? undefined : delivery.limit
  const isFirstOfMany = !progress.cursor && !cursor.ended && video.durationMs > LONG_VIDEO_MS
  const lines = [
    ...delivery.packets.map(packet => packet.hint),
    ...(delivery.packets.length === 0 ? ['Nothing new to picture.'] : []),
    ...noteLines(notes, video.decimals),
    ...lateNotice(job, [request.window?.startMs ?? 0]),
    ...(scanned.damaged || (cursor.ended && sampler.ms < video.lastPtsMs - 1000) ? [DAMAGE_NOTICE] : []),
    ...(limit ? [`Stopped at ${formatTime(cursor.ms, video.decimals)}: ${describeLimit(limit)}.`] : []),
    ...(isFirstOfMany ? ['To see all of this long video in one call, use intent {"action":"overview"}.'] : []),
  ]
  const rules = [...new Set(delivered.flatMap(choice => choice.rules))].sort()
  return {
    summary: `${formatSpan(covered, video.decimals)} of ${formatTime(video.durationMs, video.decimals)}${describeIntent(job)}`,
    lines,
    next: cursor.ended ? 'end' : nextArguments(job, cursor, finished),
    span: covered,
    pngs: delivery.pngs,
    value: { packets: delivery.packets, cutsMs: cutsOf(notes), notes, rules, cursorMs: cursor.ms, ended: cursor.ended, stoppedBy: limit },
    progress: { cursor, paused: cursor.ended ? undefined : paused },
  }
}

/** How far the reply covers, once what it delivers has been taken from the sampler. */
function reachedMs({ sampler, finished, atEnd }: Scanned, span: Span): number {
  const [owed] = sampler.choices
  if (owed) return owed.frame.ms - 1
  return finished && !atEnd ? span.endMs : sampler.ms
}

async function scanOn(
  job: Job,
  span: Span,
  { cursor, paused }: Progress,
  proceed: Scan['proceed'],
): Promise<{ scanned: Scanned; paused: Paused }> {
  const { video, request, config } = job
  const { view, reduction } = scanView(video, job.crop, request.intent.focus, config.streamWorkMaxEdge)
  const continues = cursor && paused && Math.abs(cursor.ms - span.startMs) <= 1 && span.endMs >= paused.sampler.ms
  const resumed = continues && JSON.stringify(paused.view) === JSON.stringify(view) ? paused : undefined
  const ownLengthMs = request.window ? span.endMs - span.startMs : video.durationMs
  const lengthMs = resumed?.endMs === span.endMs ? resumed.lengthMs : ownLengthMs
  const setup = { base: baseline(request.intent.focus, request.intent.mode, lengthMs), reduction, mayZoom: !request.intent.fullFrame }
  const scanned = await scan(video, { view, span, setup, resumed: resumed?.sampler, proceed }, job.signal)
  return { scanned, paused: { sampler: scanned.sampler, view, endMs: span.endMs, lengthMs, bytes: bytesOf(scanned.sampler) } }
}

/**
 * A default window ends between two packets, once the first unit of the next is in hand. So consecutive calls make the canvases
 * that one long call would, and none comes back empty. `plan` is what to deliver, if that is why it stopped.
 */
function stoppingRule(job: Job, span: Span, press: Press): { plan: Plan | undefined; proceed: Scan['proceed'] } {
  const windowMs = job.request.window ? Infinity : job.config.defaultStreamWindowMs
  const deadline = performance.now() + WORK_MS
  let counted = 0
  const rule = { plan: undefined as Plan | undefined, proceed }

  function proceed({ choices, ms }: Sampler): boolean {
    if (performance.now() > deadline || (choices.length > 0 && ms - span.startMs > IDLE_WINDOWS * windowMs)) return false
    if (choices.length === counted) return true
    counted = choices.length
    const plan = planFor(job, choices.slice(0, -1), ms - span.startMs > LATEST_END * windowMs)
    press.start(planFor(job, choices.slice(0, -1), false), readyUnits(job, choices))
    const nextMs = choices[plan.units]?.frame.ms ?? 0
    // A short remainder is not worth a call of its own.
    const isOver = plan.units > 0 && nextMs - span.startMs > windowMs && span.endMs - nextMs >= windowMs / 4
    if (plan.limit ?? isOver) rule.plan = plan
    return rule.plan === undefined
  }

  return rule
}

function planFor(job: Job, choices: readonly Choice[], isLast: boolean): Plan {
  const waiting = choices.map(({ kind, zoom }) => ({ kind, cropped: (zoom ?? job.crop) !== undefined }))
  return planCanvases(waiting, job.budget, isLast)
}

/** The intent outlives the call that set it, so each reply names it. */
function describeIntent({ request: { intent }, crop }: Job): string {
  const parts = [
    intent.focus !== DEFAULT_INTENT.focus && `focus ${intent.focus}`,
    intent.mode !== DEFAULT_INTENT.mode && `mode ${intent.mode}`,
    intent.fullFrame && 'full_frame',
    crop && 'roi_hint kept until reset',
  ].filter(Boolean)
  return parts.length > 0 ? ` (${parts.join(', ')})` : ''
}

function nextArguments({ request: { window }, withImages }: Job, cursor: Cursor, finished: boolean): Record<string, unknown> {
  const from = { start_time: toSeconds(cursor.ms) }
  if (window && !finished) return Number.isFinite(window.endMs) ? { ...from, end_time: toSeconds(window.endMs) } : from
  return withImages ? {} : from
}
