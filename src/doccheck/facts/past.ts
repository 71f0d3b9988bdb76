/** Repeats look-ups at the commits that wrote their lines. A name that was there then, and is not now, has gone stale. */
import { runGit } from '../../core/git.ts'
import { createLimiter } from '../../core/limit.ts'
import { isWeak } from '../extract/reference.ts'
import { describeHead, diffTo, openCommit } from '../project/commit.ts'
import { append, pause, type Holders, type Project } from '../project/project.ts'
import { definitionOf } from '../project/search.ts'
import { commitsThatWrote, readDocumentLog, type Commit, type DocumentInput } from './document-log.ts'
import type { Finding } from './gather.ts'
import { traceRemovals } from './removals.ts'

const MAX_COMMITS = 200
/** Each is looked for in all versions of its document. */
const MAX_DOUBTS_PER_DOCUMENT = 2000
/** Each open commit holds a listing of its own. */
const FILES_AT_ONCE = 100_000
const PREFETCHED_COMMITS = 12
const CONSEQUENCE = 'so a name that was removed may be only a warning, or go unnoticed.'

/** Starts the git calls that a look at the past will probably need. They are made only once. */
export async function startHistory(now: Project, inputs: readonly DocumentInput[]): Promise<void> {
  const [log = []] = await Promise.all([readDocumentLog(now, inputs), describeHead(now)])
  const edits = log.filter(change => change.owners.length > 0)
  await Promise.all([...edits.slice(0, PREFETCHED_COMMITS), ...edits.slice(-1)].map(({ commit }) => diffTo(now, commit.id)))
}

/** Sets `past` and `proof` on the findings that are in doubt. Returns what could not be known. */
export async function lookUpPast(now: Project, all: readonly Finding[], holdersNow: Holders = new Map()): Promise<string[]> {
  const doubts = all.filter(({ lookup }) => ['absent', 'loose', 'elsewhere', 'misplaced'].includes(lookup.state))
  if (doubts.length === 0) return []
  const surestFirst = doubts.sort((a, b) => Number(isWeak(a.facts.confidence)) - Number(isWeak(b.facts.confidence)))
  const byInput = Map.groupBy(surestFirst, finding => finding.input)
  const findings = [...byInput.values()].flatMap(ofInput => ofInput.slice(0, MAX_DOUBTS_PER_DOCUMENT))
  const absentTerms = findings
    .flatMap(({ claim }) => claim.terms ?? [])
    .filter(term => !holdersNow.has(term))
    .flatMap(term => [term, definitionOf(term)])
  const [log, head] = await Promise.all([readDocumentLog(now, [...byInput.keys()]), describeHead(now)])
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
  const limit = createLimiter(Math.ceil(FILES_AT_ONCE / (now.files.length + 1)) + 1)
  const busiest = [...byCommit].sort(([, a], [, b]) => b.length - a.length).slice(0, MAX_COMMITS)
  await Promise.all(busiest.map(entry => limit(() => proveAt(...entry), now.signal)))

  for (const [finding, commits] of commitsOf) {
    const [last, first] = commits.map(commit => proofs.get(commit)?.get(finding))
    finding.proof = last ?? first
    finding.facts.confidence = finding.proof?.lookup.confidence ?? finding.facts.confidence
    if (finding.proof) finding.facts.past = last ? 'existed' : 'existed-at-first'
    else if (commits.length > 0 && commits.every(one => proofs.has(one) && !one.isOldestKnown)) finding.facts.past = 'never-existed'
  }
  await traceRemovals(now, findings)
  if (!log) return [`Git gave no history, ${CONSEQUENCE} ${await whyNoHistory(now)}`.trim()]
  const isCutShort = head.isShallow && log.some(change => change.commit.isOldestKnown)
  if (isCutShort) return [`This clone is shallow, ${CONSEQUENCE} Fetch the full history with git fetch --unshallow.`]
  const isPartial = byCommit.size > MAX_COMMITS || findings.length < doubts.length
  return isPartial ? [`There are too many doubtful lines to read the history of all, ${CONSEQUENCE}`] : []
}

async function whyNoHistory({ root, signal }: Project): Promise<string> {
  return (await runGit(['rev-parse'], { cwd: root, signal }).catch(() => undefined))?.problem ?? ''
}
