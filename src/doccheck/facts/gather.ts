/** Turns mentions into facts. Work that needs git or a pass over the code is done once for all documents. */
import { sliceLines, type MarkdownDocument } from '../../core/markdown.ts'
import { findCue } from '../extract/cues.ts'
import type { Mention } from '../extract/mentions.ts'
import { isCompound } from '../extract/names.ts'
import { shapeOf } from '../extract/reference.ts'
import { openHistory } from '../project/commit.ts'
import { nameOf, parentOf, upFrom } from '../project/paths.ts'
import { append, pause, type Project, type Scope } from '../project/project.ts'
import type { Facts, Lookup, Past } from '../types.ts'
import type { Claim } from './claim.ts'
import { scriptClaims } from './commands.ts'
import { diagramClaims } from './diagrams.ts'
import { commitsThatWrote, describeHistory, readDocumentLog, type Commit, type DocumentLog } from './history.ts'
import { nameClaim } from './names.ts'
import { pathClaims } from './paths.ts'
import { versionClaims } from './versions.ts'

const MAX_COMMITS = 200
const COMMITS_AT_ONCE = 4
const IGNORE_COMMENT = /<!--\s*fieldkit-ignore\s*-->/
const BUILD_OUTPUT = /(?:^|\/)(?:node_modules|dist|build|target|out|coverage|vendor|tmp|\.git|\.venv|venv|\.next|__pycache__)(?:\/|$)/
const PERSONAL_FILE =
  /(?:^|\/)(?:\.env(?!.*\.(?:example|sample|template))[^/]*|\.mcp\.json|\.\w+\/(?:settings|mcp)\.json)$|\.local(?:\.\w+)?$/

export interface ExtractedDocument {
  /** From the project root, with forward slashes. */
  file: string
  document: MarkdownDocument
  mentions: Mention[]
}

/** The state of the project that shows that a name once existed. */
export interface Proof {
  commit: string
  lookup: Lookup
  /** Where the code then held each of the claim's terms that it has since lost. */
  lostTerms: [term: string, file: string][]
}

export interface Finding {
  source: ExtractedDocument
  claim: Claim
  lookup: Lookup
  facts: Facts
  proof?: Proof
}

type Code = ReadonlyMap<string, string> | undefined

/** With `isQuick`, neither the history nor the code is read. */
export async function gatherFacts(project: Project, sources: readonly ExtractedDocument[], isQuick: boolean) {
  const files = sources.map(source => source.file)
  const [log, { findings, code }] = await Promise.all([
    isQuick ? undefined : readDocumentLog(project, files),
    lookUpNow(project, sources, isQuick),
  ])
  const inDoubt = findings.filter(({ lookup }) => ['absent', 'elsewhere', 'misplaced'].includes(lookup.state))
  if (isQuick || inDoubt.length === 0) return { findings, caveats: [] }
  const caveats = await Promise.all([describeHistory(project, log), log ? lookUpPast(project, log, inDoubt, code) : []])
  return { findings, caveats: caveats.flat() }
}

async function claimsOf(scope: Scope, mention: Mention): Promise<Claim[]> {
  if (mention.form === 'name') return [nameClaim(scope.project, mention)]
  if (mention.form === 'version') return versionClaims(scope.project, mention)
  if (!('rows' in mention)) return pathClaims(scope, mention)
  return mention.form === 'tree' ? diagramClaims(scope, mention.rows) : scriptClaims(scope, mention.rows)
}

async function lookUpNow(project: Project, sources: readonly ExtractedDocument[], isQuick: boolean) {
  const pending: { source: ExtractedDocument; claim: Claim; lookup: Lookup | undefined; fileName: string | undefined }[] = []
  for (const source of sources) {
    const scope = { project, folders: upFrom(parentOf(source.file)) }
    const silenced = new Set([...source.document.lineStarts.keys()].filter(index => IGNORE_COMMENT.test(lineOf(source, index + 1))))
    for (const mention of source.mentions) {
      await pause(project.signal)
      for (const claim of await claimsOf(scope, mention)) {
        if (silenced.has(claim.line - 1)) continue
        const lookup = claim.terms ? undefined : await claim.lookUp(project, undefined)
        pending.push({ source, claim, lookup, fileName: nameMadeAtRunTime(claim, lookup) })
      }
    }
  }
  const terms = [...new Set(pending.flatMap(({ claim, fileName }) => claim.terms ?? fileName ?? []))]
  const namedFiles = pending.flatMap(({ lookup }) => lookup?.paths ?? [])
  const code = isQuick || terms.length === 0 ? undefined : await project.source.search(terms, namedFiles)

  const findings: Finding[] = []
  for (const { source, claim, fileName, lookup: early } of pending) {
    const lookup = early ?? (claim.terms && (await claim.lookUp(project, code)))
    if (lookup)
      findings.push({
        source,
        claim,
        lookup,
        facts: factsOf(project, claim, lookup, fileName !== undefined && code?.has(fileName) === true),
      })
  }
  return { findings, code }
}

function lineOf({ document }: ExtractedDocument, line: number): string {
  return sliceLines(document, line - 1, line)
}

/** A file that is made at run time, or that users supply, is named somewhere in the code. Source files are not made so. */
function nameMadeAtRunTime({ kind, ref }: Claim, lookup: Lookup | undefined): string | undefined {
  if (kind !== 'path' || lookup?.state !== 'absent' || lookup.evidence === 'weak') return undefined
  const path = ref.replace(/^\.\/|\/$/g, '')
  // A path without an extension may end in a function.
  if (shapeOf(ref) === 'unknown' && isCompound(nameOf(path))) return nameOf(path)
  if (lookup.evidence === 'plausible') return shapeOf(ref) === 'folder' ? path : nameOf(path)
  return shapeOf(path) === 'source' ? undefined : path
}

function factsOf(project: Project, { kind, ref, context }: Claim, lookup: Lookup, isNamedInCode: boolean): Facts {
  const { state, evidence = 'hard', paths: [path] = [] } = lookup
  const place = state === 'absent' ? path : undefined
  const absentPart = place === undefined ? ref : project.absentPart(place)
  const hasTemplate = ['example', 'sample', 'template', 'dist'].some(mark =>
    [`${place}.${mark}`, place?.replace(/\.\w+$/, `.${mark}$&`)].some(twin => twin !== undefined && project.has(twin)),
  )
  const isUsuallyUntracked =
    place !== undefined && (hasTemplate || BUILD_OUTPUT.test(absentPart) || /(?:^|\/)dist\//.test(place) || PERSONAL_FILE.test(place))
  // A link is meant to be followed, whatever its sentence says.
  const cue = state === 'absent' && kind !== 'link' ? findCue(context, absentPart) : undefined
  return { kind, state, evidence, past: 'unknown', cue, isUsuallyUntracked, isNamedInCode }
}

/** Repeats each look-up at the commits that wrote its line, and sets `past` and `proof`. Returns what it had to leave out. */
async function lookUpPast(now: Project, log: DocumentLog, findings: readonly Finding[], codeNow: Code): Promise<string[]> {
  const commitsOf = new Map<Finding, Commit[]>()
  const byCommit = new Map<Commit, Finding[]>()
  for (const finding of findings) {
    await pause(now.signal)
    const commits = commitsThatWrote(log, lineOf(finding.source, finding.claim.line), finding.claim.ref)
    commitsOf.set(finding, commits)
    for (const commit of commits) append(byCommit, commit, finding)
  }
  const queue = [...byCommit].sort(([, a], [, b]) => b.length - a.length).slice(0, MAX_COMMITS)
  const proofs = new Map<Commit, Map<Finding, Proof>>()
  const terms = findings.flatMap(({ claim }) => claim.terms ?? [])
  const open = openHistory(
    now,
    terms.filter(term => !codeNow?.has(term)),
  )
  const work = async () => {
    for (let next = queue.shift(); next; next = queue.shift()) {
      const [commit, written] = next
      const project = await open(commit.id)
      if (project) proofs.set(commit, await proveAt(project, commit.id, written, codeNow))
    }
  }
  await Promise.all(Array.from({ length: COMMITS_AT_ONCE }, work))

  for (const [finding, commits] of commitsOf) {
    const [last, first] = commits.map(commit => proofs.get(commit)?.get(finding))
    const isKnown = commits.length > 0 && commits.every(commit => proofs.get(commit) && !commit.isOldestKnown)
    const past: Past = last ? 'existed' : first ? 'existed-earlier' : isKnown ? 'absent' : 'unknown'
    const proof = last ?? first
    finding.facts.past = past
    if (proof) finding.proof = proof
  }
  return byCommit.size > MAX_COMMITS ? [`Only ${MAX_COMMITS} of the ${byCommit.size} commits that wrote doubtful lines were read.`] : []
}

async function proveAt(project: Project, commit: string, findings: readonly Finding[], codeNow: Code): Promise<Map<Finding, Proof>> {
  const lost = [...new Set(findings.flatMap(({ claim }) => claim.terms ?? []))].filter(term => !codeNow?.has(term))
  const regained = codeNow && lost.length > 0 ? await project.source.search(lost) : undefined
  const code = new Map([...(regained ? (codeNow ?? []) : []), ...(regained ?? [])])
  const proofs = new Map<Finding, Proof>()
  for (const finding of findings) {
    await pause(project.signal)
    const lookup = await finding.claim.lookUp(project, code)
    // A path that never fitted better than it does today has not gone stale.
    const fitted = lookup?.state === 'found' || (lookup?.state === 'elsewhere' && finding.lookup.state === 'absent')
    const lostTerms = (finding.claim.terms ?? []).flatMap(term =>
      regained?.has(term) ? [[term, regained.get(term) ?? ''] as [string, string]] : [],
    )
    if (fitted) proofs.set(finding, { commit, lookup, lostTerms })
  }
  return proofs
}
