/** The parts of the map that name a file. */
import path, { posix } from 'node:path'
import { exists } from '../../../core/files.ts'
import { parseMarkdown } from '../../../core/markdown.ts'
import { checkDocuments, expandBraces, findPathMentions, globToRegExp } from '../../../doccheck/index.ts'
import { MAP_FOLDER } from '../../shared/locate.ts'
import type { FeatureMap } from '../map/load.ts'
import { memoize } from '../map/memoize.ts'
import { firstIndex, leavesOf, offsetOf, pathOf, type Leaf, type Page } from '../map/page.ts'
import { isGenericFolder, narrowAmbiguous } from '../map/paths.ts'
import { linkTarget } from '../map/rows.ts'
import { withSnapshot, type Snapshot } from '../staleness/snapshot.ts'

/** How a page names a file, closest first: by its path, by the end of its path, by a glob, or by a folder that holds it. */
const FORMS = ['path', 'ending', 'glob', 'folder'] as const
const MAX_PAGES_RESOLVED = 50

export interface Reference extends Leaf {
  form: (typeof FORMS)[number]
  /** As the page writes it. */
  written: string
  line: number
}

/** The parts that name `file`, a path from the root, closest first. For a folder, also those that name something in it. */
export async function findReferences(map: FeatureMap, file: string, signal?: AbortSignal): Promise<Reference[]> {
  const mayName = quickTest(file)
  const isReal = await exists(path.join(map.root, file))
  const found = map.pages
    .filter(page => mayName.test(page.source))
    .flatMap(page =>
      mentionsOf(page).flatMap(({ leaf, written, line }) => {
        const form = formOf(written, file, isReal)
        return form ? [{ ...leaf, form, written, line }] : []
      }),
    )
  const references = isReal ? await dropOtherFiles(map, file, found, signal) : found
  references.sort((a, b) => FORMS.indexOf(a.form) - FORMS.indexOf(b.form) || (a.form === 'path' ? 0 : b.written.length - a.written.length))
  return [...Map.groupBy(references, reference => reference.part).values()].flatMap(ofPart => ofPart.slice(0, 1))
}

const mentionsOf = memoize((page: Page) => {
  const document = parseMarkdown(page.source)
  const leaves = leavesOf(page)
  return findPathMentions(document).flatMap(({ line, path: given, isLink }) => {
    const offset = offsetOf(document, line - 1)
    const leaf = leaves[firstIndex(leaves, ({ part }) => offset < part.end)]
    const written = isLink ? posix.join(MAP_FOLDER, linkTarget(page.path, given) ?? given) : given
    return leaf ? expandBraces(written).map(one => ({ leaf, written: one, line })) : []
  })
})

/** Spares most pages a full parse: to name a file, a page must hold its name, or end a path at one of its folders. */
function quickTest(file: string): RegExp {
  const escape = (text: string) => text.replaceAll(/[^\p{L}\p{N}]/gu, '.')
  const folders = file.split('/').map(escape)
  folders.pop()
  const { name } = posix.parse(file)
  const atFolder = `(?:${folders.join('|')})(?:[\`)]|/[^\\s/\`]{0,99}[*{]|/(?![\\p{L}\\p{N}_.]))`
  return new RegExp(
    [/^[\w.-]+$/.test(name) ? `\\b${escape(name.replace(/^\W+/, ''))}` : '', ...(folders.length > 0 ? [atFolder] : [])].join('|'),
    'u',
  )
}

/** A `file` that is not real may itself be only the end of a path. */
function formOf(written: string, file: string, isReal: boolean): Reference['form'] | undefined {
  if (written === file || written.startsWith(`${file}/`)) return 'path'
  if (file.endsWith(`/${written}`) || (!isReal && written.endsWith(`/${file}`))) return 'ending'
  if (written.includes('*')) return written.includes('/') && globToRegExp(written).test(file) ? 'glob' : undefined
  return file.startsWith(`${written}/`) && !isGenericFolder(written) ? 'folder' : undefined
}

/** `index.ts` ends many paths. Drops a reference that a reader of the page would take to mean another file. */
async function dropOtherFiles(map: FeatureMap, file: string, references: Reference[], signal?: AbortSignal): Promise<Reference[]> {
  const doubtful = Map.groupBy(
    references.filter(reference => reference.form === 'ending'),
    reference => reference.page,
  )
  if (doubtful.size === 0) return references
  const pages = [...doubtful.keys()].slice(0, MAX_PAGES_RESOLVED)
  const inputs = pages.map(page => ({ file: pathOf(page), document: parseMarkdown(page.source) }))
  const resolvePaths = ({ project }: Snapshot) => checkDocuments(project, inputs, { pathsOnly: true })
  const { documents } = await withSnapshot(map.root, signal, resolvePaths, () => [])
  const dropped = new Set<Reference>()
  for (const [position, page] of pages.entries()) {
    const byLine = Map.groupBy(narrowAmbiguous(documents[position]?.mentions ?? []), mention => mention.line)
    for (const reference of doubtful.get(page) ?? []) {
      const meant = byLine.get(reference.line)?.flatMap(({ ref, paths }) => (ref.includes(reference.written) ? paths : [])) ?? []
      if (meant.length > 0 && !meant.includes(file)) dropped.add(reference)
    }
  }
  return references.filter(reference => !dropped.has(reference))
}
