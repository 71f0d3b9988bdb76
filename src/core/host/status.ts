/** The `/fieldkit` command. It belongs to no one row, so whichever is mounted carries it. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { CommandInvocation, CommandResult } from '@deepseek-ai/dsh-commands'
import type { Note } from '../display/notes.ts'
import { messageOf } from '../errors.ts'
import { oneLine } from '../reply.ts'

const ROW_IDS = ['fieldkit-scout', 'fieldkit-agents-init', 'fieldkit-tavily', 'fieldkit-video', 'fieldkit-feature-map'] as const

export type RowId = (typeof ROW_IDS)[number]

/** A few short lines on what a row is doing in this conversation, and what would fix it. Calls no model and no network. */
export type Status = (request: { agent: Agent; signal: AbortSignal }) => string[] | Promise<string[]>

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

const mounted = new Map<RowId, { ctx: Context; status: Status }>()
let carrier: { id: RowId; unregister: () => void } | undefined

export function reportStatus(rowCtx: Context, id: RowId, status: Status): void {
  rowCtx.inject(['commands'], ctx => {
    ctx.effect(() => {
      mounted.set(id, { ctx, status })
      findCarrier()
      return () => {
        mounted.delete(id)
        if (carrier?.id !== id) return
        carrier.unregister()
        carrier = undefined
        findCarrier()
      }
    })
  })
}

function findCarrier(): void {
  for (const [id, { ctx }] of mounted) {
    if (carrier) return
    try {
      const description = 'Show what each dsh-fieldkit row is doing, and what would fix it'
      carrier = { id, unregister: ctx.commands.register({ name: 'fieldkit', description, handler: describeRows }) }
    } catch {
      // This row is being disposed too; the next one may not be.
    }
  }
}

async function describeRows(invocation: CommandInvocation): Promise<CommandResult> {
  const rows = ROW_IDS.map(async id => [id, ...(await linesOf(id, invocation)).map(line => `  ${oneLine(line)}`)].join('\n'))
  // The web interface shows only the start until the result is opened.
  const summary = `${mounted.size} of ${ROW_IDS.length} rows are switched on.`
  return { kind: 'success', text: [summary, ...(await Promise.all(rows))].join('\n') }
}

async function linesOf(id: RowId, invocation: CommandInvocation): Promise<string[]> {
  try {
    return (await mounted.get(id)?.status(invocation)) ?? [`Off. To switch it on, remove "disabled: true" from ${id} in the profile patch.`]
  } catch (error) {
    return [`Could not be checked: ${messageOf(error)}`]
  }
}
