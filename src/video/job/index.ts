/** What runs on the row's worker thread: everything that starts ffmpeg or touches a pixel. */
import { describe, fileNotices } from './actions/describe.ts'
import { timestamps, uniform } from './actions/inspect.ts'
import type { Job, Outcome } from './actions/job.ts'
import { overview } from './actions/overview.ts'
import { stream, type Progress } from './actions/stream.ts'
import { speechLines, transcript } from './actions/transcript.ts'
import type { Ids } from './canvas/packet.ts'
import type { Source } from './ffmpeg/input.ts'
import { metadataOf, probe, type Video } from './ffmpeg/probe.ts'
import { Lru } from '../shared/lru.ts'
import { cropOf } from '../shared/request.ts'
import { findSubtitles } from './subtitles/find.ts'

export { anchorOfStrip } from './canvas/packet.ts'

const videos = new Lru<string, Video>(6)
const running = new Map<number, AbortController>()

export interface Task extends Omit<Job, 'video' | 'crop' | 'signal'> {
  source: Source
  subtitlesFile: string | undefined
  progress: Progress
}

export interface Performed extends Outcome {
  ids: Ids
  progress: Progress
}

export async function perform({ taskId, task }: { taskId: number; task: Task }): Promise<Performed> {
  const controller = new AbortController()
  running.set(taskId, controller)
  try {
    return await performOn(await open(task.source, controller.signal), task, controller.signal)
  } finally {
    running.delete(taskId)
  }
}

/** The task then fails, but only once its processes have exited, which an abort of the job itself would not wait for. */
export function cancel(taskId: number): void {
  running.get(taskId)?.abort(new Error('The call was cancelled.'))
}

async function open(source: Source, signal: AbortSignal): Promise<Video> {
  const key = JSON.stringify(source)
  const video = videos.get(key) ?? (await probe(source, signal))
  videos.set(key, video)
  return video
}

async function performOn(video: Video, task: Task, signal: AbortSignal): Promise<Performed> {
  const { request, ids, progress } = task
  const job: Job = { ...task, video, crop: cropOf(request.intent.region, video), signal }
  const subtitles = await findSubtitles(video, task.subtitlesFile, signal)
  const actions = {
    pf_stream: () => stream(job, progress),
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
  return { progress, ...outcome, lines, ids, value: { action: request.action, probe: metadataOf(video), ...outcome.value } }
}
