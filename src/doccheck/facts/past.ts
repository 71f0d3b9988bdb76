/** Repeats look-ups at the commits that wrote their lines. A name that was there then, and is not now, has gone stale. */
import { openHistory } from '../project/commit.ts'
import { append, pause, type Project } from '../project/project.ts'
import type { Finding, Holders, Proof } from './claim.ts'
import { commitsThatWrote, type Commit, type DocumentLog } from './document-log.ts'

const MAX_COMMITS = 200
const COMMITS_AT_ONCE = 4

/** Sets each finding's `past` and `proof`. Returns what it had to leave out. */
export async function lookUpPast(
  now: Project,
  log: DocumentLog,
  findings: readonly Finding[],
  holders: Holders | undefined,
): Promise<string[]> {
  const commitsOf = new Map<Finding, Commit[]>()
  const byCommit = new Map<Commit, Finding[]>()
  for (const finding of findings) {
    await pause(now.signal)
    const commits = commitsThatWrote(log, finding)
    commitsOf.set(finding, commits)
    for (const commit of commits) append(byCommit, commit, finding)
  }

  const absentTerms = findings.flatMap(({ claim }) => claim.terms ?? []).filter(term => !holders?.has(term))
  const open = openHistory(now, absentTerms)
  const queue = [...byCommit].sort(([, a], [, b]) => b.length - a.length).slice(0, MAX_COMMITS)
  const proofs = new Map<Commit, Map<Finding, Proof>>()
  const work = async () => {
    for (let next = queue.shift(); next; next = queue.shift()) {
      const [commit, written] = next
      const project = await open(commit.id)
      if (project) proofs.set(commit, await proveAt(project, commit.id, written, holders))
    }
  }
  await Promise.all(Array.from({ length: COMMITS_AT_ONCE }, work))

  for (const [finding, commits] of commitsOf) {
    const [last, first] = commits.map(commit => proofs.get(commit)?.get(finding))
    const proof = last ?? first
    if (proof) finding.proof = proof
    if (proof) finding.facts.past = last ? 'existed' : 'existed-earlier'
    else if (commits.length > 0 && commits.every(commit => proofs.has(commit) && !commit.isOldestKnown)) finding.facts.past = 'absent'
  }
  return byCommit.size > MAX_COMMITS ? [`Only ${MAX_COMMITS} of the ${byCommit.size} commits that wrote doubtful lines were read.`] : []
}

async function proveAt(project: Project, commit: string, findings: readonly Finding[], holdersNow: Holders = new Map()) {
  const terms = findings.flatMap(({ claim }) => claim.terms ?? [])
  const holdersThen = (terms.length > 0 && (await project.source.search(terms))) || new Map<string, string>()
  const holders = new Map([...holdersNow, ...holdersThen])
  const proofs = new Map<Finding, Proof>()
  for (const finding of findings) {
    await pause(project.signal)
    const lookup = await finding.claim.lookUp(project, holders)
    // A path that fitted no better than it does today has not gone stale.
    const wasTrue = lookup?.state === 'found' || (lookup?.state === 'elsewhere' && finding.lookup.state === 'absent')
    if (wasTrue) proofs.set(finding, { commit, lookup, holders: holdersThen })
  }
  return proofs
}
