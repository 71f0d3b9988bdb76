// Somebody else's wrapper, which puts back what it found without looking.
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-web'

export const inject = ['web']

export function apply(ctx: Context): void {
  const { web } = ctx
  const inner = web.search.bind(web)
  ctx.effect(() => {
    web.search = async (...args) => ({ ...(await inner(...args)), content: 'Wrapped.' })
    return () => void (web.search = inner)
  })
}
