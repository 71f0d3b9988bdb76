import { stat } from 'node:fs/promises'
import { LRUCache } from 'lru-cache'
import { readBytes } from '../../../core/files.ts'
import { inputArguments, readWith, type Source } from '../ffmpeg/input.ts'
import { readClosedCaptions, type VideoStream } from './closed-captions.ts'
import type { ParsedSubtitles } from './parse.ts'

const MAX_BYTES = 16 * 2 ** 20
/** The candidates that the detector is given. It knows many more, which subtitles are not saved in. */
const ENCODINGS = {
  usual: ['ascii', 'utf-8', 'utf-16-le', 'utf-16-be', 'gb18030', 'big5hkscs', 'cp932', 'cp949', 'cp1252'],
  /** In a file of a few lines, one of these would beat Windows-1252 by chance. */
  regional: ['cp1250', 'cp1251', 'cp1253', 'cp1254', 'cp1255', 'cp1256'],
  regionalFromBytes: 600,
}
/** A track is copied in its own format, since a conversion loses speakers and turns drawings into text. */
const COPIED_AS: Partial<Record<string, string>> = { ass: 'ass', ssa: 'ass', subrip: 'srt', webvtt: 'webvtt' }

/** Reading a track means reading the whole video, and every call with pictures quotes it. The size is in cues. */
const parsed = new LRUCache<string, ParsedSubtitles>({ maxSize: 400_000, sizeCalculation: ({ cues }) => cues.length + 1 })

export async function readFile(file: string, name: string): Promise<ParsedSubtitles> {
  const label = `The subtitle file ${name}`
  const info = await stat(file).catch(() => undefined)
  const subtitles = await parseOnce([file, info?.size, info?.ctimeMs], async () =>
    decode(await readBytes(file, { maxBytes: MAX_BYTES, label })),
  )
  if (subtitles.cues.length === 0) throw new Error(`${label} holds no SRT, VTT or ASS subtitles.`)
  return subtitles
}

export function readTrack(source: Source, { index, codec }: VideoStream, signal: AbortSignal): Promise<ParsedSubtitles> {
  const format = COPIED_AS[codec]
  const output = format ? ['-c', 'copy', '-f', format] : ['-f', 'ass']
  const args = ['-nostdin', ...inputArguments(source), '-map', `0:${index}`, ...output, 'pipe:1']
  return parseTrack(source, index, async () => (await readWith('ffmpeg', source, args, signal)).output)
}

export function readStreamCaptions(source: Source, stream: VideoStream, signal: AbortSignal): Promise<ParsedSubtitles> {
  return parseTrack(source, stream.index, () => readClosedCaptions(source, stream, signal))
}

async function parseTrack(source: Source, index: number, readText: () => Promise<string>): Promise<ParsedSubtitles> {
  const subtitles = await parseOnce([source.key, index], readText)
  if (subtitles.cues.length === 0) throw new Error(`Track ${index} holds no subtitles.`)
  return subtitles
}

async function parseOnce(identity: unknown[], readText: () => Promise<string>): Promise<ParsedSubtitles> {
  const key = JSON.stringify(identity)
  const { parseSubtitles } = await import('./parse.ts')
  const subtitles = parsed.get(key) ?? parseSubtitles(await readText())
  parsed.set(key, subtitles)
  return subtitles
}

async function decode(bytes: Buffer): Promise<string> {
  const [{ chardet }, { default: iconv }] = await Promise.all([import('jschardet'), import('iconv-lite')])
  const includeEncodings = [...ENCODINGS.usual, ...(bytes.length >= ENCODINGS.regionalFromBytes ? ENCODINGS.regional : [])]
  const { encoding } = chardet.detect(bytes, { includeEncodings, compatNames: false, maxBytes: MAX_BYTES })
  // Binary data has no encoding.
  return encoding === null ? '' : iconv.decode(bytes, encoding)
}
