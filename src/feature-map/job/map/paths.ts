/** The project's files as the map names them, found by the document checker. */
import path, { posix } from 'node:path'
import { exists } from '../../../core/files.ts'
import { parseMarkdown } from '../../../core/markdown.ts'
import {
  checkMentions,
  expandBraces,
  findPathMentions,
  globToRegExp,
  openProject,
  upFrom,
  type CheckedMention,
  type Project,
} from '../../../doccheck/index.ts'
import type { FeatureMap } from './load.ts'
import { memoize } from './memoize.ts'
import { MAP_FOLDER } from '../../shared/locate.ts'
import { firstIndex, leavesOf, offsetOf, pathOf, type Leaf, type Page } from './page.ts'
import { linkTarget } from './rows.ts'

/** How a page names a file, closest first: by its path, by the end of its path, by a glob, or by a folder that holds it. */
const WAYS = ['path', 'ending', 'glob', 'folder'] as const
const MAX_PAGES_RESOLVED = 50

export interface Naming extends Leaf {
  way: (typeof WAYS)[number]
  /** As the page writes it. */
  written: string
  line: number
}

/** The page's paths and links, each with what it resolves to. */
export async function checkPaths(project: Project, page: Page): Promise<CheckedMention[]> {
  return withNearestNamesakes(await checkMentions(project, parseMarkdown(page.source), { file: pathOf(page), pathsOnly: true }))
}

/** Of several files with one name, a page means those nearest to its other paths. */
export function withNearestNamesakes(mentions: CheckedMention[]): CheckedMention[] {
  const home = new Set(mentions.flatMap(({ paths: [only, other] }) => (only === undefined || other ? [] : upFrom(only))))
  const nearness = (file: string) => upFrom(file).find(folder => home.has(folder))?.length ?? 0
  return mentions.map(mention => {
    if (mention.paths.length < 2 || /[*{]/.test(mention.ref)) return mention
    const nearest = mention.paths.reduce((max, file) => Math.max(max, nearness(file)), 0)
    return { ...mention, paths: mention.paths.filter(file => nearness(file) === nearest) }
  })
}

/** The parts that name `file`, a path from the root, closest first. For a folder, also those that name something in it. */
export async function findNamings(map: FeatureMap, file: string, signal?: AbortSignal): Promise<Naming[]> {
  const mayName = quickTest(file)
  const isReal = await exists(path.join(map.root, file))
  const found = map.pages
    .filter(page => mayName.test(page.source))
    .flatMap(page =>
      mentionsOf(page).flatMap(({ leaf, written, line }) => {
        const way = wayOf(written, file, isReal)
        return way ? [{ ...leaf, way, written, line }] : []
      }),
    )
  const namings = isReal ? await withoutNamesakes(map, file, found, signal) : found
  namings.sort((a, b) => WAYS.indexOf(a.way) - WAYS.indexOf(b.way) || (a.way === 'path' ? 0 : b.written.length - a.written.length))
  return [...Map.groupBy(namings, naming => naming.part).values()].flatMap(ofPart => ofPart.slice(0, 1))
}

/** A top folder such as `src` is too wide to be one feature's. */
export function holdsEverything(folder: string): boolean {
  return /^(?:\.|src|source|lib|app|test|spec|doc|package|crate|module|internal|pkg|cmd|script)s?$/i.test(folder)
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
function wayOf(written: string, file: string, isReal: boolean): Naming['way'] | undefined {
  if (written === file || written.startsWith(`${file}/`)) return 'path'
  if (file.endsWith(`/${written}`) || (!isReal && written.endsWith(`/${file}`))) return 'ending'
  if (written.includes('*')) return written.includes('/') && globToRegExp(written).test(file) ? 'glob' : undefined
  return file.startsWith(`${written}/`) && !holdsEverything(written) ? 'folder' : undefined
}

/** `index.ts` ends many paths. Drops a naming that a reader of the page would take to mean another file. */
async function withoutNamesakes(map: FeatureMap, file: string, namings: Naming[], signal?: AbortSignal): Promise<Naming[]> {
  const doubtful = Map.groupBy(
    namings.filter(naming => naming.way === 'ending'),
    naming => naming.page,
  )
  if (doubtful.size === 0) return namings
  const project = await openProject(map.root, signal)
  const dropped = new Set<Naming>()
  for (const [page, ofPage] of [...doubtful].slice(0, MAX_PAGES_RESOLVED)) {
    // A page with too many paths to resolve keeps its namings.
    const checked = await checkPaths(project, page).catch(() => [])
    signal?.throwIfAborted()
    for (const naming of ofPage) {
      const meant = checked.filter(({ line, ref }) => line === naming.line && ref.includes(naming.written)).flatMap(({ paths }) => paths)
      if (meant.length > 0 && !meant.includes(file)) dropped.add(naming)
    }
  }
  return namings.filter(naming => !dropped.has(naming))
}
