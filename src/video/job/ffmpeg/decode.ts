/** One run of ffmpeg that turns part of a video into upright frames of one size, each with its true time. */
import { randomBytes } from 'node:crypto'
import { availableParallelism } from 'node:os'
import type { Readable } from 'node:stream'
import { streamProcess, type Running } from '../../../core/process.ts'
import { clamp, sizeOf, toPixels, WHOLE, type Box, type Size } from '../../shared/geometry.ts'
import { failureOf, inputArguments } from './input.ts'
import { indexAt, keyBefore, type FrameList } from './frame-list.ts'
import type { Video } from './probe.ts'
import { hasSteadyRate, decimationExpression, type Decimation } from './decimation.ts'

const TIMEOUT_MS = 30 * 60_000
const SILENCE_MS = 90_000
/** Each thread buffers a frame, so with many of them decoding goes on while a sampler is busy. */
export const SCAN_THREADS = clamp(availableParallelism(), 8, 16)
/** Containers and the decoder round times differently. */
export const TIME_SLACK_MS = 0.25
const ERROR_LINE = /^(?:\[[^\]]*\] )*\[(?:error|fatal)\] /
/** Our own raw output has a coarse clock, and complains of two frames on one tick. */
const OUTPUT_CLOCK = /non monotonically increasing dts to muxer/
const BROKEN_PICTURE = /error while decoding|Error splitting the input/i
/** Containers in which a seek lands on the start of a keyframe. */
const INDEXED = new Set(['mov', 'matroska'])
/** Colour codes, or a report file, would change or divert the log that the frames' times are read from. */
const PLAIN_LOG = { AV_LOG_FORCE_NOCOLOR: '1', FFREPORT: undefined }

/** Mid-grey is the one ground on which both dark and light content can be seen. */
const ON_GREY = 'format=yuva420p,split[ground][top];[ground]lutyuv=y=126:u=128:v=128:a=255[grey];[grey][top]overlay'

/** Planar YUV 4:2:0 in studio range, with even edges. */
export interface Picture extends Size {
  data: Uint8Array
}

export interface Frame extends Picture {
  ms: number
}

/** Which part of the picture to read, in fractions, and at what size. */
export interface View {
  crop: Box | undefined
  size: Size
}

export interface Decoding {
  view: View
  list: FrameList
  /** The time of the first frame wanted. */
  fromMs: number
  /** Ascending. Without it, every frame is wanted. */
  timesMs?: readonly number[]
  /** Frames that the decoder may skip: all but keyframes, or those that no other depends on. */
  skip?: 'nokey' | 'noref' | undefined
  threads?: number | undefined
  /** Pixels of earlier frames that the caller has done with, to be filled again. */
  spare?: Uint8Array[]
  /** For a screen recording: ffmpeg drops most frames that repeat the one before, which spares scaling and piping them. */
  decimation?: Decimation | undefined
}

/** Hands frames to `take` until it returns false or the file ends. Tells whether the decoder met damage on the way. */
export async function decode(
  video: Video,
  decoding: Decoding,
  signal: AbortSignal,
  take: (frame: Frame) => boolean | Promise<boolean>,
): Promise<boolean> {
  const { source, originMs } = video.track
  const { width, height } = decoding.view.size
  let errors = ''
  let frames = 0
  let damaged = false
  // ffmpeg logs the file's own tags too, so the filter that logs the times gets a name that no file can know.
  const logger = `showinfo@t${randomBytes(8).toString('hex')}`

  async function read({ stdout, stderr, stop }: Running): Promise<'enough' | 'ended' | 'silent'> {
    let silent = false
    let isTaking = false
    const watchdog = setTimeout(() => {
      // While the caller works on a frame, it is not ffmpeg that is slow.
      if (isTaking) return
      silent = true
      stop()
    }, SILENCE_MS)
    const nextTime = readLog(stderr, logger, line => {
      errors = `${errors}${line}\n`.slice(0, 2000)
      // Other complaints before the first frame come from starting in the middle of a stream.
      damaged ||= (frames > 0 && !decoding.skip) || (INDEXED.has(video.container) && BROKEN_PICTURE.test(line))
    })
    try {
      for await (const data of chunksOf(stdout, (width * height * 3) / 2, decoding.spare)) {
        frames++
        const microseconds = await nextTime()
        const ms = Math.round(microseconds - originMs * 1000) / 1000
        isTaking = true
        const wantsMore = Number.isNaN(ms) || (await take({ ms, width, height, data }))
        isTaking = false
        watchdog.refresh()
        if (!wantsMore) {
          stop()
          return 'enough'
        }
      }
    } catch (error) {
      if (!silent) throw error
    } finally {
      clearTimeout(watchdog)
    }
    return silent ? 'silent' : 'ended'
  }

  const options = { signal, timeoutMs: TIMEOUT_MS, env: PLAIN_LOG }
  const finished = await streamProcess(source.programs.ffmpeg, argumentsFor(video, decoding, logger), options, read)
  if (finished.output === 'silent') throw new Error(`ffmpeg gave no frame of ${source.label} for ${SILENCE_MS / 1000} s and was stopped.`)
  if (finished.output === 'enough' || finished.exitCode === 0) return damaged
  // ffmpeg exits with 255 when it is asked to end, which says nothing about the file.
  if (frames > 0 && finished.exitCode !== null && finished.exitCode !== 255) return true
  throw failureOf('ffmpeg', source, { ...finished, stderr: errors })
}

function argumentsFor(video: Video, decoding: Decoding, logger: string): string[] {
  const { skip, threads } = decoding
  return [
    ['-nostdin', '-hide_banner', '-nostats', '-loglevel', 'repeat+level+info', '-copyts'],
    // The decoder's threads already fill the machine; more for the scaler only contend with them.
    ['-filter_threads', '1', '-threads', String(threads ?? 0)],
    video.alpha?.decoder ? ['-c:v', video.alpha.decoder] : [],
    // A GIF's pixels are clear or not, so its decoder can fill in the ground, at no cost.
    video.codec === 'gif' ? ['-trans_color', '0xff808080'] : [],
    skip ? ['-skip_frame', skip] : [],
    video.x264Build ? ['-x264_build', video.x264Build] : [],
    // Smoothing block edges is a tenth of the work, and cannot be seen at half size in a B frame, whose errors do not add up.
    isHalved(video, decoding.view) ? ['-skip_loop_filter', 'bidir'] : [],
    // An MP4's header says all that is needed, which spares decoding a frame only to find that out.
    video.container === 'mov' && video.codec === 'h264' ? ['-nofind_stream_info'] : [],
    seekArguments(video, decoding),
    inputArguments(video.track.source),
    [
      '-map',
      `0:${video.track.stream}`,
      '-vf',
      `${filtersFor(video, decoding)},${logger}=checksum=0`,
      video.oldFfmpeg ? '-vsync' : '-fps_mode',
      'passthrough',
    ],
    ['-threads', '1', '-flush_packets', '1', '-f', 'rawvideo', 'pipe:1'],
  ].flat()
}

function isHalved({ width, codec }: Video, { crop, size }: View): boolean {
  return codec === 'h264' && width * (crop?.w ?? 1) >= 2 * size.width
}

function seekArguments({ container, track }: Video, { list: { frames }, fromMs }: Decoding): string[] {
  const keyIndex = keyBefore(frames, indexAt(frames, fromMs + TIME_SLACK_MS))
  const keyMs = frames[keyIndex]?.ms ?? 0
  const hasRoom = !frames.slice(keyIndex + 1, indexAt(frames, keyMs + 500) + 1).some(coded => coded.key)
  // In Matroska ffmpeg aims 130 ms early, at the cost of a whole group of frames. Without an index it may land late.
  const aimMs = container === 'mov' ? keyMs + 1 : container === 'matroska' ? keyMs + (hasRoom ? 140 : 1) : keyMs - 1000
  if (!track.timed || keyMs < 500 || aimMs <= 0) return []
  return ['-seek_timestamp', '1', '-noaccurate_seek', '-ss', ((track.originMs + aimMs) / 1000).toFixed(3)]
}

function filtersFor(video: Video, decoding: Decoding): string {
  const { track, interlaced } = video
  const { view, list, fromMs, timesMs, decimation } = decoding
  const { crop } = view
  const clock = (ms: number) => ((track.originMs + ms - TIME_SLACK_MS) / 1000).toFixed(6)
  const part = (value: number) => value.toFixed(6)
  const source = sizeOf(toPixels(crop ?? WHOLE, video))
  // The score that decimation goes by cannot see a change of transparency alone.
  const isDecimated = decimation && hasSteadyRate(list) && !hasAlpha(video)
  return [
    !track.timed && `settb=AVTB,setpts=N*${track.frameMs * 1000}`,
    interlaced && 'yadif=deint=interlaced',
    `select='${timesMs ? firstAtOrAfter(timesMs.map(clock)) : `gte(t,${clock(fromMs)})`}'`,
    crop && `crop='max(2,iw*${part(crop.w)})':'max(2,ih*${part(crop.h)})':iw*${part(crop.x)}:ih*${part(crop.y)}`,
    isDecimated && `select='${decimationExpression(decimation, source, clock(decimation.keepFromMs))}'`,
    // Losing an odd row or column is better than blurring all the others to fit it in.
    decimation && `crop='max(2,2*trunc(iw/2))':'max(2,2*trunc(ih/2))':0:0`,
    ...scalingFilters(video, view.size),
  ]
    .filter(Boolean)
    .join(',')
}

function hasAlpha({ alpha, codec }: Video): boolean {
  return alpha !== undefined && codec !== 'gif'
}

function scalingFilters(video: Video, { width, height }: Size): string[] {
  const { colour, codec } = video
  // A picture that changes shape in mid-stream keeps its proportions between grey bars.
  const scaled = (full: number, natural: string) => `'if(gt(${natural},${full - 3}),${full},max(2,2*trunc(${natural}/2)))'`
  const flags = colour.hdr ? 'area+accurate_rnd' : 'area'
  const matrices = `in_color_matrix=${colour.matrix}:out_color_matrix=${colour.matrix}`
  return [
    // ffmpeg converts this order of colours twice as fast.
    ...(codec === 'gif' ? ['format=bgr24'] : []),
    `scale=${scaled(width, `${height}*dar`)}:${scaled(height, `${width}/dar`)}:flags=${flags}:out_range=tv:${matrices}`,
    ...(hasAlpha(video) ? [ON_GREY] : []),
    `format=yuv420p,pad=${width}:${height}:-1:-1:gray,settb=AVTB`,
  ]
}

/** An expression for the first frame at or after each time. It is a balanced tree, since ffmpeg limits the depth. */
function firstAtOrAfter(times: readonly string[]): string {
  if (times.length === 1) return `gte(t,${times[0]})*not(gte(prev_t,${times[0]}))`
  const half = times.length >> 1
  return `if(lt(t,${times[half]}),${firstAtOrAfter(times.slice(0, half))},${firstAtOrAfter(times.slice(half))})`
}

/** Follows ffmpeg's log. The function returned gives each frame's time in turn, in microseconds, or NaN if it has none. */
function readLog(stderr: Readable, logger: string, onError: (line: string) => void): () => Promise<number> {
  // Versions of ffmpeg differ in how much of the filter's name they print.
  const frameLine = new RegExp(`${logger.slice(logger.indexOf('@') + 1)} @ \\w+\\] \\[info\\] n: *\\d+ pts: *(\\S+)`)
  const times: number[] = []
  let unfinished = ''
  let wake = () => {}
  stderr.on('close', () => wake())
  stderr.on('data', (text: string) => {
    const lines = (unfinished + text).split(/\r?\n/)
    unfinished = lines.pop() ?? ''
    for (const line of lines) {
      const time = frameLine.exec(line)?.[1]
      if (time !== undefined) times.push(Number(time))
      else if (ERROR_LINE.test(line) && !OUTPUT_CLOCK.test(line)) onError(line)
    }
    wake()
  })
  return async () => {
    while (times.length === 0 && !stderr.closed) await new Promise<void>(resolve => (wake = resolve))
    return times.shift() ?? Number.NaN
  }
}

async function* chunksOf(stream: Readable, size: number, spare: Uint8Array[] = []): AsyncGenerator<Uint8Array> {
  const empty = () => spare.pop() ?? new Uint8Array(Buffer.allocUnsafeSlow(size).buffer)
  let chunk = empty()
  let filled = 0
  for await (const piece of stream as AsyncIterable<Buffer<ArrayBuffer>>) {
    for (let used = 0; used < piece.length;) {
      const copied = piece.copy(chunk, filled, used)
      used += copied
      filled += copied
      if (filled < size) continue
      yield chunk
      chunk = empty()
      filled = 0
    }
    // Freed at once: left to the collector, the pipe's gigabytes would cost more time than all of the analysis.
    if (piece.length === piece.buffer.byteLength && piece.length > Buffer.poolSize) piece.buffer.transfer(0)
  }
}
