/** The `probe` action, and the facts about a file that any reply with pictures must give. */
import { oneLine, plural } from '../../../core/reply.ts'
import type { Video } from '../ffmpeg/probe.ts'
import type { Subtitles } from '../subtitles/find.ts'
import { formatTime } from '../../shared/time.ts'
import { DAMAGE_NOTICE, listLine, type Job, type Outcome } from './job.ts'
import { otherFiles } from './transcript.ts'

/** ffmpeg names a family of containers after one member. */
const FAMILIES: Partial<Record<string, string>> = { mov: 'mp4/mov', matroska: 'mkv/webm' }
/** Sound and picture often end a little apart. */
const USUAL_OVERRUN_MS = 500

export function describe({ video }: Job, subtitles: Subtitles): Outcome {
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
  const streams = (all: readonly { codec: string; language: string | undefined }[]) =>
    all.map(({ codec, language }) => oneLine(language ? `${codec} (${language})` : codec, 40))
  const lines = [
    ...(video.audioStreams.length > 0 ? listLine('Audio, which is not heard', streams(video.audioStreams), 6) : ['No audio.']),
    ...listLine('Subtitle tracks', streams(video.subtitleStreams), 6),
    subtitles.source ? `${plural(subtitles.cues.length, 'subtitle')} from ${subtitles.source}.` : (subtitles.problem ?? 'No subtitles.'),
    ...otherFiles(subtitles),
    ...fileNotices(video, true),
  ]
  return { summary: facts.filter(Boolean).join(', '), lines, pngs: [], value: {} }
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
