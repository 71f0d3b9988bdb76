/** Turns mentions into facts. Work that needs git or a pass over the code is done once for all documents. */
import { sliceLines } from '../../core/markdown.ts'
import { findCue } from '../extract/cues.ts'
import type { Mention } from '../extract/mentions.ts'
import { isCompound } from '../extract/names.ts'
import { shapeOf } from '../extract/reference.ts'
import { nameOf, parentOf, upFrom } from '../project/paths.ts'
import { pause, type Project, type Scope } from '../project/project.ts'
import type { Facts, Lookup } from '../types.ts'
import type { Claim, DocumentInput, Finding, Holders } from './claim.ts'
import { scriptClaims } from './commands.ts'
import { diagramClaims } from './diagrams.ts'
import { describeHistory, readDocumentLog } from './document-log.ts'
import { nameClaim } from './names.ts'
import { lookUpPast } from './past.ts'
import { pathClaims } from './paths.ts'
import { versionClaims } from './versions.ts'

const IGNORE_COMMENT = /<!--\s*fieldkit-ignore\s*-->/

type Extracted = DocumentInput & { mentions: Mention[] }

/** With `isQuick`, neither the history nor the code is read. */
export async function gatherFacts(project: Project, inputs: readonly Extracted[], isQuick: boolean) {
  // Instruction files nearly always need their history, which is short, so git reads it while we search the code.
  const isAtRoot = !isQuick && inputs.every(input => parentOf(input.file) === '')
  const [rootLog, { findings, holders }] = await Promise.all([
    isAtRoot && readDocumentLog(project, inputs),
    lookUpNow(project, inputs, isQuick),
  ])
  const inDoubt = findings.filter(({ lookup }) => ['absent', 'elsewhere', 'misplaced'].includes(lookup.state))
  if (isQuick || inDoubt.length === 0) return { findings, caveats: [] }
  const log = rootLog === false ? await readDocumentLog(project, [...new Set(inDoubt.map(finding => finding.input))]) : rootLog
  const caveats = await Promise.all([describeHistory(project, log), log ? lookUpPast(project, log, inDoubt, holders) : []])
  return { findings, caveats: caveats.flat() }
}

async function claimsOf(scope: Scope, mention: Mention): Promise<Claim[]> {
  if (mention.form === 'name') return [nameClaim(scope.project, mention)]
  if (mention.form === 'version') return versionClaims(scope.project, mention)
  if (!('rows' in mention)) return pathClaims(scope, mention)
  return mention.form === 'tree' ? diagramClaims(scope, mention.rows) : scriptClaims(scope, mention.rows)
}

async function lookUpNow(project: Project, inputs: readonly Extracted[], isQuick: boolean) {
  // The files are asked first, since their answers decide what the code is searched for.
  const pending: { input: DocumentInput; claim: Claim; beforeSearch: Lookup | undefined }[] = []
  for (const input of inputs) {
    const scope = { project, folders: upFrom(parentOf(input.file)) }
    const isSilenced = input.document.lineStarts.map((_, index) => IGNORE_COMMENT.test(sliceLines(input.document, index, index + 1)))
    for (const mention of input.mentions) {
      await pause(project.signal)
      const claims = (await claimsOf(scope, mention)).filter(claim => !isSilenced[claim.line - 1])
      for (const claim of claims) pending.push({ input, claim, beforeSearch: claim.terms ? undefined : await claim.lookUp(project) })
    }
  }
  const terms = pending.flatMap(({ claim, beforeSearch }) => claim.terms ?? runTimeNames(claim, beforeSearch))
  const namedFiles = pending.flatMap(({ beforeSearch }) => beforeSearch?.paths ?? [])
  const holders = isQuick ? undefined : await project.source.search(terms, namedFiles)
  for (const file of holders?.values() ?? []) project.consulted.add(file)

  const findings: Finding[] = []
  for (const { input, claim, beforeSearch } of pending) {
    const lookup = claim.terms ? await claim.lookUp(project, holders) : beforeSearch
    if (lookup) findings.push({ input, claim, lookup, facts: factsOf(project, claim, lookup, holders) })
  }
  return { findings, holders }
}

/** How the code would name an absent file that is made at run time, or that users supply. Source files are not made so. */
function runTimeNames({ kind, ref }: Claim, lookup: Lookup | undefined): string[] {
  if (kind !== 'path' || lookup?.state !== 'absent' || lookup.evidence === 'weak') return []
  const path = ref.replace(/^\.\/|\/$/g, '')
  const shape = shapeOf(ref)
  // A path without an extension may end in a function.
  if (shape === 'unknown' && isCompound(nameOf(path))) return [nameOf(path)]
  if (lookup.evidence === 'plausible') return [shape === 'folder' ? path : nameOf(path)]
  return shape === 'source' ? [] : [path]
}

function factsOf(project: Project, claim: Claim, lookup: Lookup, holders: Holders | undefined): Facts {
  const { state, evidence = 'hard', paths: [path] = [] } = lookup
  // A link is meant to be followed, whatever its sentence says.
  const mayBeExcused = state === 'absent' && claim.kind !== 'link'
  const cue = mayBeExcused
    ? findCue(claim.context, path === undefined ? claim.ref : project.absentPart(path), path !== undefined)
    : undefined
  const isNamedInCode = runTimeNames(claim, lookup).some(name => holders?.has(name))
  return { kind: claim.kind, state, evidence, past: 'unknown', cue, isNamedInCode }
}
