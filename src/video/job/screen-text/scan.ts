/** One pass over a stretch of video, which reads the screen whenever the schedule asks. */
import { fit, scaleBox, sizeOf, WHOLE, type Box, type Size } from '../../shared/geometry.ts'
import type { Span } from '../../shared/time.ts'
import { decode, TIME_SLACK_MS, type Frame } from '../ffmpeg/decode.ts'
import { indexAt, listFrames } from '../ffmpeg/frame-list.ts'
import type { Video } from '../ffmpeg/probe.ts'
import { hasSteadyRate } from '../ffmpeg/decimation.ts'
import { withMinimumEdge } from '../signal/thumbnail.ts'
import { sharesText } from './boxes.ts'
import { Reader, type Changes, type Line, type Networks } from './reader.ts'
import { regionsToRead, touchedLines } from './regions.ts'
import { Schedule, tilesIn, type Unread } from './schedule.ts'

/** Text on a larger screen is drawn larger too. `roi_hint` reads a part at its full size. */
const MAX_PIXELS = 2560 * 1440
const AT_REST_MS = 150
const QUEUE_BYTES = 96 * 2 ** 20

/** What one read found to have changed. */
export interface Reading {
  /** The lines that were in the regions before, each with the time at which its place began to change. */
  before: { line: Line; untilMs: number }[]
  /** The lines that are there now, each with the time since which it has stood. */
  after: { line: Line; sinceMs: number }[]
}

export interface ScanOptions {
  span: Span
  crop: Box | undefined
  networks: Networks
  signal: AbortSignal
  /** Asked at each frame. False ends the scan there. */
  proceed: (ms: number) => boolean
}

export interface Scanned {
  readings: Reading[]
  endMs: number
  damaged: boolean
}

export async function scan(video: Video, { span, crop, networks, signal, proceed }: ScanOptions): Promise<Scanned> {
  const list = await listFrames(video.track, [span], signal)
  const fromMs = list.frames[indexAt(list.frames, span.startMs + TIME_SLACK_MS)]?.ms ?? 0
  const reader = new Reader(networks, signal)
  const readings: Reading[] = []
  const spare: Uint8Array[] = []
  let onScreen: Line[] = []
  let state: { schedule: Schedule; frame: Frame } | undefined
  let endMs = span.endMs

  async function read(frame: Frame, untilMs: number, regions: Box[], unread: Unread): Promise<Box[]> {
    const isAtRest = (box: Box) => untilMs - unread.lastChangeMs(box) >= AT_REST_MS
    const touched = touchedLines(
      unread,
      onScreen.map(line => line.box),
      frame,
    )
    const tilesOfLines = new Set(touched.flatMap(box => tilesIn(box, unread.grid)))
    const isOfInterest = (box: Box) => tilesIn(box, unread.grid).some(tile => unread.has(tile) || tilesOfLines.has(tile))
    const changes = await reader.read({ picture: frame, regions, known: onScreen, isAtRest, isOfInterest })
    const { removed, added } = changes
    onScreen = [...onScreen.filter(line => !removed.includes(line)), ...added]
    readings.push(withTimes(changes, unread, frame.ms))
    const isIn = (lines: Line[], line: Line) => lines.some(other => other.text === line.text && sharesText(other.box, line.box))
    return [...added.filter(line => !isIn(removed, line)), ...removed.filter(line => !isIn(added, line))].map(line => line.box)
  }

  // One read runs while the next frames are decoded. The schedule hears its result just before the next read, so that timing never matters.
  let beingRead: Frame | undefined
  let finishRead = async () => {}

  /** Reads the regions in which `atRisk` has a tile, or all. `frame` stands until `untilMs`. */
  async function startRead(schedule: Schedule, frame: Frame, untilMs: number, atRisk?: ReadonlySet<number>): Promise<void> {
    await finishRead()
    if (beingRead && beingRead !== frame) spare.push(beingRead.data)
    beingRead = frame
    const unread = schedule.snapshot()
    const known = onScreen.map(line => line.box)
    const isDue = (region: Box) => !atRisk || tilesIn(region, unread.grid).some(tile => atRisk.has(tile))
    const regions = regionsToRead(unread, known, frame).filter(isDue)
    schedule.markRead(regions, frame.ms)
    const reading = read(frame, untilMs, regions, unread)
    reading.catch(() => {})
    finishRead = async () => schedule.updateBackoff(regions, unread, await reading)
  }

  async function take(frame: Frame): Promise<boolean> {
    if (state && !proceed(state.frame.ms)) {
      endMs = Math.max(span.startMs, state.frame.ms)
      return false
    }
    state ??= { schedule: new Schedule(frame), frame }
    const changed = state.schedule.changesIn(frame, state.frame)
    if (state.schedule.wouldLose(changed, frame.ms)) await startRead(state.schedule, state.frame, frame.ms, new Set(changed))
    state.schedule.accept(frame, changed)
    if (state.frame !== frame && state.frame !== beingRead) spare.push(state.frame.data)
    state.frame = frame
    return true
  }

  // Frames wait in a queue, so that ffmpeg decodes on while a read holds up the schedule.
  const queue: Promise<boolean>[] = []
  let taken = Promise.resolve(true)
  function enqueue(frame: Frame): boolean | Promise<boolean> {
    if (queue.length > 0 && frame.ms > span.endMs + TIME_SLACK_MS) return false
    taken = taken.then(wantsMore => wantsMore && take(frame))
    // A failure is reported when its turn comes, or after the decode.
    taken.catch(() => {})
    const isFull = queue.push(taken) > Math.max(1, QUEUE_BYTES / frame.data.length)
    return isFull ? (queue.shift() ?? true) : true
  }

  const decimation = hasSteadyRate(list) ? { keepFromMs: span.endMs - AT_REST_MS, keepsAllChanges: false } : undefined
  const damaged = await decode(video, { view: { crop, size: workingSize(video, crop) }, list, fromMs, decimation, spare }, signal, enqueue)
  await taken
  if (state) await startRead(state.schedule, state.frame, Infinity)
  await finishRead()
  return { readings, endMs, damaged }
}

/** A line ends when its pixels first change, and begins when they last did. One that takes another's place never begins before that ends. */
function withTimes({ removed, added }: Changes, unread: Unread, frameMs: number): Reading {
  const after = added.map(line => {
    const ends = removed.filter(old => sharesText(old.box, line.box)).map(old => unread.firstChangeMs(old.box))
    return { line, sinceMs: Math.max(unread.lastChangeMs(line.box), ...ends.filter(Number.isFinite)) }
  })
  const before = removed.map(line => {
    const starts = after.filter(next => sharesText(next.line.box, line.box)).map(next => next.sinceMs)
    return { line, untilMs: Math.min(frameMs, unread.firstChangeMs(line.box), ...starts) }
  })
  return { before, after }
}

function workingSize(video: Size, crop: Box = WHOLE): Size {
  const full = sizeOf(scaleBox(crop, video.width, video.height))
  const scale = Math.min(1, Math.sqrt(MAX_PIXELS / (full.width * full.height)))
  return withMinimumEdge(
    fit(full, { width: Math.max(2, Math.round(full.width * scale)), height: Math.max(2, Math.round(full.height * scale)) }),
  )
}
