/**
 * Is what a Markdown document says of a project still true? Extracts mentions, gathers facts, applies one table of rules and renders.
 * It reads files and asks git, and runs nothing else. It blocks for longer than the host can spare, so rows call it from a job.
 */
import type { MarkdownDocument } from '../core/markdown.ts'
import { extractMentions, type Mention } from './extract/mentions.ts'
import { parseReference } from './extract/reference.ts'
import { formerDependencyClaims } from './facts/dependencies.ts'
import type { DocumentInput } from './facts/document-log.ts'
import { claimsIn, lookUpNow, type Entry, type Finding } from './facts/gather.ts'
import { lookUpPast, startHistory } from './facts/past.ts'
import { lookUpPlacements } from './facts/placements.ts'
import type { Project } from './project/project.ts'
import { createRenderer, type CheckedMention } from './render.ts'

export { tableAt } from '../core/json.ts'
export { words } from './extract/reference.ts'
export { logicalLines, parseShell } from './extract/shell.ts'
export { expandBraces, globToRegExp } from './project/glob.ts'
export { isSample, nameOf, parentOf, upFrom } from './project/paths.ts'
export { openProject } from './project/working-tree.ts'
export type { Status } from './rules.ts'
export type { Task } from './tasks/manifests.ts'
export { packageManagers } from './tasks/node.ts'
export { listTaskFiles } from './tasks/runners.ts'
export type { CheckedMention, Project }

const MAX_MENTIONS = 5000

export interface DocumentCheck {
  file: string
  /** In order of lines. */
  mentions: CheckedMention[]
  /** Why the document was not checked. */
  refusal?: string | undefined
}

interface CheckOptions {
  /** `false` leaves out commands and their arguments. */
  commands?: boolean
  /** `false` leaves out plain words, lost definitions and dropped dependencies, which cost a longer search and give only warnings. */
  thorough?: boolean
  /** Only resolves paths and links, and reads neither the code nor the history. */
  pathsOnly?: boolean
  /** Also holds each symbol against the files on its line. One that they lack has those files as its `paths`. */
  placements?: boolean
}

/** Pass all documents in one call: they share one pass over the code, and one over the history. `caveats` says what could not be known. */
export async function checkDocuments(project: Project, inputs: readonly DocumentInput[], options: CheckOptions = {}) {
  const { pathsOnly = false, commands = !pathsOnly, thorough = !pathsOnly } = options
  // Instruction files at the root nearly always need their history, so git reads it while we extract and search.
  if (!pathsOnly && inputs.every(({ file }) => !file.includes('/'))) startHistory(project, inputs).catch(() => {})
  function isWanted(mention: Mention): boolean {
    if (mention.form === 'script') return commands
    return pathsOnly ? !isName(mention) : thorough || !isWord(mention)
  }
  const entries: Entry[][] = []
  const refusals = new Map<DocumentInput, string>()
  for (const input of inputs) {
    const mentions = extractMentions(input.document).filter(isWanted)
    const refusal = findRefusal(input, mentions)
    if (refusal === undefined) entries.push(await claimsIn(project, input, mentions, thorough))
    else refusals.set(input, refusal)
  }
  const { findings, holders } = await lookUpNow(project, entries.flat(), pathsOnly)
  if (options.placements) await lookUpPlacements(project, findings, holders)
  const accepted = inputs.filter(input => !refusals.has(input))
  const [caveats, dropped] = await Promise.all([
    pathsOnly ? [] : lookUpPast(project, findings, holders),
    thorough ? findDroppedDependencies(project, accepted) : [],
  ])
  const byInput = Map.groupBy([...findings, ...dropped], finding => finding.input)
  const render = createRenderer()
  const documents = inputs.map((input): DocumentCheck => ({
    file: input.file,
    refusal: refusals.get(input),
    mentions: render(byInput.get(input) ?? []),
  }))
  // A verdict on a name that no file holds rests on all of them, which `project.consulted` does not show.
  const hasAbsentNames = findings.some(({ claim }) => claim.terms?.some(term => !holders?.has(term)))
  return { documents, caveats, hasAbsentNames }
}

async function findDroppedDependencies(project: Project, inputs: readonly DocumentInput[]): Promise<Finding[]> {
  const { findings } = await lookUpNow(project, await formerDependencyClaims(project, inputs))
  await lookUpPast(project, findings)
  return findings
}

function isWord(mention: Mention): boolean {
  return mention.form === 'word' || (mention.form === 'name' && mention.confidence === 'word')
}

function isName({ form }: Mention): boolean {
  return form === 'name' || form === 'version' || form === 'word'
}

function findRefusal({ file, document }: DocumentInput, mentions: readonly Mention[]): string | undefined {
  if (document.source.includes('\0')) return `${file} holds NUL bytes, as UTF-16 text does. Save it as UTF-8.`
  const count = mentions.reduce((sum, mention) => sum + ('rows' in mention ? mention.rows.length : Number(!isName(mention))), 0)
  return count > MAX_MENTIONS ? `${file} has ${count} paths and commands, over the limit of ${MAX_MENTIONS}. Split it.` : undefined
}

/** The text that looks like a path or glob, from the document alone, as `origin/main` does too. A link's is relative to the document. */
export function findPathMentions(document: MarkdownDocument): { line: number; path: string; isLink: boolean }[] {
  return extractMentions(document).flatMap(mention => {
    if (mention.form === 'script' || mention.form === 'version' || isName(mention)) return []
    return ('rows' in mention ? mention.rows : [mention]).flatMap(({ line, ref }) => {
      const path = parseReference(ref.replace(/^@\/?/, ''))?.path
      return path ? [{ line, path, isLink: mention.form === 'link' }] : []
    })
  })
}
