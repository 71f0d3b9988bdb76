// A credentials service whose answer a test sets through `lookUp`.
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-credentials'

type Resolve = Context['credentials']['resolve']

export function apply(ctx: Context): void {
  const service: { lookUp: Resolve; resolve: Resolve } = {
    lookUp: async () => undefined,
    resolve: async name => (name === 'DEEPSEEK_API_KEY' ? { value: 'scripted', source: 'file' } : service.lookUp(name)),
  }
  ctx.provide('credentials', service as unknown as Context['credentials'])
}
