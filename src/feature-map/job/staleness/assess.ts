/** Compares pages with the project. Reads and check both come here, so they always agree. */
import { parseMarkdown, sliceLines, type MarkdownDocument } from '../../../core/markdown.ts'
import { checkDocuments, type CheckedMention, type DocumentCheck } from '../../../doccheck/index.ts'
import { INDEX_PATH, MAP_FOLDER } from '../../shared/locate.ts'
import { memoize } from '../map/memoize.ts'
import { pathOf, type Page } from '../map/page.ts'
import { isPath, narrowAmbiguous } from '../map/paths.ts'
import { findChanged, lastCommitOf } from './changed-files.ts'
import { filesIn, type Snapshot } from './snapshot.ts'

/** Parsed pages are large, so only so many are held at once. */
const PAGES_PER_BATCH = 200
/** A table row whose first cell is only a comment is a template's example. */
const EXAMPLE_ROW = /^\s*\|\s*<!--[^>]*-->\s*\|/
const SHALLOW = 'This is a shallow clone, so changes before its first commit cannot be seen.'

export interface Assessment {
  /** What the page names that is gone (`missing`) or may be (`warn`), in order of lines. */
  staleMentions: CheckedMention[]
  /** The files and folders outside the map that it names, or named before they went. */
  paths: string[]
  /** Those of its files and folders that changed after the page last did. */
  changed: string[]
  /** Where the page last changed, if it is committed. */
  commit?: string | undefined
  /** Why it was not checked. */
  unchecked?: string | undefined
  /** What could not be known. */
  caveats: string[]
}

const assessmentsOf = memoize<Snapshot, WeakMap<Page, Assessment>>(() => new WeakMap())
/** Assessments that searched all the code in vain. The first read to use one must confirm that no file has changed. */
const restsOnAllFiles = new WeakSet<Assessment>()

export async function assessPages(snapshot: Snapshot, pages: readonly Page[]): Promise<Map<Page, Assessment>> {
  const known = assessmentsOf(snapshot)
  const pending = pages.filter(page => !known.has(page))
  for (let start = 0; start < pending.length; start += PAGES_PER_BATCH) {
    snapshot.controller.signal.throwIfAborted()
    for (const [page, assessment] of await assessBatch(snapshot, pending.slice(start, start + PAGES_PER_BATCH))) known.set(page, assessment)
  }
  return new Map(pages.flatMap(page => (known.has(page) ? [[page, known.get(page) as Assessment]] : [])))
}

/** The files in which an edit could change these assessments. */
export function dependenciesOf(snapshot: Snapshot, assessments: Map<Page, Assessment>): readonly string[] {
  const { files, consulted } = snapshot.project
  const all = [...assessments.values()]
  const unverified = all.filter(assessment => restsOnAllFiles.delete(assessment))
  // A symbol that is marked as absent could be added to any file.
  if (unverified.length > 0 || all.some(({ staleMentions }) => !staleMentions.every(isPath))) return files
  return [...consulted, ...[...assessments].flatMap(([page, { paths }]) => [pathOf(page), ...filesIn(snapshot, paths)])]
}

async function assessBatch(snapshot: Snapshot, pages: Page[]): Promise<[Page, Assessment][]> {
  const { project, repository } = snapshot
  const inputs = pages.map(page => ({ file: pathOf(page), document: parseMarkdown(page.source) }))
  const check = await checkDocuments(project, inputs, { commands: false, thorough: false, placements: true })
  const caveats = [...check.caveats, ...(repository?.isShallow ? [SHALLOW] : [])]
  const checked = check.documents.map(document => ({ ...document, page: document.file, paths: pathsIn(snapshot, document) }))
  const changed = await findChanged(
    snapshot,
    checked.filter(({ page }) => page.toLowerCase() !== INDEX_PATH.toLowerCase()),
  )
  return checked.flatMap(({ file, mentions, paths, refusal }, position) => {
    const [page, input] = [pages[position], inputs[position]]
    if (!page || !input) return []
    const history = { changed: changed.get(file) ?? [], commit: repository && lastCommitOf(repository, file) }
    const stale = staleAmong(
      mentions.map(mention => warnIfMoved(mention, history)),
      input.document,
    )
    // The copy lets go of the page's text, which the checker's strings are slices of.
    const assessment = structuredClone({ staleMentions: stale, paths, ...history, unchecked: refusal, caveats })
    if (check.hasAbsentNames) restsOnAllFiles.add(assessment)
    return [[page, assessment]]
  })
}

/** An uncommitted page has no history to prove that a symbol left its file. That the file changed after the page is the next best sign. */
function warnIfMoved(mention: CheckedMention, { changed, commit }: Pick<Assessment, 'changed' | 'commit'>): CheckedMention {
  const { kind, status, paths, note } = mention
  const isSuspect = commit === undefined && kind === 'symbol' && status === 'ok' && paths.some(file => changed.includes(file))
  return isSuspect ? { ...mention, status: 'warn', note: `${note}, which changed after this page` } : mention
}

/** A page points at such a document, and does not describe it. */
function isDocumentLink({ kind, paths }: CheckedMention): boolean {
  return kind === 'link' && paths.some(path => /\.(?:mdx?|rst|adoc)$/i.test(path))
}

function staleAmong(mentions: CheckedMention[], document: MarkdownDocument): CheckedMention[] {
  const staleMentions = mentions.filter(({ status }) => status === 'missing' || status === 'warn')
  return staleMentions.filter(({ line }) => !EXAMPLE_ROW.test(sliceLines(document, line - 1, line)))
}

function pathsIn({ isTooBroad }: Snapshot, { mentions }: DocumentCheck): string[] {
  // Without history, a file that is gone can only be looked for as the page writes it.
  const pathsOf = ({ status, ref, paths }: CheckedMention) =>
    status === 'missing' && paths.length === 0 ? [ref.replaceAll(/^(?:\.{1,2}\/)+|\/$/g, '')] : paths
  const paths = narrowAmbiguous(mentions.filter(isPath).filter(mention => !isDocumentLink(mention))).flatMap(pathsOf)
  const isInMap = (name: string) => `${name}/`.startsWith(`${MAP_FOLDER}/`)
  return [...new Set(paths)].filter(name => !isInMap(name) && !isTooBroad(name))
}
