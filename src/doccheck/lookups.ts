import { nearestName } from '../core/nearest.ts'
import type { Evidence, Lookup } from './types.ts'

export function found(detail: string, paths?: string[]): Lookup {
  return { state: 'found', detail, ...(paths && { paths }) }
}

export function unknown(detail: string): Lookup {
  return { state: 'unknown', detail }
}

/** `name` is not among the `known` names of a manifest. */
export function absentFrom(detail: string, name: string, known: () => string[], evidence: Evidence = 'hard'): Lookup {
  const isVariant = (other: string) => other.startsWith(`${name}:`) || other.startsWith(`${name}-`) || other.endsWith(`:${name}`)
  return { state: 'absent', detail, evidence, suggest: () => nearestName(name, known()) ?? known().find(isVariant) }
}

const URGENCY = ['absent', 'misplaced', 'weak', 'unknown', 'template', 'ignored', 'elsewhere', 'found']

/** The one that most needs the reader's attention, with all that any of them runs. */
export function worstOf(lookups: readonly (Lookup | undefined)[]): Lookup | undefined {
  const rank = ({ state, evidence }: Lookup) => URGENCY.indexOf(state === 'absent' && evidence === 'weak' ? evidence : state)
  const [worst] = lookups.filter(lookup => lookup !== undefined).sort((a, b) => rank(a) - rank(b))
  const runs = lookups.flatMap(lookup => lookup?.runs ?? [])
  return worst && runs.length > 0 ? { ...worst, runs } : worst
}
