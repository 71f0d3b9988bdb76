/** Finds lines of text with PP-OCR's detector, a DBNet: it marks a shrunken core of each line, which is then grown back. */
import { free, type Session } from '../../../core/onnx/session.ts'
import { grow, overlaps, type Box } from '../../shared/geometry.ts'
import type { Picture } from '../ffmpeg/decode.ts'
import { takeComponents } from './components.ts'
import { toTensor, type Normalisation } from './tensor.ts'

/** These four are the model's own settings. */
const NORMALISATION: Normalisation = { mean: [123.7, 116.3, 103.5], deviation: [58.4, 57.1, 57.4] }
const PIXEL_THRESHOLD = 0.2
const BOX_THRESHOLD = 0.4
const UNCLIP_RATIO = 1.4
const STRIDE = 32
const MIN_CORE_PIXELS = 3
/** The network is given this much around what is wanted, in its own pixels. */
export const CONTEXT = 12
/** In an input of one stride it finds only scraps of a line, or nothing. */
const MIN_EDGE = 2 * STRIDE

/** The boxes of the lines in `wanted`, in the picture's pixels. The network sees the picture enlarged by `scale`. */
export async function detectLines(detector: Session, picture: Picture, wanted: Box, scale: number): Promise<Box[]> {
  const part = withSurroundings(wanted, scale)
  const toStride = (length: number) => STRIDE * Math.round((length * scale) / STRIDE)
  const size = { width: toStride(part.w), height: toStride(part.h) }
  const input = { data: toTensor(picture, part, size, NORMALISATION), shape: [1, 3, size.height, size.width] }
  const outputs = await detector.run({ x: input }, { fetch_name_0: [1, 1, size.height, size.width] })
  const probabilities = outputs.fetch_name_0.data
  const across = part.w / size.width
  const down = part.h / size.height
  const cores = takeComponents(probabilities, size, PIXEL_THRESHOLD)
  free(input.data, probabilities)

  return cores
    .filter(({ box, cells, sum }) => Math.min(box.w, box.h) >= MIN_CORE_PIXELS && sum / cells >= BOX_THRESHOLD)
    .map(({ box }) => {
      const core = { x: part.x + box.x * across, y: part.y + box.y * down, w: box.w * across, h: box.h * down }
      const margin = (UNCLIP_RATIO * core.w * core.h) / (2 * (core.w + core.h))
      return toWholePixels(grow(core, margin, picture))
    })
    .filter(box => Math.min(box.w, box.h) >= MIN_CORE_PIXELS && overlaps(box, wanted))
}

/** It may reach past the picture's edge, which is then repeated: a terminal's first line needs room above it too. */
function withSurroundings({ x, y, w, h }: Box, scale: number): Box {
  const marginFor = (length: number) => Math.ceil(Math.max(CONTEXT, (MIN_EDGE - length * scale) / 2) / scale)
  const [across, down] = [marginFor(w), marginFor(h)]
  return { x: x - across, y: y - down, w: w + 2 * across, h: h + 2 * down }
}

function toWholePixels({ x, y, w, h }: Box): Box {
  return { x: Math.round(x), y: Math.round(y), w: Math.round(x + w) - Math.round(x), h: Math.round(y + h) - Math.round(y) }
}
