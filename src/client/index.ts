/** The `fieldkit-ui` row. DSH serves a package's browser half only while a row names the bare package; this one also answers it. */
import type { Context } from '@deepseek-ai/cordis'
import { onFirstUse, whileMounted } from '../core/host/lifetime.ts'
import { preloadZod } from '../core/preload.ts'
import { serveChannel } from './host/channel.ts'
import { CONVERSATION_CHANNEL, SETTINGS_CHANNEL } from './shared/protocol.ts'

export const name = 'fieldkit-ui'

export function apply(rowCtx: Context): void {
  // A headless profile has neither service, and then the row does nothing.
  rowCtx.inject(['connection', 'webServer'], ctx => {
    const endpoints = onFirstUse(ctx, async () => {
      await preloadZod()
      return (await import('./host/endpoints.ts')).createEndpoints(ctx)
    })
    const run = whileMounted(ctx, name)
    serveChannel(ctx, CONVERSATION_CHANNEL, 'trusted-host', async request => (await endpoints()).conversation(request))
    serveChannel(ctx, SETTINGS_CHANNEL, 'loopback', request =>
      run(request.signal, async signal => (await endpoints()).settings({ ...request, signal })),
    )
  })
}
