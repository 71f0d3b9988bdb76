/** The one place where facts become a status. The first rule that applies decides. */
import type { Excuse } from './extract/excuses.ts'
import { isWeak, type Confidence } from './extract/reference.ts'
import type { Kind, Lookup } from './lookup.ts'

export type Status = 'ok' | 'warn' | 'missing' | 'unverifiable'

/** All that the rules may ask about one mention. */
export interface Facts {
  kind: Kind
  state: Lookup['state']
  confidence: Confidence
  /** Whether the name existed when its line was last written, only when the same words were first written, or at neither time. */
  past: 'existed' | 'existed-at-first' | 'never-existed' | 'unknown'
  /** A function, since most absent names are weak, and no rule then reads their prose. */
  excuse(): Excuse | undefined
  isNamedInCode: boolean
}

interface Rule {
  id: string
  /** `unlisted` is text that turned out to name nothing of the project. */
  status: Status | 'unlisted'
  when(facts: Facts): boolean
  /** Follows the look-up's own detail in the note. */
  reason?: string
}

const LAST: Rule = { id: 'not-found', status: 'warn', when: () => true }

export const RULES: readonly Rule[] = [
  { id: 'word-removed', status: 'warn', when: facts => facts.confidence === 'word' && facts.past.startsWith('existed') },
  { id: 'changed', status: 'warn', when: facts => facts.state === 'loose' && facts.past.startsWith('existed') },
  { id: 'recorded', status: 'warn', when: facts => facts.past.startsWith('existed') && facts.excuse()?.isRecord === true },
  { id: 'removed', status: 'missing', when: facts => facts.past === 'existed' },
  // Unless the line has since been moved below a heading such as "Removed".
  { id: 'removed-before-reformat', status: 'missing', when: facts => facts.past === 'existed-at-first' && !facts.excuse()?.saysGone },
  {
    id: 'not-a-reference',
    status: 'unlisted',
    when: facts => isWeak(facts.confidence) && facts.kind !== 'command' && facts.kind !== 'link',
  },
  { id: 'found', status: 'ok', when: facts => ['found', 'loose', 'elsewhere'].includes(facts.state) },
  { id: 'misplaced', status: 'warn', when: facts => facts.state === 'misplaced' },
  { id: 'template', status: 'unverifiable', when: facts => facts.state === 'template', reason: 'a pattern with a blank to fill in' },
  { id: 'ignored', status: 'unverifiable', when: facts => facts.state === 'ignored', reason: 'ignored by git, so it need not exist' },
  { id: 'unknown', status: 'unverifiable', when: facts => facts.state === 'unknown' },
  // `cargo outdated` may be installed, and a link to `/pricing` may be a web page.
  { id: 'maybe-external', status: 'unverifiable', when: facts => isWeak(facts.confidence), reason: 'it may come from outside the project' },
  // A bare `session.json` that the code opens.
  {
    id: 'made-at-run-time',
    status: 'unverifiable',
    when: facts => facts.isNamedInCode && facts.confidence === 'plausible',
    reason: 'the code names it, so it may be made at run time',
  },
  { id: 'named-in-code', status: 'warn', when: facts => facts.isNamedInCode, reason: 'the code names it too' },
  { id: 'excused', status: 'warn', when: facts => facts.excuse() !== undefined },
  { id: 'broken', status: 'missing', when: facts => facts.confidence === 'hard' },
  { id: 'never-there', status: 'warn', when: facts => facts.past === 'never-existed', reason: 'already so when this line was written' },
  // `src/gone.ts` on a line that has no history.
  { id: 'dead-path', status: 'missing', when: facts => facts.confidence === 'anchored' },
  LAST,
]

export function ruleFor(facts: Facts): Rule {
  return RULES.find(rule => rule.when(facts)) ?? LAST
}
