/** Finds any number of names in one pass over the code. */

/** Documents and changelogs may name what is long gone. Lockfiles, bundles and media define no names. */
const NOT_CODE =
  /\.(?:md|mdx|mdc|rst|adoc|cursorrules|bak[^/]*|lock|sum|map|min\.js|svg|png|jpe?g|gif|webp|ico|pdf|mp[34]|wav|woff2?|[ot]tf|zip|gz|jar|wasm)$|-lock\.\w+$|\b(?:docs?|llms)\b.*\.txt$|(?:^|\/)(?:CHANGE(?:LOG|S)|NEWS|HISTORY)[^/]*$/
/** Matches the text before a word that stands in a comment, as most languages write one. */
const IN_COMMENT = /(?:^|\s)(?:\/\/[/!]?|\/\*+|#+) |^\s*(?:\* |-- |\/\/)/
/** What stands before a name that is being defined. */
const KEYWORD =
  /\b(?:class|const|defp?|enum|fn|func?|function\*?|interface|let|module|protocol|struct|trait|type|val|var) (?:\(.*\) |[{[][^=]*)?$/
/** A member has modifiers instead, or is a method that opens its body. This matches up to the end of its name. */
const MEMBER = /^\s*(?:(?:public|private|protected|static|void) [^=(]*?\b\w+(?= ?[(=;{:])|(?:async )?\w+(?=(?:\(.*\{|<.*[({])\s*$))/
const MAX_LINE_BYTES = 400
/** No name starts with this. */
const DEFINITION_MARK = '='
const BINARY_SNIFF_BYTES = 8000
/** With more words than this, a pattern of them all is slower than looking up every word of the code. */
const MAX_ALTERNATIVES = 3000

export function isCode(file: string): boolean {
  return !NOT_CODE.test(file)
}

/** The term that finds `name` only where it is defined. */
export function definitionOf(name: string): string {
  return name.startsWith(DEFINITION_MARK) ? name : DEFINITION_MARK + name
}

export function isDefinition(line: string, name: string, index = line.indexOf(name)): boolean {
  return KEYWORD.test(line.slice(0, index)) || MEMBER.exec(line)?.[0].length === index + name.length
}

/** Gives a function that returns the `names` that a file holds as whole words, outside comments. */
export function createSearch(names: Iterable<string>): (bytes: Buffer | undefined) => string[] {
  // Files are read as Latin-1, which is fastest, so names are spelt that way too.
  const entries = Array.from(names, name => {
    const mustDefine = name.startsWith(DEFINITION_MARK)
    const spelling = Buffer.from(mustDefine ? name.slice(1) : name).toString('latin1')
    const word = spelling.split(/\W+/).reduce((a, b) => (b.length > a.length ? b : a))
    return { name, mustDefine, spelling, word, offset: spelling.indexOf(word) }
  })
  const byWord = Map.groupBy(entries, entry => entry.word)
  const pattern = new RegExp(byWord.size > MAX_ALTERNATIVES ? '\\w+' : `\\b(?:${[...byWord.keys()].filter(Boolean).join('|')})\\b`, 'g')
  return bytes => {
    // A committed binary keeps the names of the day when it was built.
    if (!bytes || bytes.subarray(0, BINARY_SNIFF_BYTES).includes(0)) return []
    const text = bytes.toString('latin1')
    const found = new Set<string>()
    for (const { 0: word, index } of text.matchAll(pattern)) {
      for (const { name, mustDefine, spelling, offset } of byWord.get(word) ?? []) {
        if (!found.has(name) && standsAt(text, index - offset, spelling, mustDefine)) found.add(name)
      }
    }
    return [...found]
  }
}

function standsAt(text: string, start: number, name: string, mustDefine: boolean): boolean {
  const [before, after] = [text.startsWith('--', start - 2) ? '' : text.charAt(start - 1), text.charAt(start + name.length)]
  // `settings.yml` is not named by `dev-settings.yml`, but an identifier may stand beside a minus sign.
  const continuation = /\W/.test(name) ? /[\w-]/ : /\w/
  if (!text.startsWith(name, start) || continuation.test(before + after) || (mustDefine && before.trim() !== '')) return false
  const head = text.slice(Math.max(0, start - MAX_LINE_BYTES), start)
  const opening = head.slice(head.lastIndexOf('\n') + 1)
  const [rest = ''] = text.slice(start, start + MAX_LINE_BYTES).split('\n', 1)
  if (mustDefine && !isDefinition(opening + rest, name, opening.length)) return false
  // Sample settings are often commented out, as in `# PORT=80`.
  return after === '=' || !IN_COMMENT.test(opening)
}
