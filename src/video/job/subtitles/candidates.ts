/** The subtitle files and tracks of a video, in order of how likely each is to hold its speech. */
import path from 'node:path'
import { quoted } from '../../../core/reply.ts'
import { languagesIn } from '../../shared/language.ts'
import type { Sidecar } from '../../shared/sidecars.ts'
import { sourceOf, type Media, type StreamLabel } from '../ffmpeg/probe.ts'
import { hasClosedCaptions } from './closed-captions.ts'
import type { ParsedSubtitles } from './parse.ts'
import { readFile, readStreamCaptions, readTrack } from './read.ts'

/** Words in a title or a file name that mark text other than the dialogue. */
const NOT_DIALOGUE =
  /(?<![a-z]|non?-)(forced|foreign|signs?|songs?|karaoke|comment(s|ary)|danma?ku|danmu|(live_|re)?chat|chapters|descriptions?|meta(data)?|thumbnails|storyboard)(?![a-z])|弹幕|彈幕|评论|評論|强制|強制/i
/** As in "Full dialogue and songs". */
const DIALOGUE = /(?<![a-z])(full|dialog(ue)?s?)(?![a-z])/i

/** Finding out means reading the file, and every call asks. */
const captioned = new WeakMap<Media, boolean>()

export interface Candidate {
  /** For replies: a quoted file name, or a track with its labels. */
  name: string
  /** Absent for a file. */
  track: number | undefined
  languages: string[]
  /** False if its labels say that it holds signs, forced lines or comments. */
  isDialogue: boolean
  isDefault: boolean
  read(signal: AbortSignal): Promise<ParsedSubtitles>
}

/** Files come before tracks, since someone put them there. */
export async function listCandidates(media: Media, sidecars: readonly Sidecar[], spoken: readonly string[]): Promise<Candidate[]> {
  const source = sourceOf(media)
  const files = sidecars.map(({ name, label }) => fileCandidate(path.join(path.dirname(source.file), name), label))
  const tracks = media.subtitleStreams
    .filter(stream => stream.isText)
    .map(stream => trackCandidate(stream, signal => readTrack(source, stream, signal)))
  const picture = 'track' in media ? { index: media.track.stream, codec: media.codec } : undefined
  if (picture && !captioned.has(media)) captioned.set(media, await hasClosedCaptions(source, picture))
  if (picture && captioned.get(media)) {
    tracks.push(trackCandidate({ ...picture, title: 'closed captions' }, signal => readStreamCaptions(source, picture, signal)))
  }
  const preferences = [
    (candidate: Candidate) => candidate.isDialogue,
    (candidate: Candidate) => candidate.track === undefined,
    (candidate: Candidate) => candidate.track === undefined && candidate.isDefault,
    (candidate: Candidate) => candidate.languages.some(code => spoken.includes(code)),
    (candidate: Candidate) => candidate.isDefault,
    (candidate: Candidate) => candidate.languages.includes('en'),
  ]
  return [...files, ...tracks].sort((a, b) => preferences.map(holds => Number(holds(b)) - Number(holds(a))).find(Boolean) ?? 0)
}

/** A file with no label, such as `clip.srt`, is the default one. */
export function fileCandidate(file: string, label = ''): Candidate {
  const name = quoted(path.basename(file), 120)
  const labels = { languages: languagesIn(label), isDialogue: isDialogue(label), isDefault: label === '' }
  return { name, track: undefined, ...labels, read: () => readFile(file, name) }
}

function trackCandidate(stream: StreamLabel, read: Candidate['read']): Candidate {
  return {
    name: `embedded ${trackName(stream)}`,
    track: stream.index,
    languages: languagesOf(stream),
    isDialogue: holdsDialogue(stream),
    isDefault: stream.isDefault === true,
    read,
  }
}

export function trackName({ index, language, title, role }: StreamLabel): string {
  const labels = [language, title && quoted(title), role].filter(Boolean)
  return `track ${index}${labels.length > 0 ? ` (${labels.join(', ')})` : ''}`
}

export function languagesOf({ language, title = '' }: StreamLabel): string[] {
  return languagesIn(language ?? title)
}

export function holdsDialogue({ role, title = '' }: StreamLabel): boolean {
  return role === undefined && isDialogue(title)
}

function isDialogue(label: string): boolean {
  return DIALOGUE.test(label) || !NOT_DIALOGUE.test(label)
}
