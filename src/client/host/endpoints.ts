import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-agent'
import type { SessionId } from '@deepseek-ai/dsh-session'
import * as z from 'zod'
import { progressOf } from '../../core/host/progress.ts'
import { mountedRows, type MountedRow } from '../../core/host/registry.ts'
import { buildReport, hasRowSwitches, reportBehind } from '../../core/host/report.ts'
import { profileOf } from '../../core/host/profile.ts'
import type { ConversationApi, InputOf, OutputOf, SettingsApi, SettingsView } from '../shared/protocol.ts'
import type { ChannelRequest } from './channel.ts'
import { describeForm, editField } from './forms.ts'
import { createModelActions } from './models.ts'

type Handler<Output> = (payload: unknown, signal: AbortSignal) => Output | Promise<Output>

/** `input` is there only so that the compiler checks each schema against the protocol. */
type Handlers<Api> = { [Name in keyof Api]: { input: z.ZodType<InputOf<Api[Name]>>; handle: Handler<OutputOf<Api[Name]>> } }

export interface Endpoints {
  conversation(request: ChannelRequest): unknown
  settings(request: ChannelRequest): unknown
  close(): Promise<void>
}

const id = z.string().max(200)
const text = z.string().max(4096)

function endpoint<Input, Output>(input: z.ZodType<Input>, run: (input: Input, signal: AbortSignal) => Output | Promise<Output>) {
  const handle: Handler<Output> = (payload, signal) => {
    const parsed = input.safeParse(payload)
    if (!parsed.success) throw new Error(z.prettifyError(parsed.error))
    return run(parsed.data, signal)
  }
  return { input, handle }
}

function dispatch(handlers: Record<string, { handle: Handler<unknown> }>) {
  const byName = new Map(Object.entries(handlers))
  return ({ endpoint: name, payload, signal }: ChannelRequest): unknown => {
    const handler = byName.get(name)
    if (!handler) throw new Error('This page and DSH have different versions of dsh-fieldkit. Reload the page.')
    return handler.handle(payload, signal)
  }
}

export function createEndpoints(ctx: Context): Endpoints {
  const models = createModelActions()

  const conversation: Handlers<ConversationApi> = {
    progress: endpoint(z.object({ sessionId: id, callId: id }), ({ sessionId, callId }) => progressOf(sessionId, callId) ?? null),
    report: endpoint(z.object({ text: z.string() }), input => reportBehind(input.text) ?? null),
  }

  const settings: Handlers<SettingsApi> = {
    view: endpoint(z.object({ sessionId: id.optional() }), ({ sessionId }, signal) => view(ctx, sessionId, signal)),
    edit: endpoint(z.object({ row: id, field: id, value: z.union([text, z.boolean(), z.array(text), z.null()]) }), async input => {
      await editField(ctx, rowNamed(input.row), input.field, input.value ?? undefined)
      return null
    }),
    test: endpoint(z.object({ row: id }), ({ row }, signal) => {
      const running = rowNamed(row).running()
      if (!running?.test) throw new Error(`${row} has nothing to test just now.`)
      return running.test(signal)
    }),
    models: endpoint(z.object({}), () => models.list()),
    download: endpoint(z.object({ model: id }), ({ model }) => models.download(model)),
    delete: endpoint(z.object({ model: id }), ({ model }) => models.delete(model)),
  }

  return { conversation: dispatch(conversation), settings: dispatch(settings), close: () => models.close() }
}

function rowNamed(name: string): MountedRow {
  const row = mountedRows.get(name)
  if (!row) throw new Error(`${name} is switched off.`)
  return row
}

async function view(ctx: Context, sessionId: string | undefined, signal: AbortSignal): Promise<SettingsView> {
  const agent = sessionId === undefined ? undefined : ctx.get('agents')?.get(sessionId as SessionId)
  const report = await buildReport(ctx, { agent, signal })
  const forms = await Promise.all([...mountedRows.values()].map(async row => [row.id, await describeForm(ctx, row)] as const))
  return { report, forms: Object.fromEntries(forms), patchFile: hasRowSwitches(ctx) ? undefined : profileOf(ctx).patchFile }
}
