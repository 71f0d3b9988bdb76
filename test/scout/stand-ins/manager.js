// Stands in for the pluginManager service of DSH 0.2 and, with `tool: true`, for its plugin_manager tool.
export const inject = ['tools']

export function apply(ctx, config) {
  const { bundles, rows, tool, broken } = structuredClone(config)
  const list =
    items =>
    async (...args) => {
      if (broken || args.length > 0) throw new Error('operation-error')
      return structuredClone(items)
    }
  ctx.provide('pluginManager', { listBundles: list(bundles), listPlugins: list(rows) })

  const actions = {
    set_plugin: ({ target, enabled }) => [rows.find(row => row.entryId === target && row.patchId), { enabled, fiberPhase: 'active' }],
    set_bundle: ({ target, enabled }) => [bundles.find(bundle => bundle.name === target && bundle.availability !== 'missing'), { enabled }],
    install_bundle: ({ target }) => [
      bundles.find(bundle => bundle.installTarget?.spec === target),
      { enabled: true, availability: 'profile' },
    ],
  }
  if (!tool) return
  ctx.tools.register({
    name: 'plugin_manager',
    description: 'Manage plugins.',
    parameters: { type: 'object', properties: {} },
    output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
    async execute(args) {
      const [found, change] = actions[args.action](args)
      if (!found) throw new Error('unknown-plugin')
      Object.assign(found, change)
      return 'applied'
    },
  })
}
