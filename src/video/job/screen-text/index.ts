/** The text on screen in a stretch of video: read as far as one call has time for, and otherwise from the cache. */
import type { JobContext } from '../../../core/jobs/runner.ts'
import type { ScreenTextPaths } from '../../../core/models/catalog/screen-text.ts'
import { firstGap } from '../../shared/gaps.ts'
import type { Box } from '../../shared/geometry.ts'
import type { Span } from '../../shared/time.ts'
import { contentKey } from '../ffmpeg/content-key.ts'
import type { Video } from '../ffmpeg/probe.ts'
import { mergeSightings } from './merge.ts'
import { openNetworks, type Networks } from './reader.ts'
import { scan } from './scan.ts'
import { addPass, loadPasses, reloadPasses, type Pass } from './store.ts'
import { toMoments, type Moment } from './timeline.ts'
import { track, type Sighting } from './track.ts'

/** A call reports back after this long. */
const WORK_MS = 45_000
/** A line that went longer ago than this is listed again when it is back, so that a late page need not go through all before it. */
const RECALL_MS = 5 * 60_000

export interface ScreenText {
  /** How far the stretch has been read without a gap. */
  readUntilMs: number
  isComplete: boolean
  damaged: boolean
  sightings: Sighting[]
  /** Those before `fromMs` may be incomplete. */
  moments: (fromMs: number) => Moment[]
}

export interface Stretch {
  video: Video
  span: Span
  crop: Box | undefined
}

let networks: Promise<Networks> | undefined

/** What earlier calls have read of the stretch. */
export async function cachedScreenText(stretch: Stretch): Promise<ScreenText> {
  return screenTextOf(await loadPasses(await keyOf(stretch)), stretch.span)
}

export async function readScreenText(stretch: Stretch, model: ScreenTextPaths, { signal, progress }: JobContext): Promise<ScreenText> {
  const { video, span, crop } = stretch
  const deadline = performance.now() + WORK_MS
  const key = await keyOf(stretch)
  networks ??= openNetworks(model).catch((error: unknown) => {
    networks = undefined
    throw error
  })
  const options = { crop, networks: await networks, signal }
  let passes = await reloadPasses(key)
  for (let gap = firstGap(passes, span); gap && performance.now() < deadline; gap = firstGap(passes, span)) {
    const { startMs } = gap
    const proceed = (ms: number) => {
      progress({ stage: 'screen-text', done: Math.max(0, ms - span.startMs), total: span.endMs - span.startMs })
      return ms <= startMs || performance.now() < deadline
    }
    const { readings, endMs, damaged } = await scan(video, { ...options, span: gap, proceed })
    // The frame on show at the start of a pass may be older than that.
    const sightings = track(readings, endMs).map(sighting => ({ ...sighting, startMs: Math.max(startMs, sighting.startMs) }))
    passes = await addPass(key, { startMs, endMs, sightings, damaged })
  }
  return screenTextOf(passes, span)
}

async function keyOf({ video, crop }: Stretch): Promise<string> {
  return JSON.stringify([await contentKey(video.track.source), crop])
}

function screenTextOf(passes: readonly Pass[], span: Span): ScreenText {
  const gap = firstGap(passes, span)
  const read = { startMs: span.startMs, endMs: gap?.startMs ?? span.endMs }
  const touches = ({ startMs, endMs }: Span) => startMs <= read.endMs && endMs >= read.startMs
  const used = passes.filter(touches)
  const sightings = used.flatMap(pass => pass.sightings).filter(touches)
  return {
    readUntilMs: read.endMs,
    isComplete: !gap,
    damaged: used.some(pass => pass.damaged),
    sightings,
    moments: fromMs => toMoments(mergeSightings(sightings.filter(({ endMs }) => endMs >= fromMs - RECALL_MS)), read),
  }
}
