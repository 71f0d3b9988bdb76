/** Wording and budgets that all five tools share. */
import { asData, byteLength, formatCall, listSome, oneLine, paginate, type Page as ReplyPage } from '../../core/reply.ts'
import type { Limits } from './limits.ts'
import { INDEX_PATH, type MapLocation } from './locate.ts'
import { ADOPT_TOOL, DRAFT_COMMAND, INIT_TOOL } from './names.ts'

const MAX_NAME_BYTES = 200
const MAX_LIST_LENGTH = 500

export interface ToolRequest<Args> {
  location: MapLocation
  args: Args
  limits: Limits
}

export const NO_MAP =
  `This project has no feature map (${INDEX_PATH}). Carry on without one, unless the user wants one: ` +
  `their ${DRAFT_COMMAND} drafts it, ${INIT_TOOL} starts an empty one, and ${ADOPT_TOOL} builds on existing docs.`

/** The part of `body` that the request's offset asks for, within the budget. */
export function paged(tool: string, { args, limits }: ToolRequest<{ offset?: number | undefined }>, body: string): ReplyPage {
  const resume = (offset: number) => {
    const call = formatCall(tool, { ...args, offset })
    return byteLength(call) < limits.maxBytes / 2 ? call : `the same call with "offset":${offset}`
  }
  return paginate(body.toWellFormed(), { maxBytes: limits.maxBytes, offset: args.offset ?? 0, resume })
}

/** The host copies and checks a tool's value synchronously, so its lists are cut. `totals` has the full length of each that was. */
export function withShortLists<Facts extends object>(facts: Facts): Facts & { totals?: Record<string, number> } {
  const long = Object.entries(facts).filter(
    (entry): entry is [string, unknown[]] => Array.isArray(entry[1]) && entry[1].length > MAX_LIST_LENGTH,
  )
  if (long.length === 0) return facts
  const cut = long.map(([name, items]) => [name, items.slice(0, MAX_LIST_LENGTH)] as const)
  return { ...facts, ...Object.fromEntries(cut), totals: Object.fromEntries(long.map(([name, items]) => [name, items.length])) }
}

/** A name that came from a file or a caller, fit to stand inside one of our lines. */
export function cleanName(name: string): string {
  return oneLine(name, MAX_NAME_BYTES)
}

export function formatSize(bytes: number): string {
  return bytes < 1000 ? `${bytes} B` : `${(bytes / 1000).toFixed(1)} KB`
}

/** The first `most` names, and how many more there are. */
export function listNames(names: readonly string[], most: number, total = names.length): string {
  return listSome(names.slice(0, most).map(cleanName), most, { total })
}

/** A heading line over a bullet list, or nothing when there are no items. */
export function bulletList(heading: string, items: readonly string[]): string {
  return items.length > 0 ? `${heading}\n${asData(items.map(item => `- ${oneLine(item)}`).join('\n'))}` : ''
}

type Piece = string | false | undefined

export function lines(...pieces: Piece[]): string {
  return pieces.filter(Boolean).join('\n')
}

export function paragraphs(...pieces: Piece[]): string {
  return pieces.filter(Boolean).join('\n\n')
}
