/** What runs in the row's job processes: everything that starts ffmpeg or touches a pixel. */
import { randomUUID } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import type { JobContext } from '../../core/jobs/runner.ts'
import { describe, fileNotices } from './actions/describe.ts'
import { timestamps, uniform } from './actions/inspect.ts'
import type { Job, Outcome } from './actions/job.ts'
import { overview } from './actions/overview.ts'
import { stream, type Cursor, type Paused } from './actions/stream.ts'
import { speechLines, transcript } from './actions/transcript.ts'
import type { Ids } from './canvas/packet.ts'
import type { Source } from './ffmpeg/input.ts'
import { metadataOf, probe, type Video } from './ffmpeg/probe.ts'
import { cropOf } from '../shared/request.ts'
import { findSubtitles } from './subtitles/find.ts'

export { anchorOfStrip } from './canvas/packet.ts'

const videos = new LRUCache<string, Video>({ max: 6 })
/** These hold frames, so they stay here and the host keeps only an id. Losing one repeats a picture and loses none. */
const pausedStreams = new LRUCache<string, Paused>({ maxSize: 96 * 2 ** 20, sizeCalculation: paused => Math.max(1, paused.bytes) })

/** Where a conversation's streaming of one video stands. */
export interface Position {
  cursor: Cursor | undefined
  pausedId: string | undefined
}

export interface Task extends Omit<Job, 'video' | 'crop' | 'signal' | 'progress'> {
  source: Source
  subtitlesFile: string | undefined
  position: Position
}

export interface Performed extends Outcome {
  ids: Ids
  position: Position
}

export async function perform(task: Task, context: JobContext): Promise<Performed> {
  return performOn(await open(task.source, context.signal), task, context)
}

async function resumeStream(job: Job, { cursor, pausedId = '' }: Position): Promise<Outcome & { position: Position }> {
  const paused = pausedStreams.get(pausedId)
  // Streaming changes the sampler, so it must not be found again if this call fails.
  pausedStreams.delete(pausedId)
  const { progress, ...outcome } = await stream(job, { cursor, paused })
  const position = { cursor: progress.cursor, pausedId: randomUUID() }
  if (progress.paused) pausedStreams.set(position.pausedId, progress.paused)
  return { ...outcome, position }
}

async function open(source: Source, signal: AbortSignal): Promise<Video> {
  const key = JSON.stringify(source)
  const video = videos.get(key) ?? (await probe(source, signal))
  videos.set(key, video)
  return video
}

async function performOn(video: Video, task: Task, { signal, progress }: JobContext): Promise<Performed> {
  const { request, ids, position } = task
  const job: Job = { ...task, video, crop: cropOf(request.intent.region, video), signal, progress }
  const subtitles = await findSubtitles(video, task.subtitlesFile, signal)
  const actions = {
    pf_stream: () => resumeStream(job, position),
    overview: () => overview(job),
    timestamps: () => timestamps(job),
    uniform: () => uniform(job),
    probe: () => describe(job, subtitles),
    transcript: () => transcript(job, subtitles),
  }
  const outcome = await actions[request.action]()
  const { span } = outcome
  const extra = span ? [...fileNotices(video, span.endMs >= video.lastPtsMs), ...speechLines(job, subtitles, span)] : []
  const lines = [...outcome.lines, ...extra.filter(line => !outcome.lines.includes(line))]
  return { position, ...outcome, lines, ids, value: { action: request.action, probe: metadataOf(video), ...outcome.value } }
}
