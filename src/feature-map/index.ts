import { onFirstUse } from '../core/host/lifetime.ts'
import { registerPromptSection } from '../core/host/prompt.ts'
import { packageNamed } from '../core/host/rivals.ts'
import { defineRow } from '../core/host/row.ts'
import { registerTools } from '../core/host/tools.ts'
import { Config as ConfigSchema, resolveConfig, validateConfig } from './config.ts'
import { registerDraftCommand } from './host/draft/command.ts'
import { registerGuard } from './host/guard.ts'
import { INSTRUCTION } from './host/prompt.ts'

export const { name, inject, Config, apply } = defineRow({
  id: 'fieldkit-feature-map',
  replaces: packageNamed('dsh-feature-map'),
  needs: ['tools'],
  Config: ConfigSchema,
  editable: ['mode'],
  validate: validateConfig,
  start(ctx, given) {
    const config = resolveConfig(given)
    const service = onFirstUse(ctx, async () => (await import('./host/service.ts')).createService(ctx, config))
    const warmUp = async () => (await service()).runner.warmUp()

    registerTools<typeof import('./tools.ts')>(ctx, new URL('./tools', import.meta.url), {
      READ: { run: async (args, call) => (await service()).read(args, call), warmUp, concurrent: true },
      CHECK: { run: async (args, call) => (await service()).check(args, call), warmUp, concurrent: true },
      INIT: { run: async (args, call) => (await service()).init(args, call), warmUp },
      ADOPT: { run: async (args, call) => (await service()).adopt(args, call), warmUp },
      REGEN: { run: async (args, call) => (await service()).regen(args, call), warmUp },
    })

    registerDraftCommand(ctx, config, service)

    if (config.mode !== 'off') {
      const { sectionOrder: order, sourceTools } = config
      registerPromptSection(ctx, { name: 'tool:feature-map', order, text: INSTRUCTION, when: has => sourceTools.some(has) })
    }
    if (config.mode === 'enforce') registerGuard(ctx, config, async (lookup, agent) => (await service()).findPointer(lookup, agent))

    return { status: async ({ agent, signal }) => (await service()).status(agent, signal) }
  },
})
