/** A claim is something that a document says exists. A look-up is what one state of the project says of it. */
import { nearestName } from '../core/nearest.ts'
import type { Place } from './extract/mentions.ts'
import type { Confidence } from './extract/reference.ts'
import type { Holders, Project } from './project/project.ts'

export type Kind = 'path' | 'glob' | 'link' | 'pointer' | 'tree' | 'command' | 'symbol' | 'env' | 'module' | 'version'

export interface Claim extends Place {
  kind: Kind
  ref: string
  /** Words to search the code for before `lookUp`. */
  terms?: string[]
  /** Runs on the working tree and on old commits, so it must answer from its arguments alone. No `holders`: the code was not searched. */
  lookUp(project: Project, holders?: Holders): Lookup | undefined | Promise<Lookup | undefined>
}

export interface Lookup {
  /**
   * `loose`: something of that name exists, which may or may not be what the text means.
   * `elsewhere`: it exists, but not where the text puts it. `misplaced`: the same, and it would not work as written.
   */
  state: 'found' | 'loose' | 'elsewhere' | 'misplaced' | 'absent' | 'ignored' | 'template' | 'unknown'
  /** For the reader only. */
  detail: string
  /** Defaults to `hard`. Outside a command or link, a weak name is listed only when history proves that it was removed. */
  confidence?: Confidence
  /** What a path or glob resolved to, from the project root. For an absent path, where it was expected. */
  paths?: string[]
  /** The nearest real name. A function, because the search is slow and only some findings get one. */
  suggest?: () => string | undefined
  runs?: string[]
}

export function found(detail: string, paths: string[] = []): Lookup {
  return { state: 'found', detail, paths }
}

export function unknown(detail: string): Lookup {
  return { state: 'unknown', detail }
}

/** `name` is not among the `known` names of a manifest. */
export function absentFrom(detail: string, name: string, known: () => string[]): Lookup {
  const isVariant = (other: string) => other.startsWith(`${name}:`) || other.startsWith(`${name}-`) || other.endsWith(`:${name}`)
  return { state: 'absent', detail, suggest: () => nearestName(name, known()) ?? known().find(isVariant) }
}

const URGENCY = ['absent', 'misplaced', 'weak', 'unknown', 'template', 'ignored', 'elsewhere', 'loose', 'found']

/** The look-up that most needs the reader's attention, with the shell lines of them all. */
export function worstOf(lookups: readonly (Lookup | undefined)[]): Lookup | undefined {
  const rank = ({ state, confidence }: Lookup) => URGENCY.indexOf(state === 'absent' && confidence === 'weak' ? confidence : state)
  const [worst] = lookups.filter(lookup => lookup !== undefined).sort((a, b) => rank(a) - rank(b))
  return worst && { ...worst, runs: lookups.flatMap(lookup => lookup?.runs ?? []) }
}
