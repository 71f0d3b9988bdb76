/** The one place where facts become a status. The first rule that applies decides. */
import type { Facts, Status } from './types.ts'

export interface Rule {
  id: string
  /** `unlisted` is text that turned out to name nothing of the project. */
  status: Status | 'unlisted'
  when(facts: Facts): boolean
  /** Follows the look-up's own detail in the note. */
  reason?: string
}

/** Text in these places is a reference whatever it looks like, so it is listed even when nothing can be said of it. */
const isExplicit = ({ kind }: Facts) => kind === 'command' || kind === 'link'

const LAST: Rule = { id: 'not-found', status: 'warn', when: () => true }

export const RULES: readonly Rule[] = [
  { id: 'removed', status: 'missing', when: facts => facts.past === 'existed' },
  { id: 'removed-before-reformat', status: 'missing', when: facts => facts.past === 'existed-earlier' && facts.cue !== 'absent' },
  { id: 'not-a-reference', status: 'unlisted', when: facts => facts.evidence === 'weak' && !isExplicit(facts) },
  { id: 'found', status: 'ok', when: facts => facts.state === 'found' || facts.state === 'elsewhere' },
  { id: 'misplaced', status: 'warn', when: facts => facts.state === 'misplaced' },
  { id: 'template', status: 'unverifiable', when: facts => facts.state === 'template', reason: 'a pattern with a blank to fill in' },
  { id: 'ignored', status: 'unverifiable', when: facts => facts.state === 'ignored', reason: 'ignored by git, so it need not exist' },
  { id: 'unknown', status: 'unverifiable', when: facts => facts.state === 'unknown' },
  {
    id: 'maybe-external',
    status: 'unverifiable',
    when: facts => facts.evidence === 'weak',
    reason: 'it may come from outside the project',
  },
  {
    id: 'made-at-run-time',
    status: 'unverifiable',
    when: facts => facts.isNamedInCode && facts.evidence === 'plausible',
    reason: 'the code names it, so it may be made at run time',
  },
  { id: 'named-in-code', status: 'warn', when: facts => facts.isNamedInCode, reason: 'the code names it too' },
  { id: 'excused', status: 'warn', when: facts => facts.cue !== undefined },
  { id: 'broken', status: 'missing', when: facts => facts.evidence === 'hard' },
  { id: 'never-there', status: 'warn', when: facts => facts.past === 'absent', reason: 'already so when this line was written' },
  { id: 'dead-path', status: 'missing', when: facts => facts.evidence === 'anchored' },
  LAST,
]

export function ruleFor(facts: Facts): Rule {
  return RULES.find(rule => rule.when(facts)) ?? LAST
}
