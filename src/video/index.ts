import { packageNamed } from '../core/host/rivals.ts'
import { defineRow } from '../core/host/row.ts'
import { registerTool } from '../core/host/tools.ts'
import { Config as VideoConfig } from './config.ts'
import type { VideoService } from './service.ts'
import { videoTool } from './tools.ts'

export const { name, inject, Config, apply } = defineRow({
  id: 'fieldkit-video',
  replaces: packageNamed('dsh-pf-stream'),
  needs: ['tools'],
  Config: VideoConfig,
  start(ctx, config) {
    let loading: Promise<VideoService> | undefined
    const service = () => (loading ??= import('./service.ts').then(({ createService }) => createService(ctx, config)))
    ctx.effect(() => async () => (await loading)?.close())
    registerTool(ctx, videoTool, { run: async (args, call) => (await service()).run(args, call) })
    return async ({ agent, signal }) => (await service()).status(agent, signal)
  },
})
