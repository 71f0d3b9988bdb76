/** Names that are no path: symbols, environment variables, modules and versions. No disk is involved. */
import type { Confidence } from './reference.ts'

export interface Name {
  kind: 'symbol' | 'env' | 'module'
  ref: string
  confidence: Confidence
  /** What a sample takes it from, as `store` in `store.openAll()`. */
  owner?: string | undefined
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

const MAX_LENGTH = 200
const ENV = /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/
const PACKAGE = /^@[a-z\d][\w.-]*\/[\w.-]+$/
/** Like `acme-core` and `github.com/acme/core`. */
const MAYBE_PACKAGE = /^[a-z][a-z\d]*(?:-[a-z\d]+)+$|^[a-z]+\.(?:com|org|io|dev)(?:\/[\w-]+)+$/
/** A qualified identifier, alone or at the start of a call, a type or an assignment. */
const EXPRESSION = /^(?:new |await |\$\{?|[@.#]|:{1,2})?([A-Za-z_]\w*(?:(?:\.|::|#|->)[A-Za-z_]\w*)*)(?:\}?$|!?\(|<[A-Z]|\[| ?=|: | \/ )/
const COMPOUND = /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z\d]_[A-Za-z\d]/
const PROSE_NAME = /(?<![\w./@$<{=-])(?=\w*(?:_|[a-z][A-Z]|\.[A-Z]))[A-Za-z]\w*(?:\.[A-Z]\w*)*(?![\w/*-]|\.\w)/g
const USED = /\b(?<!(?:class|def|fn|func|function|interface|struct|type) )(?<=\b(\w{1,40})(?:\.|::)|)(?:[A-Z][a-z]\w*|[A-Za-z_]\w*(?=\())/g
const IMPORTED = /(?<=-m |from |import )[a-z]\w*(?:\.\w+)+|(?<= )[a-z]\w*(?:\.\w+)+(?=:[a-z])/g
const NAMING_STYLE = /(?:snake|kebab|camel|pascal|upper|lower|title)[-_]?case|^(?:UPPER|SCREAMING)_SNAKE$|^ALL_CAPS$/i
const VERSION =
  /(?<![\w@/.-])((?:[A-Z][a-z]{1,20} )?(?:\.NET|@?[A-Za-z][\w./-]{0,40}))(?: version)?(?: is)?(?:[ :|]{1,4}(?:\((?=[v≥>]))?|@)(v|[≥^~]|>=)? ?(\d{1,3}(?:\.\d{1,4}){0,2})(?:\.x)?(\+| or (?:later|newer|higher|above))?(?![\w%–-]|\.\d)/g

/** Whether a word is written as only identifiers are, like `parseArgs` and `parse_args`. */
export function isCompound(word: string): boolean {
  return COMPOUND.test(word)
}

/** The name that a code span holds or starts with. */
export function parseName(text: string): Name | undefined {
  if (text.length > MAX_LENGTH || NAMING_STYLE.test(text)) return undefined
  if (PACKAGE.test(text)) return { kind: 'module', ref: text, confidence: 'plausible' }
  if (MAYBE_PACKAGE.test(text)) return { kind: 'module', ref: text, confidence: 'weak' }
  const [, ref] = EXPRESSION.exec(text) ?? []
  if (ref === undefined || ref.length < 4 || ref.endsWith('_')) return undefined
  const plain = /^[a-z]+$/.test(text) ? 'word' : 'weak'
  return { kind: ENV.test(ref) ? 'env' : 'symbol', ref, confidence: isCompound(ref) || text.endsWith('()') ? 'plausible' : plain }
}

/** Outside code, `GitHub` has the shape of an identifier too, so such a name is a mere word. */
export function namesInProse(text: string): (Name & { index: number })[] {
  return [...text.matchAll(PROSE_NAME)].flatMap(({ 0: word, index }) => {
    const name = parseName(word)
    return name ? [{ ...name, confidence: name.kind === 'env' ? name.confidence : 'word', index }] : []
  })
}

/** What a code sample or a longer span calls or takes from elsewhere. Samples make names up, so these are weak. */
export function namesInSample(line: string): Name[] {
  const used = [...line.matchAll(USED)].filter(([ref]) => isCompound(ref))
  return [...used, ...line.matchAll(IMPORTED)].map(([ref, owner]) => ({ kind: 'symbol', ref, owner, confidence: 'weak' }))
}

/** A command line may have a name anywhere, such as a task's, a test's or a variable's. */
export function namesInCommand(line: string): Name[] {
  const byRef = new Map([...namesInProse(line), ...namesInSample(line)].map(name => [name.ref, name]))
  return [...byRef.values()]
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
