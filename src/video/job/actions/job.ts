/** What every action is given, and what it gives back. */
import type { VideoCard } from '../../../core/display/cards.ts'
import type { ReportProgress } from '../../../core/jobs/runner.ts'
import type { ScreenTextPaths } from '../../../core/models/catalog/screen-text.ts'
import { listSome } from '../../../core/reply.ts'
import { largestPng, type Budget } from '../../shared/budget.ts'
import type { Ids, PacketRecord, Style } from '../canvas/packet.ts'
import type { VideoConfig } from '../../config.ts'
import type { Video } from '../ffmpeg/probe.ts'
import type { Box } from '../../shared/geometry.ts'
import type { Request } from '../../shared/request.ts'
import { formatTime, type Span } from '../../shared/time.ts'

/** The model's files, or a sentence on why they are not here. `absent` means that nobody has tried to fetch them yet. */
export type ScreenTextModel = { paths: ScreenTextPaths } | { pending: string } | { failure: string } | { absent: true }

export interface Job {
  video: Video
  request: Request
  config: VideoConfig
  budget: Budget
  /** The request's region, in fractions. */
  crop: Box | undefined
  /** Advanced by the action. */
  ids: Ids
  /** False when only the text is wanted. */
  withImages: boolean
  screenTextModel: ScreenTextModel
  signal: AbortSignal
  progress: ReportProgress
}

export interface Outcome {
  /** Follows the file's name on the first line. */
  summary: string
  lines: string[]
  /** The last line: the arguments that get the rest, or that nothing is left. */
  next?: Record<string, unknown> | 'end' | undefined
  /** The stretch of video covered, for the words that go with it. */
  span?: Span | undefined
  pngs: Uint8Array[]
  /** Packets come in the order of `pngs`. */
  value: { packets?: PacketRecord[]; sheets?: { hint: string }[]; cutsMs?: number[]; [field: string]: unknown }
  /** For the browser. Without `pictures`, those of the packets are used. */
  card?: Partial<Pick<VideoCard, 'pictures' | 'events' | 'speech' | 'screenText' | 'span' | 'warnings'>>
  /** The screen had to be read, and the model for that was not given. */
  lacksModel?: boolean | undefined
}

export const DAMAGE_NOTICE = 'The file is damaged or cut short: frames may be missing or wrong.'

export function styleOf({ video, config, budget }: Job): Style {
  return { video, badges: config.renderVisualId, maxImageBytes: largestPng(budget) }
}

/** The request's window, or the whole video, within the times at which there are frames. */
export function windowOf({ request, video }: Job): Span {
  const { startMs, endMs } = request.window ?? { startMs: 0, endMs: Infinity }
  return { startMs: Math.min(startMs, video.lastPtsMs), endMs: Math.min(endMs, video.lastPtsMs) }
}

/** Says so if a time lies past the picture, since a slip of units would otherwise pass for an answer. */
export function lateNotice({ video }: Job, timesMs: readonly number[]): string[] {
  const late = timesMs.find(ms => ms > video.durationMs + 1)
  if (late === undefined) return []
  const last = formatTime(video.lastPtsMs, video.decimals)
  return [`${formatTime(late)} is past the end of the picture, so the last frame, at ${last}, stands for it.`]
}

/** One line of times, or none. A long list is cut, and is whole in the JSON value. */
export function listLine(label: string, items: readonly string[], most: number): string[] {
  return items.length > 0 ? [`${label}: ${listSome(items, most)}`] : []
}
