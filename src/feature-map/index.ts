import { registerPromptSection } from '../core/host/prompt.ts'
import { packageNamed } from '../core/host/rivals.ts'
import { defineRow } from '../core/host/row.ts'
import { registerTools } from '../core/host/tools.ts'
import { createJobRunner } from '../core/jobs/runner.ts'
import { Config as ConfigSchema, resolveConfig, validateConfig } from './config.ts'
import { registerDraftCommand } from './host/draft/command.ts'
import { registerGuard } from './host/guard.ts'
import { INSTRUCTION } from './host/prompt.ts'
import type { Service } from './host/service.ts'
import type * as Jobs from './job/index.ts'

/** By default V8 lets the heap grow to several times what a parsed map keeps. A small heap is left alone, to spare it collections. */
const V8_FLAGS = ['--min-semi-space-size=4', '--max-semi-space-size=4', '--initial-old-space-size=56', '--heap-growing-percent=10']
const JOB_LIMITS = { name: 'The feature map', memoryMb: 1536, timeoutMs: 120_000, v8Flags: V8_FLAGS }

export const { name, inject, Config, apply } = defineRow({
  id: 'fieldkit-feature-map',
  replaces: packageNamed('dsh-feature-map'),
  needs: ['tools'],
  Config: ConfigSchema,
  editable: ['mode'],
  validate: validateConfig,
  start(ctx, given) {
    const config = resolveConfig(given)
    const runner = createJobRunner<typeof Jobs>(new URL('./job/index', import.meta.url), JOB_LIMITS)
    ctx.effect(() => () => runner.close())
    let loaded: Promise<Service> | undefined
    const service = () => (loaded ??= import('./host/service.ts').then(({ createService }) => createService(ctx, config, runner)))
    const warmUp = () => runner.warmUp()

    registerTools<typeof import('./tools.ts')>(ctx, new URL('./tools', import.meta.url), {
      READ: { run: async (args, call) => (await service()).read(args, call), warmUp, concurrent: true },
      CHECK: { run: async (args, call) => (await service()).check(args, call), warmUp, concurrent: true },
      INIT: { run: async (args, call) => (await service()).init(args, call), warmUp },
      ADOPT: { run: async (args, call) => (await service()).adopt(args, call), warmUp },
      REGEN: { run: async (args, call) => (await service()).regen(args, call), warmUp },
    })

    registerDraftCommand(ctx, config, runner)

    if (config.mode !== 'off') {
      const { sectionOrder: order, sourceTools } = config
      registerPromptSection(ctx, { name: 'tool:feature-map', order, text: INSTRUCTION, when: has => sourceTools.some(has) })
    }
    if (config.mode === 'enforce') registerGuard(ctx, config, async (lookup, agent) => (await service()).findSuggestion(lookup, agent))

    return { status: async ({ agent, signal }) => (await service()).status(agent, signal) }
  },
})
