// Stands in for the agentPresets service of DSH 0.2, whose rows are not in the loader. Every agent runs the first preset.
import type { Context } from '@deepseek-ai/cordis'
import type { AgentPresets } from '../../../src/core/host/plugins.ts'

type Inventory = Awaited<ReturnType<NonNullable<AgentPresets['compositionInventory']>>>

export function apply(ctx: Context, { presets }: { presets: Inventory }): void {
  const service = { composedPreset: () => presets[0]?.id, compositionInventory: async () => presets } satisfies AgentPresets
  ctx.provide('agentPresets', service)
}
