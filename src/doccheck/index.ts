/**
 * Do the paths and commands that a Markdown document names exist? Reads files and asks git for their list; runs nothing else.
 * Indexing a large project takes longer than the host's event loop can spare, so rows call this from a worker.
 */
import { messageOf } from '../core/errors.ts'
import { sliceLines, type MarkdownDocument } from '../core/markdown.ts'
import { settleDoubts } from './code-search.ts'
import { checkScript } from './commands.ts'
import { checkDiagram } from './diagrams.ts'
import { extractMentions } from './extract.ts'
import { checkPath } from './paths.ts'
import { parentOf, upFrom, type Project, type Scope } from './project.ts'
import { parseReference } from './reference.ts'
import type { CheckedMention, Finding, Mention } from './types.ts'

export { expandBraces, globToRegExp } from './glob.ts'
export { nameOf, openProject, parentOf, upFrom, type Project } from './project.ts'
export { words } from './reference.ts'
export { listTaskFiles, type Task, type TaskFile } from './runners/list.ts'
export { packageManagers } from './runners/node.ts'
export { tableAt } from './runners/tasks.ts'
export { logicalLines, parseShell } from './shell.ts'
export type { CheckedMention, Status } from './types.ts'

const MAX_MENTIONS = 5000
const IGNORE_COMMENT = /<!--\s*fieldkit-ignore\s*-->/

export interface CheckOptions {
  /** The document's own path from the project root, with forward slashes. */
  file: string
  /** Leaves out commands and their arguments. */
  pathsOnly?: boolean
}

/** Every mention in the document, in order of lines. One project serves any number of documents. */
export async function checkMentions(project: Project, document: MarkdownDocument, options: CheckOptions): Promise<CheckedMention[]> {
  const scope = { project, folders: upFrom(parentOf(options.file)) }
  const mentions = extractMentions(document).filter(mention => mention.form !== 'script' || !options.pathsOnly)
  const count = mentions.reduce(
    (sum, mention) => sum + ('lines' in mention ? mention.lines.length : 'entries' in mention ? mention.entries.length : 1),
    0,
  )
  if (count > MAX_MENTIONS) throw new Error(`${options.file} has ${count} paths and commands, over the limit of ${MAX_MENTIONS}. Split it.`)
  const findings = await Promise.all(mentions.map(mention => check(scope, mention)))
  const unique = new Map(findings.flat().map(finding => [`${finding.line} ${finding.ref}`, finding]))
  const wanted = [...unique.values()].filter(({ line }) => !IGNORE_COMMENT.test(sliceLines(document, line - 1, line)))
  return (await settleDoubts(project, wanted))
    .map(({ line, kind, ref, status, note, paths = [] }) => ({ line, kind, ref, status, rule: status, note, paths }))
    .sort((a, b) => a.line - b.line)
}

export interface DocumentInput {
  file: string
  document: MarkdownDocument
}

export interface DocumentCheck {
  file: string
  mentions: CheckedMention[]
  /** Why the document was not checked. */
  refusal?: string
}

export interface Check {
  documents: DocumentCheck[]
  /** What could not be known, such as the history of a shallow clone. */
  caveats: string[]
}

export async function checkDocuments(
  project: Project,
  inputs: readonly DocumentInput[],
  options: { commands?: boolean } = {},
): Promise<Check> {
  const documents: DocumentCheck[] = []
  for (const { file, document } of inputs) {
    try {
      documents.push({ file, mentions: await checkMentions(project, document, { file, pathsOnly: options.commands === false }) })
    } catch (error) {
      documents.push({ file, mentions: [], refusal: messageOf(error) })
    }
  }
  return { documents, caveats: [] }
}

async function check(scope: Scope, mention: Mention): Promise<Finding[]> {
  if (mention.form === 'script') return checkScript(scope, mention.lines)
  if (mention.form === 'tree') return checkDiagram(scope, mention.entries)
  const { line, form, ref } = mention
  const verdict = await checkPath(scope, mention)
  const kind = form === 'link' || form === 'pointer' ? form : ref.includes('*') ? 'glob' : 'path'
  return verdict ? [{ line, kind, ref, ...verdict }] : []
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
    if (mention.form === 'script') return []
    return (mention.form === 'tree' ? mention.entries : [mention]).flatMap(({ line, ref }) => {
      const path = parseReference(ref.replace(/^@\/?/, ''))?.path
      return path ? [{ line, path, isLink: mention.form === 'link' }] : []
    })
  })
}
