/** Turns mentions into claims, and looks each up in the working tree. The code is searched once for all documents. */
import { sliceLines } from '../../core/markdown.ts'
import { findExcuse } from '../extract/excuses.ts'
import type { Mention } from '../extract/mentions.ts'
import { shapeOf } from '../extract/reference.ts'
import type { Claim, Lookup } from '../lookup.ts'
import { nameOf, parentOf, upFrom } from '../project/paths.ts'
import { pause, type Holders, type Project } from '../project/project.ts'
import type { Facts } from '../rules.ts'
import { scriptClaims } from './commands.ts'
import { diagramClaims } from './diagrams.ts'
import type { Commit, DocumentInput } from './document-log.ts'
import { nameClaims } from './names.ts'
import { pathClaims } from './paths.ts'
import type { Removal } from './removals.ts'
import { versionClaims } from './versions.ts'

const IGNORE_COMMENT = /<!--\s*fieldkit-ignore\s*-->/

export interface Finding {
  input: DocumentInput
  claim: Claim
  lookup: Lookup
  facts: Facts
  /** What the claim came to at a commit where it was true, and where the code then held the terms that it now lacks. */
  proof?: { commit: Commit; lookup: Lookup; holders: Holders; removal?: Removal | undefined } | undefined
}

export type Entry = Pick<Finding, 'input' | 'claim'>

/** `isThorough` also asks for what costs a longer search, and can at most give a warning. */
export async function claimsIn(
  project: Project,
  input: DocumentInput,
  mentions: readonly Mention[],
  isThorough: boolean,
): Promise<Entry[]> {
  const scope = { project, folders: upFrom(parentOf(input.file)) }
  const claims: Claim[][] = []
  for (const mention of mentions) {
    await pause(project.signal)
    if (mention.form === 'name') claims.push(nameClaims(project, mention, isThorough))
    else if (mention.form === 'version') claims.push(await versionClaims(project, mention))
    else if (!('rows' in mention)) claims.push(pathClaims(scope, mention))
    else claims.push(mention.form === 'tree' ? diagramClaims(scope, mention.rows) : await scriptClaims(scope, mention.rows))
  }
  return claims.flat().map(claim => ({ input, claim }))
}

export async function lookUpNow(project: Project, entries: readonly Entry[], skipsCode = false) {
  const silenced = new Map([...new Set(entries.map(({ input }) => input))].map(input => [input, silencedLines(input)]))
  // The files are asked first, since their answers decide what the code is searched for.
  const pending: (Entry & { beforeSearch: Lookup | undefined })[] = []
  for (const { input, claim } of entries) {
    await pause(project.signal)
    if (silenced.get(input)?.has(claim.line)) continue
    pending.push({ input, claim, beforeSearch: claim.terms ? undefined : await claim.lookUp(project) })
  }
  const terms = pending.flatMap(({ claim, beforeSearch }) => claim.terms ?? runTimeNames(claim, beforeSearch))
  const namedFiles = pending.flatMap(({ beforeSearch }) => beforeSearch?.paths ?? [])
  const holders = skipsCode ? undefined : await project.source.search(terms, namedFiles)
  for (const file of holders?.values() ?? []) project.consulted.add(file)

  const findings: Finding[] = []
  for (const { input, claim, beforeSearch } of pending) {
    const lookup = claim.terms ? await claim.lookUp(project, holders) : beforeSearch
    if (lookup) findings.push({ input, claim, lookup, facts: factsOf(project, claim, lookup, holders) })
  }
  return { findings, holders }
}

function silencedLines({ document }: DocumentInput): Set<number> {
  return new Set(
    document.lineStarts.flatMap((_, index) => (IGNORE_COMMENT.test(sliceLines(document, index, index + 1)) ? [index + 1] : [])),
  )
}

/** How the code would name an absent file that is made at run time, or that users supply. Source files are not made so. */
function runTimeNames({ kind, ref }: Claim, lookup: Lookup | undefined): string[] {
  if (kind !== 'path' || lookup?.state !== 'absent' || lookup.confidence === 'weak') return []
  const path = ref.replace(/^\.\/|\/$/g, '')
  if (lookup.confidence === 'plausible') return [ref.endsWith('/') ? path : nameOf(path)]
  return shapeOf(ref) === 'source' ? [] : [path]
}

function factsOf(project: Project, claim: Claim, lookup: Lookup, holders: Holders | undefined): Facts {
  const { state, confidence = 'hard', paths: [path] = [] } = lookup
  // A link is meant to be followed, whatever its sentence says.
  const mayBeExcused = (state === 'absent' || state === 'misplaced') && claim.kind !== 'link'
  const excuse = () => (mayBeExcused ? findExcuse(claim.context, path === undefined ? claim.ref : project.absentPart(path)) : undefined)
  // Code that names a file of the project says nothing of an absent namesake.
  const isNamedInCode = runTimeNames(claim, lookup).some(name => holders?.has(name) && project.endingIn(name).length === 0)
  return { kind: claim.kind, state, confidence, past: 'unknown', excuse, isNamedInCode }
}
