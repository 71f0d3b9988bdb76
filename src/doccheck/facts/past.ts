/** Repeats look-ups at the commits that wrote their lines. A name that was there then, and is not now, has gone stale. */
import { createLimiter } from '../../core/limit.ts'
import { diffSinceHead, openCommit } from '../project/commit.ts'
import { append, pause, type Holders, type Project } from '../project/project.ts'
import { definitionOf } from '../project/search.ts'
import { commitsThatWrote, describeHistory, readDocumentLog, type Commit, type DocumentInput } from './document-log.ts'
import type { Finding } from './gather.ts'
import { traceRemovals } from './removals.ts'

const MAX_COMMITS = 200
const COMMITS_AT_ONCE = 4

/** Starts the git calls that every look at the past needs. They are made only once. */
export async function startHistory(now: Project, inputs: readonly DocumentInput[]) {
  const [log] = await Promise.all([readDocumentLog(now, inputs), diffSinceHead(now)])
  return log
}

/** Sets `past` and `proof` on the findings that are in doubt. Returns what could not be known. */
export async function lookUpPast(now: Project, all: readonly Finding[], holdersNow: Holders = new Map()): Promise<string[]> {
  const findings = all.filter(({ lookup }) => ['absent', 'loose', 'elsewhere', 'misplaced'].includes(lookup.state))
  if (findings.length === 0) return []
  const absentTerms = findings
    .flatMap(({ claim }) => claim.terms ?? [])
    .filter(term => !holdersNow.has(term))
    .flatMap(term => [term, definitionOf(term)])
  const log = await startHistory(now, [...new Set(findings.map(finding => finding.input))])
  const commitsOf = new Map<Finding, Commit[]>()
  const byCommit = new Map<Commit, Finding[]>()
  for (const finding of findings) {
    await pause(now.signal)
    const commits = commitsThatWrote(log ?? [], finding.input, finding.claim)
    commitsOf.set(finding, commits)
    for (const commit of commits) append(byCommit, commit, finding)
  }

  const proofs = new Map<Commit, Map<Finding, Finding['proof']>>()
  async function proveAt(commit: Commit, written: readonly Finding[]): Promise<void> {
    const then = await openCommit(now, commit.id)
    if (!then) return
    const holders = (await then.source.search(written.some(({ claim }) => claim.terms?.length) ? absentTerms : [])) ?? new Map()
    const allHolders = new Map([...holdersNow, ...holders])
    proofs.set(commit, new Map())
    for (const finding of written) {
      await pause(now.signal)
      const lookup = await finding.claim.lookUp(then, allHolders)
      // A path that fitted no better than it does today has not gone stale.
      const wasTrue =
        lookup?.state === 'found' || ((lookup?.state === 'elsewhere' || lookup?.state === 'loose') && finding.lookup.state === 'absent')
      if (wasTrue) proofs.get(commit)?.set(finding, { commit, lookup, holders })
    }
  }
  const limit = createLimiter(COMMITS_AT_ONCE)
  const busiest = [...byCommit].sort(([, a], [, b]) => b.length - a.length).slice(0, MAX_COMMITS)
  const [caveats] = await Promise.all([describeHistory(now, log), ...busiest.map(entry => limit(() => proveAt(...entry), now.signal))])

  for (const [finding, commits] of commitsOf) {
    const [last, first] = commits.map(commit => proofs.get(commit)?.get(finding))
    finding.proof = last ?? first
    if (finding.proof?.lookup.confidence === 'word') finding.facts.confidence = 'word'
    if (finding.proof) finding.facts.past = last ? 'existed' : 'existed-at-first'
    else if (commits.length > 0 && commits.every(one => proofs.has(one) && !one.isOldestKnown)) finding.facts.past = 'never-existed'
  }
  await traceRemovals(now, findings)
  if (byCommit.size > MAX_COMMITS) caveats.push(`Only ${MAX_COMMITS} of the ${byCommit.size} commits that wrote doubtful lines were read.`)
  return caveats
}
