/** What ffprobe says of a file's container and streams, under ffprobe's own field names. */
import { listOf, numberOf, stringOf, tableAt } from '../../../core/json.ts'
import { inputArguments, readWith, type Source } from './input.ts'
import { FRAME_FIELDS } from './frame-list.ts'

/**
 * ffprobe takes longer to start than to list a short clip, so its frames are asked for with its header. Other containers can add streams
 * midway, which ffprobe would then report though ffmpeg cannot select them.
 */
const SHORT_CLIP = { bytes: 16 * 2 ** 20, extension: /\.(mp4|m4v|mov|mkv|webm)$/i, frames: 20_000 }

export type Stream = ReturnType<typeof toStream>

export interface Format {
  format_name: string
  start_time: number
  duration: number | undefined
}

interface Header {
  streams: Stream[]
  format: Format
  hasLibvpx: boolean
  /** Before 5.1. */
  oldFfmpeg: boolean
  /** Of a short clip: the frames of every stream, and what ffprobe said while it read them. */
  listing?: { frames: Record<string, unknown>[]; stderr: string }
}

export async function readHeader(source: Source, signal: AbortSignal): Promise<Header> {
  const sections = ['-show_streams', '-show_format', '-show_versions', '-of', 'json']
  const isShort = source.bytes <= SHORT_CLIP.bytes && SHORT_CLIP.extension.test(source.file)
  if (isShort) sections.push('-show_entries', `packet=stream_index,${FRAME_FIELDS.join(',')}`, '-read_intervals', `%+#${SHORT_CLIP.frames}`)
  const { output, stderr } = await readWith('ffprobe', source, [...sections, ...inputArguments(source)], signal)
  try {
    const answer = tableAt(JSON.parse(output))
    const frames = listOf(answer.packets).map(entry => tableAt(entry))
    const isWhole = frames.length > 0 && frames.length < SHORT_CLIP.frames
    return { ...toHeader(answer), ...(isWhole && { listing: { frames, stderr } }) }
  } catch (error) {
    throw new Error(`${source.programs.ffprobe} did not answer as ffprobe does. Check ffprobePath for fieldkit-video.`, { cause: error })
  }
}

function toHeader({ streams, format, program_version, library_versions }: Record<string, unknown>): Header {
  const { format_name, start_time, duration } = tableAt(format)
  if (typeof format_name !== 'string') throw new TypeError('The answer names no format.')
  const library = tableAt(listOf(library_versions).find(version => tableAt(version).name === 'libavformat'))
  const [major = Infinity, minor = 0] = [library.major, library.minor].map(numberOf)
  return {
    streams: listOf(streams).map(stream => toStream(tableAt(stream))),
    format: { format_name, start_time: numberOf(start_time) ?? 0, duration: numberOf(duration) },
    hasLibvpx: stringOf(tableAt(program_version).configuration)?.includes('--enable-libvpx') ?? false,
    oldFfmpeg: major < 59 || (major === 59 && minor < 27),
  }
}

function toStream(stream: Record<string, unknown>) {
  const text = (field: string) => stringOf(stream[field]) ?? ''
  const integer = (field: string) => numberOf(stream[field]) ?? 0
  const rotations = listOf(stream.side_data_list).flatMap(data => numberOf(tableAt(data).rotation) ?? [])
  return {
    index: integer('index'),
    codec_type: text('codec_type'),
    codec_name: text('codec_name') || 'unknown',
    profile: text('profile'),
    width: integer('width'),
    height: integer('height'),
    sample_aspect_ratio: ratioOf(text('sample_aspect_ratio')),
    avg_frame_rate: ratioOf(text('avg_frame_rate')),
    r_frame_rate: ratioOf(text('r_frame_rate')),
    nb_frames: numberOf(stream.nb_frames),
    has_b_frames: integer('has_b_frames'),
    pix_fmt: text('pix_fmt'),
    field_order: text('field_order'),
    color_space: text('color_space'),
    color_transfer: text('color_transfer'),
    disposition: tableAt(stream.disposition),
    tags: tableAt(stream.tags),
    rotation: rotations[0] ?? 0,
  }
}

/** ffprobe writes `0/0` for a ratio that it does not know. */
function ratioOf(text: string): number | undefined {
  const [over, under] = text.split(/[/:]/).map(Number)
  return over && under ? over / under : undefined
}
