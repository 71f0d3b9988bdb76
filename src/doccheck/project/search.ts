/** Finds any number of names in one pass over the code. A regular expression of all of them slows down with each name. */
import { append } from './project.ts'

/** Prose may name what is long gone, and the rest holds no names of the project's own. */
const NOT_CODE =
  /\.(?:md|mdx|mdc|rst|adoc|cursorrules|bak[^/]*|lock|sum|map|min\.js|svg|png|jpe?g|gif|webp|ico|pdf|mp[34]|wav|woff2?|[ot]tf|zip|gz|jar|wasm)$|-lock\.\w+$|(?:^|\/)(?:CHANGE(?:LOG|S)|NEWS|HISTORY)[^/]*$/
const IS_WORD_BYTE = Uint8Array.from({ length: 256 }, (_, byte) => Number(/\w/.test(String.fromCharCode(byte))))
const HYPHEN = 45
const FILTER_MASK = 0xffff

export function isCode(file: string): boolean {
  return !NOT_CODE.test(file)
}

interface Wanted {
  name: string
  bytes: Buffer
  /** Where its longest word starts. */
  offset: number
}

export class NameSearch {
  readonly remaining: Set<string>
  /** By the hash of their longest word. */
  readonly #wanted = new Map<number, Wanted[]>()
  /** Spares nearly every word of the code a look-up in the map. */
  readonly #filter = new Uint8Array(FILTER_MASK + 1)

  constructor(names: readonly string[]) {
    this.remaining = new Set(names)
    for (const name of this.remaining) {
      const word = name.split(/\W+/).reduce((a, b) => (b.length > a.length ? b : a))
      const bytes = Buffer.from(name)
      const hash = Buffer.from(word).reduce(extendHash, 0)
      append(this.#wanted, hash, { name, bytes, offset: bytes.indexOf(word) })
      this.#filter[hash & FILTER_MASK] = 1
    }
  }

  /** The names that `text` holds as whole words. They are not looked for again. */
  take(text: Buffer): string[] {
    const found: string[] = []
    const filter = this.#filter
    const { length } = text
    for (let index = 0; index < length; index++) {
      const start = index
      let hash = 0
      for (let byte; index < length && IS_WORD_BYTE[(byte = text[index] ?? 0)]; index++) hash = extendHash(hash, byte)
      if (index > start && filter[hash & FILTER_MASK]) this.#confirm(text, start, hash, found)
    }
    return found
  }

  #confirm(text: Buffer, wordStart: number, hash: number, found: string[]): void {
    const candidates = this.#wanted.get(hash) ?? []
    const matches = candidates.filter(candidate => standsAt(text, wordStart - candidate.offset, candidate))
    if (matches.length === 0) return
    for (const { name } of matches) {
      found.push(name)
      this.remaining.delete(name)
    }
    const rest = candidates.filter(candidate => !matches.includes(candidate))
    this.#wanted.set(hash, rest)
  }
}

function extendHash(hash: number, byte: number): number {
  return (Math.imul(hash, 31) + byte) | 0
}

function standsAt(text: Buffer, start: number, { name, bytes }: Wanted): boolean {
  if (start < 0 || !bytes.every((byte, index) => text[start + index] === byte)) return false
  // `settings.yml` is not named by `dev-settings.yml`, but an identifier may stand beside a minus sign.
  const continues = (byte = 0) => IS_WORD_BYTE[byte] === 1 || (byte === HYPHEN && /\W/.test(name))
  return !continues(text[start - 1]) && !continues(text[start + bytes.length])
}
