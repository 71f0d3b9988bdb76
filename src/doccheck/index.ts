/**
 * Is what a Markdown document says of a project still true? Extracts mentions, gathers facts, applies one table of rules and renders.
 * It reads files and asks git, and runs nothing else. It blocks for longer than the host can spare, so rows call it from a job.
 */
import type { MarkdownDocument } from '../core/markdown.ts'
import { extractMentions, type Mention } from './extract/mentions.ts'
import { parseReference } from './extract/reference.ts'
import type { DocumentInput } from './facts/claim.ts'
import { gatherFacts } from './facts/gather.ts'
import { pause, type Project } from './project/project.ts'
import { renderFindings } from './render.ts'
import type { CheckedMention } from './types.ts'

export { words } from './extract/reference.ts'
export { logicalLines, parseShell } from './extract/shell.ts'
export { expandBraces, globToRegExp } from './project/glob.ts'
export { nameOf, parentOf, upFrom } from './project/paths.ts'
export type { Project } from './project/project.ts'
export { openProject } from './project/working-tree.ts'
export { packageManagers } from './tasks/node.ts'
export { listTaskFiles, type TaskFile } from './tasks/runners.ts'
export { tableAt, type Task } from './tasks/tasks.ts'
export type { CheckedMention, Status } from './types.ts'

const MAX_MENTIONS = 5000

export interface DocumentCheck {
  file: string
  /** In order of lines. */
  mentions: CheckedMention[]
  /** Why the document was not checked. */
  refusal?: string
}

export interface Check {
  documents: DocumentCheck[]
  /** What could not be known, such as the history of a shallow clone. */
  caveats: string[]
}

export interface CheckOptions {
  /** `false` leaves out commands and their arguments. */
  commands?: boolean
  /** Only resolves paths and links, and reads neither the code nor the history. */
  pathsOnly?: boolean
}

/** Pass all documents in one call: they share one pass over the code, and one over the history. */
export async function checkDocuments(project: Project, inputs: readonly DocumentInput[], options: CheckOptions = {}): Promise<Check> {
  const { pathsOnly = false, commands = !pathsOnly } = options
  const isWanted = ({ form }: Mention) => (form === 'script' ? commands : !pathsOnly || (form !== 'name' && form !== 'version'))
  const sources = []
  for (const { file, document } of inputs) {
    await pause(project.signal)
    const mentions = extractMentions(document).filter(isWanted)
    const refusal = findRefusal({ file, document }, mentions)
    sources.push({ file, document, refusal, mentions: refusal === undefined ? mentions : [] })
  }
  const { findings, caveats } = await gatherFacts(project, sources, pathsOnly)
  const byInput = Map.groupBy(await renderFindings(project, findings), ([finding]) => finding.input)
  const documents = sources.map(source => {
    // The same words may have two verdicts on one line, as after two `cd`s.
    const distinct = new Map(byInput.get(source)?.map(([, mention]) => [`${mention.line} ${mention.status} ${mention.ref}`, mention]))
    const mentions = [...distinct.values()].sort((a, b) => a.line - b.line)
    return { file: source.file, mentions, ...(source.refusal !== undefined && { refusal: source.refusal }) }
  })
  return { documents, caveats }
}

function findRefusal({ file, document }: DocumentInput, mentions: readonly Mention[]): string | undefined {
  if (document.source.includes('\0')) return `${file} holds NUL bytes, as UTF-16 text does. Save it as UTF-8.`
  const counted = mentions.filter(mention => mention.form !== 'name' && mention.form !== 'version')
  const count = counted.reduce((sum, mention) => sum + ('rows' in mention ? mention.rows.length : 1), 0)
  return count > MAX_MENTIONS ? `${file} has ${count} paths and commands, over the limit of ${MAX_MENTIONS}. Split it.` : undefined
}

/** Checks one document, and throws if it is refused. */
export async function checkMentions(
  project: Project,
  document: MarkdownDocument,
  options: CheckOptions & { file: string },
): Promise<CheckedMention[]> {
  const [checked] = (await checkDocuments(project, [{ file: options.file, document }], options)).documents
  if (checked?.refusal !== undefined) throw new Error(checked.refusal)
  return checked?.mentions ?? []
}

export interface PathLike {
  /** Counts from 1. */
  line: number
  /** As written, less any `./`, `@`, trailing slash, line number or anchor. A link's is relative to the document. */
  path: string
  isLink: boolean
}

/** The text that looks like a path or glob, from the document alone. Without the project, `origin/main` looks like one too. */
export function findPathMentions(document: MarkdownDocument): PathLike[] {
  return extractMentions(document).flatMap(mention => {
    if (mention.form === 'script' || mention.form === 'name' || mention.form === 'version') return []
    return ('rows' in mention ? mention.rows : [mention]).flatMap(({ line, ref }) => {
      const path = parseReference(ref.replace(/^@\/?/, ''))?.path
      return path ? [{ line, path, isLink: mention.form === 'link' }] : []
    })
  })
}
