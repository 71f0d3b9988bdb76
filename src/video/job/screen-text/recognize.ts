/** Reads one line with PP-OCR's recogniser, which gives a probability for each character at every eighth column (CTC). */
import { readFile } from 'node:fs/promises'
import { free, openSession, type Session } from '../../../core/onnx/session.ts'
import { clamp, type Box } from '../../shared/geometry.ts'
import type { Picture } from '../ffmpeg/decode.ts'
import { toTensor, type Normalisation } from './tensor.ts'

/** A recogniser is this confident of nearly every character that it gets right. */
export const SURE = 0.9

const HEIGHT = 48
const STEP = 8
/** A digit inside a word, or a letter inside a number, that many fonts draw like the other. A recogniser is often sure, and wrong. */
const LOOKALIKE = /(?<!\d)[01](?=[a-z]{3})|(?<=[a-z]{2})[01](?=[a-z])|(?<=\d)[lIoO](?=\d)/gi
const MAX_WIDTH = 4800
const NORMALISATION: Normalisation = { mean: [127.5, 127.5, 127.5], deviation: [127.5, 127.5, 127.5] }

export interface Recognizer {
  session: Session
  /** By class: the blank, the model's characters, then the space. */
  alphabet: string[]
}

export interface Glyph {
  character: string
  confidence: number
  /** Pixels from the left edge of the line's box. */
  x: number
}

export async function openRecognizer(modelFile: string, settingsFile: string): Promise<Recognizer> {
  // The file is pinned, and a YAML parser would spend half a second on its list.
  const [, list = ''] = (await readFile(settingsFile, 'utf8')).split('character_dict:\n')
  const characters = [...list.matchAll(/^ {2}- (?:'(.+)'|(.+))$/gm)].map(([, quoted, bare]) => quoted?.replace("''", "'") ?? bare ?? '')
  return { session: await openSession(modelFile), alphabet: ['', ...characters, ' '] }
}

export async function recognizeLine({ session, alphabet }: Recognizer, picture: Picture, box: Box): Promise<Glyph[]> {
  const steps = clamp(Math.round((HEIGHT * box.w) / box.h / STEP), 4, MAX_WIDTH / STEP)
  const size = { width: steps * STEP, height: HEIGHT }
  const input = { data: toTensor(picture, box, size, NORMALISATION), shape: [1, 3, HEIGHT, size.width] }
  const outputs = await session.run({ x: input }, { fetch_name_0: [1, steps, alphabet.length] })
  const scores = outputs.fetch_name_0.data

  const glyphs: Glyph[] = []
  let previous = 0
  for (let step = 0; step < steps; step++) {
    const row = scores.subarray(step * alphabet.length, (step + 1) * alphabet.length)
    const best = likeliest(row)
    const confidence = row[best] ?? 0
    const last = glyphs.at(-1)
    if (best !== 0 && best !== previous) glyphs.push({ character: alphabet[best] ?? '', confidence, x: ((step + 0.5) * box.w) / steps })
    else if (best !== 0 && last) last.confidence = Math.max(last.confidence, confidence)
    previous = best
  }
  free(input.data, scores)
  // A bar at the end, with none before it, is the caret.
  if (glyphs.findIndex(({ character }) => character === '|') === glyphs.length - 1) glyphs.pop()
  const isInk = (glyph: Glyph) => glyph.character.trim() !== ''
  return glyphs.slice(glyphs.findIndex(isInk), glyphs.findLastIndex(isInk) + 1)
}

/** Sans-serif fonts draw I and l alike. At the end of capitals it is an I, as in AI or API, but for the articles El and Il. */
export function textOf(glyphs: readonly Glyph[]): string {
  const text = glyphs.map(glyph => glyph.character).join('')
  return text.replaceAll(/(?<=[A-Z])(?<!\b[EI])l(?!\p{Ll})/gu, 'I')
}

/** The places of the glyphs that are worth a second opinion. A lone symbol is an icon, which no model will be sure of. */
export function doubtsIn(glyphs: readonly Glyph[]): number[] {
  const isSpace = (at: number) => (glyphs[at]?.character ?? ' ') === ' '
  const isLone = (at: number) => isSpace(at - 1) && isSpace(at + 1) && (at === 0 || at === glyphs.length - 1)
  const unsure = [...glyphs.keys()].filter(at => (glyphs[at]?.confidence ?? 1) < SURE && !isSpace(at) && !isLone(at))
  const ascii = glyphs.map(({ character }) => (character.length === 1 ? character : '?')).join('')
  return [...unsure, ...Array.from(ascii.matchAll(LOOKALIKE), ({ index }) => index)].sort((a, b) => a - b)
}

/** `glyphs`, with the words from the first doubtful one to the last read again by `recognizer`. */
export async function rereadDoubts(recognizer: Recognizer, picture: Picture, box: Box, glyphs: readonly Glyph[]): Promise<Glyph[]> {
  const doubts = doubtsIn(glyphs)
  const before = glyphs.findLastIndex(({ character }, at) => character === ' ' && at < (doubts[0] ?? 0))
  const after = glyphs.findIndex(({ character }, at) => character === ' ' && at > (doubts.at(-1) ?? glyphs.length))
  const gapAt = (at: number) => ((glyphs[at - 1]?.x ?? 0) + (glyphs[at + 1]?.x ?? 0)) / 2
  const left = before < 0 ? 0 : gapAt(before)
  const right = after < 0 ? box.w : gapAt(after)
  const words = await recognizeLine(recognizer, picture, { ...box, x: box.x + left, w: right - left })
  const tail = after < 0 ? [] : glyphs.slice(after)
  return [...glyphs.slice(0, before + 1), ...words.map(glyph => ({ ...glyph, x: left + glyph.x })), ...tail]
}

function likeliest(probabilities: Float32Array): number {
  let best = 0
  // They sum to one, so a class above a half has won. The blank and ASCII come first among thousands.
  for (let index = 1; index < probabilities.length && (probabilities[best] ?? 0) <= 0.5; index++) {
    if ((probabilities[index] ?? 0) > (probabilities[best] ?? 0)) best = index
  }
  return best
}
