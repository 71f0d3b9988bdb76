import type { MarkdownDocument } from '../core/markdown.ts'
import type { CheckedMention } from '../doccheck/index.ts'
import { byteLength, estimateTokens, oneLine, plural } from '../core/reply.ts'
import { normalText, outlineOf, renderEntry, type OutlineEntry } from './sections.ts'
import { findSmells, type Smell } from './smells.ts'

const MAX_LINES = 150
/** What that many ordinary lines come to, so that long lines cannot slip under the limit. */
const MAX_TOKENS = 3000
/** DSH's default budget for all instruction files together. */
const HOST_BUDGET_BYTES = 65_536
const LARGEST_SHOWN = 5
const SIDE_EFFECT =
  /(?:^|[:_/.-])(?:install|migrate|seed|reset|publish|deploy|release|codegen|generate|gen|sync|push|prune|destroy)(?:$|[:_.-])/

export interface Size {
  lines: number
  words: number
  tokens: number
  bytes: number
  verdict: 'ok' | 'too-long'
}

export interface Stats extends Size {
  /** Largest first. */
  sections: OutlineEntry[]
  smells: Smell[]
  sideEffects: { line: number; ref: string }[]
}

export function sizeOf(document: MarkdownDocument): Size {
  const text = normalText(document, 0, document.lineStarts.length)
  const lines = text === '' ? 0 : text.split('\n').length
  const tokens = estimateTokens(text)
  const verdict = lines > MAX_LINES || tokens > MAX_TOKENS ? 'too-long' : 'ok'
  return { lines, words: text.match(/\p{Script=Han}|[^\s\p{Script=Han}]+/gu)?.length ?? 0, tokens, bytes: byteLength(text), verdict }
}

export function statsOf(document: MarkdownDocument, checked: readonly CheckedMention[]): Stats {
  return {
    ...sizeOf(document),
    sections: outlineOf(document).sort((a, b) => b.tokens - a.tokens),
    smells: findSmells(document, checked),
    sideEffects: checked.filter(({ kind, ref }) => kind === 'command' && hasSideEffect(ref)).map(({ line, ref }) => ({ line, ref })),
  }
}

function hasSideEffect(command: string): boolean {
  // Options and test paths only resemble verbs: `cargo build --release`, `pytest tests/test_sync.py`.
  const words = command
    .split(' ')
    .filter((word, index) => !word.startsWith('-') && (index === 0 || !/\/|\.\w+$/.test(word) || word.endsWith('.sh')))
  return (
    /^(?:npm|pnpm|yarn|bun|uv|poetry) (?:ci|i|add)\b/.test(command) ||
    words.slice(0, 4).some(word => SIDE_EFFECT.test(word) && !/^test\b/.test(word))
  )
}

export function renderSize({ lines, tokens, bytes, verdict }: Size): string {
  const exceeded = lines > MAX_LINES ? `${MAX_LINES} lines` : `${MAX_TOKENS} tokens`
  const limit = verdict === 'ok' ? `within the limit of ${MAX_LINES} lines and ${MAX_TOKENS} tokens` : `over the limit of ${exceeded}`
  const cut = bytes > HOST_BUDGET_BYTES ? `; DSH cuts instructions at ${HOST_BUDGET_BYTES} bytes by default` : ''
  return `${plural(lines, 'line')}, about ${tokens} tokens: ${limit}${cut}`
}

export function renderStats(file: string, stats: Stats): string[] {
  const list = (title: string, lines: string[]) => (lines.length > 0 ? [`${title}:`, ...lines] : [`${title}: none`])
  return [
    `${oneLine(file)}: ${renderSize(stats)}`,
    ...list('Largest sections', stats.sections.slice(0, LARGEST_SHOWN).map(renderEntry)),
    ...list(
      'Smells',
      stats.smells.map(({ line, kind, note }) => `  line ${line} ${kind}: ${note}`),
    ),
    ...list(
      'Commands with side effects',
      stats.sideEffects.map(({ line, ref }) => `  line ${line}: ${oneLine(ref, 160)}`),
    ),
  ]
}
