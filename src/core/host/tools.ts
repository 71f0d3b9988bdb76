import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ImageAttachmentRef } from '@deepseek-ai/dsh-attachment'
import type { ContentBlock } from '@deepseek-ai/dsh-llm'
import type { ToolRunContext } from '@deepseek-ai/dsh-tools'
import type * as z from 'zod'
import { parseArguments, toParameters, type ToolSpec } from '../tool.ts'
import { whileMounted } from './lifetime.ts'
import { workingDirectory } from './workspace.ts'

/** The model reads `text` and sees `images`. A Code Mode program gets the whole value, with any other fields. */
export interface ToolValue {
  text: string
  images?: ImageAttachmentRef[]
}

export interface ToolCall {
  /** Absent for a call made outside any conversation. */
  agent: Agent | undefined
  cwd: string
  /** Aborts when the caller cancels or the row is disposed. */
  signal: AbortSignal
  exec: ToolRunContext
}

export interface ToolHandler<Args> {
  run(args: Args, call: ToolCall): Promise<ToolValue>
  /** Lets the host overlap this tool's calls with others. Only for a tool that changes nothing. */
  concurrent?: boolean
}

/** Disposing `ctx` unregisters the tool, and so does the function that this returns. */
export function registerTool<Args extends z.ZodType>(ctx: Context, spec: ToolSpec<Args>, handler: ToolHandler<z.output<Args>>): () => void {
  const run = whileMounted(ctx, spec.name)
  return ctx.tools.register({
    name: spec.name,
    description: spec.description,
    parameters: toParameters(spec.args),
    output: {
      schema: { type: 'object', properties: { text: { type: 'string' } }, required: ['text'], additionalProperties: true },
      render: (_args, value) => render(value as unknown as ToolValue),
    },
    isConcurrencySafe: () => handler.concurrent === true,
    async execute(input, exec) {
      const args = parseArguments(spec, input)
      const { agent } = exec
      const value = await run(exec.signal, signal => handler.run(args, { agent, cwd: workingDirectory(ctx, agent), signal, exec }))
      // One `undefined` or `-0` anywhere fails the call, and half a surrogate pair fails every later request.
      return JSON.parse(JSON.stringify({ ...value, text: value.text.toWellFormed() })) as unknown
    },
  })
}

function render({ text, images = [] }: ToolValue): ContentBlock[] {
  return [{ type: 'text', text }, ...images.map(attachment => ({ type: 'image' as const, attachment }))]
}

/** Whether an agent has a tool. Pass the agent: in the web profile most tools belong to its preset, not to the host. */
export function hasTool(ctx: Context, name: string, scope: object | undefined, toolSet?: unknown): boolean {
  // DSH 0.2 takes the step's tool set as a third argument, which 0.1 ignores.
  const tools: { get(name: string, scope?: object, toolSet?: unknown): unknown } | undefined = ctx.get('tools')
  return tools?.get(name, scope, toolSet) !== undefined
}
