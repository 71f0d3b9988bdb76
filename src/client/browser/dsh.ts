/** The page's services, as far as we use them. Everything that differs between DSH 0.1 and 0.2 in the browser is here. */
import type { Context } from '@deepseek-ai/cordis'
import type { ComponentType } from 'react'

export interface Observable<Snapshot> {
  getSnapshot(): Snapshot
  subscribe(listener: () => void): () => void
}

export interface SlotEntry {
  name: string
  key?: string
  id?: string
  order?: number
  label?: string
}

export interface Slots {
  /** Waits for the slot, for ever if this host has none of that name. */
  inject(slot: string, register: () => () => void): () => void
  register<Props>(entry: SlotEntry, component: ComponentType<Props>): () => void
}

export interface Attachment {
  attachmentId: string
  width: number
  height: number
}

export interface ToolViewProps {
  sessionId: string
  callId: string
  toolName: string
  block: {
    kind?: 'tool-result'
    /** Absent on 0.2 while the model is still writing them. */
    argsRaw?: string
    call?: { argsRaw: string } | null
    content?: { type: string; text?: string; attachment?: Attachment }[]
    isError?: boolean
    error?: { code: string }
    meta?: unknown
  }
  /** Only 0.2 goes to the line. */
  openFile(path: string, options?: { line: number }): void
  inspect?: (() => void) | undefined
  /** 0.2 only. */
  loadImage?: (attachment: Attachment) => Promise<string>
}

export interface CommandOutcome {
  kind: 'success' | 'error'
  text?: string
}

export interface CommandViewProps {
  sessionId: string
  node: { name: string; outcome: CommandOutcome | null }
}

export interface DockProps {
  sessionId: string
  session: { blank: boolean }
}

export interface Child {
  id: string
  /** 0.2 only. */
  name?: string
  mode: string
}

interface ChildAddress {
  parentSessionId: string
  childSessionId: string
  mode: string
}

interface Sessions {
  list: Observable<{
    current?: string
    subagentsByParent?: Partial<Record<string, { entries: Child[] }>>
    projectionsBySession?: Partial<Record<string, { values?: { subagentCatalog?: Child[] } }>>
  }>
  refreshSubagents?(parentId: string): Promise<void>
  refreshProjections?(parentId: string): Promise<void>
  openSubagent?(address: ChildAddress): void
}

declare module '@deepseek-ai/cordis' {
  interface Context {
    slots: Slots
    locale: Observable<{ active: string }>
    sessions: Sessions
    connection: {
      rpc: {
        call(channel: string, endpoint: string, payload: unknown): Promise<{ ok: true; value: unknown } | { ok: false; error: Error }>
      }
    }
    /** 0.1 only. */
    conversation?: { resolveImage(sessionId: string, attachment: Attachment): Promise<string> }
    /** 0.2 only. */
    uiWorkspace?: { openSession(address: ChildAddress): void }
  }
  interface Events {
    'command/executed'(sessionId: string, name: string, outcome: CommandOutcome): void
  }
}

/** The second is the bundle's own page among the plugins of 0.2, beside the switches of its rows. */
export const SETTINGS_SLOTS: SlotEntry[] = [
  { name: 'settings.section', id: 'fieldkit', order: 90, label: 'Fieldkit' },
  { name: 'plugins.bundle.config', key: 'dsh-fieldkit' },
]

/** An address for a stored image. The host frees it with the conversation. */
export async function imageUrl(ctx: Context, view: ToolViewProps, attachment: Attachment): Promise<string | undefined> {
  return view.loadImage ? view.loadImage(attachment) : ctx.get('conversation')?.resolveImage(view.sessionId, attachment)
}

export async function listChildren({ sessions }: Context, parentId: string): Promise<Child[]> {
  await (sessions.refreshSubagents ? sessions.refreshSubagents(parentId) : sessions.refreshProjections?.(parentId))
  const { subagentsByParent, projectionsBySession } = sessions.list.getSnapshot()
  return subagentsByParent?.[parentId]?.entries ?? projectionsBySession?.[parentId]?.values?.subagentCatalog ?? []
}

export function openChild(ctx: Context, parentSessionId: string, { id, mode }: Child): void {
  const address = { parentSessionId, childSessionId: id, mode }
  if (ctx.sessions.openSubagent) ctx.sessions.openSubagent(address)
  else ctx.get('uiWorkspace')?.openSession(address)
}
