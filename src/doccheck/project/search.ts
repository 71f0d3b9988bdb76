/** Finds any number of names in one pass over the code. A regular expression of all of them slows down with each name. */
import { append } from './project.ts'

/** Documents and changelogs may name what is long gone. Lockfiles, bundles and media define no names. */
const NOT_CODE =
  /\.(?:md|mdx|mdc|rst|adoc|cursorrules|bak[^/]*|lock|sum|map|min\.js|svg|png|jpe?g|gif|webp|ico|pdf|mp[34]|wav|woff2?|[ot]tf|zip|gz|jar|wasm)$|-lock\.\w+$|(?:^|\/)(?:CHANGE(?:LOG|S)|NEWS|HISTORY)[^/]*$/
/** Matches the text before a word that stands in a comment, as most languages write one. */
const IN_COMMENT = /(?:^|\s)(?:\/\/[/!]?|\/\*+|#+) .*$|(?:^|\n)\s*(?:\*|--) .*$/
const MAX_COMMENT_BYTES = 160
const IS_WORD_BYTE = Uint8Array.from({ length: 256 }, (_, byte) => Number(/\w/.test(String.fromCharCode(byte))))
const BINARY_SNIFF_BYTES = 8000
const HYPHEN = 45
const EQUALS = 61
const FILTER_MASK = 0xffff
/** Up to this many names, a native search for each is faster than one pass of ours. */
const FEW_NAMES = 8

export function isCode(file: string): boolean {
  return !NOT_CODE.test(file)
}

export class NameSearch {
  /** A caller deletes the names that it needs no more. */
  readonly wanted: Set<string>
  /** By the hash of their longest word, with where that starts. */
  readonly #byHash = new Map<number, { name: string; offset: number }[]>()
  /** Spares nearly every word of the code a look-up in the map. */
  readonly #filter = new Uint8Array(FILTER_MASK + 1)

  constructor(names: Iterable<string>) {
    this.wanted = new Set(names)
    for (const name of this.wanted) {
      const word = name.split(/\W+/).reduce((a, b) => (b.length > a.length ? b : a))
      const hash = Buffer.from(word).reduce(extendHash, 0)
      append(this.#byHash, hash, { name, offset: Buffer.from(name).indexOf(word) })
      this.#filter[hash & FILTER_MASK] = 1
    }
  }

  /** The wanted names that `text` holds as whole words, outside comments. */
  namesIn(text: Buffer = Buffer.alloc(0)): string[] {
    // A committed binary keeps the names of the day when it was built.
    if (text.subarray(0, BINARY_SNIFF_BYTES).includes(0)) return []
    if (this.wanted.size <= FEW_NAMES) return [...this.wanted].filter(name => holds(text, name))
    const found = new Set<string>()
    const filter = this.#filter
    const { length } = text
    for (let index = 0; index < length; index++) {
      const start = index
      let hash = 0
      for (let byte; index < length && IS_WORD_BYTE[(byte = text[index] ?? 0)]; index++) hash = extendHash(hash, byte)
      if (!filter[hash & FILTER_MASK]) continue
      for (const { name, offset } of this.#byHash.get(hash) ?? []) {
        if (this.wanted.has(name) && !found.has(name) && standsAt(text, start - offset, name)) found.add(name)
      }
    }
    return [...found]
  }
}

function extendHash(hash: number, byte: number): number {
  return (Math.imul(hash, 31) + byte) | 0
}

function holds(text: Buffer, name: string): boolean {
  let start = text.indexOf(name)
  while (start >= 0 && !standsAt(text, start, name)) start = text.indexOf(name, start + 1)
  return start >= 0
}

function standsAt(text: Buffer, start: number, name: string): boolean {
  const end = start + Buffer.byteLength(name)
  // `settings.yml` is not named by `dev-settings.yml`, but an identifier may stand beside a minus sign.
  const continues = (byte = 0) => IS_WORD_BYTE[byte] === 1 || (byte === HYPHEN && /\W/.test(name))
  if (start < 0 || continues(text[start - 1]) || continues(text[end]) || text.toString('utf8', start, end) !== name) return false
  // Sample settings are often commented out, as in `# PORT=80`.
  return text[end] === EQUALS || !IN_COMMENT.test(text.toString('latin1', Math.max(0, start - MAX_COMMENT_BYTES), start))
}
