/** Names that are no path: symbols, environment variables, modules and versions. No disk is involved. */
import { hasBlank, type Confidence } from './reference.ts'

export interface Name {
  kind: 'symbol' | 'env' | 'module'
  ref: string
  confidence: Confidence
  /** A code span starts with it, so it is what that span is about. */
  isSubject?: boolean
}

export interface Version {
  /** The word or two before the number. */
  subject: string
  /** The number as written. */
  written: string
  numbers: number[]
  /** As in `3.10+` and `>= 18`. */
  isFloor: boolean
}

/** Where text stands. A `sample` is a code block that is not shell, and a `remark` a comment in any block. */
export type Setting = 'span' | 'shell' | 'sample' | 'prose' | 'remark'

const ENV = /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/
export const PACKAGE = /^(?:@[a-z\d][\w.-]*\/[\w.-]+|[a-z]+\.(?:com|org|io|dev)(?:\/[\w-]+)+)$/
/** An option, or identifiers joined as any language qualifies them. A wildcard beside it makes it a pattern. `(?=(…))\1` forbids backtracking. */
const NAME = /(?<![\w*<{}-])(?:--)?(?=([A-Za-z_]\w{0,99}(?:(?:[-.#]|::|->)\w{1,99}){0,9}))\1(?![\w*]|\{\w+[,}]|-?[<*][a-z*]|-\*)/g
/** What may stand before and after the name that a code span is about. */
const LEAD_IN = /^(?:new |await |\$\{?|[@.#]|:{1,2})?$/
const LEAD_OUT = /^(?:$|[^ ]| ?=| \/ )/
const COMPOUND = /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z\d]_+[A-Za-z\d]/
/** No product is named like `parse_args` or `parseArgs`, as `GitHub` and `macOS` are. */
const ONLY_CODE = /^[a-z]{2,}(?:_[a-z]|[A-Z][a-z]{2})/
const NAMING_STYLE = /(?:snake|kebab|camel|pascal|upper|lower|title)[-_]?case|^(?:UPPER|SCREAMING)_SNAKE$|^ALL_CAPS$|_$|Xxx/i
const VERSION =
  /(?<![\w@/.-])((?:[A-Z][A-Za-z]{1,20} )?(?:\.NET|@?[A-Za-z][\w./-]{0,60}))(?: version)?(?: is)?(?:[ :|]{1,4}(?:\((?=[v≥>^~]|\d+\.\d))?|@|==|(?=>=))(v|[≥^]|~>?|>=)? ?(?!0\d)(\d{1,3}(?:\.\d{1,4}){0,2})(?:\.x)?(\+| or (?:later|newer|higher|above))?(?![\w%–-]|\.\d)/g

/** Whether a word is written as only identifiers are, like `parseArgs` and `parse_args`. */
export function isCompound(word: string): boolean {
  return COMPOUND.test(word)
}

/** Every word that may be a name. Most are only a `word`, which is never listed unless history shows that the code has lost it. */
export function namesIn(text: string, setting: Setting): (Name & { index: number })[] {
  if (setting === 'span' && PACKAGE.test(text))
    return [{ kind: 'module', ref: text, index: 0, confidence: text.startsWith('@') ? 'plausible' : 'weak' }]
  return [...text.matchAll(NAME)].flatMap(({ 0: ref, index }) => {
    const isProse = setting === 'prose' || setting === 'remark'
    if (ref.length < 4 || (isProse && !isCompound(ref) && !/\w\.[A-Z]/.test(ref)) || NAMING_STYLE.test(ref) || hasBlank(ref)) return []
    const [before, after] = [text.slice(Math.max(0, index - 8), index), text.slice(index + ref.length, index + ref.length + 3)]
    const isSubject = setting === 'span' && LEAD_IN.test(before) && LEAD_OUT.test(after)
    const confidence = isSubject ? weighSubject(ref, after) : weigh(ref, before, after, setting)
    const kind = ENV.test(ref) ? 'env' : /^[a-z\d]+-/.test(ref) ? 'module' : 'symbol'
    return confidence ? [{ kind, ref, confidence, isSubject, index }] : []
  })
}

function weighSubject(ref: string, after: string): Confidence {
  if (isCompound(ref) || after === '()') return 'plausible'
  return /^[a-z]+$/.test(ref) ? 'word' : 'weak'
}

function weigh(ref: string, before: string, after: string, setting: Setting): Confidence | undefined {
  if (setting === 'remark') return 'word'
  if (setting !== 'sample' && ENV.test(ref)) return 'plausible'
  if (setting === 'prose') return ONLY_CODE.test(ref) ? 'plausible' : 'word'
  // A sample makes up its own variables and functions, but not the members and keyword arguments that it uses.
  const isUsed = /[)\]]\.$/.test(before) || /^=[^=]/.test(after)
  if (setting === 'sample' && isUsed && ONLY_CODE.test(ref)) return 'plausible'
  if (isCompound(ref) || ref.includes('.')) return 'weak'
  return ref.startsWith('--') ? 'word' : undefined
}

export function versionsIn(text: string): Version[] {
  if (!/\d/.test(text)) return []
  return [...text.matchAll(VERSION)].map(([whole, subject = '', operator, number = '', orLater]) => ({
    subject,
    written: whole.slice(subject.length).replace(/^[ :(|]+/, ' '),
    numbers: number.split('.').map(Number),
    isFloor: orLater !== undefined || operator === '≥' || operator === '>=',
  }))
}
