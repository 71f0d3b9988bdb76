/** Names that are no path: symbols, environment variables, modules and versions. No disk is involved. */
import type { Evidence } from '../types.ts'

export interface Name {
  kind: 'symbol' | 'env' | 'module'
  ref: string
  evidence: Evidence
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
const HYPHENATED = /^[a-z][a-z\d]*(?:-[a-z\d]+)+$/
/** A qualified identifier, alone or at the start of a call, a type or an assignment. */
const EXPRESSION = /^(?:new |await |\$\{?|[@.#]|:{1,2})?([A-Za-z_]\w*(?:(?:\.|::|#|->)[A-Za-z_]\w*)*)(?:\}?$|(!?\()|<[A-Z]|\[| ?=|: | \/ )/
const COMPOUND = /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z\d]_[A-Za-z\d]/
const NAMING_STYLE = /(?:snake|kebab|camel|pascal|upper|lower|title)[-_]?case|^(?:UPPER|SCREAMING)_SNAKE$/i
const VERSION =
  /(?<![\w@/.-])((?:[A-Z][a-z]{1,20} )?(?:\.NET|@?[A-Za-z][\w./-]{0,40}))(?: version)?(?: is)?(?:[ :|]{1,4}(?:\((?=[v≥>]))?|@)(v|[≥^~]|>=)? ?(\d{1,3}(?:\.\d{1,4}){0,2})(?:\.x)?(\+| or (?:later|newer|higher|above))?(?![\w%–-]|\.\d)/g

/** Whether a word is written as only identifiers are, like `parseArgs` and `parse_args`. */
export function isCompound(word: string): boolean {
  return COMPOUND.test(word)
}

/** The name that a code span holds or starts with. */
export function parseName(text: string): Name | undefined {
  if (text.length > MAX_LENGTH || NAMING_STYLE.test(text)) return undefined
  if (PACKAGE.test(text)) return { kind: 'module', ref: text, evidence: 'plausible' }
  if (HYPHENATED.test(text)) return { kind: 'module', ref: text, evidence: 'weak' }
  const [, ref, call] = EXPRESSION.exec(text) ?? []
  if (ref === undefined || ref.length < 4 || ref.endsWith('_') || (/^[a-z]+$/.test(ref) && !call)) return undefined
  return { kind: ENV.test(ref) ? 'env' : 'symbol', ref, evidence: isCompound(ref) || text.endsWith('()') ? 'plausible' : 'weak' }
}

/** Outside code, `GitHub` has the shape of an identifier too, so such a name is weak. */
export function namesInProse(text: string): (Name & { index: number })[] {
  return [...text.matchAll(/(?<![\w./@$<{-])[A-Za-z]\w*(?:\.[A-Z]\w*)*(?![\w/*-]|\.\w)/g)].flatMap(({ 0: word, index }) => {
    const name = /_|\.|^[a-z]+[A-Z]|[a-z][A-Z][a-z]+[A-Z]/.test(word) ? parseName(word) : undefined
    return name ? [{ ...name, evidence: name.kind === 'env' ? name.evidence : 'weak', index }] : []
  })
}

/** What a code sample or a longer span calls or takes from elsewhere. Samples make names up, so these are weak. */
export function namesInSample(line: string): Name[] {
  const used = line.match(/(?<!(?:class|def|fn|func|function|interface|struct|type) )\b(?:[A-Z][a-z]\w*|[A-Za-z_]\w*(?=\())/g) ?? []
  return used.filter(isCompound).map(ref => ({ kind: 'symbol', ref, evidence: 'weak' }))
}

/** The variables that a line of shell or of an env file sets before anything else. */
export function variablesSetBy(line: string): Name[] {
  const assignments = /^\s*(?:\$ |export )?((?:\w+=\S*(?: +|$))+)/.exec(line)?.[1] ?? ''
  const names = assignments.split(' ').map(word => word.replace(/=.*/, ''))
  return names.filter(name => ENV.test(name)).map(ref => ({ kind: 'env', ref, evidence: 'plausible' }))
}

export function versionsIn(text: string): Version[] {
  return [...text.matchAll(VERSION)].map(([whole, subject = '', operator, number = '', orLater]) => ({
    subject,
    written: whole.slice(subject.length).replace(/^[ :(|]+/, ' '),
    numbers: number.split('.').map(Number),
    isFloor: orLater !== undefined || operator === '≥' || operator === '>=',
  }))
}
