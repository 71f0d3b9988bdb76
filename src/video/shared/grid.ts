/** How the model's vision encoder divides and bills an image, and the room that our marks take on one. */
import type { Size } from './geometry.ts'

export const GRID = 42
/** The two rings of a separator. */
export const BORDER = 2
export const MAX_IMAGE_TOKENS = 1024
/** A smaller image is enlarged to this area before it is billed. */
const MIN_PIXELS = 544 * 544

export function badgeHeight(scale: number): number {
  return 9 * scale - 2
}

export function imageTokens({ width, height }: Size): number {
  const scale = Math.max(1, Math.sqrt(MIN_PIXELS / (width * height)))
  return Math.ceil((height * scale) / GRID) * (Math.ceil((width * scale) / GRID) + 1) + 2
}

export function onGrid({ width, height }: Size): Size {
  return { width: Math.ceil(width / GRID) * GRID, height: Math.ceil(height / GRID) * GRID }
}
