// The system prompt from DSH 0.2.2, which announces a section's end in the section's own words. Here they are logged.
import type { Context } from '@deepseek-ai/cordis'
import type { RetirableSection } from '../../../src/core/host/prompt.ts'

export const inject = ['systemPrompt']

export function apply(ctx: Context): void {
  const service = Object.getPrototypeOf(ctx.systemPrompt) as { ctx: Context; section(section: RetirableSection): () => void }
  const { section } = service
  ctx.effect(() => {
    service.section = function (spec) {
      if (spec.retirement?.trim() === '') throw new Error('A retirement notice must not be blank.')
      this.ctx.effect(() => () => ctx.logger.info('retired %s: %s', spec.name, spec.retirement ?? 'no notice'))
      return section.call(this, spec)
    }
    return () => void (service.section = section)
  })
}
