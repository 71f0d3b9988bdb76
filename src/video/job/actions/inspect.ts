/** The `timestamps` and `uniform` actions: the frames on show at given times, whatever they hold. */
import { plural } from '../../../core/reply.ts'
import { largeLayout, ROOM, type Kind } from '../../shared/forms.ts'
import type { Unit } from '../canvas/packet.ts'
import { cheapestNear, extract, frameAt } from '../ffmpeg/extract.ts'
import { listFrames, type CodedFrame, type FrameList } from '../ffmpeg/frame-list.ts'
import { fit, roundBox, sizeOf, toPixels, WHOLE, type Size } from '../../shared/geometry.ts'
import type { Focus } from '../../shared/request.ts'
import { formatSpan, formatTime, spread, toSeconds } from '../../shared/time.ts'
import { createRenderer, describeLimit, planCanvases } from './deliver.ts'
import { DAMAGE_NOTICE, lateNotice, listLine, windowOf, type Job, type Outcome } from './job.ts'

const DEFAULT_FRAMES = 10
/** From this size on, frames asked for by number may sit a tenth of their spacing off, which saves half of the decoding. */
const HEAVY_PIXELS = 1280 * 720
const MAX_SLACK_MS = 1000

/** A time that was asked for, and the frame on show then. */
interface Target {
  askedMs: number
  coded: CodedFrame
  kind: Kind
}

interface Selection {
  timesMs: number[]
  /** How far any but the first and last may move, to a frame that is quicker to decode. */
  slackMs: number
  notices: string[]
  kindOf(index: number): Kind
  /** The arguments that ask for these times again. */
  resume(timesMs: number[]): Record<string, unknown>
}

export function timestamps(job: Job): Promise<Outcome> {
  const { request, config } = job
  if (request.timesMs.length > config.maxFramesPerCall) {
    throw new Error(`${request.timesMs.length} timestamps are over the limit of ${config.maxFramesPerCall} for one call. Ask for fewer.`)
  }
  return inspect(job, {
    timesMs: request.timesMs.toSorted((a, b) => a - b),
    slackMs: 0,
    notices: lateNotice(job, request.timesMs),
    kindOf: () => 'F',
    resume: timesMs => ({ timestamps: timesMs.map(toSeconds), intent: { ...(request.large && { size: 'large' }), ...regionOf(job) } }),
  })
}

export function uniform(job: Job): Promise<Outcome> {
  const { video, request, config } = job
  const span = windowOf(job)
  const { frameCount, intervalMs, intent } = request
  const askedStepMs = frameCount === undefined ? intervalMs : undefined
  const asked = askedStepMs ? Math.floor((span.endMs - span.startMs) / askedStepMs + 1e-6) + 1 : (frameCount ?? DEFAULT_FRAMES)
  const count = Math.min(asked, config.maxFramesPerCall)
  const stepMs = askedStepMs && count < asked && count > 1 ? (span.endMs - span.startMs) / (count - 1) : askedStepMs
  const timesMs = stepMs ? Array.from({ length: count }, (_, index) => span.startMs + index * stepMs) : spread(span, count)
  const thinned = count < asked ? [`Thinned to ${count} frames, the most for one call. Narrow the window for more.`] : []
  return inspect(job, {
    timesMs,
    slackMs:
      stepMs || video.codedWidth * video.codedHeight < HEAVY_PIXELS ? 0 : Math.min(MAX_SLACK_MS, (span.endMs - span.startMs) / count / 10),
    notices: [...thinned, ...lateNotice(job, [request.window?.startMs ?? 0])],
    kindOf: index => uniformKind(intent.focus, index),
    resume: rest => ({
      start_time: toSeconds(rest[0] ?? 0),
      end_time: toSeconds((rest.at(-1) ?? 0) + (stepMs ? 1 : 0)),
      // A count may move frames a little, and an interval never does.
      ...(stepMs ? { interval: stepMs / 1000 } : { num_frames: rest.length }),
      intent: { action: 'uniform', focus: intent.focus, ...regionOf(job) },
    }),
  })
}

function uniformKind(focus: Focus, index: number): Kind {
  return focus === 'detail' || (focus === 'balanced' && index % 5 === 4) ? 'F' : 'P'
}

function regionOf({ crop }: Job): Record<string, unknown> {
  return crop ? { roi_hint: roundBox(crop) } : {}
}

async function inspect(job: Job, selection: Selection): Promise<Outcome> {
  const { video, crop, budget, request } = job
  const timesMs = selection.timesMs.map(ms => Math.min(Math.max(0, ms), video.lastPtsMs))
  const list = await listFrames(
    video.track,
    timesMs.map(ms => ({ startMs: ms, endMs: ms })),
    job.signal,
  )
  const targets = timesMs
    .flatMap((askedMs, index) => {
      const coded = frameAt(video, list, askedMs)
      const slackMs = index > 0 && index < timesMs.length - 1 ? selection.slackMs : 0
      return coded ? [{ askedMs, coded: cheapestNear(list, coded, slackMs) }] : []
    })
    .filter(({ coded }, index, all) => coded !== all[index - 1]?.coded)
    .map((target, index): Target => ({ ...target, kind: selection.kindOf(index) }))

  const shape = sizeOf(toPixels(crop ?? WHOLE, video))
  const large = request.large ? largeLayout(shape, budget.imageTokens, budget.edge) : undefined
  const planFor = (some: readonly { kind: Kind }[]) =>
    planCanvases(
      some.map(({ kind }) => ({ kind, cropped: crop !== undefined })),
      budget,
      true,
      large,
    )
  const planned = planFor(targets)
  const attempted = targets.slice(0, planned.units)
  const { found, damaged } = await readUnits(job, { list, targets: attempted }, fit(shape, large?.slots[0]?.room ?? ROOM))
  if (found.size === 0) throw new Error(`No frame of ${video.track.source.label} could be decoded there: the file is damaged.`)

  const units = attempted.flatMap(target => found.get(target) ?? [])
  const delivery = await createRenderer(job, true).deliver(planFor(units), units)
  const lastSent = units[delivery.units - 1]
  const rest =
    delivery.units < units.length
      ? targets.slice(targets.findIndex(target => found.get(target) === lastSent) + 1)
      : targets.slice(attempted.length)
  const lost = attempted.filter(target => !found.has(target)).map(({ askedMs }) => formatTime(askedMs))
  const span = { startMs: units[0]?.ms ?? 0, endMs: lastSent?.ms ?? 0 }
  const limit = rest.length > 0 ? (delivery.limit ?? planned.limit) : undefined
  const merged = timesMs.length - targets.length
  return {
    summary: `${plural(delivery.units, 'frame')}${delivery.units > 1 ? `, ${formatSpan(span, video.decimals)}` : ''} of ${formatTime(video.durationMs, video.decimals)}`,
    lines: [
      ...delivery.packets.map(packet => packet.hint),
      ...(job.withImages ? [] : ['For the text on screen, use intent {"action":"screen_text"} with start_time and end_time.']),
      ...selection.notices,
      ...(merged > 0 ? [`${plural(merged, 'time')} fell on a frame already shown.`] : []),
      ...(damaged || lost.length > 0 ? [DAMAGE_NOTICE] : []),
      ...listLine('No frame at', lost, 12),
      ...(limit
        ? [`Stopped at ${formatTime(span.endMs, video.decimals)}, with ${plural(rest.length, 'frame')} to go: ${describeLimit(limit)}.`]
        : []),
    ],
    next: rest.length > 0 ? selection.resume(rest.map(({ askedMs }) => askedMs)) : undefined,
    span,
    pngs: delivery.pngs,
    value: { packets: delivery.packets, stoppedBy: limit },
  }
}

async function readUnits(
  job: Job,
  { list, targets }: { list: FrameList; targets: readonly Target[] },
  size: Size,
): Promise<{ found: Map<Target, Unit>; damaged: boolean }> {
  const { video, crop, request } = job
  // ffmpeg averages when it shrinks, which suits small text. Enlarging is left to our sharper filter.
  const shape = sizeOf(toPixels(crop ?? WHOLE, video))
  const view = {
    crop,
    size: size.width > shape.width ? fit(shape, { width: Math.max(2, shape.width), height: Math.max(2, shape.height) }) : size,
  }
  const found = new Map<Target, Unit>()
  const damaged = await extract(video, { list, wanted: targets.map(({ coded }) => coded), view }, job.signal, (frame, standsFor) => {
    const target = targets.find(({ coded }) => coded === standsFor.at(-1))
    if (target) found.set(target, { kind: target.kind, event: request.action, ms: frame.ms, crop, picture: frame })
  })
  return { found, damaged }
}
