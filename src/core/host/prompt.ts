import type { Context } from '@deepseek-ai/cordis'
import type { AssembleContext, PromptSection } from '@deepseek-ai/dsh-system-prompt'
import { oneLine } from '../reply.ts'
import { hasTool } from './tools.ts'

/** DSH 0.2.2 sends changes to the system prompt as updates, so a section that goes must say so. Earlier hosts ignore the field. */
export type RetirableSection = PromptSection & { retirement?: string }

export interface PromptSpec {
  name: string
  /** By default, beside the host's guidance for the `read` tool. */
  order?: number | undefined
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
    const order = spec.order ?? readGuidanceOrder(ctx.systemPrompt)
    const section: RetirableSection = {
      name: spec.name,
      order,
      text: context => (isShown(context) ? `{{${variable}}}` : ''),
      retirement: `The instructions that begin "${oneLine(spec.text, 60)}" no longer apply.`,
    }
    ctx.systemPrompt.section(section)
  })
}

/** The scale of orders differs between hosts: DSH 0.2 names its slots, and 0.1 puts `read` at 100. */
function readGuidanceOrder(prompt: object & { getSectionOrder?(slot: string): number | undefined }): number {
  return prompt.getSectionOrder?.('TOOL_READ') ?? 100
}
