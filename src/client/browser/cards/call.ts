import type { Card } from '../../../core/display/cards.ts'
import type { Attachment, ToolViewProps } from '../dsh.ts'

export type Args = Partial<Record<string, unknown>>

export interface Call {
  state: 'running' | 'done' | 'failed' | 'stopped'
  args: Args
  /** What the model read. */
  reply: string
  images: Attachment[]
  /** Absent for a call from a Code Mode program, or from a version that made no cards. */
  card: Card | undefined
}

const STOP_CODES = ['interrupted', 'ABORTED', 'ABORTED_BEFORE_DISPATCH']

export function readCall({ block }: ToolViewProps): Call {
  const content = block.content ?? []
  return {
    state: stateOf(block),
    args: parseArgs(block.argsRaw ?? block.call?.argsRaw),
    reply: content.flatMap(part => part.text ?? []).join('\n'),
    images: content.flatMap(part => (part.type === 'image' && part.attachment) || []),
    card: (block.meta ?? undefined) as Card | undefined,
  }
}

function stateOf({ kind, isError, error }: ToolViewProps['block']): Call['state'] {
  if (kind !== 'tool-result') return 'running'
  if (error && STOP_CODES.includes(error.code)) return 'stopped'
  return isError ? 'failed' : 'done'
}

/** A model's arguments may be anything, or not JSON at all. */
function parseArgs(json = '{}'): Args {
  try {
    return Object(JSON.parse(json)) as Args
  } catch {
    return {}
  }
}

/** The video tool takes these both at the top level and inside `intent`. */
export function intentOf(args: Args): Args {
  return { ...args, ...(Object(args.intent) as Args) }
}
