/** Finds and reads the lines in some regions of a frame, and reads none twice. */
import { availableParallelism } from 'node:os'
import { createLimiter } from '../../../core/limit.ts'
import type { ScreenTextPaths } from '../../../core/models/catalog/screen-text.ts'
import { openSession, type Session } from '../../../core/onnx/session.ts'
import { isCentredIn, clamp, grow, overlaps, type Box } from '../../shared/geometry.ts'
import type { Picture } from '../ffmpeg/decode.ts'
import { joinWords, rightOf, sharesText } from './boxes.ts'
import { CONTEXT, detectLines } from './detect.ts'
import { isUnchanged, LineCache, takePatch, type Patch } from './line-cache.ts'
import { doubtsIn, openRecognizer, recognizeLine, rereadDoubts, textOf, type Glyph, type Recognizer } from './recognize.ts'
import { inkedParts } from './regions.ts'

/** The detector does best on lines about this high, and its cost grows with the square. */
const DETECTOR_LINE_HEIGHT = 20
const SCALE = { min: 0.4, max: 2, maxPixels: 3e6 }
/** Icons and pictures come out as unsure characters. */
const MIN_CONFIDENCE = 0.7
const CORES = Math.min(4, availableParallelism())

export interface Line {
  box: Box
  text: string
  glyphs: Glyph[]
  patch: Patch
}

export interface Networks {
  detector: Session
  quick: Recognizer
  /** Five times slower, so it is asked only where `quick` is unsure. */
  careful: Recognizer
}

export interface ReadRequest {
  picture: Picture
  regions: readonly Box[]
  /** What was on the whole screen before. */
  known: readonly Line[]
  /** Whether a tile could hold new text. A region is a rectangle, and so takes in others too. */
  isOfInterest: (tile: Box) => boolean
  /** Whether the text in a box is at rest. A blur in motion is not worth a careful reading. */
  isAtRest: (box: Box) => boolean
}

export interface Changes {
  removed: Line[]
  added: Line[]
}

export async function openNetworks(paths: ScreenTextPaths): Promise<Networks> {
  return {
    detector: await openSession(paths.detector),
    quick: await openRecognizer(paths.quickRecognizer, paths.quickAlphabet),
    careful: await openRecognizer(paths.carefulRecognizer, paths.carefulAlphabet),
  }
}

export class Reader {
  readonly #networks: Networks
  readonly #signal: AbortSignal
  readonly #limit = createLimiter(CORES)
  readonly #cache = new LineCache<{ glyphs: Glyph[]; isFinal: boolean }>()

  constructor(networks: Networks, signal: AbortSignal) {
    this.#networks = networks
    this.#signal = signal
  }

  async read(request: ReadRequest): Promise<Changes> {
    const scale = scaleFor(request.picture, request.known)
    const changes = await Promise.all(request.regions.map(region => this.#readRegion(request, region, scale)))
    return { removed: [...new Set(changes.flatMap(({ removed }) => removed))], added: changes.flatMap(({ added }) => added) }
  }

  async #readRegion({ picture, known, isAtRest, isOfInterest }: ReadRequest, region: Box, scale: number): Promise<Changes> {
    const detected = await Promise.all(inkedParts(picture, region, isOfInterest).map(part => this.#detect(picture, part, scale)))

    // The detector's boxes vary from frame to frame, so a line whose pixels are as they were keeps its reading.
    const nearby = known.filter(line => overlaps(line.box, grow(region, CONTEXT / scale, picture)))
    const changed = nearby.filter(line => isCentredIn(region, line.box) && !isUnchanged(picture, line.patch))
    const kept = nearby.filter(line => !changed.includes(line))
    const boxes = joinWords(detected.flat()).filter(box => isCentredIn(region, box) && addsText(box, kept))
    const lines = await Promise.all(boxes.map(box => this.#limit(() => this.#readLine(picture, box, isAtRest(box)), this.#signal)))
    const added = lines.filter(isText)
    const outgrown = kept.filter(line => isCentredIn(region, line.box) && added.some(({ box }) => sharesText(box, line.box)))
    return { removed: [...changed, ...outgrown], added }
  }

  #detect(picture: Picture, part: Box, scale: number): Promise<Box[]> {
    return this.#limit(() => detectLines(this.#networks.detector, picture, part, scale), this.#signal)
  }

  async #readLine(picture: Picture, box: Box, isAtRest: boolean): Promise<Line> {
    const patch = takePatch(picture, box)
    let reading = this.#cache.find(picture, box)
    if (!reading) {
      const glyphs = await recognizeLine(this.#networks.quick, picture, box)
      reading = { glyphs, isFinal: glyphs.length > 0 ? doubtsIn(glyphs).length === 0 : box.w < 1.5 * box.h }
      this.#cache.add(patch, reading)
    }
    if (!reading.isFinal && isAtRest) {
      Object.assign(reading, { glyphs: await rereadDoubts(this.#networks.careful, picture, box, reading.glyphs), isFinal: true })
    }
    return { box, patch, glyphs: reading.glyphs, text: textOf(reading.glyphs) }
  }
}

/** Small text sets the scale, since the detector copes with large text at any. */
function scaleFor({ width, height }: Picture, known: readonly Line[]): number {
  const heights = known.filter(({ box }) => box.w > 2 * box.h).map(({ box }) => box.h)
  const small = heights.length >= 4 ? heights.sort((a, b) => a - b)[heights.length >> 2] : undefined
  const wanted = small === undefined ? 1 : clamp(DETECTOR_LINE_HEIGHT / small, SCALE.min, SCALE.max)
  return Math.min(wanted, Math.sqrt(SCALE.maxPixels / (width * height)))
}

/** Whether a box reaches at least a character beyond the lines that it overlaps. */
function addsText(box: Box, kept: readonly Line[]): boolean {
  const covering = kept.map(line => line.box).filter(other => sharesText(box, other))
  if (covering.length === 0) return true
  const beyond = Math.max(Math.min(...covering.map(({ x }) => x)) - box.x, rightOf(box) - Math.max(...covering.map(rightOf)))
  return beyond > box.h / 2
}

function isText({ glyphs }: Line): boolean {
  return glyphs.length > 0 && glyphs.reduce((sum, glyph) => sum + glyph.confidence, 0) / glyphs.length >= MIN_CONFIDENCE
}
