// Stands in for the pluginManager service of DSH 0.2 and, with `tool: true`, for its plugin_manager tool.
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-tools'
import type { BundleInfo, PluginManager, RowInfo } from '../../../src/core/host/plugins.ts'

interface Config {
  bundles: BundleInfo[]
  rows: RowInfo[]
  tool?: boolean
  broken?: boolean
}

interface Call {
  action: 'set_plugin' | 'set_bundle' | 'install_bundle'
  target: string
  enabled?: boolean
}

export const inject = ['tools']

export function apply(ctx: Context, config: Config): void {
  const { bundles, rows, tool, broken } = structuredClone(config)

  async function list<Item>(items: Item[]): Promise<Item[]> {
    if (broken) throw new Error('operation-error')
    return structuredClone(items)
  }

  function change({ action, target, enabled }: Call): [object | undefined, object] {
    if (action === 'set_plugin') return [rows.find(row => row.entryId === target && row.patchId), { enabled, fiberPhase: 'active' }]
    if (action === 'set_bundle') return [bundles.find(bundle => bundle.name === target && bundle.availability !== 'missing'), { enabled }]
    return [bundles.find(bundle => bundle.installTarget?.spec === target), { enabled: true, availability: 'profile' }]
  }

  ctx.provide('pluginManager', { listBundles: () => list(bundles), listPlugins: () => list(rows) } satisfies PluginManager)
  if (!tool) return
  ctx.tools.register({
    name: 'plugin_manager',
    description: 'Manage plugins.',
    parameters: { type: 'object', properties: {} },
    output: { schema: { type: 'string' }, render: () => [{ type: 'text', text: 'applied' }] },
    async execute(args) {
      const [found, fields] = change(args as Call)
      if (!found) throw new Error('unknown-plugin')
      Object.assign(found, fields)
      return 'applied'
    },
  })
}
