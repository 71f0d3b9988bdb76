/** Turns findings into what a reader gets: a status, and a note that says why and what to write instead. */
import type { Finding } from './facts/gather.ts'
import { traceRemovedName, traceRemovedPaths } from './facts/removals.ts'
import type { Project } from './project/project.ts'
import { ruleFor } from './rules.ts'
import type { CheckedMention, Cue, Removal } from './types.ts'

/** A suggestion compares a name with all its neighbours, and tracing a symbol starts git, so only the first findings get them. */
const MAX_SUGGESTIONS = 100
const MAX_TRACED_NAMES = 20

const CUE_NOTES: Record<Cue, string> = {
  absent: 'the text may say that it is gone',
  planned: 'the text may call it planned or optional',
  example: 'it may be only an example',
  generated: 'the text may say that it gets created',
  'not-a-path': 'it may be a branch, a route or the like',
  foreign: 'the text may place it in another project',
}

/** One mention for each finding, or undefined for one that is not listed. */
export async function renderFindings(project: Project, findings: readonly Finding[]): Promise<(CheckedMention | undefined)[]> {
  const removals = await traceRemovals(project, findings)
  let suggestions = 0
  return findings.map(finding => {
    const { claim, lookup, facts, proof } = finding
    const { id: rule, status, reason } = ruleFor(facts)
    if (status === 'unlisted') return undefined
    const isProven = proof !== undefined && status === 'missing'
    const removal = (isProven && removals.get(finding)) || {}
    const isProblem = status === 'missing' || status === 'warn'
    const suggestion = isProblem && !removal.successor && lookup.suggest && suggestions++ < MAX_SUGGESTIONS ? lookup.suggest() : undefined
    const why = isProven ? describeRemoval(removal, proof.commit) : rule === 'excused' && facts.cue ? CUE_NOTES[facts.cue] : reason
    const note = [lookup.detail, why, suggestion && `did you mean ${claim.kind === 'command' ? `"${suggestion}"` : suggestion}?`]
      .filter(Boolean)
      .join('; ')
    const paths = (isProven ? proof.lookup.paths : lookup.state === 'absent' ? [] : lookup.paths) ?? []
    return {
      line: claim.line,
      kind: claim.kind,
      ref: claim.ref,
      status,
      rule,
      note,
      paths,
      ...removal,
      ...(lookup.runs && { runs: lookup.runs }),
    }
  })
}

function describeRemoval({ commit, successor }: Removal, written: string): string {
  if (successor !== undefined) return `renamed to ${successor}${commit ? ` in ${commit}` : ''}`
  return commit ? `removed in ${commit}` : `this line was right at ${written.slice(0, 8)}`
}

async function traceRemovals(project: Project, findings: readonly Finding[]): Promise<Map<Finding, Removal | undefined>> {
  const gonePath = ({ claim, proof }: Finding) =>
    claim.kind === 'glob' ? undefined : proof?.lookup.paths?.find(path => !project.has(path))
  const names = findings.filter(({ proof }) => proof?.lostTerms[0]).slice(0, MAX_TRACED_NAMES)
  const traceName = ({ proof }: Finding) => proof?.lostTerms[0] && traceRemovedName(project, ...proof.lostTerms[0], proof.commit)
  const [byPath, byName] = await Promise.all([
    traceRemovedPaths(project, [...new Set(findings.flatMap(finding => gonePath(finding) ?? []))]),
    Promise.all(names.map(async finding => [finding, await traceName(finding)] as const)),
  ])
  return new Map([...findings.map(finding => [finding, byPath.get(gonePath(finding) ?? '')] as const), ...byName])
}
