/** Finds any number of names in one pass over the code. */

/** Documents and changelogs may name what is long gone. Lockfiles, bundles and media define no names. */
const NOT_CODE =
  /\.(?:md|mdx|mdc|rst|adoc|cursorrules|bak[^/]*|lock|sum|map|min\.js|svg|png|jpe?g|gif|webp|ico|pdf|mp[34]|wav|woff2?|[ot]tf|zip|gz|jar|wasm)$|-lock\.\w+$|(?<!CMakeLists|requirements[\w-]*)\.txt$|(?:^|\/)(?:CHANGE(?:LOG|S)|NEWS|HISTORY)[^/]*$/
/** Matches the text before a word that stands in a comment, as most languages write one. */
const IN_COMMENT = /(?:^|\s)(?:\/\/[/!]?|\/\*+|#+) |^\s*(?:\* |-- |\/\/)/
const KEYWORD = /\b(?:class|const|defp?|enum|fn|func?|function|interface|let|module|protocol|struct|trait|type|val|var) (?:\(.*\) )?$/
const MAX_LINE_BYTES = 400
const BINARY_SNIFF_BYTES = 8000
/** With more words than this, a pattern of them all is slower than looking up every word of the code. */
const MAX_ALTERNATIVES = 3000

export function isCode(file: string): boolean {
  return !NOT_CODE.test(file)
}

/** The term that finds `name` only where a keyword defines it. */
export function definitionOf(name: string): string {
  return name.replace(/^=?/, '=')
}

export function isDefinition(before: string): boolean {
  return KEYWORD.test(before)
}

/** Gives a function that returns the `names` that a file holds as whole words, outside comments. */
export function createSearch(names: Iterable<string>): (bytes: Buffer | undefined) => string[] {
  // Files are read as Latin-1, which is fastest, so names are spelt that way too.
  const entries = Array.from(names, name => {
    const spelling = Buffer.from(name.replace(/^=/, '')).toString('latin1')
    const word = spelling.split(/\W+/).reduce((a, b) => (b.length > a.length ? b : a))
    return { name, spelling, word, offset: spelling.indexOf(word) }
  })
  const byWord = Map.groupBy(entries, entry => entry.word)
  const pattern = new RegExp(byWord.size > MAX_ALTERNATIVES ? '\\w+' : `\\b(?:${[...byWord.keys()].filter(Boolean).join('|')})\\b`, 'g')
  return bytes => {
    // A committed binary keeps the names of the day when it was built.
    if (!bytes || bytes.subarray(0, BINARY_SNIFF_BYTES).includes(0)) return []
    const text = bytes.toString('latin1')
    const found = new Set<string>()
    for (const { 0: word, index } of text.matchAll(pattern)) {
      for (const { name, spelling, offset } of byWord.get(word) ?? []) {
        if (!found.has(name) && standsAt(text, index - offset, spelling, name.startsWith('='))) found.add(name)
      }
    }
    return [...found]
  }
}

function standsAt(text: string, start: number, name: string, mustDefine: boolean): boolean {
  const [before, after] = [text.charAt(start - 1), text.charAt(start + name.length)]
  // `settings.yml` is not named by `dev-settings.yml`, but an identifier may stand beside a minus sign.
  const continuation = /\W/.test(name) ? /[\w-]/ : /\w/
  if (!text.startsWith(name, start) || continuation.test(before + after) || (mustDefine && before !== ' ')) return false
  const window = text.slice(Math.max(0, start - MAX_LINE_BYTES), start)
  const line = window.slice(window.lastIndexOf('\n') + 1)
  // Sample settings are often commented out, as in `# PORT=80`.
  return (!mustDefine || isDefinition(line)) && (after === '=' || !IN_COMMENT.test(line))
}
