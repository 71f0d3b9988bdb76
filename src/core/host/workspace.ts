/** Where a conversation works, and writes under that conversation's own sandbox policy. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { FsWriteIntent } from '@deepseek-ai/dsh-fs'
import type { SandboxExecutionPolicy } from '@deepseek-ai/dsh-sandbox'
import type {} from '@deepseek-ai/dsh-sandbox-policy'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { codeOf, messageOf } from '../errors.ts'

const CHANGED = 'it changed after it was read'
const REASONS: Partial<Record<string, string>> = {
  FS_NOT_OBSERVED: 'it already exists',
  FS_STALE_VERSION: CHANGED,
  FS_TOO_LARGE: CHANGED,
}

/** Not to be cached: on DSH 0.2 a conversation can move. */
export function workingDirectory(ctx: Context, agent: Agent | undefined): string {
  if (!agent) return process.cwd()
  const movable = ctx.get('workingDirectory') as { get(session: Agent['session']): string | undefined } | undefined
  return movable?.get(agent.session) ?? agent.session.header.cwd ?? process.cwd()
}

export function sandboxPolicy(ctx: Context, agent: Agent | undefined): SandboxExecutionPolicy | undefined {
  return ctx.get('sandboxPolicy')?.resolve(agent ? { session: agent.session } : {})
}

export interface FileWrite {
  /** Absolute. */
  path: string
  content: string
  /** The text that the file must still hold, BOM included. Without it, the file must not exist. */
  replaces?: string
}

/** Returns why a write must not happen, if so. */
type WriteGuard = (exec: ToolExecution, write: FileWrite) => Promise<string | undefined>

const writeGuards = new WeakMap<Agent, WriteGuard>()

/** Puts `guard` before every file that a tool of ours writes for `agent`. Returns the function that removes it. */
export function guardWrites(agent: Agent, guard: WriteGuard): () => void {
  writeGuards.set(agent, guard)
  return () => void writeGuards.delete(agent)
}

/** Writes one file through the host. Returns why it was refused, or nothing once it is written. */
export async function writeFile(ctx: Context, exec: ToolExecution, write: FileWrite): Promise<string | undefined> {
  const fs = ctx.get('fs')
  if (!fs) return 'this profile has no file service'
  const { agent, signal } = exec
  const refusal = agent && (await writeGuards.get(agent)?.(exec, write))
  if (refusal !== undefined) return refusal
  try {
    const target = await fs.resolve(write.path, { signal })
    let intent: FsWriteIntent = { kind: 'createIfAbsent' }
    if (write.replaces !== undefined) {
      // The version is taken first, so an edit at any later moment fails either the comparison or the write.
      const info = await fs.stat(target, signal)
      const expected = Buffer.from(write.replaces)
      if (!info || !expected.equals(await fs.readBytes(target, signal, expected.length + 1))) return CHANGED
      intent = { kind: 'replaceIfVersion', version: info.version }
    }
    const { version } = await fs.writeText(target, write.content, intent, signal, sandboxPolicy(ctx, agent))
    // Without this the host makes the model read the file before it may edit it.
    ctx.emit('fs/observed', target, { kind: 'present', version }, exec)
    return undefined
  } catch (error) {
    signal.throwIfAborted()
    if (codeOf(error) === 'FS_SANDBOX_DENIED') return sandboxReason(sandboxPolicy(ctx, agent))
    return REASONS[codeOf(error) ?? ''] ?? messageOf(error)
  }
}

function sandboxReason(policy: SandboxExecutionPolicy | undefined): string {
  return policy?.mode === 'read-only'
    ? "this conversation's sandbox is read-only"
    : "this conversation's sandbox allows writes only below its working directory"
}
