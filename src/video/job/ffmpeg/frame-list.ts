/** The container's own list of frames, which ffprobe calls packets. Reading it decodes nothing, so it costs about a fiftieth of a decode. */
import { stringOf } from '../../../core/json.ts'
import { streamProcess } from '../../../core/process.ts'
import type { Span } from '../../shared/time.ts'
import { failureOf, inputArguments, type Source } from './input.ts'

/** Up to these sizes the whole list is read once. Of a larger file, only the parts that a call needs. */
const SMALL_FILE = { bytes: 256 * 2 ** 20, frames: 200_000 }
const TIMEOUT_MS = 8 * 60_000
/** Frames are stored out of order, and some containers seek inexactly. */
const MARGIN_MS = 2000
const RESTART_MS = 500
export const FRAME_FIELDS = ['pts_time', 'dts_time', 'size', 'flags']
const DAMAGE = /partial file|prematurely|truncat|corrupt|Invalid (NAL|data)/i
const FRAME_LINE = /^(-?[\d.]+|N\/A),(-?[\d.]+|N\/A),(\d+),(\S)(\S)/gm

export interface CodedFrame {
  ms: number
  bytes: number
  key: boolean
  /** Shown after all that was stored before it: an I or P frame, which needs no B frame. */
  anchor: boolean
}

export interface Track {
  source: Source
  stream: number
  /** The container's clock at the time that we call zero. */
  originMs: number
  frameMs: number
  /** False where the file stores no usable times. Frames are then counted from its start, and nothing can be sought. */
  timed: boolean
  /** Whether the whole list is always read. See `isListedWhole`. */
  listedWhole: boolean
  /** The whole list, once it has been read. */
  whole?: FrameList
}

export interface FrameList {
  /** In the order shown. */
  frames: CodedFrame[]
  damaged: boolean
  /** The clock goes back, as where two recordings were joined end to end. */
  restarts: boolean
}

/** Broadcast streams can be joined end to end as plain files, which only the whole list shows. They have no index that would tell. */
export function isListedWhole(container: string, bytes: number, frames: number): boolean {
  return container === 'mpegts' || container === 'mpeg' || (bytes <= SMALL_FILE.bytes && frames <= SMALL_FILE.frames)
}

/** A list that covers every span, from the keyframe that its start depends on. */
export async function listFrames(track: Track, spans: readonly Span[], signal: AbortSignal): Promise<FrameList> {
  if (track.whole) return track.whole
  if (track.timed && !track.listedWhole && spans.length > 0) {
    const part = await readFrames(track, ['-read_intervals', spans.map(span => intervalOf(track, span)).join(',')], signal).catch(() => {})
    const keys = part?.frames.filter(coded => coded.key) ?? []
    const isCovered = ({ startMs }: Span) => startMs <= MARGIN_MS || (part && reaches(part.frames, keys, startMs))
    if (part && keys.length > 0 && spans.every(isCovered)) return part
  }
  return (track.whole = await readFrames(track, [], signal))
}

/** The track's whole list, from ffprobe's JSON for the frames of every stream. */
export async function framesFromJson(track: Track, frames: Record<string, unknown>[], stderr: string): Promise<FrameList> {
  const own = frames.filter(coded => coded.stream_index === track.stream)
  const lines = own.map(coded => `${FRAME_FIELDS.map(field => stringOf(coded[field]) ?? 'N/A').join(',')}\n`)
  return { ...(await parseFrames([lines.join('')], track)), damaged: DAMAGE.test(stderr) }
}

/** The list that shows where the picture ends. If the file's clock proves to start over, the track counts its frames instead. */
export async function listEnding(track: Track, claimedMs: number | undefined, signal: AbortSignal): Promise<FrameList> {
  const list = await listFrames(track, claimedMs ? [{ startMs: claimedMs, endMs: Infinity }] : [], signal)
  if (!track.whole?.restarts) return list
  return listFrames(Object.assign(track, { timed: false, originMs: 0, whole: undefined }), [], signal)
}

/** Whether the list runs unbroken from a keyframe to `ms`, or to its own end. */
function reaches(frames: readonly CodedFrame[], keys: readonly CodedFrame[], ms: number): boolean {
  const key = keys[indexAt(keys, ms)]
  if (!key || key.ms > ms) return false
  const run = frames.slice(indexAt(frames, key.ms), indexAt(frames, ms) + 2)
  return run.every((coded, index) => coded.ms - (run[index - 1] ?? coded).ms < MARGIN_MS)
}

function intervalOf({ originMs }: Track, { startMs, endMs }: Span): string {
  const clock = (ms: number) => ((originMs + ms) / 1000).toFixed(3)
  return `${startMs > MARGIN_MS ? clock(startMs - MARGIN_MS) : clock(0)}%${Number.isFinite(endMs) ? clock(endMs + MARGIN_MS) : ''}`
}

async function readFrames(track: Track, intervals: string[], signal: AbortSignal): Promise<FrameList> {
  const entries = ['-select_streams', String(track.stream), '-show_entries', `packet=${FRAME_FIELDS.join(',')}`, '-of', 'csv=p=0']
  const { source } = track
  const args = ['-v', 'error', ...entries, ...intervals, ...inputArguments(source)]
  const finished = await streamProcess(source.programs.ffprobe, args, { signal, timeoutMs: TIMEOUT_MS }, ({ stdout }) =>
    parseFrames(stdout.setEncoding('latin1'), track),
  )
  if (finished.exitCode !== 0) throw failureOf('ffprobe', source, finished)
  return { ...finished.output, damaged: DAMAGE.test(finished.stderr) }
}

/** Parsed as it arrives, since hours at a high frame rate are a hundred megabytes of text. */
async function parseFrames(
  csv: AsyncIterable<string> | string[],
  { originMs, frameMs, timed }: Track,
): Promise<Omit<FrameList, 'damaged'>> {
  const frames: CodedFrame[] = []
  let latest = -Infinity
  let latestInGroup = -Infinity
  let restarts = false
  let unfinished = ''
  for await (const chunk of csv) {
    const text = unfinished + chunk
    const end = text.lastIndexOf('\n') + 1
    unfinished = text.slice(end)
    for (const [, pts, dts, bytes, key, discarded] of text.slice(0, end).matchAll(FRAME_LINE)) {
      const stamp = timed ? Number(pts === 'N/A' ? dts : pts) * 1000 - originMs : Number.NaN
      const ms = Number.isNaN(stamp) ? Math.max(0, latest + frameMs) : Math.round(stamp * 1000) / 1000
      const anchor = (key === 'K' || ms > latestInGroup) && pts !== 'N/A'
      if (anchor) latestInGroup = ms
      // An edit list hides frames before and after each of its parts. They are decoded, but their times overlap those that are shown.
      if (discarded === 'D') continue
      frames.push({ ms, bytes: Number(bytes), key: key === 'K', anchor })
      restarts ||= key === 'K' && ms < latest - RESTART_MS
      latest = Math.max(latest, ms)
    }
  }
  frames.sort((a, b) => a.ms - b.ms)
  return { frames: frames.filter((coded, index) => coded.ms !== frames[index - 1]?.ms), restarts }
}

/** The position of the last item at or before `ms`, or of the first item if there is none. */
export function indexAt(items: readonly { ms: number }[], ms: number): number {
  let low = 0
  let high = items.length - 1
  while (low < high) {
    const middle = Math.ceil((low + high) / 2)
    if ((items[middle]?.ms ?? Infinity) <= ms) low = middle
    else high = middle - 1
  }
  return low
}

/** The position of the keyframe that decoding must start from to reach the frame at `index`. */
export function keyBefore(frames: readonly CodedFrame[], index: number): number {
  while (index > 0 && !frames[index]?.key) index--
  return index
}
