import { registerPromptSection } from '../core/host/prompt.ts'
import { packageNamed } from '../core/host/rivals.ts'
import { defineRow } from '../core/host/row.ts'
import { registerTool } from '../core/host/tools.ts'
import { Config as schema, validateConfig } from './config.ts'
import type { Scout } from './scout.ts'
import { PLUGIN_SCOUT } from './tools.ts'

export const { name, inject, Config, apply } = defineRow({
  id: 'fieldkit-scout',
  replaces: packageNamed('dsh-task-plugin-scout'),
  needs: ['tools'],
  Config: schema,
  validate: validateConfig,
  start(ctx, config) {
    let loading: Promise<Scout> | undefined
    const scout = () => (loading ??= import('./scout.ts').then(({ createScout }) => createScout(ctx, config)))
    ctx.effect(() => () => loading?.then(loaded => loaded.close()))

    registerTool(ctx, PLUGIN_SCOUT, { concurrent: true, run: async (args, call) => (await scout()).answer(args, call) })
    if (config.promptHint) {
      const text = config.hintText
      registerPromptSection(ctx, { name: 'plugin-scout:discovery', order: 700, text, when: hasTool => hasTool(PLUGIN_SCOUT.name) })
    }
    return async () => (await scout()).status()
  },
})
