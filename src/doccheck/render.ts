/** Turns findings into what a reader gets: a status, and a note that says why and what to write instead. */
import type { Finding } from './facts/claim.ts'
import { traceRemovals } from './facts/removals.ts'
import type { Project } from './project/project.ts'
import { ruleFor } from './rules.ts'
import type { CheckedMention, Cue, Removal } from './types.ts'

/** A suggestion compares a name with all its neighbours, so only the first findings get one. */
const MAX_SUGGESTIONS = 100

const CUE_NOTES: Record<Cue, string> = {
  absent: 'the text may say that it is gone',
  planned: 'the text may call it planned or optional',
  example: 'it may be only an example',
  generated: 'it may be something that gets created',
  'not-a-path': 'it may be a branch, a route or the like',
  foreign: 'the text may place it in another project',
}

/** The mention for each finding that is listed. */
export async function renderFindings(project: Project, findings: readonly Finding[]): Promise<Map<Finding, CheckedMention>> {
  const removals = await traceRemovals(project, findings)
  const mentions = new Map<Finding, CheckedMention>()
  let suggestions = 0
  for (const finding of findings) {
    const { claim, lookup, facts, proof } = finding
    const { id: rule, status, reason } = ruleFor(facts)
    if (status === 'unlisted') continue
    const isProven = proof !== undefined && status === 'missing'
    const removal = (isProven && removals.get(finding)) || {}
    const wantsSuggestion = (status === 'missing' || status === 'warn') && removal.successor === undefined
    const nearest = wantsSuggestion && suggestions++ < MAX_SUGGESTIONS ? lookup.suggest?.() : undefined
    const suggestion = nearest && `did you mean ${claim.kind === 'command' ? `"${nearest}"` : nearest}?`
    const why = isProven ? describeRemoval(removal, proof.commit) : (reason ?? (facts.cue && status === 'warn' && CUE_NOTES[facts.cue]))
    const note = [lookup.detail, why, suggestion].filter(Boolean).join('; ')
    const paths = (isProven ? proof.lookup.paths : lookup.state === 'absent' ? [] : lookup.paths) ?? []
    const { line, kind, ref } = claim
    mentions.set(finding, { line, kind, ref, status, rule, note, paths, ...removal, ...(lookup.runs && { runs: lookup.runs }) })
  }
  return mentions
}

function describeRemoval({ commit, successor }: Removal, written: string): string {
  if (successor !== undefined) return `renamed to ${successor}${commit ? ` in ${commit}` : ''}`
  return commit ? `removed in ${commit}` : `this line was right at ${written.slice(0, 8)}`
}
