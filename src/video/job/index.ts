/** What runs in the row's job processes: everything that starts ffmpeg or touches a pixel. */
import { LRUCache } from 'lru-cache'
import type { VideoCard } from '../../core/display/cards.ts'
import type { JobContext } from '../../core/jobs/runner.ts'
import { cuesIn, sampleCues } from '../shared/cues.ts'
import { cropOf } from '../shared/request.ts'
import type { Speech } from '../shared/speech.ts'
import { describe, fileNotices } from './actions/describe.ts'
import type { Job, Outcome } from './actions/job.ts'
import type { Cursor, Paused, Progress } from './actions/stream.ts'
import { transcript } from './actions/transcript.ts'
import type { Ids } from './canvas/packet.ts'
import type { Source } from './ffmpeg/input.ts'
import { metadataOf, probe, sourceOf, type Media, type Video } from './ffmpeg/probe.ts'
import type { Sound } from './speech/audio.ts'
import { findWords, type Words, type WordsQuery } from './words.ts'

export const anchorOfStrip = async (png: Uint8Array) => (await import('./canvas/packet.ts')).anchorOfStrip(png)

// The samplers are most of this row's code, and a first look at one frame should not wait for them to load.
const overview = async (job: Job) => (await import('./actions/overview.ts')).overview(job)
const stream = async (job: Job, progress: Progress) => (await import('./actions/stream.ts')).stream(job, progress)

const probed = new LRUCache<string, Media>({ max: 6 })
/** These hold frames, so they stay here and the host keeps only an id. Losing one repeats a picture and loses none. */
const pausedStreams = new LRUCache<string, Paused>({ maxSize: 96 * 2 ** 20, sizeCalculation: paused => Math.max(1, paused.bytes) })

/** Where a conversation's streaming of one video stands. */
export interface Position {
  cursor: Cursor | undefined
  pausedId: string | undefined
}

export interface Task extends Omit<Job, 'video' | 'crop' | 'signal' | 'progress'> {
  source: Source
  words: WordsQuery
  /** For an action that reads words, if they are to come from the sound. */
  speech: Speech | { failure: string } | undefined
  position: Position
}

export interface Performed extends Outcome {
  ids: Ids
  position: Position
  /** The track whose speech belongs beside the pictures, if there are no subtitles. */
  sound: Sound | undefined
  card: VideoCard
}

type Acted = Outcome & { position?: Position }

export async function hasPicture(source: Source, { signal }: JobContext): Promise<boolean> {
  return 'track' in (await open(source, signal))
}

/** The track that the host must transcribe before `perform` can read words. Nothing if there are subtitles. */
export async function findSound({ source, words }: Pick<Task, 'source' | 'words'>, { signal }: JobContext): Promise<Sound | undefined> {
  return (await findWords(await open(source, signal), words, signal)).sound
}

export async function perform(task: Task, context: JobContext): Promise<Performed> {
  const { request, ids, position } = task
  // The code that draws loads while ffprobe reads the file.
  const [media, { timestamps, uniform }] = await Promise.all([open(task.source, context.signal), import('./actions/inspect.ts')])
  const words = await findWords(media, task.words, context.signal)
  const watch = (action: (job: Job) => Promise<Acted>) => withPictures(action, jobOf(task, media, context), words)
  const actions = {
    pf_stream: () => watch(job => (job.withImages ? resumeStream(job, position) : textOnly(job, streamFromStart))),
    overview: () => watch(job => (job.withImages ? overview(job) : textOnly(job, overview))),
    timestamps: () => watch(timestamps),
    uniform: () => watch(uniform),
    probe: () => describe(media, words),
    screen_text: async () => (await import('./actions/screen-text.ts')).screenText(jobOf(task, media, context)),
    async transcript() {
      const { speech } = task
      const hasFailed = speech !== undefined && 'failure' in speech
      const searchesScreen = request.searchesScreen && 'track' in media
      if (hasFailed && !searchesScreen) throw new Error(speech.failure)
      const said = hasFailed ? { summary: speech.failure, lines: [], pngs: [], value: {} } : transcript(request, words, speech)
      if (!searchesScreen) return said
      return (await import('./actions/query.ts')).addScreenHits(jobOf(task, media, context), said)
    },
  }
  const outcome = await actions[request.action]()
  const value = { action: request.action, probe: metadataOf(media), ...outcome.value }
  return { position, ...outcome, ids, value, sound: words.sound, card: cardOf(media, outcome) }
}

async function open(source: Source, signal: AbortSignal): Promise<Media> {
  const key = JSON.stringify(source)
  const media = probed.get(key) ?? (await probe(source, signal))
  probed.set(key, media)
  return media
}

function jobOf(task: Task, media: Media, { signal, progress }: JobContext): Job {
  if (!('track' in media)) {
    throw new Error(`${sourceOf(media).label} has no video, only sound. Use intent {"action":"transcript"} for what is said in it.`)
  }
  return { ...task, video: media, crop: cropOf(task.request.intent.region, media), signal, progress }
}

/** Runs an action that shows a stretch of video, and adds that stretch's notices and subtitles. */
async function withPictures(action: (job: Job) => Promise<Acted>, job: Job, { subtitles, problems }: Words): Promise<Acted> {
  const outcome = await action(job)
  const { span } = outcome
  if (!span) return outcome
  const notices = fileNotices(job.video, span.endMs >= job.video.lastPtsMs).filter(line => !outcome.lines.includes(line))
  const sample = sampleCues(cuesIn(subtitles?.cues ?? [], span), 'Subtitle')
  const credit = sample.cues.length > 0 ? [`Subtitles are from ${subtitles?.name}.`] : []
  const lines = [...outcome.lines, ...notices, ...problems, ...credit, ...sample.lines]
  return { ...outcome, lines, card: { speech: sample.cues, ...outcome.card } }
}

async function resumeStream(job: Job, { cursor, pausedId = '' }: Position): Promise<Acted> {
  const paused = pausedStreams.get(pausedId)
  // Streaming changes the sampler, so it must not be found again if this call fails.
  pausedStreams.delete(pausedId)
  const { progress, ...outcome } = await stream(job, { cursor, paused })
  const position = { cursor: progress.cursor, pausedId: crypto.randomUUID() }
  if (progress.paused) pausedStreams.set(position.pausedId, progress.paused)
  return { ...outcome, position }
}

async function textOnly(job: Job, action: (job: Job) => Promise<Outcome>): Promise<Outcome> {
  return (await import('./actions/text-only.ts')).withoutPictures(job, action)
}

async function streamFromStart(job: Job): Promise<Outcome> {
  const { progress: _unused, ...outcome } = await stream(job, { cursor: undefined, paused: undefined })
  return outcome
}

function cardOf(media: Media, { span, next, pngs, value, card }: Outcome): VideoCard {
  const video: Video | undefined = 'track' in media ? media : undefined
  const pictures = card?.pictures ?? value.packets?.map(({ units }) => ({ timesMs: units.map(unit => unit.ptsMs) })) ?? []
  return {
    kind: 'video',
    durationMs: video?.durationMs ?? media.containerDurationMs ?? 0,
    size: video && { width: video.width, height: video.height },
    span,
    hasMore: typeof next === 'object',
    ...card,
    warnings: [...(video ? fileNotices(video, false) : []), ...(card?.warnings ?? [])],
    pictures: pngs.map((_, index) => pictures[index] ?? { timesMs: [] }),
  }
}
