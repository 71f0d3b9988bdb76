import { onFirstUse } from '../core/host/lifetime.ts'
import { packageNamed } from '../core/host/rivals.ts'
import { defineRow } from '../core/host/row.ts'
import { registerTools } from '../core/host/tools.ts'
import { Config as VideoConfig, validateConfig } from './config.ts'

export const { name, inject, Config, apply } = defineRow({
  id: 'fieldkit-video',
  replaces: packageNamed('dsh-pf-stream'),
  needs: ['tools'],
  Config: VideoConfig,
  validate: validateConfig,
  editable: ['ffmpegPath', 'downloadModels', 'speechModel', 'speechEndpoint', 'speechEndpointModel', 'speechApiKeyEnv'],
  checkEdit: async config => config.ffmpegPath && (await import('./shared/programs.ts')).locatePrograms(config),
  start(ctx, config) {
    const service = onFirstUse(ctx, async () => (await import('./host/service.ts')).createService(ctx, config))
    registerTools<typeof import('./tools.ts')>(ctx, new URL('./tools', import.meta.url), {
      videoTool: { run: async (args, call) => (await service()).run(args, call), warmUp: async () => (await service()).warmUp() },
    })
    return { status: async request => (await service()).status(request) }
  },
})
