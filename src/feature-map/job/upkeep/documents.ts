/** The four documents of the workflow, rendered from the templates in `references/feature-map/`. */
import { lstat, realpath } from 'node:fs/promises'
import path from 'node:path'
import { messageOf } from '../../../core/errors.ts'
import { exists, readReference, readText, relativePath, staysInside } from '../../../core/files.ts'
import { oneLine } from '../../../core/reply.ts'
import { INDEX_PATH, type MapLocation } from '../../shared/locate.ts'
import { DOCUMENT_IDS } from '../../shared/names.ts'
import type { PlannedFile, Refusal } from '../../shared/plan.ts'
import type { InitArgs } from '../../tools.ts'
import type { FeatureMap } from '../map/load.ts'
import { parsePage } from '../map/page.ts'
import { MAX_PAGE_BYTES } from '../map/text.ts'
import { escapeMarkdown } from './edits.ts'
import { withReconciled } from './reconcile.ts'

type DocumentId = (typeof DOCUMENT_IDS)[number]

const NAMES: Record<DocumentId, string> = { agents: 'AGENTS.md', 'feature-map': INDEX_PATH, spec: 'docs/SPEC.md', handoff: 'HANDOFF.md' }
const UNFILLED_SUMMARY = '<!-- What this project is and who it is for, in a sentence or two. -->'
const LEAVES_PROJECT = 'a symbolic link leads it out of the project'

export interface Document extends PlannedFile {
  id: DocumentId
  exists: boolean
}

/** The index comes with a row for each page that `map` already has. */
export async function renderDocuments(
  location: MapLocation,
  map: FeatureMap,
  args: Pick<InitArgs, 'only' | 'project' | 'summary'>,
): Promise<Document[]> {
  const wanted = (id: DocumentId) => !args.only?.length || args.only.includes(id)
  const all = await Promise.all(
    DOCUMENT_IDS.map(async id => {
      const file = path.join(location.root, NAMES[id])
      return { id, name: NAMES[id], path: file, exists: id === 'feature-map' ? location.hasMap : await exists(file) }
    }),
  )
  const absent = all.filter(document => !document.exists && !wanted(document.id)).map(document => document.name)
  const values: Partial<Record<string, string>> = {
    project: escapeMarkdown(oneLine(args.project || path.basename(location.root))),
    summary: oneLine(args.summary ?? '').replace(/^(?=[#<>]|```|~~~)/, '\\') || UNFILLED_SUMMARY,
    date: new Date().toISOString().slice(0, 10),
  }

  async function render(id: DocumentId): Promise<string> {
    const template = await readReference(`feature-map/${id}-template.md`)
    // A line that points at a document which will not exist would be stale from the start.
    const kept = template.split(/\r?\n/).filter(line => !absent.some(name => line.includes(`\`${name}\``)))
    const text = kept.join('\n').replaceAll(/\{\{(\w+)\}\}/g, (whole, key: string) => values[key] ?? whole)
    return id === 'feature-map' ? withReconciled(map, parsePage('README.md', text)).index.source : text
  }

  return Promise.all(
    all.filter(document => wanted(document.id)).map(async document => ({ ...document, content: await render(document.id) })),
  )
}

/** What a document holds now, exactly, or why it cannot be had. */
export async function readExisting({ boundary }: MapLocation, { name, path: file }: PlannedFile): Promise<string | Refusal> {
  if (!(await staysInside(boundary, file))) return { name, reason: LEAVES_PROJECT }
  return readText(file, { maxBytes: MAX_PAGE_BYTES, label: 'it', keepBom: true }).catch((error: unknown) => ({
    name,
    reason: messageOf(error),
  }))
}

/** The writes that create or replace `documents`. A file is replaced only after it has been copied to a name that is free. */
export async function planWrites(location: MapLocation, documents: Document[]): Promise<{ files: PlannedFile[]; refused: Refusal[] }> {
  async function stepsFor(document: Document): Promise<(PlannedFile | Refusal)[]> {
    const { name, path: file, content } = document
    if (!document.exists)
      return [(await staysInside(location.boundary, file)) ? { name, path: file, content } : { name, reason: LEAVES_PROJECT }]
    const replaces = await readExisting(location, document)
    if (typeof replaces !== 'string') return [replaces]
    if (replaces === content) return []
    if ((await lstat(file)).isSymbolicLink()) {
      const target = relativePath(await realpath(location.root), await realpath(file))
      return [{ name, reason: `it is a link to ${target}, which would be replaced in its place. Remove the link first` }]
    }
    let suffix = '.bak'
    for (let number = 2; await exists(file + suffix); number++) suffix = `.${number}.bak`
    return [
      { name: name + suffix, path: file + suffix, content: replaces },
      { name, path: file, content, replaces, after: name + suffix },
    ]
  }

  const steps = (await Promise.all(documents.map(stepsFor))).flat()
  return { files: steps.filter(step => 'content' in step), refused: steps.filter(step => 'reason' in step) }
}

export function describeKept(names: string[]): string {
  return names.length > 0 ? `Kept as they are: ${names.join(', ')}.` : ''
}
