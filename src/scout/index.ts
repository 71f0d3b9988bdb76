import { onFirstUse } from '../core/host/lifetime.ts'
import { registerPromptSection } from '../core/host/prompt.ts'
import { packageNamed } from '../core/host/rivals.ts'
import { defineRow } from '../core/host/row.ts'
import { registerTools } from '../core/host/tools.ts'
import { createJobRunner } from '../core/jobs/runner.ts'
import { Config as schema, validateConfig } from './config.ts'
import type * as Jobs from './job/index.ts'

const JOB_LIMITS = { name: 'The plugin scout', memoryMb: 1500, timeoutMs: 60_000, idleMs: 30 * 60_000 }

export const { name, inject, Config, apply } = defineRow({
  id: 'fieldkit-scout',
  replaces: packageNamed('dsh-task-plugin-scout'),
  needs: ['tools'],
  Config: schema,
  editable: ['indexes'],
  validate: validateConfig,
  checkEdit: async config => (await import('./host/index-sources.ts')).checkIndexFiles(config.indexes),
  start(ctx, config) {
    const runner = createJobRunner<typeof Jobs>(new URL('./job/index', import.meta.url), JOB_LIMITS)
    ctx.effect(() => () => runner.close())
    const scout = onFirstUse(ctx, async () => (await import('./host/scout.ts')).createScout(ctx, config, runner))

    registerTools<typeof import('./tools.ts')>(ctx, new URL('./tools', import.meta.url), {
      PLUGIN_SCOUT: {
        concurrent: true,
        warmUp: () => runner.warmUp(),
        run: async (args, call) => (await scout()).answer(args, call),
      },
    })
    if (config.promptHint) {
      const text = config.hintText
      registerPromptSection(ctx, { name: 'plugin-scout:discovery', order: 700, text, when: hasTool => hasTool('plugin_scout') })
    }
    return { status: async request => (await scout()).status(request) }
  },
})
