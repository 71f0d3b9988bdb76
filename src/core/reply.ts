/** Text for the model: byte budgets, paging, and keeping outside text from posing as ours. */

const ELLIPSIS = '…'
const LINE_BREAK = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/
const INVISIBLE = /\p{Default_Ignorable_Code_Point}+/gu
const NEEDS_ESCAPE = /[\p{Default_Ignorable_Code_Point}\p{Cc}\u2028\u2029]/gu
/** Persian, Indic scripts and emoji are spelt with these. */
const JOINER = /^\ufe0f?[\u200c\u200d]?$/
/** The lines that any reply may end with. The classes hold Cyrillic and Greek look-alikes. */
const OUR_LINES = /^(?:[nν][eеε][xхχ][tтτ][\s*_`]*[:∶꞉]|cut at \d)/u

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

/** Invisible characters could carry words that the model reads and the user does not see. */
function withoutInvisible(text: string): string {
  return text.toWellFormed().replaceAll(INVISIBLE, (run, at: number, whole: string) => {
    const followsNonAscii = whole.charCodeAt(at - 1) > 0x7f
    return followsNonAscii && JOINER.test(run) ? run : ''
  })
}

/** Outside text as part of a line that our own words begin. Where it begins the line, pass the result through `asData`. */
export function oneLine(text: string, maxBytes = Infinity): string {
  const spaced = withoutInvisible(text).replaceAll(/[\s\p{Cc}]+/gu, ' ')
  return clip(spaced.trim(), maxBytes)
}

/**
 * Outside text that must keep its lines. A line that reads like one of ours is marked as a quotation.
 * `ownLines` adds a row's own openings, such as `/^(note|coverage) ?:/`. It is tried on the line in lower case, from its first letter or digit.
 */
export function asData(text: string, ownLines?: RegExp): string {
  const lines = withoutInvisible(text).split(LINE_BREAK)
  return lines.map(line => markIfPosing(line.replaceAll(/[^\P{Cc}\t]/gu, ' '), ownLines)).join('\n')
}

function markIfPosing(line: string, ownLines: RegExp | undefined): string {
  const indent = /^[ \t]*/.exec(line)?.[0] ?? ''
  if (line.startsWith('> ', indent.length) || !posesAsOurs(line, ownLines)) return line
  return `${indent}> ${line.slice(indent.length)}`
}

/** Judged as a reader would see it: whatever the width, case and accents of its letters, and whatever stands before them. */
function posesAsOurs(line: string, ownLines?: RegExp): boolean {
  const folded = line.normalize('NFKD').replaceAll(/[\p{M}\p{Cf}]/gu, '')
  const opening = folded.replace(/^[^\p{L}\p{N}]+/u, '').toLowerCase()
  return OUR_LINES.test(opening) || (ownLines?.test(opening) ?? false)
}

/** Outside text in double quotes, on one line, with nothing lost: what cannot be seen is written as a JSON escape. */
export function quoted(text: string, maxBytes = Infinity): string {
  return toVisibleJson(clip(text, maxBytes))
}

/** A file name or other identifier, safe anywhere in a line: as it is, or `quoted` if it hides something or reads like a line of ours. */
export function asName(name: string, maxBytes = Infinity): string {
  return oneLine(name) === name && !posesAsOurs(name) ? clip(name, maxBytes) : quoted(name, maxBytes)
}

function toVisibleJson(value: unknown): string {
  const escape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
  // JSON escapes only the ASCII control characters.
  return JSON.stringify(value).replaceAll(NEEDS_ESCAPE, character => character.split('').map(escape).join(''))
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

/** The first `max` items and a count of the rest: `a, b and 3 more`. Clean outside text first. Give `total` if `items` is cut already. */
export function listSome(items: readonly string[], max: number, { total = items.length, separator = ', ' } = {}): string {
  const listed = items.slice(0, max)
  const more = total - listed.length
  return more > 0 ? `${listed.join(separator)} and ${more} more` : listed.join(separator)
}

/** A tool call as the model should make it, such as `feature_map {"page":"auth"}`. */
export function formatCall(tool: string, args: object): string {
  return `${tool} ${toVisibleJson(args)}`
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
