// What the test kit's parts hand each other, and hand to tests.
import type { ServerResponse } from 'node:http'
import type { SandboxMode } from '@deepseek-ai/dsh-sandbox'

/** Relative path to content. */
export type Files = Record<string, string | Uint8Array>

/** One entry of a profile patch. */
export interface PatchEntry {
  id?: string
  disabled?: boolean
  config?: object
  insert?: (PatchEntry & { name: string })[]
}

export interface HostOptions {
  patch?: PatchEntry[]
  env?: NodeJS.ProcessEnv
  profile?: 'headless' | 'web'
  /** A home that the caller has set up. */
  home?: string
  nodeFlags?: string[]
  /** A command that is given Node to run. */
  launcher?: string[]
}

export interface ConversationOptions {
  cwd?: string
  sandbox?: SandboxMode
  model?: string
  /** In the web profile. */
  preset?: string
}

/** What the driver row does for the test process, by name. */
export interface DriverActions {
  create(input: ConversationOptions & { cwd: string }): Promise<string>
  say(input: { id: string; text: string }): Promise<{ kind: string; error?: unknown } | undefined>
  cancel(input: { id: string }): Promise<void>
  close(input: { id: string }): Promise<void>
  command(input: { id: string; line: string; abortAfterMs?: number | undefined }): Promise<{ kind?: string; text?: string } & Cost>
  execute(input: { id: string | undefined; name: string; args: unknown; abortAfterMs?: number | undefined }): Promise<ToolOutcome & Cost>
  evaluate(input: { source: string; input: unknown }): Promise<unknown>
}

export type Ask = <Name extends keyof DriverActions>(
  action: Name,
  input: Parameters<DriverActions[Name]>[0],
) => ReturnType<DriverActions[Name]>

export interface DriverMessage {
  callId: number
  output?: unknown
  error?: string
  log?: string
  bootMs?: number
}

interface ToolOutcome {
  isError: boolean
  text: string
  value: unknown
  error: unknown
}

export interface Cost {
  ms: number
  /** The longest stall of the host's event loop. */
  stallMs: number
  grewMb: number
}

export type ToolCall = [tool: string, args?: unknown]

/** What the scripted model does next: speak, call tools, or fail with an HTTP status. */
export interface ModelStep {
  text?: string
  calls?: ToolCall[]
  status?: number
}

export interface ChatMessage {
  role: string
  content: string | { type: string; text?: string; image_url?: { url: string } }[]
}

export interface ChatBody {
  messages: ChatMessage[]
  tools?: { function: { name: string; description: string; parameters: object } }[]
}

export interface ModelRequest {
  sessionId: string
  bytes: number
  body: ChatBody
  system: ChatMessage['content']
  tools: NonNullable<ChatBody['tools']>[number]['function'][]
  messages: ChatMessage[]
}

export interface SearchBody {
  query: string
  search_depth?: string
  topic?: string
  time_range?: string
  max_results?: number
  include_published_date?: boolean
  include_domains?: string[]
  exclude_domains?: string[]
}

export interface SearchRequest {
  path: string
  headers: NodeJS.Dict<string | string[]>
  key: string | undefined
  body: SearchBody
  at: number
  isOpen: boolean
}

/** What the loopback Tavily does next. `body` is text or JSON. A function is given the raw response. */
export type SearchStep = { results?: object[]; status?: number; headers?: object; body?: unknown } | ((response: ServerResponse) => void)

export interface FuzzOptions {
  /** Valid inputs to mutate. */
  samples: string[]
  /** The pieces of the grammar. */
  tokens?: string[]
  /** Each makes a text of about the given length that might take more than linear time. */
  shapes?: ((size: number) => string)[]
  runs?: number
  size?: number
  seed?: number
  /** For one input. It is CPU time, so a busy machine does not fail the test. */
  cpuMs?: number
  memoryMb?: number
  /** The third argument of the call. */
  data?: unknown
}
