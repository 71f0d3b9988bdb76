/** The `pf_stream` action: scan from the cursor, deliver what the budget holds, and keep the rest for the next call. */
import type { VideoEvent } from '../../../core/display/cards.ts'
import { WHOLE, within } from '../../shared/geometry.ts'
import { DEFAULT_INTENT } from '../../shared/request.ts'
import { formatSpan, formatTime, toSeconds, type Span } from '../../shared/time.ts'
import { tileBadgeWidth, type Unit } from '../canvas/packet.ts'
import { indexAt, keyBefore } from '../ffmpeg/frame-list.ts'
import type { Video } from '../ffmpeg/probe.ts'
import type { Choice } from '../signal/choices.ts'
import { baseline } from '../signal/footage/tuning.ts'
import type { Scan } from '../signal/pass.ts'
import { bytesOf, scan, startScan, type Scanned } from '../signal/scan.ts'
import { createRenderer, describeLimit, extendPlan, planCanvases, type Plan, type Renderer, type Waiting } from './deliver.ts'
import { DAMAGE_NOTICE, lateNotice, windowOf, type Job, type Outcome } from './job.ts'
import { cutEvents, cutsOf, noteLines, thinnedLines } from './notes.ts'

/** However idle the video, a call reports back after this long. */
const WORK_MS = 120_000
/** A default call covers up to this many windows: on footage while it has too little to fill a packet, and on a screen always. */
const IDLE_WINDOWS = 6
/** After this many, it no longer waits for a packet to fill. */
const LATEST_END = 1.5
/** The overview is worth naming when more than this is left, and more than the first call covered. */
const LONG_VIDEO_MS = 45_000

const MOVEMENTS: Partial<Record<Choice['event'], VideoEvent['kind']>> = { scroll: 'scroll', step: 'motion' }

/** Everything up to `ms` has been delivered. */
export interface Cursor {
  ms: number
  ended: boolean
}

/** The scan, with the units it still owes. Without it a call starts afresh at the cursor, which repeats a picture and loses none. */
export interface Paused {
  state: Scan
  /** The region that it scans, as JSON. */
  region: string
  /** The end of the window that it was working on, and the length that set its pace. */
  endMs: number
  lengthMs: number
  /** Set once the scan has reached `endMs`, when only delivering is left. */
  finished: Scanned | undefined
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
  const paused = resumeOrStart(job, span, progress)
  const { state, lengthMs } = paused
  const renderer = createRenderer(job, false)
  const rule = stoppingRule(job, span, state, renderer)
  const { intent } = request
  const footageTuning = baseline(intent.focus, intent.mode, lengthMs)
  const settings = { intent, crop: job.crop, maxEdge: job.config.streamWorkMaxEdge, footageTuning }
  const scanned = paused.finished ?? (await scan(state, { video, span, settings, proceed: rule.proceed, signal: job.signal }))
  const plan = rule.finalPlan(scanned.finished)
  const delivery = await renderer.deliver(plan, unitsOf(job, state.choices))

  const delivered = state.choices.splice(0, delivery.units)
  const [owed] = state.choices
  const finished = scanned.finished && !owed
  const cursorMs = Math.max(span.startMs, delivered.at(-1)?.frame.ms ?? 0, reachedMs(state, scanned, span))
  const cursor = { ms: cursorMs, ended: finished && scanned.atEnd }
  const notes = state.notes.filter(note => !owed || note.startMs <= cursor.ms)
  state.notes = state.notes.filter(note => !notes.includes(note))

  const covered = { startMs: span.startMs, endMs: cursor.ended ? video.durationMs : cursor.ms }
  const limit = finished ? undefined : delivery.limit
  const isFirstOfMany = !progress.cursor && !cursor.ended && video.durationMs - cursor.ms > Math.max(LONG_VIDEO_MS, cursor.ms)
  const lines = [
    ...delivery.packets.map(packet => packet.hint),
    ...(delivery.packets.length === 0 ? ['Nothing new to picture.'] : []),
    ...noteLines(notes, video.decimals),
    ...thinnedLines(job, notes),
    ...lateNotice(job, [request.window?.startMs ?? 0]),
    ...(scanned.damaged || (cursor.ended && state.ms < video.lastPtsMs - 1000) ? [DAMAGE_NOTICE] : []),
    ...(limit ? [`Stopped at ${formatTime(cursor.ms, video.decimals)}: ${describeLimit(limit)}.`] : []),
    ...(isFirstOfMany ? ['To see all of this long video in one call, use intent {"action":"overview"}.'] : []),
  ]
  const rules = [...new Set(delivered.flatMap(choice => choice.rules))].sort()
  const kept = { ...paused, finished: scanned.finished ? scanned : undefined, bytes: bytesOf(state) }
  return {
    summary: `${formatSpan(covered, video.decimals)} of ${formatTime(video.durationMs, video.decimals)}${describeIntent(job)}`,
    lines,
    next: cursor.ended ? 'end' : nextArguments(job, cursor, finished),
    span: covered,
    pngs: delivery.pngs,
    card: { events: [...cutEvents(notes), ...screenEvents(delivered)].sort((a, b) => a.ms - b.ms) },
    value: { packets: delivery.packets, cutsMs: cutsOf(notes), notes, rules, cursorMs: cursor.ms, ended: cursor.ended, stoppedBy: limit },
    progress: { cursor, paused: cursor.ended ? undefined : kept },
  }
}

/** How far the reply covers, once what it delivers has been taken from the sampler. */
function reachedMs({ choices, ms }: Scan, { finished, atEnd }: Scanned, span: Span): number {
  const [owed] = choices
  if (owed) return owed.frame.ms - 1
  return finished && !atEnd ? span.endMs : ms
}

function resumeOrStart({ video, request, crop }: Job, span: Span, { cursor, paused }: Progress): Paused {
  const region = JSON.stringify(crop ?? WHOLE)
  const continues = cursor && paused && Math.abs(cursor.ms - span.startMs) <= 1 && span.endMs >= paused.state.ms
  const resumed = continues && paused.region === region ? paused : undefined
  const lengthMs = request.window ? span.endMs - span.startMs : video.durationMs
  if (resumed?.endMs === span.endMs) return resumed
  return { state: resumed?.state ?? startScan(), region, endMs: span.endMs, lengthMs, finished: undefined, bytes: 0 }
}

/**
 * A default window ends between two packets, once the first unit of the next is in hand. So consecutive calls make the canvases
 * that one long call would, and none comes back empty.
 */
function stoppingRule(
  job: Job,
  span: Span,
  state: Scan,
  renderer: Renderer,
): { proceed: () => boolean; finalPlan(finished: boolean): Plan } {
  const windowMs = job.request.window ? Infinity : job.config.defaultStreamWindowMs
  const deadline = performance.now() + WORK_MS
  const waiting = (count?: number) => state.choices.slice(0, count).map((choice, index) => waitingOf(job, choice, job.ids.unit + index + 1))
  /** The canvases that no later unit can change. */
  let settled = planCanvases([], job.budget, false)
  let stoppedWith: Plan | undefined
  let stopAtMs = Infinity
  let counted = 0

  function proceed(): boolean {
    const { choices, ms } = state
    job.progress({ stage: 'watch', done: ms - span.startMs, total: span.endMs - span.startMs })
    // A short remainder is not worth a call of its own.
    const isPast = (atMs: number, lengthMs: number) => atMs - span.startMs > lengthMs && span.endMs - atMs >= lengthMs / 4
    if (performance.now() > deadline || (choices.length > 0 && isPast(ms, IDLE_WINDOWS * windowMs))) return false
    if (stoppedWith || choices.length === counted) return ms < stopAtMs
    counted = choices.length
    settled = extendPlan(settled, waiting(-1), false)
    renderer.start(settled, unitsOf(job, choices))
    const isLate = !state.screen && ms - span.startMs > LATEST_END * windowMs
    const plan = isLate ? extendPlan(settled, waiting(-1), true) : settled
    const isOver = !state.screen && plan.units > 0 && isPast(choices[plan.units]?.frame.ms ?? 0, windowMs)
    if (!plan.limit && !isOver) return true
    stoppedWith = plan
    stopAtMs = cheapestStop(job.video, ms, span.endMs)
    return ms < stopAtMs
  }

  return { proceed, finalPlan: finished => (finished ? undefined : stoppedWith) ?? extendPlan(settled, waiting(), true) }
}

/** The next call decodes again from the keyframe before this one stopped. So going on to a near keyframe, or the end, saves work. */
function cheapestStop({ track }: Video, ms: number, endMs: number): number {
  const frames = track.whole?.frames ?? []
  const lastKeyMs = frames[keyBefore(frames, indexAt(frames, ms))]?.ms ?? ms
  const nextKeyMs = frames.find(frame => frame.key && frame.ms >= ms)?.ms ?? Infinity
  return Math.min(nextKeyMs, endMs) - ms <= ms - lastKeyMs ? nextKeyMs : ms
}

function screenEvents(choices: readonly Choice[]): VideoEvent[] {
  const firstOfMoments = choices.filter(({ isTile, frame }, index) => isTile && frame.ms !== choices[index - 1]?.frame.ms)
  return firstOfMoments.map(({ event, frame, part }) => ({ ms: frame.ms, kind: MOVEMENTS[event] ?? (part ? 'change' : 'screen') }))
}

function waitingOf({ crop, video }: Job, { kind, frame: { width, height, ms }, isTile, part }: Choice, id: number): Waiting {
  const tile = isTile ? { kind, width, height, badgeWidth: tileBadgeWidth(id, ms, video) } : undefined
  return { kind, cropped: (part ?? crop) !== undefined, tile }
}

function unitsOf({ crop }: Job, choices: readonly Choice[]): Unit[] {
  return choices.map(({ kind, event, frame, part }) => {
    return { kind, event, ms: frame.ms, crop: part ? within(crop ?? WHOLE, part) : crop, picture: frame }
  })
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

function nextArguments({ request: { window } }: Job, cursor: Cursor, finished: boolean): Record<string, unknown> {
  const from = { start_time: toSeconds(cursor.ms) }
  if (window && !finished) return Number.isFinite(window.endMs) ? { ...from, end_time: toSeconds(window.endMs) } : from
  return {}
}
