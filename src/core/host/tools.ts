import { readFileSync } from 'node:fs'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ImageAttachmentRef } from '@deepseek-ai/dsh-attachment'
import type { ContentBlock, ToolSchema } from '@deepseek-ai/dsh-llm'
import type { JsonValue } from '@deepseek-ai/dsh-session'
import type { ToolRunContext } from '@deepseek-ai/dsh-tools'
import type * as z from 'zod'
import type { Card } from '../display/cards.ts'
import type { CallProgress } from '../display/progress.ts'
import { preloadZod } from '../preload.ts'
import type { ToolSpec } from '../tool.ts'
import { whileMounted } from './lifetime.ts'
import { withProgress } from './progress.ts'
import { workingDirectory } from './workspace.ts'

/** The model reads `text` and sees `images`. A Code Mode program gets the whole value, with any other fields. */
export interface ToolValue {
  text: string
  images?: ImageAttachmentRef[]
  /** What the browser shows in place of the text. The model never gets it. */
  card?: Card
}

export interface ToolCall {
  /** Absent for a call made outside any conversation. */
  agent: Agent | undefined
  cwd: string
  /** Aborts when the caller cancels or the row is disposed. */
  signal: AbortSignal
  /** Tells the browser how far the call has got. */
  progress: (progress: CallProgress) => void
  exec: ToolRunContext
}

export interface ToolHandler<Args> {
  run(args: Args, call: ToolCall): Promise<ToolValue>
  /** Lets the host overlap this tool's calls with others. Only for a tool that changes nothing. */
  concurrent?: boolean
  /** Starts the job's process, which then loads while the first call loads the code that checks its arguments. */
  warmUp?(): void
}

/** A handler for each tool that a module exports, under the export's name. */
type Handlers<Module> = {
  [Name in keyof Module as Module[Name] extends ToolSpec ? Name : never]: Module[Name] extends ToolSpec<infer Args>
    ? ToolHandler<z.output<Args>>
    : never
}

/**
 * Registers the tools of a row's `tools.ts`: `registerTools<typeof import('./tools.ts')>(ctx, new URL('./tools', import.meta.url), …)`.
 * Loading zod would be most of the bundle's boot time, so what the model sees comes from the `tools.json` that the build derives
 * from that module, which is itself loaded at the first call. Disposing `ctx` unregisters them, and so does the returned function.
 */
export function registerTools<Module>(ctx: Context, module: URL, handlers: Handlers<Module>): () => void {
  const advertised = JSON.parse(readFileSync(new URL(`${module.href}.json`), 'utf8')) as Record<string, ToolSchema>
  const disposers = Object.entries(advertised).map(([exported, schema]) => {
    const parse = async (input: unknown) => {
      await preloadZod()
      const specs = (await import(`${module.href}.js`)) as Record<string, ToolSpec>
      return (await import('../tool.ts')).parseArguments(specs[exported] as ToolSpec, input)
    }
    return registerTool(ctx, schema, parse, handlers[exported as keyof Handlers<Module>] as ToolHandler<unknown>)
  })
  return () => disposers.forEach(dispose => dispose())
}

function registerTool(
  ctx: Context,
  schema: ToolSchema,
  parse: (input: unknown) => Promise<unknown>,
  handler: ToolHandler<unknown>,
): () => void {
  const run = whileMounted(ctx, schema.name)
  const stopped = `${schema.name} was stopped before it finished.`
  let isFirstCall = true

  async function answer(input: unknown, exec: ToolRunContext): Promise<unknown> {
    if (isFirstCall) handler.warmUp?.()
    isFirstCall = false
    const args = await parse(input)
    const { agent } = exec
    const cwd = workingDirectory(ctx, agent)
    const { card, ...value } = await withProgress(agent?.session.id ?? '', exec.callId, progress =>
      run(exec.signal, signal => handler.run(args, { agent, cwd, signal, progress, exec })),
    )
    // A Code Mode program would get the card with the value, and could hand it to the model.
    const shown = exec.parent === undefined ? { ...value, card } : value
    // One `undefined` or `-0` anywhere fails the call, and half a surrogate pair fails every later request.
    return JSON.parse(JSON.stringify(shown, wellFormed)) as unknown
  }

  return ctx.tools.register({
    ...schema,
    output: {
      schema: { type: 'object', properties: { text: { type: 'string' } }, required: ['text'], additionalProperties: true },
      render: (_args, value) => render(value as unknown as ToolValue),
      presentationMeta: (_args, value) => (value as { card?: JsonValue }).card ?? null,
    },
    isConcurrencySafe: () => handler.concurrent === true,
    // The host marks a call as stopped, and not as failed, only if it returns. It then drops the value for words of its own.
    execute: (input, exec) =>
      answer(input, exec).catch((error: unknown) => (exec.signal.aborted ? { text: stopped } : Promise.reject(error))),
    finalizeContent: (_exec, { error }) => (error?.info?.code === 'ABORTED' ? render({ text: `Error: ${stopped}` }) : undefined),
  })
}

function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? value.toWellFormed() : value
}

function render({ text, images = [] }: ToolValue): ContentBlock[] {
  return [{ type: 'text', text }, ...images.map(attachment => ({ type: 'image' as const, attachment }))]
}

/** The look-ups of the host's tool service, on every version. */
export interface ToolLookup {
  /** DSH 0.2 takes the step's tool set as a third argument, which 0.1 ignores. */
  get(name: string, scope?: object, toolSet?: unknown): unknown
  /** After 0.2.3-alpha.2, `get` answers from the scope's root registry. In Code Mode that holds only `run_code`. */
  setRoot?(registry: never): unknown
  /** Private in those versions, but the only look-up that finds the tools which a Code Mode program can call. */
  registered?(name: string, scope: object | undefined): unknown
}

/** Whether an agent has a tool. Pass the agent: in the web profile most tools belong to its preset, not to the host. */
export function hasTool(ctx: Context, name: string, scope: object | undefined, toolSet?: unknown): boolean {
  const tools: ToolLookup | undefined = ctx.get('tools')
  try {
    if (!tools?.setRoot) return tools?.get(name, scope, toolSet) !== undefined
    if (tools.registered) return tools.registered(name, scope) !== undefined
    return (tools.get(name, scope) ?? tools.get('run_code', scope)) !== undefined
  } catch {
    // The scope has no usable registry, so it can call nothing. A throw from a prompt section would fail the turn.
    return false
  }
}
