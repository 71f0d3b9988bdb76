/** The rows that are switched on. Each registers itself, so core lists none. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Note } from '../display/notes.ts'
import type { RowSettings } from './settings.ts'

export interface StatusRequest {
  /** Absent when the settings page asks and no conversation is open. */
  agent: Agent | undefined
  signal: AbortSignal
}

export interface RunningRow {
  /** What the row is doing, and what would fix it. Calls no model and no network. */
  status(request: StatusRequest): Note[] | Promise<Note[]>
  /** Tries the row's outside service once, when a person asks for it. A throw is shown as a problem. */
  test?(signal: AbortSignal): Promise<Note>
}

export interface MountedRow {
  id: string
  settings: RowSettings
  status(request: StatusRequest): Promise<Note[]>
  /** Absent while the row stands aside, waits for a service or has failed. */
  running(): RunningRow | undefined
}

const rows = new Map<string, MountedRow>()

export const mountedRows: ReadonlyMap<string, MountedRow> = rows

export function registerRow(ctx: Context, row: MountedRow): void {
  ctx.effect(() => {
    rows.set(row.id, row)
    return () => {
      // A row that restarts may be registered again before its old self is gone.
      if (rows.get(row.id) === row) rows.delete(row.id)
    }
  })
}
