// Settings on DSH 0.2: no sections, an editor that changes a row's own config and restarts it, and a plugin manager with switches.
import type { Context } from '@deepseek-ai/cordis'
import type { ConfigEditor } from '../../../src/core/host/settings.ts'

export const inject = ['settings']

export function apply(ctx: Context): void {
  ctx.provide('pluginManager', { listPlugins: async () => [], listBundles: async () => [] })
  ctx.provide('configEditor', {
    edit: (entry, change) => entry.update({ config: change(structuredClone(entry.options.config ?? {})) }),
  } satisfies ConfigEditor)
}
