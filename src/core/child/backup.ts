import { basename } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { exists } from '../files.ts'
import { writeFile } from '../host/workspace.ts'
import { oneLine } from '../reply.ts'

/** The local date as YYYY-MM-DD. */
export function today(): string {
  const now = new Date()
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}

/** `FILE.bak-YYYY-MM-DD`, then `-2`, `-3` and so on, so that no backup replaces an earlier one. */
export async function freeBackupPath(file: string): Promise<string> {
  const first = `${file}.bak-${today()}`
  for (let count = 1; ; count++) {
    const path = count === 1 ? first : `${first}-${count}`
    if (!(await exists(path))) return path
  }
}

/** Writes under the child's own sandbox, and only where no file is. */
export async function writeBackup(ctx: Context, exec: ToolExecution, path: string, content: string): Promise<void> {
  const refusal = await writeFile(ctx, exec, { path, content })
  if (refusal !== undefined) throw new Error(`The backup ${oneLine(basename(path))} could not be written: ${refusal}.`)
}
