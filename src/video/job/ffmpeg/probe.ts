import { stringOf } from '../../../core/json.ts'
import { oneLine } from '../../../core/reply.ts'
import type { Size } from '../../shared/geometry.ts'
import { readHeader, type Format, type Stream } from './header.ts'
import { inputArguments, readWith, type Source } from './input.ts'
import { isListedWhole, listEnding, framesFromJson, type CodedFrame, type Track } from './frame-list.ts'

const MAX_PIXELS = 8192 * 4608
const TEXT_SUBTITLES = new Set(['subrip', 'srt', 'ass', 'ssa', 'webvtt', 'mov_text', 'text', 'eia_608'])
/** Dispositions that mark a track as something other than the dialogue. */
const ROLES = { forced: 'forced', comment: 'commentary', visual_impaired: 'audio description', descriptions: 'descriptions' }
const BARE_STREAMS = new Set(['h264', 'hevc', 'vvc', 'av1', 'obu', 'm4v', 'mpegvideo', 'vc1', 'h263', 'mjpeg', 'dnxhd', 'dirac'])
const MATRICES: Partial<Record<string, Colour['matrix']>> = { bt709: 'bt709', bt2020nc: 'bt2020', bt2020c: 'bt2020' }
const HDR_TRANSFERS: Partial<Record<string, Colour['hdr']>> = { 'arib-std-b67': 'HLG', smpte2084: 'PQ' }

export interface Colour {
  matrix: 'bt601' | 'bt709' | 'bt2020'
  hdr: 'HLG' | 'PQ' | undefined
}

/** A sound or subtitle stream, as its file describes it. */
export interface StreamLabel {
  index: number
  codec: string
  language?: string | undefined
  title?: string | undefined
  /** Set if it is marked as something other than the dialogue. */
  role?: string | undefined
  isDefault?: boolean
}

interface Container {
  container: string
  /** What the file claims, which its sound may fill. */
  containerDurationMs: number | undefined
  audioStreams: StreamLabel[]
  subtitleStreams: (StreamLabel & { isText: boolean })[]
}

/** A file with sound and no picture. */
export interface SoundFile extends Container {
  source: Source
}

export type Media = Video | SoundFile

/** What `probe` reports of a video. Its width and height are those of the upright picture, in square pixels. */
export interface Metadata extends Size, Container {
  codedWidth: number
  codedHeight: number
  rotation: number
  codec: string
  /** Until the last frame ends. */
  durationMs: number
  lastPtsMs: number
  avgFps: number
  /** Unknown for a large file whose header does not say. */
  frameCount: number | undefined
  interlaced: boolean
  colour: Colour
  damaged: boolean
}

export interface Video extends Metadata {
  track: Track
  /** How many decimals of a second tell its frames apart. */
  decimals: number
  hasBFrames: boolean
  /** ffmpeg 5.1 renamed an option, and 9 dropped the old name. */
  oldFfmpeg: boolean
  /** The version of x264 that made it, where the decoder must be told. */
  x264Build: string | undefined
  /** Set if parts of the picture may be transparent, with the decoder that it takes to see that. */
  alpha: { decoder: string | undefined } | undefined
}

export async function probe(source: Source, signal: AbortSignal): Promise<Media> {
  const { streams, format, hasLibvpx, oldFfmpeg, listing } = await readHeader(source, signal)
  const container = containerOf(streams, format)
  const stream = mainStream(streams, source.label)
  if (!stream && container.audioStreams.length === 0) throw new Error(`${source.label} has no video and no sound.`)
  if (!stream) return { ...container, source }
  const declaredFps = stream.avg_frame_rate ?? stream.r_frame_rate ?? 25
  const listedWhole = isListedWhole(container.container, source.bytes, stream.nb_frames ?? (format.duration ?? 0) * declaredFps)
  const track: Track = { source, stream: stream.index, frameMs: 1000 / declaredFps, listedWhole, ...clockOf(format, stream, declaredFps) }
  if (listing) track.whole = await framesFromJson(track, listing.frames, listing.stderr)
  const { frames, damaged } = await listEnding(track, container.containerDurationMs, signal)
  const lastPtsMs = frames.at(-1)?.ms
  if (lastPtsMs === undefined) throw new Error(`${source.label} holds no frames: it is cut short or damaged.`)

  const spanMs = lastPtsMs - (frames[0]?.ms ?? 0)
  const avgFps = track.whole && spanMs > 0 ? ((frames.length - 1) * 1000) / spanMs : declaredFps
  return {
    ...shapeOf(stream),
    ...container,
    codec: stream.codec_name,
    durationMs: Math.round(lastPtsMs + Math.min(1000 / avgFps, lastPtsMs - (frames.at(-2)?.ms ?? -Infinity))),
    lastPtsMs,
    avgFps: Math.round(avgFps * 100) / 100,
    frameCount: track.whole ? frames.length : stream.nb_frames,
    interlaced: /^[tb][tb]$/.test(stream.field_order),
    colour: { matrix: MATRICES[stream.color_space] ?? 'bt601', hdr: HDR_TRANSFERS[stream.color_transfer] },
    damaged,
    track,
    decimals: decimalsFor(frames),
    hasBFrames: stream.has_b_frames > 0,
    oldFfmpeg,
    alpha: alphaOf(stream, hasLibvpx),
    x264Build: stream.codec_name === 'h264' && stream.profile.includes('4:4:4') ? await readX264Build(track, signal) : undefined,
  }
}

export function metadataOf(media: Media): Metadata | Container {
  if (!('track' in media)) {
    const { source: _source, ...container } = media
    return container
  }
  const { track: _track, decimals: _decimals, hasBFrames: _b, oldFfmpeg: _old, x264Build: _build, alpha: _alpha, ...metadata } = media
  return metadata
}

export function sourceOf(media: Media): Source {
  return 'track' in media ? media.track.source : media.source
}

/** WebM keeps its alpha channel in a side stream, which only libvpx reads. */
function alphaOf({ codec_name, pix_fmt, tags }: Stream, hasLibvpx: boolean): Video['alpha'] {
  if (/^(yuva|gbrap|ya\d|pal8)|rgba|bgra|argb|abgr/.test(pix_fmt)) return { decoder: undefined }
  const hasSideStream = (tags.alpha_mode ?? tags.ALPHA_MODE) === '1' && hasLibvpx
  const decoder = { vp8: 'libvpx', vp9: 'libvpx-vp9' }[codec_name]
  return hasSideStream && decoder ? { decoder } : undefined
}

/** Until 2017 x264 wrote 4:4:4 wrongly. The decoder allows for that if it sees the version, which only the first frame carries. */
async function readX264Build({ source, stream }: Track, signal: AbortSignal): Promise<string | undefined> {
  const firstFrame = ['-map', `0:${stream}`, '-c', 'copy', '-frames:v', '1', '-f', 'h264', 'pipe:1']
  const { output } = await readWith('ffmpeg', source, ['-nostdin', ...inputArguments(source), ...firstFrame], signal)
  return /x264 - core (\d+)/.exec(output)?.[1]
}

/** Cover art and thumbnails are video streams too. */
function mainStream(streams: Stream[], label: string): Stream | undefined {
  const pixels = (stream: Stream) => stream.width * stream.height
  const [main] = streams
    .filter(({ codec_type, disposition }) => codec_type === 'video' && !disposition.attached_pic && !disposition.timed_thumbnails)
    .sort(
      (a, b) =>
        Number(a.nb_frames === 1) - Number(b.nb_frames === 1) ||
        Number(b.disposition.default === 1) - Number(a.disposition.default === 1) ||
        pixels(b) - pixels(a),
    )
  if (!main) return undefined
  if (pixels(main) === 0) throw new Error(`${label} has a video stream (${main.codec_name}) that ffmpeg cannot read, or that is damaged.`)
  if (pixels(main) > MAX_PIXELS) throw new Error(`${label} is ${main.width}x${main.height}, over the limit of 8K. Scale it down first.`)
  return main
}

function clockOf({ format_name, start_time }: Format, stream: Stream, fps: number): Pick<Track, 'originMs' | 'timed'> {
  const isAvi = format_name === 'avi'
  if (BARE_STREAMS.has(format_name) || (isAvi && stream.has_b_frames > 1)) return { originMs: 0, timed: false }
  // AVI stores no times, and those that ffmpeg works out are late by the frame that the decoder holds back.
  return { originMs: 1000 * (isAvi ? stream.has_b_frames / fps : Math.max(0, start_time)), timed: true }
}

function shapeOf(stream: Stream): Pick<Metadata, 'width' | 'height' | 'codedWidth' | 'codedHeight' | 'rotation'> {
  const rotation = (Math.round(stream.rotation) + 360) % 360
  const across = Math.max(1, Math.round(stream.width * (stream.sample_aspect_ratio ?? 1)))
  const upright = rotation % 180 === 90 ? { width: stream.height, height: across } : { width: across, height: stream.height }
  return { ...upright, codedWidth: stream.width, codedHeight: stream.height, rotation }
}

function containerOf(streams: readonly Stream[], format: Format): Container {
  const labelsOf = (type: string) => streams.filter(({ codec_type }) => codec_type === type).map(labelOf)
  return {
    container: format.format_name.split(',')[0] ?? '',
    containerDurationMs: format.duration && format.duration * 1000,
    audioStreams: labelsOf('audio'),
    subtitleStreams: labelsOf('subtitle').map(label => ({ ...label, isText: TEXT_SUBTITLES.has(label.codec) })),
  }
}

function labelOf({ index, codec_name, tags, disposition }: Stream): StreamLabel {
  // MP4 calls a track's title its name.
  const title = stringOf(tags.title ?? tags.name)
  const language = stringOf(tags.language)
  return {
    index,
    codec: codec_name,
    language: language !== 'und' && /^[a-z][\w-]{1,15}$/i.test(language ?? '') ? language : undefined,
    title: title && oneLine(title, 60),
    role: Object.entries(ROLES).find(([flag]) => disposition[flag])?.[1],
    isDefault: disposition.default === 1,
  }
}

function decimalsFor(frames: readonly CodedFrame[]): number {
  return frames.some((coded, index) => coded.ms - (frames[index - 1]?.ms ?? -Infinity) <= 10) ? 3 : 2
}
