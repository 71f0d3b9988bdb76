import type { MarkdownDocument } from '../../core/markdown.ts'
import { byteLength, estimateTokens, plural } from '../../core/reply.ts'
import { normalText } from './sections.ts'

const MAX_LINES = 150
/** About 20 tokens a line, so that very long lines cannot get round the limit on lines. */
const MAX_TOKENS = 3000
/** DSH's default budget for all instruction files together. */
const HOST_BUDGET_BYTES = 65_536
const WORD = /\p{Script=Han}|[^\s\p{Script=Han}]+/gu

export interface Size {
  lines: number
  words: number
  tokens: number
  bytes: number
  verdict: 'ok' | 'too-long'
}

export function sizeOf(document: MarkdownDocument): Size {
  const text = normalText(document, 0, document.lineStarts.length)
  const lines = text === '' ? 0 : text.split('\n').length
  const tokens = estimateTokens(text)
  const verdict = lines > MAX_LINES || tokens > MAX_TOKENS ? 'too-long' : 'ok'
  return { lines, words: text.match(WORD)?.length ?? 0, tokens, bytes: byteLength(text), verdict }
}

export function renderSize({ lines, tokens, bytes, verdict }: Size): string {
  const isOk = verdict === 'ok'
  const named = [(isOk || lines > MAX_LINES) && `${MAX_LINES} lines`, (isOk || tokens > MAX_TOKENS) && `${MAX_TOKENS} tokens`]
  const limit = `${isOk ? 'within' : 'over'} the limit of ${named.filter(Boolean).join(' and ')}`
  const cut = bytes > HOST_BUDGET_BYTES ? `; DSH cuts instructions at ${HOST_BUDGET_BYTES} bytes by default` : ''
  return `${plural(lines, 'line')}, about ${tokens} tokens: ${limit}${cut}`
}
