import { registerPromptSection } from '../core/host/prompt.ts'
import { packageNamed } from '../core/host/rivals.ts'
import { defineRow } from '../core/host/row.ts'
import { registerTool } from '../core/host/tools.ts'
import { Config as ConfigSchema, resolveConfig, validateConfig } from './config.ts'
import { registerGuard } from './guard.ts'
import type { Service } from './service.ts'
import { ADOPT, CHECK, INIT, INSTRUCTION, READ, REGEN } from './tools.ts'

export const { name, inject, Config, apply } = defineRow({
  id: 'fieldkit-feature-map',
  replaces: packageNamed('dsh-feature-map'),
  needs: ['tools'],
  Config: ConfigSchema,
  validate: validateConfig,
  start(ctx, given) {
    const config = resolveConfig(given)
    let loaded: Promise<Service> | undefined
    const service = () => (loaded ??= import('./service.ts').then(({ createService }) => createService(ctx, config)))
    ctx.effect(() => () => loaded?.then(({ close }) => close()))

    registerTool(ctx, READ, { run: async (args, call) => (await service()).read(args, call), concurrent: true })
    registerTool(ctx, CHECK, { run: async (args, call) => (await service()).check(args, call), concurrent: true })
    registerTool(ctx, INIT, { run: async (args, call) => (await service()).init(args, call) })
    registerTool(ctx, ADOPT, { run: async (args, call) => (await service()).adopt(args, call) })
    registerTool(ctx, REGEN, { run: async (args, call) => (await service()).regen(args, call) })

    if (config.mode !== 'off') {
      const { sectionOrder: order, sourceTools } = config
      registerPromptSection(ctx, { name: 'tool:feature-map', order, text: INSTRUCTION, when: has => sourceTools.some(has) })
    }
    if (config.mode === 'enforce') registerGuard(ctx, config, async (lookup, signal) => (await service()).refusal(lookup, signal))

    return async ({ agent, signal }) => (await service()).status(agent, signal)
  },
})
