import { readdir } from 'node:fs/promises'
import path from 'node:path'
import { messageOf } from '../../../core/errors.ts'
import { readText } from '../../../core/files.ts'
import { oneLine } from '../../../core/reply.ts'
import { inputArguments, readWith } from '../ffmpeg/input.ts'
import type { Video } from '../ffmpeg/probe.ts'
import { parseSubtitles, type Cue } from './parse.ts'

const MAX_BYTES = 16 * 2 ** 20
/** What may follow the video's name: a language, marks such as "sdh", and the type. `clip.2.srt` belongs to `clip.2.mp4`. */
const SIDECAR_ENDING = /^(\.[a-z]{2,3}([-_][a-z\d]{2,8}){0,2}|\.[a-z]{4,10}){0,3}\.(srt|vtt|ass|ssa)$/i

export interface Subtitles {
  cues: Cue[]
  /** The file or track that they came from. */
  source: string | undefined
  /** Other files beside the video, which `subtitles` can name. */
  others: string[]
  /** Why some that exist could not be used. */
  problem: string | undefined
}

/** Reading a track means reading the whole file, so it is kept for as long as the video is. */
const embedded = new WeakMap<Video, Cue[]>()

/** From the file named, or else the first usable one beside the video, or else a text track. Only a named file can fail the call. */
export async function findSubtitles(video: Video, named: string | undefined, signal: AbortSignal): Promise<Subtitles> {
  if (named !== undefined) return { cues: await readCues(named), source: nameOf(named), others: [], problem: undefined }
  const { file } = video.track.source
  const sidecars = sidecarsOf(path.basename(file), await readdir(path.dirname(file)).catch(() => []))
  const tracks = video.subtitleStreams.filter(stream => stream.isText)
  const sources = [
    ...sidecars.map(name => ({ source: nameOf(name), read: () => readCues(path.join(path.dirname(file), name)) })),
    ...tracks.slice(0, 1).map(({ index, language }) => ({
      source: `embedded track ${index}${language ? ` (${language})` : ''}`,
      read: () => readTrack(video, index, signal),
    })),
  ]
  let problem = video.subtitleStreams.length > 0 && sources.length === 0 ? 'Its subtitle tracks are pictures, not text.' : undefined
  for (const [index, { source, read }] of sources.entries()) {
    try {
      return { cues: await read(), source, others: sidecars.slice(index + 1).map(nameOf), problem }
    } catch (error) {
      signal.throwIfAborted()
      problem ??= oneLine(messageOf(error), 200)
    }
  }
  return { cues: [], source: undefined, others: [], problem }
}

/** The plain name first, then English, then the rest. Forced subtitles, which hold only a few lines, come last. */
export function sidecarsOf(videoName: string, names: readonly string[]): string[] {
  const stem = path.parse(videoName).name.normalize().toLowerCase()
  const endingOf = (name: string) => name.normalize().toLowerCase().slice(stem.length).replace(path.extname(videoName).toLowerCase(), '')
  const rank = (ending: string) => (ending.includes('.forced') ? 3 : ending.length === 4 ? 0 : ending.startsWith('.en') ? 1 : 2)
  return names
    .filter(name => name.normalize().toLowerCase().startsWith(stem) && SIDECAR_ENDING.test(endingOf(name)))
    .sort((a, b) => rank(endingOf(a)) - rank(endingOf(b)) || (a < b ? -1 : 1))
}

function nameOf(file: string): string {
  return JSON.stringify(oneLine(path.basename(file), 120))
}

async function readCues(file: string): Promise<Cue[]> {
  const label = `The subtitle file ${nameOf(file)}`
  const cues = parseSubtitles(await readText(file, { maxBytes: MAX_BYTES, label }))
  if (cues.length === 0) throw new Error(`${label} holds no SRT, VTT or ASS subtitles.`)
  return cues
}

async function readTrack(video: Video, index: number, signal: AbortSignal): Promise<Cue[]> {
  const { source } = video.track
  const args = ['-nostdin', ...inputArguments(source), '-map', `0:${index}`, '-f', 'srt', 'pipe:1']
  const cues = embedded.get(video) ?? parseSubtitles((await readWith('ffmpeg', source, args, signal)).output)
  embedded.set(video, cues)
  if (cues.length === 0) throw new Error('Its subtitle track is empty.')
  return cues
}
