/** Pictures for the model: whether it takes them, how many the host lets through, and the store that holds them. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { AttachmentStore, ImageAttachmentRef } from '@deepseek-ai/dsh-attachment'
import type {} from '@deepseek-ai/dsh-llm'

/** DSH 0.2 drops images from the middle of a longer result. */
const RESULT_TOKENS = 12_500
/** Base64 in one request. Beyond it the host replaces the oldest images with text. */
const REQUEST_BYTES = 20 * 2 ** 20
const MESSAGE_IMAGES = 20

/** What one tool result may carry. */
export interface ImageLimits {
  images: number
  /** Text and images together. */
  tokens: number
  /** All images, as Base64. */
  requestBytes: number
  imageBytes: number
  edge: number
}

export function imageLimits(ctx: Context): ImageLimits {
  const own = ctx.get('attachments')?.imageLimits
  return {
    images: Math.min(MESSAGE_IMAGES, own?.maxImagesPerMessage ?? Infinity),
    tokens: RESULT_TOKENS,
    requestBytes: Math.min(REQUEST_BYTES, own?.maxMessageImageBytes ?? Infinity),
    imageBytes: own?.maxImageBytes ?? Infinity,
    edge: own?.maxImageDimension ?? Infinity,
  }
}

/** Why no image may be sent, or nothing if one may. In doubt it may not: on DSH 0.1 a refused image fails every later turn. */
export async function whyNoImages(ctx: Context, agent: Agent | undefined, signal: AbortSignal): Promise<string | undefined> {
  if (!ctx.get('attachments')) return 'this profile has no attachment store'
  const { provider, model } = agent?.session.requestHeader()?.config ?? agent?.options ?? {}
  if (provider === undefined || model === undefined) return 'this call has no model to show them to'
  try {
    const info = await ctx.get('llm')?.resolveModelInfo(provider, model, signal)
    return info?.inputModalities?.includes('image') ? undefined : `the model ${model} does not take images`
  } catch {
    signal.throwIfAborted()
    return `the host could not tell whether the model ${model} takes images`
  }
}

export function savePng(ctx: Context, data: Uint8Array, name: string): Promise<ImageAttachmentRef> {
  return storeOf(ctx).saveImage({ data, mediaType: 'image/png', name })
}

export async function readImage(ctx: Context, image: ImageAttachmentRef, signal: AbortSignal): Promise<Uint8Array> {
  return (await storeOf(ctx).readImage(image, signal)).data
}

function storeOf(ctx: Context): AttachmentStore {
  const store = ctx.get('attachments')
  if (!store) throw new Error('This profile has no attachment store, so it cannot hold images.')
  return store
}
