// Gives the real subagent service the `startActivation` of DSH 0.2, in its nested or flat form, and takes `startContinuable` away.
import type { Context } from '@deepseek-ai/cordis'
import type { Activation, SubagentService } from '../../../src/core/host/subagents.ts'

export const inject = ['subagents']

interface Task {
  prompt?: unknown
  parent?: unknown
  agentPreset?: string
}

interface ActivationSpec extends Task {
  provider?: string
  label?: string
  childId?: string
  signal?: AbortSignal
  delivery?: string
  request?: Task
}

export function apply(ctx: Context, { shape }: { shape: 'nested' | 'flat' }): void {
  const service = Object.getPrototypeOf(ctx.subagents) as SubagentService
  const { startContinuable, list, getProvider } = service
  const handle = () => ({
    result: Promise.reject(new Error('a result can reject')),
    dispose: async () => ctx.logger.info('disposed a child'),
  })

  const newer = {
    async startActivation(spec: ActivationSpec): Promise<Activation> {
      const { provider, label, childId, signal, delivery } = spec
      const { prompt, parent, agentPreset } = shape === 'flat' ? spec : (spec.request ?? {})
      if (delivery !== 'parent' || !label || !signal || !parent || agentPreset === '') throw new TypeError('invalid activation')
      if (provider === 'external') return { childId: 'theirs', ...handle() }
      ctx.logger.info('activated with preset %s', agentPreset)
      const started = await startContinuable.call(this, { provider, label, childId, signal, request: { prompt, parent } })
      return { ...started, ...(shape === 'flat' && { name: 'agents-md' }), ...handle() }
    },
    getProvider(name: string) {
      const provider = name === 'external' ? { capabilities: {} } : getProvider.call(this, name)
      return provider && { ...provider, capabilities: { ...provider.capabilities, agentPreset: name === 'spawn' } }
    },
  } satisfies Partial<SubagentService>

  ctx.effect(() => {
    Object.assign(service, newer, { startContinuable: undefined, list: shape === 'flat' ? undefined : list })
    return () => Object.assign(service, { startActivation: undefined, startContinuable, list, getProvider })
  })
}
