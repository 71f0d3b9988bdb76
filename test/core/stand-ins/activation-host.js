// Gives the real subagent service the `startActivation` of DSH 0.2, in its nested or flat form, and takes `startContinuable` away.
export const inject = ['subagents']

export function apply(ctx, { shape }) {
  const service = Object.getPrototypeOf(ctx.subagents)
  const { startContinuable, list, getProvider } = service

  async function startActivation(spec) {
    const { prompt, parent, agentPreset } = shape === 'flat' ? spec : spec.request
    if (spec.delivery !== 'parent' || !spec.label || !spec.signal || !parent || agentPreset === '')
      throw new TypeError('invalid activation')
    const handle = () => ({
      result: Promise.reject(new Error('a result can reject')),
      dispose: async () => ctx.logger.info('disposed a child'),
    })
    if (spec.provider === 'external') return { childId: 'theirs', ...handle() }
    ctx.logger.info('activated with preset %s', agentPreset)
    const { provider, label, childId, signal } = spec
    const started = await startContinuable.call(this, { provider, label, childId, signal, request: { prompt, parent } })
    return { ...started, ...(shape === 'flat' && { name: 'agents-md' }), ...handle() }
  }

  ctx.effect(() => {
    Object.assign(service, {
      startActivation,
      startContinuable: undefined,
      list: shape === 'flat' ? undefined : list,
      getProvider(name) {
        const provider = name === 'external' ? { capabilities: {} } : getProvider.call(this, name)
        return provider && { ...provider, capabilities: { ...provider.capabilities, agentPreset: name === 'spawn' } }
      },
    })
    return () => Object.assign(service, { startActivation: undefined, startContinuable, list, getProvider })
  })
}
