/** The `Status: … · Read when: …` line, however it is wrapped, emphasised or quoted. */
import { inlineText, type MarkdownDocument } from '../../../core/markdown.ts'

const MAX_LINE_LENGTH = 2000
/** A status line that a reply's header can hold whole. */
export const MAX_STATUS_BYTES = 400
const HINT = /status|read\s+when|状态|阅读/i
const STATUS = /(?:^|[·|•]\s*)(?:status|(?:当前)?状态)\s*[:：]\s*/im
const READ_WHEN = /(?:read\s+when|何时阅读|阅读时机)\s*[:：]/i
/** Where a value stops: at the next label, whether on the same line or on a new one. */
const NEXT_LABEL = new RegExp(`\\n[^\\n:：.,\`]{1,16}(?::\\s|：)|[·|•]\\s*status\\s*:|[·|•]?\\s*${READ_WHEN.source}`, 'i')

export interface Status {
  /** The text after `Status:`. Absent without that label, and empty while it is still to be filled in. */
  state: string | undefined
  /** The text after `Read when:`. Absent or empty in the same cases. */
  trigger: string | undefined
  /** The source ranges of the paragraphs that hold nothing but these two. */
  blocks: { start: number; end: number }[]
}

/** Looks in the paragraphs above `endLine`. */
export function findStatus({ tokens, lineStarts, source }: MarkdownDocument, endLine: number): Status {
  const status: Status = { state: undefined, trigger: undefined, blocks: [] }
  for (const [position, token] of tokens.entries()) {
    if (token.type !== 'paragraph_open' || !token.map) continue
    const [first, last] = token.map
    if (first >= endLine) break
    const markdown = tokens[position + 1]?.content ?? ''
    if (!HINT.test(markdown.slice(0, MAX_LINE_LENGTH))) continue

    // A private-use character carries the line breaks through, which plain text would turn into spaces.
    const text = inlineText(markdown.slice(0, MAX_LINE_LENGTH).replaceAll('\n', ' \uE000 ')).replaceAll(/\s*\uE000\s*/g, '\n')
    const [state, trigger] = [valueAfter(STATUS, text), valueAfter(READ_WHEN, text)]
    const isNew = (state === undefined || status.state === undefined) && (trigger === undefined || status.trigger === undefined)
    status.state ??= state
    status.trigger ??= trigger
    if (isNew && token.level === 0 && holdsOnly(markdown, text, state, trigger)) {
      status.blocks.push({ start: lineStarts[first] ?? source.length, end: lineStarts[last] ?? source.length })
    }
  }
  return status
}

export function formatStatus({ state, trigger }: Pick<Status, 'state' | 'trigger'>): string {
  return [state && `Status: ${state}`, trigger && `Read when: ${trigger}`].filter(Boolean).join(' · ')
}

function valueAfter(label: RegExp, text: string): string | undefined {
  const match = label.exec(text)
  if (!match) return undefined
  const [value = ''] = text.slice(match.index + match[0].length).split(NEXT_LABEL)
  return value.replaceAll(/\s+/g, ' ').trim()
}

/** Whether the paragraph holds only the two labels and their values, so that a reply's header can replace it. */
function holdsOnly(markdown: string, text: string, state: string | undefined, trigger: string | undefined): boolean {
  if ((state ?? trigger) === undefined || Buffer.byteLength(markdown) > MAX_STATUS_BYTES || markdown.includes('](')) return false
  const letters = (value: string) => value.replaceAll(/[^\p{L}\p{N}]/gu, '').length
  return letters(text.replace(STATUS, '').replace(READ_WHEN, '')) === letters(`${state ?? ''}${trigger ?? ''}`)
}
