/** Pictures for the model: whether it takes them, how many the host lets through, and the store that holds them. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { AttachmentStore, ImageAttachmentRef } from '@deepseek-ai/dsh-attachment'
import type {} from '@deepseek-ai/cordis-plugin-loader'
import type {} from '@deepseek-ai/dsh-llm'

/** The default of DSH 0.2, which drops images from the middle of a longer result. */
const RESULT_TOKENS = 12_500
/** The text that DSH 0.2 sends with each image holds the stored file's path. This allows for a long one. */
const DESCRIPTOR_TOKENS = 120
const SPILL_POLICY = '@deepseek-ai/dsh-spill-policy'
/** Base64 in one request. Beyond it the host replaces the oldest images with text. */
const REQUEST_BYTES = 20 * 2 ** 20
const MESSAGE_IMAGES = 20

/** What one tool result may carry. */
export interface ImageLimits {
  images: number
  /** Text and images together. */
  tokens: number
  /** What the host counts against `tokens` for each image, besides its vision tokens. */
  descriptorTokens: number
  /** All images, as Base64. */
  requestBytes: number
  imageBytes: number
  edge: number
}

interface Route {
  provider?: string | undefined
  model?: string | undefined
}

/** What DSH 0.2 adds to an agent. Some releases answer with an empty object. */
export interface ModelSelector {
  model?: { current(): Route | undefined }
}

interface ApiProxy {
  sessions?: { models?(request: { rpcId: string; payload: { sessionId: string } }): Promise<{ result: { value?: { current: Route } } }> }
}

/** What DSH 0.2 adds to the `llm` service. A route may have no calculator. */
export interface ImagePricing {
  imageRequestPricing?(provider: string, model: string): ImageCalculator | undefined
}

interface ImageCalculator {
  priceImages(images: { type: 'image'; attachment: ImageAttachmentRef }[]): { visualTokens: number; text: string }[]
}

export function imageLimits(ctx: Context, agent?: Agent): ImageLimits {
  const own = ctx.get('attachments')?.imageLimits
  return {
    images: Math.min(MESSAGE_IMAGES, own?.maxImagesPerMessage ?? Infinity),
    tokens: resultCap(ctx) ?? RESULT_TOKENS,
    descriptorTokens: priceDescriptor(ctx, agent) ?? DESCRIPTOR_TOKENS,
    requestBytes: Math.min(REQUEST_BYTES, own?.maxMessageImageBytes ?? Infinity),
    imageBytes: own?.maxImageBytes ?? Infinity,
    edge: own?.maxImageDimension ?? Infinity,
  }
}

/** The user's `maxInlineTokens`. No service tells it, so it is read from the row that enforces it. */
function resultCap(ctx: Context): number | undefined {
  const entries = [...(ctx.get('loader')?.entries() ?? [])]
  const policy = entries.find(entry => entry.options.name === SPILL_POLICY && !entry.disabled)
  const cap = (policy?.fiber?.config as { maxInlineTokens?: unknown } | undefined)?.maxInlineTokens
  return typeof cap === 'number' ? cap : undefined
}

function priceDescriptor(ctx: Context, agent: Agent | undefined): number | undefined {
  const { provider, model } = routeOf(agent)
  if (provider === undefined || model === undefined) return undefined
  const llm: (object & ImagePricing) | undefined = ctx.get('llm')
  // As long in every part as an image of ours can be.
  const sample = { attachmentId: `sha256:${'0'.repeat(64)}`, mediaType: 'image/png', bytes: 9_999_999, width: 1344, height: 1344 }
  const attachment = { ...sample, name: 'the-name-of-an-image.png' } as ImageAttachmentRef
  try {
    const [price] = llm?.imageRequestPricing?.(provider, model)?.priceImages([{ type: 'image', attachment }]) ?? []
    return price && hostTextTokens(price.text)
  } catch {
    return undefined
  }
}

/** What DSH 0.2 counts against the cap for a block of text, in any language. */
function hostTextTokens(text: string): number {
  return Math.ceil(text.length / 4) + 4
}

/** During a turn, the model that was last asked. Between turns the user may have chosen another. */
function routeOf(agent: (Agent & ModelSelector) | undefined): Route {
  const chosen = agent?.status === 'idle' ? agent.model?.current() : undefined
  return chosen?.model === undefined ? (agent?.session.requestHeader()?.config ?? agent?.options ?? {}) : chosen
}

/** DSH 0.1 keeps the model that was picked in the browser in its API proxy, until the next turn asks it. */
async function pickedInBrowser(ctx: Context, agent: (Agent & ModelSelector) | undefined): Promise<Route | undefined> {
  if (agent?.status !== 'idle' || agent.model) return undefined
  const proxy = ctx.get('apiProxy') as ApiProxy | undefined
  const answer = await proxy?.sessions?.models?.({ rpcId: 'fieldkit', payload: { sessionId: agent.id } }).catch(() => undefined)
  return answer?.result.value?.current
}

/** Why no image may be sent, or nothing if one may. In doubt it may not: on DSH 0.1 a refused image fails every later turn. */
export async function whyNoImages(ctx: Context, agent: Agent | undefined, signal: AbortSignal): Promise<string | undefined> {
  if (!ctx.get('attachments')) return 'this profile has no attachment store'
  const { provider, model } = (await pickedInBrowser(ctx, agent)) ?? routeOf(agent)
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
