// What DSH 0.2 knows of models: the one that the user has chosen for the next turn, and what an image costs.
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-llm'
import type { ImagePricing, ModelSelector } from '../../../src/core/host/images.ts'

export const inject = ['llm']

interface Config {
  /** The length of the text that goes with each image. */
  descriptorLength: number
  /** What every conversation has been switched to. */
  chosenModel?: string
}

export function apply(ctx: Context, { descriptorLength, chosenModel }: Config): void {
  const pricing = {
    imageRequestPricing: () => ({ priceImages: images => images.map(() => ({ visualTokens: 530, text: 'x'.repeat(descriptorLength) })) }),
  } satisfies ImagePricing
  ctx.effect(() => {
    const service = Object.getPrototypeOf(ctx.llm) as ImagePricing
    Object.assign(service, pricing)
    return () => delete service.imageRequestPricing
  })
  ctx.on('agent/created', ({ agent }) => {
    const current = () => (chosenModel === undefined ? {} : { provider: agent.options.provider, model: chosenModel })
    Object.assign(agent, { model: { current } } satisfies ModelSelector)
  })
}
