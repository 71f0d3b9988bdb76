/** Files that the host refused while it ran. It only logs that, keeps their last good contents, and will not start with them. */
import { existsSync, statSync } from 'node:fs'
import type { Context } from '@deepseek-ai/cordis'
import type { CredentialRef } from '@deepseek-ai/dsh-credentials'
import { problem, type Note } from '../display/notes.ts'
import { messageOf } from '../errors.ts'

declare module '@deepseek-ai/cordis' {
  interface Events {
    'hmr/config-update-failed'(file: string, error: Error): void
  }
}

const UNUSED_CREDENTIAL = 'FIELDKIT_UNUSED_CREDENTIAL' as CredentialRef

const refused = new Map<string, { savedAt: number | undefined; reason: string }>()

const savedAt = (file: string) => statSync(file, { throwIfNoEntry: false })?.mtimeMs

export function watchRefusedPatches(ctx: Context): void {
  ctx.on('hmr/config-update-failed', (file, error) => void refused.set(file, { savedAt: savedAt(file), reason: reasonOf(error) }))
}

/** The host announces no success, so a refusal holds until the file is saved again. */
export function refusedPatches(): Note[] {
  return [...refused].filter(([file, refusal]) => refusal.savedAt === savedAt(file)).map(([file, { reason }]) => refusal(file, reason))
}

export async function refusedCredentials(ctx: Context, file: string): Promise<Note[]> {
  if (!existsSync(file)) return []
  try {
    // Removing a name that is not stored changes nothing, but the host first reads the file, and throws if it is no good.
    await ctx.get('credentials')?.unset(UNUSED_CREDENTIAL)
    return []
  } catch (error) {
    // A system error, as in a home that is read-only, says nothing of the contents.
    return error instanceof Error && 'syscall' in error ? [] : [refusal(file, reasonOf(error))]
  }
}

function refusal(file: string, reason: string): Note {
  return problem(
    `DSH refused ${file} and still uses its earlier contents. Fix it before you restart DSH: ${reason}`,
    `DSH 拒绝了 ${file}，仍在使用此前的内容。请在重启 DSH 之前修正：${reason}`,
  )
}

/** After a blank line, a YAML error quotes the file, which may hold a key. */
function reasonOf(error: unknown): string {
  if (error instanceof AggregateError) return error.errors.map(reasonOf).join('; ')
  return messageOf(error).replace(/\n\s*\n.*/s, '')
}
