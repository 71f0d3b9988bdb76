import type { Verdict } from './types.ts'

export function unverifiable(note: string): Verdict {
  return { status: 'unverifiable', note }
}

/** The one that most needs the reader's attention. */
export function worstOf(verdicts: readonly (Verdict | undefined)[]): Verdict | undefined {
  return ['missing', 'warn', 'unverifiable', 'ok'].flatMap(status => verdicts.find(verdict => verdict?.status === status) ?? [])[0]
}
