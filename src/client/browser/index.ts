/** The browser half. Whatever fails here must leave the host's page working, so nothing is required up front. */
import type { Context } from '@deepseek-ai/cordis'

export function apply(rowCtx: Context): void {
  rowCtx.inject(['slots', 'locale', 'connection', 'sessions'], async ctx => {
    try {
      const { mount } = await import('./mount.tsx')
      mount(ctx)
    } catch (error) {
      console.error('dsh-fieldkit could not add its cards and settings to this page.', error)
    }
  })
}
