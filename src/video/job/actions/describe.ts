/** The `probe` action, and the facts about a file that any reply with pictures must give. */
import { plural } from '../../../core/reply.ts'
import type { Media, SoundFile, StreamLabel, Video } from '../ffmpeg/probe.ts'
import { trackName } from '../subtitles/candidates.ts'
import type { Words } from '../words.ts'
import { formatTime } from '../../shared/time.ts'
import { DAMAGE_NOTICE, listLine, type Outcome } from './job.ts'

/** ffmpeg names a family of containers after one member. */
const FAMILIES: Partial<Record<string, string>> = { mov: 'mp4/mov', matroska: 'mkv/webm' }
/** Sound and picture often end a little apart. */
const USUAL_OVERRUN_MS = 500
const MAX_TRACKS = 12

export function describe(media: Media, { subtitles, sound, problems, alternatives }: Words): Outcome {
  const tracks = (streams: readonly StreamLabel[]) => streams.map(stream => `${trackName(stream)} ${stream.codec}`)
  const remedy = sound ? ' The transcript action transcribes the sound.' : ''
  const lines = [
    ...(media.audioStreams.length > 0 ? listLine('Audio', tracks(media.audioStreams), MAX_TRACKS) : ['No audio.']),
    ...listLine('Subtitle tracks', tracks(media.subtitleStreams), MAX_TRACKS),
    subtitles ? `${plural(subtitles.cues.length, 'subtitle')} from ${subtitles.name}.` : `No subtitles.${remedy}`,
    ...problems,
    ...alternatives,
    ...('track' in media ? fileNotices(media, true) : []),
  ]
  return { summary: 'track' in media ? describeVideo(media) : describeSound(media), lines, pngs: [], value: {} }
}

function describeSound({ container, containerDurationMs }: SoundFile): string {
  return `sound only, ${containerDurationMs ? formatTime(containerDurationMs) : 'of unknown length'}, in ${FAMILIES[container] ?? container}`
}

function describeVideo(video: Video): string {
  const { width, height, codedWidth, codedHeight, rotation, frameCount, colour, decimals } = video
  const facts = [
    `${width}x${height}`,
    formatTime(video.durationMs, decimals),
    `${video.avgFps} fps`,
    frameCount !== undefined && plural(frameCount, 'frame'),
    `last frame at ${formatTime(video.lastPtsMs, decimals)}`,
    `${video.codec} in ${FAMILIES[video.container] ?? video.container}`,
    (codedWidth !== width || codedHeight !== height) && `stored as ${codedWidth}x${codedHeight}`,
    rotation !== 0 && `rotation ${rotation}`,
    video.interlaced && 'interlaced',
    colour.hdr && `HDR (${colour.hdr}), shown tone-mapped`,
  ]
  return facts.filter(Boolean).join(', ')
}

export function fileNotices({ damaged, containerDurationMs = 0, durationMs, lastPtsMs, decimals }: Video, reachesEnd: boolean): string[] {
  const endsEarly = reachesEnd && containerDurationMs > durationMs + USUAL_OVERRUN_MS
  return [
    ...(endsEarly
      ? [`The last frame is at ${formatTime(lastPtsMs, decimals)}, although the file runs to ${formatTime(containerDurationMs)}.`]
      : []),
    ...(damaged ? [DAMAGE_NOTICE] : []),
  ]
}
