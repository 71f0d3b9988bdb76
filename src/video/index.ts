import { onFirstUse } from '../core/host/lifetime.ts'
import { packageNamed } from '../core/host/rivals.ts'
import { defineRow } from '../core/host/row.ts'
import { registerTools } from '../core/host/tools.ts'
import { createJobRunner } from '../core/jobs/runner.ts'
import { preloadZod } from '../core/preload.ts'
import { Config as VideoConfig, validateConfig } from './config.ts'
import type * as Jobs from './job/index.ts'

/** Long actions report back well before the deadline, which is for one that hangs. */
const JOB_LIMITS = { name: 'The video tool', memoryMb: 3072, timeoutMs: 10 * 60_000 }

export const { name, inject, Config, apply } = defineRow({
  id: 'fieldkit-video',
  replaces: packageNamed('dsh-pf-stream'),
  needs: ['tools'],
  Config: VideoConfig,
  validate: validateConfig,
  editable: ['ffmpegPath', 'downloadModels', 'speechModel', 'speechEndpoint', 'speechEndpointModel', 'speechApiKeyEnv'],
  checkEdit: async config => config.ffmpegPath && (await import('./shared/programs.ts')).locatePrograms(config),
  start(ctx, config) {
    const jobs = createJobRunner<typeof Jobs>(new URL('./job/index', import.meta.url), JOB_LIMITS)
    ctx.effect(() => () => jobs.close())
    const service = onFirstUse(ctx, async () => {
      await preloadZod()
      return (await import('./host/service.ts')).createService(ctx, config, jobs)
    })
    registerTools<typeof import('./tools.ts')>(ctx, new URL('./tools', import.meta.url), {
      videoTool: { run: async (args, call) => (await service()).run(args, call), warmUp: () => jobs.warmUp() },
    })
    return { status: async request => (await service()).status(request) }
  },
})
