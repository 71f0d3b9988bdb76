import type { Context } from '@deepseek-ai/cordis'
import type { AssembleContext } from '@deepseek-ai/dsh-system-prompt'
import { hasTool } from './tools.ts'

export interface PromptSpec {
  name: string
  order: number
  text: string
  /** The section is shown to an agent only if this holds for its tools. */
  when(hasTool: (name: string) => boolean): boolean
}

/** Adds a system prompt section, in profiles that have a system prompt. */
export function registerPromptSection(rowCtx: Context, spec: PromptSpec): void {
  // The host fails every turn on an unknown `{{name}}` and has no escape, but it does not rescan a variable's value.
  const variable = `fieldkit_${spec.name.replaceAll(/[^a-z0-9]/g, '_')}`
  rowCtx.inject(['systemPrompt'], ctx => {
    const isShown = ({ scope, toolSet }: AssembleContext & { toolSet?: unknown }) => spec.when(name => hasTool(ctx, name, scope, toolSet))
    ctx.systemPrompt.variable(variable, () => spec.text)
    ctx.systemPrompt.section({ name: spec.name, order: spec.order, text: context => (isShown(context) ? `{{${variable}}}` : '') })
  })
}

/** The order of the `read` tool's guidance. The scale differs between hosts. */
export function readGuidanceOrder(ctx: Context): number {
  const prompt: object | undefined = ctx.get('systemPrompt')
  return prompt && 'getSectionOrder' in prompt ? 1100 : 100
}
