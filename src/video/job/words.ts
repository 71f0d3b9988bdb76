/** Chooses where a file's words come from: a subtitle file, a subtitle track, or a sound track to transcribe. */
import { messageOf } from '../../core/errors.ts'
import { listSome, oneLine } from '../../core/reply.ts'
import type { WordsChoice } from '../shared/choice.ts'
import type { Cue } from '../shared/cues.ts'
import { languageName } from '../shared/language.ts'
import type { Sidecar } from '../shared/sidecars.ts'
import { sourceOf, type Media, type StreamLabel } from './ffmpeg/probe.ts'
import type { Sound } from './speech/audio.ts'
import { fileCandidate, holdsDialogue, languagesOf, listCandidates, trackName, type Candidate } from './subtitles/candidates.ts'

/** Each one that is compared means reading the whole video again. */
const MAX_COMPARED = 3
const MAX_LISTED = 8

export interface WordsQuery {
  choice: WordsChoice
  /** Those that the host lets us read. */
  sidecars: Sidecar[]
}

export interface Subtitles {
  name: string
  cues: Cue[]
}

/** At most one of `subtitles` and `sound` is set. */
export interface Words {
  subtitles?: Subtitles | undefined
  sound?: Sound | undefined
  /** Why something that exists, or that was asked for, is not used. */
  problems: string[]
  /** The other sources, and how to pick one. */
  alternatives: string[]
}

/** Only a file or track that the call named can fail it. */
export async function findWords(media: Media, { choice, sidecars }: WordsQuery, signal: AbortSignal): Promise<Words> {
  const soundTrack = chooseSoundTrack(media.audioStreams, choice)
  const candidates = await listCandidates(media, sidecars, soundTrack ? languagesOf(soundTrack) : [])
  const problems: string[] = []
  const named = namedCandidate(media, candidates, choice)
  const subtitles = named
    ? { name: named.name, cues: (await named.read(signal)).cues }
    : await chooseSubtitles(eligible(candidates, soundTrack, choice), problems, signal)

  const { language } = choice
  if (subtitles && language && !named && !candidates.find(({ name }) => name === subtitles.name)?.languages.includes(language)) {
    problems.push(`No subtitles are labelled ${languageName(language)}.`)
  }
  if (!subtitles && media.subtitleStreams.some(stream => !stream.isText)) problems.push('Its subtitle tracks are pictures, not text.')
  const heardTrack = subtitles ? undefined : soundTrack
  const otherSubtitles = candidates.filter(({ name }) => name !== subtitles?.name).map(({ name }) => name)
  const otherSound = media.audioStreams.filter(stream => heardTrack && stream !== heardTrack).map(trackName)
  return {
    subtitles,
    sound: heardTrack && { source: sourceOf(media), stream: heardTrack.index, durationMs: media.containerDurationMs },
    problems,
    alternatives: [
      ...listLine('Other subtitles', otherSubtitles, 'intent.track, intent.language or subtitles'),
      ...listLine(`The sound is ${heardTrack && trackName(heardTrack)}. Other sound`, otherSound, 'intent.track'),
    ],
  }
}

function listLine(label: string, names: readonly string[], argument: string): string[] {
  return names.length > 0 ? [`${label}: ${listSome(names, MAX_LISTED)}. Pick with ${argument}.`] : []
}

function chooseSoundTrack(streams: readonly StreamLabel[], { track, language }: WordsChoice): StreamLabel | undefined {
  const dialogue = streams.filter(holdsDialogue).sort((a, b) => Number(b.isDefault ?? false) - Number(a.isDefault ?? false))
  const inLanguage = dialogue.find(stream => language !== undefined && languagesOf(stream).includes(language))
  return streams.find(stream => stream.index === track) ?? inLanguage ?? dialogue[0] ?? streams[0]
}

function namedCandidate(media: Media, candidates: readonly Candidate[], { file, track }: WordsChoice): Candidate | undefined {
  if (file !== undefined) return fileCandidate(file)
  if (track === undefined || media.audioStreams.some(stream => stream.index === track)) return undefined
  const named = candidates.find(candidate => candidate.track === track)
  if (named) return named
  const usable = [...candidates.flatMap(candidate => candidate.track ?? []), ...media.audioStreams.map(stream => stream.index)]
  const remedy = usable.length > 0 ? `Those are ${listSome(usable.sort((a, b) => a - b).map(String), 30)}` : 'It has none'
  throw new Error(`Track ${track} of ${sourceOf(media).label} is neither text subtitles nor sound. ${remedy}.`)
}

/** The sound says more than signs or comments do, and a sound track in the language asked for beats subtitles in another. */
function eligible(candidates: readonly Candidate[], soundTrack: StreamLabel | undefined, { track, language }: WordsChoice): Candidate[] {
  if (track !== undefined) return []
  const dialogue = candidates.filter(candidate => candidate.isDialogue)
  const lastResort = soundTrack ? [] : candidates
  if (language === undefined) return soundTrack ? dialogue : [...candidates]
  const labelled = dialogue.filter(({ languages }) => languages.includes(language))
  const unlabelled = dialogue.filter(({ languages }) => languages.length === 0)
  const isSpoken = soundTrack !== undefined && languagesOf(soundTrack).includes(language)
  return [...new Set([...labelled, ...unlabelled, ...(isSpoken ? [] : dialogue), ...lastResort])]
}

/** The first that can be read. A forced track is not always labelled, so it gives way to a like one that is twice as full. */
async function chooseSubtitles(ranked: readonly Candidate[], problems: string[], signal: AbortSignal): Promise<Subtitles | undefined> {
  const usable: (Subtitles & { candidate: Candidate; shownMs: number })[] = []
  for (const candidate of ranked) {
    const [first] = usable
    if (first && (usable.length === MAX_COMPARED || !areAlike(first.candidate, candidate))) continue
    try {
      const { cues, isScrolling } = await candidate.read(signal)
      const shownMs = cues.reduce((sum, cue) => sum + cue.endMs - cue.startMs + 1, 0)
      if (!isScrolling) usable.push({ name: candidate.name, cues, candidate, shownMs })
    } catch (error) {
      signal.throwIfAborted()
      if (problems.length < MAX_COMPARED) problems.push(oneLine(messageOf(error), 200))
    }
  }
  const fullestMs = Math.max(...usable.map(({ shownMs }) => shownMs))
  const chosen = usable.find(({ shownMs }) => shownMs > fullestMs / 2)
  return chosen && { name: chosen.name, cues: chosen.cues }
}

function areAlike(a: Candidate, b: Candidate): boolean {
  const isSameKind = (a.track === undefined) === (b.track === undefined) && a.isDialogue === b.isDialogue
  return isSameKind && a.languages.join() === b.languages.join()
}
