/** What is left of one call's allowance of images and tokens. */
import type { ImageLimits } from '../../core/host/images.ts'
import { SQUARE_TOKENS } from './forms.ts'
import type { VideoConfig } from '../config.ts'
import type { Request } from './request.ts'

/** For the lines of a reply other than hints: cuts, subtitles, notices and the next call. */
const PROSE_TOKENS = 900
/** The start of a hint line. */
const HINT_TOKENS = 12
const UNIT_TEXT_TOKENS = { whole: 10, cropped: 18 }
/** The provider's limit on an edge in a request of 15 or more images. */
const CROWDED_EDGE = 4096
const MIN_BYTES = 2 ** 19

export interface Budget {
  images: number
  imageTokens: number
  /** Images and their text together. */
  tokens: number
  /** As Base64. */
  bytes: number
  imageBytes: number
  edge: number
  /** What the host's own description of each image takes from `tokens`. */
  descriptorTokens: number
}

export interface Cost {
  imageTokens: number
  textTokens: number
}

export type Limit = 'images' | 'tokens' | 'bytes'

export function budgetFor(request: Request, config: VideoConfig, host: ImageLimits): Budget {
  return {
    images: Math.min(request.maxPackets ?? Infinity, config.maxPacketsPerCall, host.images),
    imageTokens: Math.min(request.maxTokens ?? Infinity, config.maxTokensBudgetPerCall),
    tokens: host.tokens - PROSE_TOKENS,
    bytes: Math.min(config.maxRequestBytes, host.requestBytes),
    imageBytes: host.imageBytes,
    descriptorTokens: host.descriptorTokens,
    edge: Math.min(host.edge, config.meteringProfile.imageCountTiersEnabled ? Infinity : CROWDED_EDGE),
  }
}

export function costOf(imageTokens: number, units: number, cropped: boolean): Cost {
  return { imageTokens, textTokens: HINT_TOKENS + units * UNIT_TEXT_TOKENS[cropped ? 'cropped' : 'whole'] }
}

/** The limit that one more image of this cost would break, if any. */
export function exceeded(budget: Budget, { imageTokens, textTokens }: Cost): Limit | undefined {
  if (budget.images < 1) return 'images'
  return imageTokens > budget.imageTokens || imageTokens + textTokens + budget.descriptorTokens > budget.tokens ? 'tokens' : undefined
}

/** Whether it can no longer be trusted to hold even one canvas. */
export function isSpent(budget: Budget): boolean {
  return exceeded(budget, costOf(SQUARE_TOKENS, 5, true)) !== undefined || budget.bytes < MIN_BYTES
}

export function spend(budget: Budget, { imageTokens, textTokens }: Cost, pngBytes = 0): Budget {
  return {
    ...budget,
    images: budget.images - 1,
    imageTokens: budget.imageTokens - imageTokens,
    tokens: budget.tokens - imageTokens - textTokens - budget.descriptorTokens,
    bytes: budget.bytes - base64Length(pngBytes),
  }
}

export function base64Length(bytes: number): number {
  return 4 * Math.ceil(bytes / 3)
}

/** The largest PNG that could be sent alone. */
export function largestPng({ bytes, imageBytes }: Budget): number {
  return Math.min(imageBytes, 3 * Math.floor(bytes / 4))
}
