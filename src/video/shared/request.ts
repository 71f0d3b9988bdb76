/** The tool's arguments, with their aliases and two sets of units, as one request in milliseconds. */
import { oneLine, quoted } from '../../core/reply.ts'
import { clamp, scaleBox, type Box, type Size } from './geometry.ts'
import { languagesIn } from './language.ts'
import { parseTime, type Span } from './time.ts'
import type { VideoArgs } from './arguments.ts'

export type Action = NonNullable<VideoArgs['action']>
export type Focus = NonNullable<VideoArgs['focus']>
export type Mode = NonNullable<VideoArgs['mode']>

export interface Region {
  box: Box
  inPixels: boolean
}

/** What streaming keeps from one call on a video to the next. */
export interface Intent {
  focus: Focus
  mode: Mode
  region: Region | undefined
  fullFrame: boolean
}

export const DEFAULT_INTENT: Intent = { focus: 'balanced', mode: 'standard', region: undefined, fullFrame: false }

export interface Request {
  action: Action
  /** As the caller wrote it, for the calls that we suggest. */
  videoPath: string
  intent: Intent
  /** An open end is infinite. */
  window: Span | undefined
  timesMs: number[]
  intervalMs: number | undefined
  frameCount: number | undefined
  large: boolean
  query: string | undefined
  /** A query that names no action searches the screen as well as the speech. */
  searchesScreen: boolean
  offset: number
  /** A code from `languagesIn`. */
  language: string | undefined
  track: number | undefined
  attachHistory: boolean
  reset: boolean
  maxPackets: number | undefined
  maxTokens: number | undefined
}

/** `kept` is the intent of the last streaming call on this video. */
export function toRequest({ intent: inner, ...outer }: VideoArgs, kept: Intent = DEFAULT_INTENT): Request {
  const args = { ...outer, ...inner } as VideoArgs
  const timesMs = args.timestamps_ms ?? args.timestamps?.map(time => parseTime(time, 'timestamps')) ?? []
  const intervalMs = intervalOf(args)
  const frameCount = args.frame_count ?? args.num_frames
  const action = args.action ?? impliedAction(args, timesMs.length > 0, (intervalMs ?? frameCount) !== undefined)
  if (action === 'timestamps' && timesMs.length === 0) throw new Error('The timestamps action needs times, such as "timestamps": [12.5].')
  if (action !== 'timestamps' && action !== 'probe' && (timesMs.length > 0 || args.size === 'large')) {
    throw new Error(`Times and size "large" belong to the timestamps action, not to ${action}. Give "timestamps" and omit the action.`)
  }
  const reset = args.reset === true
  return {
    action,
    videoPath: args.video_path,
    intent: intentOf(args, action === 'pf_stream' && !reset ? kept : DEFAULT_INTENT),
    window: windowOf(args),
    timesMs,
    intervalMs,
    frameCount,
    large: args.size === 'large',
    query: args.query?.trim() || undefined,
    searchesScreen: action === 'transcript' && args.action === undefined && Boolean(args.query?.trim()),
    offset: args.offset ?? 0,
    language: languageOf(args.language?.trim()),
    track: args.track,
    attachHistory: args.history === 'attach',
    reset,
    maxPackets: args.max_packets,
    maxTokens: args.max_tokens_budget,
  }
}

function impliedAction(args: VideoArgs, hasTimes: boolean, hasSpacing: boolean): Action {
  if (args.probe_only) return 'probe'
  if (hasTimes) return 'timestamps'
  if (hasSpacing) return 'uniform'
  return args.query ? 'transcript' : 'pf_stream'
}

function languageOf(written: string | undefined): string | undefined {
  if (!written || written === 'auto') return undefined
  const [code] = languagesIn(written)
  if (code === undefined) throw new Error(`language: ${quoted(written)} is not a language. Give a code, such as "en" or "zh".`)
  return code
}

function intervalOf({ interval_ms, interval, fps }: VideoArgs): number | undefined {
  const ms = interval_ms ?? (interval === undefined ? fps && 1000 / fps : parseTime(interval, 'interval'))
  if (ms !== undefined && ms <= 0) throw new Error('interval must be above 0 seconds.')
  return ms
}

function windowOf({ pts_window, time_range, start_time = time_range?.[0], end_time = time_range?.[1] }: VideoArgs): Span | undefined {
  if (!pts_window && start_time === undefined && end_time === undefined) return undefined
  const [a = 0, b = 0] = pts_window ?? [parseTime(start_time ?? 0, 'start_time'), parseTime(end_time ?? Infinity, 'end_time')]
  return { startMs: Math.max(0, Math.min(a, b)), endMs: Math.max(0, a, b) }
}

function intentOf(args: VideoArgs, base: Intent): Intent {
  const crop = args.crop ?? args.bbox ?? args.roi
  const given = args.roi_hint
    ? { box: args.roi_hint, inPixels: false }
    : crop && { box: crop, inPixels: Object.values(crop).some(value => value > 1) }
  const fullFrame = args.full_frame ?? (base.fullFrame && !given)
  return {
    focus: args.focus ?? base.focus,
    mode: args.mode ?? base.mode,
    region: fullFrame ? undefined : (given ?? base.region),
    fullFrame,
  }
}

/** The part of a region that lies in the picture, in fractions. Nothing, if that is all of the picture. */
export function cropOf(region: Region | undefined, { width, height }: Size): Box | undefined {
  if (!region) return undefined
  const box = region.inPixels ? scaleBox(region.box, 1 / width, 1 / height) : region.box
  const x = clamp(box.x, 0, 1)
  const y = clamp(box.y, 0, 1)
  const crop = { x, y, w: clamp(box.x + box.w, 0, 1) - x, h: clamp(box.y + box.h, 0, 1) - y }
  if (crop.w > 0 && crop.h > 0) return crop.w < 1 || crop.h < 1 ? crop : undefined
  const given = oneLine(JSON.stringify(region.box))
  throw new Error(
    `The region ${given} lies outside the ${width}x${height} picture. roi_hint takes fractions from 0 to 1; crop takes pixels.`,
  )
}
