/** Turns findings into what a reader gets: a status, and a note that says why and what to write instead. */
import type { Finding } from './facts/gather.ts'
import type { Removal } from './facts/removals.ts'
import type { Kind } from './lookup.ts'
import { ruleFor, type Status } from './rules.ts'

/** A suggestion compares a name with all its neighbours, so only the first findings get one. */
const MAX_SUGGESTIONS = 100
const SEVERITY = ['ok', 'unverifiable', 'warn', 'missing']

export interface CheckedMention extends Removal {
  /** Counts from 1. */
  line: number
  kind: Kind
  ref: string
  status: Status
  /** The id of the rule that gave the status. */
  rule: string
  note: string
  /** What a path or glob resolves to, from the project root. For one that history proves stale, what it resolved to then. */
  paths: string[]
  /** The shell lines of the task that a command runs, and of the tasks that run with it. */
  runs: string[]
}

/** Gives a function that renders one document's findings, in order of lines. */
export function createRenderer(): (findings: readonly Finding[]) => CheckedMention[] {
  let suggestions = 0

  function render({ claim: { line, kind, ref }, lookup, facts, proof }: Finding): CheckedMention[] {
    const { id: rule, status, reason } = ruleFor(facts)
    if (status === 'unlisted') return []
    const isDoubt = status === 'missing' || status === 'warn'
    const { removal = {}, lookup: then, commit } = (rule !== 'excused' && isDoubt && proof) || {}
    const nearest = isDoubt && !removal.successor && suggestions++ < MAX_SUGGESTIONS && lookup.suggest?.()
    const suggestion = nearest && `did you mean ${kind === 'command' ? `"${nearest}"` : nearest}?`
    // Today's match may be a namesake, so the note says which path went.
    const subject = lookup.state !== 'absent' && kind !== 'symbol' && then?.paths?.[0]
    const why = commit
      ? describeRemoval(removal, commit.id, subject ? `${subject} was ` : '')
      : (reason ?? (status === 'warn' && facts.excuse()?.note))
    const note = [lookup.detail, why, suggestion].filter(Boolean).join('; ')
    const paths = (then ?? (lookup.state === 'absent' ? undefined : lookup))?.paths ?? []
    return [{ line, kind, ref, status, rule, note, paths, runs: lookup.runs ?? [], ...removal }]
  }

  return findings => {
    // The same words may have two verdicts on one line, as after two `cd`s. The worst stands.
    const distinct = new Map<string, CheckedMention>()
    for (const mention of findings.flatMap(render)) {
      const key = `${mention.line} ${mention.ref}`
      if (SEVERITY.indexOf(mention.status) > SEVERITY.indexOf(distinct.get(key)?.status ?? '')) distinct.set(key, mention)
    }
    return [...distinct.values()].sort((a, b) => a.line - b.line)
  }
}

function describeRemoval({ commit, successor, movedTo }: Removal, written: string, subject: string): string {
  if (movedTo !== undefined) return `moved to ${movedTo}`
  if (successor !== undefined) return `${subject}renamed to ${successor}${commit ? ` in ${commit}` : ''}`
  return commit ? `${subject}removed in ${commit}` : `it held when this line was written, at ${written.slice(0, 8)}`
}
