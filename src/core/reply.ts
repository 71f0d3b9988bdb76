/** Text for the model: byte budgets, paging, and keeping outside text from posing as ours. */

const ELLIPSIS = '…'

export function byteLength(text: string): number {
  return Buffer.byteLength(text)
}

/** A rough count: about 1.5 characters a token for Chinese, Japanese and Korean, and 4 for the rest. */
export function estimateTokens(text: string): number {
  const narrow = text.replaceAll(/[\u3000-\u9fff\uac00-\ud7af\uff00-\uffef]+/g, '').length
  return Math.ceil((text.length - narrow) / 1.5 + narrow / 4)
}

/** The longest start of `text` within `maxBytes` that ends on a whole character. */
function head(text: string, maxBytes: number): string {
  const room = Math.max(0, Math.min(maxBytes, text.length * 3))
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(room)).read)
}

/** `text` within `maxBytes`, ending in an ellipsis when it was cut. */
export function clip(text: string, maxBytes: number): string {
  if (byteLength(text) <= maxBytes) return text
  const room = maxBytes - byteLength(ELLIPSIS)
  return room < 0 ? '' : head(text, room) + ELLIPSIS
}

/** Outside text as part of one line, so that it cannot start a line of its own. */
export function oneLine(text: string, maxBytes = Infinity): string {
  return clip(text.replaceAll(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim(), maxBytes)
}

/** Outside text that must keep its lines. One that looks like our `next:` step is marked as quoted. */
export function asData(text: string): string {
  return text.replaceAll(/(?<=^|[\v\f\u0085])([ \t\u00a0\p{Cf}]*)(?=next[ \t]*[:：])/gimu, '$1> ')
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

/** A tool call as the model should make it, such as `feature_map {"page":"auth"}`. */
export function formatCall(tool: string, args: object): string {
  // JSON leaves these line breaks as they are.
  const json = JSON.stringify(args).replaceAll(/[\u0085\u2028\u2029]/g, end => `\\u${end.charCodeAt(0).toString(16).padStart(4, '0')}`)
  return `${tool} ${json}`
}

export interface Paging {
  maxBytes: number
  /** In UTF-16 units of `body`, as an earlier page reported it. */
  offset?: number
  /** The call that reads on from `offset`. */
  resume(offset: number): string
}

export interface Page {
  text: string
  nextOffset?: number
}

/**
 * One page of `body`. A cut page ends with the call for the rest, and stays within `maxBytes` with it.
 * Only a budget too small for that ending and one character is exceeded, since the offset must advance.
 */
export function paginate(body: string, paging: Paging): Page {
  const start = paging.offset ?? 0
  if (start > 0 && start >= body.length) throw new Error(`offset ${start} is past the end (${body.length}). Omit it to start again.`)
  const rest = body.slice(start)
  // A page that starts inside a line must not turn that line's tail into a step of ours.
  const lead = start > 0 && body[start - 1] !== '\n' ? ELLIPSIS : ''
  if (byteLength(lead + rest) <= paging.maxBytes) return { text: lead + rest }

  const ending = (offset: number) => `\n[Cut at ${offset} of ${body.length} characters.]\nnext: ${paging.resume(offset)}`
  const fitting = head(rest, paging.maxBytes - byteLength(lead + ending(body.length)))
  const lineEnd = fitting.lastIndexOf('\n') + 1
  const shown = (lineEnd > fitting.length / 2 ? fitting.slice(0, lineEnd) : fitting) || String.fromCodePoint(rest.codePointAt(0) ?? 0)
  const nextOffset = start + shown.length
  if (nextOffset === body.length) return { text: lead + shown }
  return { text: lead + shown.replace(/\n$/, '') + ending(nextOffset), nextOffset }
}
