/** Languages as people label them, such as `zh-Hans`, `chi`, `Chinese` and `简体`, reduced to one code each. */

/** What subtitle groups write that no standard knows. */
const ALIASES: Partial<Record<string, string>> = { chs: 'zh', cht: 'zh', sc: 'zh', tc: 'zh', cn: 'zh', gb: 'zh', big5: 'zh', jp: 'ja' }
const HAN_ABBREVIATIONS = { zh: /[简簡繁中]/, en: /英/, ja: /日/, ko: /[韩韓]/ }
/** Other codes that have no two-letter form are too often ordinary words, such as `new` and `sdh`. */
const LONG_CODES = new Set(['yue', 'fil'])
const LETTERS = 'abcdefghijklmnopqrstuvwxyz'.split('')

let englishNames: Intl.DisplayNames | undefined
let codesByName: Map<string, string> | undefined

/** The languages that a file name's ending, a track's tag or a caller's word names. */
export function languagesIn(label: string): string[] {
  const words = label.toLowerCase().match(/[\p{L}\p{M}\d]+(?:[-_](?:[a-z]{2}|\d{3})(?![\p{L}\d]))?/gu) ?? []
  const abbreviated = Object.entries(HAN_ABBREVIATIONS).flatMap(([code, pattern]) => (pattern.test(label) ? [code] : []))
  // The second half of `pt-BR` is a region, though it may spell a language too.
  const named = words.flatMap(word => word.split(/[-_]/).map(codeOf).find(Boolean) ?? [])
  return [...new Set([...named, ...abbreviated])]
}

/** In English, for a code from `languagesIn`. */
export function languageName(code: string): string {
  return nameOf(code) ?? code
}

function nameOf(code: string): string | undefined {
  englishNames ??= new Intl.DisplayNames('en', { type: 'language', fallback: 'none' })
  return englishNames.of(code)
}

function codeOf(word: string): string | undefined {
  if (Object.hasOwn(ALIASES, word)) return ALIASES[word]
  if (!/^[a-z]{2,3}$/.test(word)) return (codesByName ??= indexNames()).get(word)
  const { language } = new Intl.Locale(word)
  return (language?.length === 2 && nameOf(language)) || LONG_CODES.has(language) ? language : undefined
}

function indexNames(): Map<string, string> {
  const codes = [...LETTERS.flatMap(first => LETTERS.flatMap(second => codeOf(first + second) ?? [])), ...LONG_CODES]
  const names = new Map([['mandarin', 'zh']])
  for (const code of new Set(codes)) {
    const ownName = new Intl.DisplayNames(code, { type: 'language' }).of(code)
    for (const name of [languageName(code), ownName]) if (name) names.set(name.toLowerCase(), code)
  }
  return names
}
