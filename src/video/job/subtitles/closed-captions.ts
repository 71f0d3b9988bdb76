/**
 * CEA-608 captions inside a video stream. ffmpeg gives them only by decoding every frame, which takes minutes.
 * So we copy out the frames' user data, pick the caption bytes from it, and hand those to ffmpeg's caption decoder.
 */
import { open } from 'node:fs/promises'
import { runProcess } from '../../../core/process.ts'
import { failureOf, inputArguments, type Source } from '../ffmpeg/input.ts'

/** The type of the units that hold user data, by codec. */
const USER_DATA_UNITS: Partial<Record<string, number>> = { h264: 6, hevc: 39, mpeg2video: 0xb2 }
/** ATSC A/53: an identifier, and the type code of caption data. */
const MARKER = Buffer.from('GA94\u0003')
const SAMPLE_BYTES = 2 * 2 ** 20
const LIMITS = { timeoutMs: 120_000, maxBytes: 128 * 2 ** 20 }
const ERASE_SCREEN = '942c'

export interface VideoStream {
  index: number
  codec: string
}

/** A captioned stream has the marker in every frame. ffprobe's own flag for it is not set by every version. */
export async function hasClosedCaptions({ file, bytes }: Source, { codec }: VideoStream): Promise<boolean> {
  if (USER_DATA_UNITS[codec] === undefined) return false
  const handle = await open(file)
  try {
    const sample = Buffer.alloc(Math.min(bytes, SAMPLE_BYTES))
    await handle.read({ buffer: sample, position: Math.floor((bytes - sample.length) / 2) })
    return sample.includes(MARKER)
  } finally {
    await handle.close()
  }
}

/** The first caption channel, as ASS. */
export async function readClosedCaptions(source: Source, stream: VideoStream, signal: AbortSignal): Promise<string> {
  const ffmpeg = async (args: string[], input = '') => {
    const finished = await runProcess(source.programs.ffmpeg, ['-v', 'error', ...args, 'pipe:1'], { ...LIMITS, signal, input })
    if (finished.exitCode !== 0) throw failureOf('ffmpeg', source, finished)
    return finished.output
  }
  const filter = `filter_units=pass_types=${USER_DATA_UNITS[stream.codec]}`
  const userData = ['-nostdin', ...inputArguments(source), '-map', `0:${stream.index}`, '-c', 'copy', '-copyinkf', '-bsf:v', filter]
  const [table, data] = await Promise.all([ffmpeg([...userData, '-f', 'framecrc']), ffmpeg([...userData, '-f', 'data'])])
  const scc = toScc(splitByFrame(table.toString(), data))
  return scc === undefined ? '' : (await ffmpeg(['-f', 'scc', '-i', 'pipe:0', '-f', 'ass'], scc)).toString()
}

interface UserData {
  ms: number
  bytes: Buffer
}

/** In the order in which the frames are shown. Each row of `table` has a frame's stream, DTS, PTS, duration and size. */
function splitByFrame(table: string, data: Buffer): UserData[] {
  const [, over, under] = /^#tb 0: (\d+)\/(\d+)/m.exec(table) ?? []
  const tickMs = (1000 * Number(over)) / Number(under)
  const frames: UserData[] = []
  let offset = 0
  for (const [, pts, size] of table.matchAll(/^0, *-?\d+, *(-?\d+), *-?\d+, *(\d+)/gm)) {
    frames.push({ ms: Math.max(0, Number(pts) * tickMs), bytes: data.subarray(offset, offset + Number(size)) })
    offset += Number(size)
  }
  return frames.sort((a, b) => a.ms - b.ms)
}

function toScc(frames: readonly UserData[]): string | undefined {
  const rows = frames.flatMap(({ ms, bytes }) => captionPairs(bytes).map(pair => `${timecode(ms)}\t${pair}`))
  if (rows.length === 0) return undefined
  // The decoder gives a caption only once it has left the screen.
  const ending = `${timecode((frames.at(-1)?.ms ?? 0) + 1000)}\t${ERASE_SCREEN}`
  return ['Scenarist_SCC V1.0', ...rows, ending, ''].join('\n\n')
}

/** The byte pairs of the first field, in hexadecimal, without the padding. */
function captionPairs(bytes: Buffer): string[] {
  const pairs: string[] = []
  for (let marker = bytes.indexOf(MARKER); marker >= 0; marker = bytes.indexOf(MARKER, marker + 1)) {
    const count = (bytes[marker + MARKER.length] ?? 0) & 0x1f
    const first = marker + MARKER.length + 2
    for (let at = first; at < first + 3 * count && at + 3 <= bytes.length; at += 3) {
      const isValidFirstField = (bytes.readUInt8(at) & 0b111) === 0b100
      const isPadding = (bytes.readUInt16BE(at + 1) & 0x7f7f) === 0
      if (isValidFirstField && !isPadding) pairs.push(bytes.toString('hex', at + 1, at + 3))
    }
  }
  return pairs
}

/** The last field counts frames, which ffmpeg takes as 33 ms each. */
function timecode(ms: number): string {
  return `${new Date(ms).toISOString().slice(11, 19)}:${String(Math.floor((ms % 1000) / 33)).padStart(2, '0')}`
}
