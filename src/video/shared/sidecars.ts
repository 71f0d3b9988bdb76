/** Subtitle files that lie beside a video and are named after it. */
import path from 'node:path'
import { languagesIn } from './language.ts'

const SUBTITLE_TYPE = /\.(srt|vtt|ass|ssa|sbv)$/
export const MEDIA_TYPE = /\.(mp4|m4v|mov|mkv|webm|avi|ts|m2ts|mts|mpe?g|flv|wmv|ogv|3gp|mp3|m4a|wav|ogg|opus|flac|aac)$/
const SUBTITLE_WORD = /^(captions?|subtitles?|subs?|cc|sdh|transcript|字幕)$/
const SEPARATOR = /^[^\p{L}\p{N}]/u

export interface Sidecar {
  name: string
  /** What stands between the video's name and the type, such as `.zh-Hans`. */
  label: string
}

/** `names` are all those in the video's folder. */
export function sidecarsOf(videoName: string, names: readonly string[]): Sidecar[] {
  const video = fold(videoName)
  const stem = path.parse(video).name
  const related = names.filter(name => fold(name).startsWith(stem))
  const otherMedia = related.map(fold).filter(name => MEDIA_TYPE.test(name) && name !== video)
  const otherPrefixes = new Set(otherMedia.flatMap(name => [name, path.parse(name).name]))

  return related.sort().flatMap(name => {
    if (!SUBTITLE_TYPE.test(fold(name))) return []
    const base = fold(name).replace(SUBTITLE_TYPE, '')
    const prefixes = prefixesOf(base)
    const own = prefixes.find(prefix => prefix === video || prefix === stem)
    // The video with the longest matching name owns the file.
    if (own === undefined || prefixes.some(prefix => prefix.length > own.length && otherPrefixes.has(prefix))) return []
    const label = base.slice(own.length)
    return isLabel(label) ? [{ name, label }] : []
  })
}

function fold(name: string): string {
  return name.normalize().toLowerCase()
}

/** Each start of `base` that ends with a word, the longest first. */
function prefixesOf(base: string): string[] {
  const ends = Array.from({ length: base.length }, (_, index) => base.length - index)
  return ends.filter(end => end === base.length || SEPARATOR.test(base.slice(end))).map(end => base.slice(0, end))
}

/** `clip.2.srt` and `clip-final.srt` were made for other cuts of `clip`, even if those videos are elsewhere. */
function isLabel(label: string): boolean {
  const firstWord = /[\p{L}\p{N}]+/u.exec(label)?.[0]
  if (firstWord === undefined || SUBTITLE_WORD.test(firstWord) || languagesIn(firstWord).length > 0) return true
  return label.startsWith('.') && !/\d/.test(firstWord)
}
