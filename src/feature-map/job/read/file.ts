/** The read that starts from a source file. */
import { realpath } from 'node:fs/promises'
import path from 'node:path'
import { exists, followLinks, isInside, relativePath } from '../../../core/files.ts'
import { plural } from '../../../core/reply.ts'
import { parentOf, upFrom } from '../../../doccheck/index.ts'
import { lines, named, paragraphs, some } from '../../shared/replies.ts'
import type { FeatureMap } from '../map/load.ts'
import { pathOf, type Page } from '../map/page.ts'
import { holdsEverything, isPath } from '../map/paths.ts'
import { idOf, next, nextAfterQuote, notRead, pageNames, shortId, type Answer, type Reading } from './answer.ts'
import { excerpts } from './excerpts.ts'
import { markPages } from './marks.ts'
import { findNamings, type Naming } from './namings.ts'

const MAX_NAMED = 30
const MAX_NEIGHBOURS = 4
const MAX_PAGES_FOR_RENAME = 12

interface Located {
  root: string
  file: string
}

export async function readFile(reading: Reading, given: string, cwd: string): Promise<Answer> {
  const { map, signal } = reading
  const file = await fromRoot(map.root, cwd, given)
  const [closest, ...rest] = await findNamings(map, file, signal)
  if (closest) return quoteNamings(reading, file, [closest, ...rest])

  // A new file, or a minor one, most likely belongs to the feature that names its neighbours.
  const folder = path.posix.dirname(file)
  const neighbours = holdsEverything(folder) ? [] : await findNamings(map, folder, signal)
  const pages = [...new Set(neighbours.map(naming => naming.page))]
  return (await underOldName(reading, file, pages)) ?? noMatch(map, file, pages)
}

/** Looks for a rename to `file` on the pages that name its neighbours, its bare name, or the folder above its own. */
async function underOldName(reading: Reading, file: string, ofNeighbours: Page[]): Promise<Answer | undefined> {
  const { map, signal } = reading
  const { name, dir } = path.posix.parse(file)
  const holding = (text: string) => map.pages.filter(page => page.source.includes(text))
  const suspects = new Set([...ofNeighbours, ...holding(name), ...holding(`${parentOf(dir)}/`)])
  if (suspects.size === 0) return undefined
  const marked = await markPages(map, [...suspects].slice(0, MAX_PAGES_FOR_RENAME), signal)
  const renames = marked.flatMap(({ doubts }) => doubts).filter(isPath)
  const { paths: [oldPath] = [], successor = '' } = renames.find(doubt => doubt.successor && upFrom(file).includes(doubt.successor)) ?? {}
  if (oldPath === undefined) return undefined
  const oldName = oldPath + file.slice(successor.length)
  const [closest, ...rest] = await findNamings(map, oldName, signal)
  if (!closest) return undefined
  const answer = await quoteNamings(reading, oldName, [closest, ...rest])
  return { ...answer, body: `The map knows ${named(file)} only by its old name. ${answer.body}` }
}

async function quoteNamings(reading: Reading, file: string, namings: [Naming, ...Naming[]]): Promise<Answer> {
  const { map, limits } = reading
  const [closest] = namings
  const isDirect = ({ way }: Naming) => way === 'path' || way === 'ending'
  const chosen = namings.filter(naming => naming.way === closest.way || isDirect(naming)).slice(0, limits.sectionsPerTopic)
  const others = namings.filter(naming => !chosen.includes(naming))
  const choices = chosen.map(naming => ({ ...naming, maxBytes: limits.maxSectionBytes }))
  const namesIt = (passage: string) => Number(chosen.some(({ written }) => passage.includes(path.posix.basename(written))))
  const { text, card, sections, cut, rest } = await excerpts(reading, choices, namesIt)
  const pages = [...new Set(namings.map(naming => naming.page))]
  const body = paragraphs(
    `"${named(file)}" is ${isDirect(closest) ? 'named' : `not named, but ${named(closest.written)} covers it,`} on ${plural(pages.length, 'page')}.`,
    text,
    lines(
      others.length > 0 && `Also in: ${some(others.slice(0, MAX_NAMED).map(describeNaming), MAX_NAMED, others.length)}.`,
      notRead(map),
      nextAfterQuote(
        cut[0] ?? others.find(isDirect),
        rest.filter(leaf => leaf.page === closest.page),
        others[0]?.page,
      ),
    ),
  )
  return {
    kind: 'file',
    body,
    card,
    pages: pages.map(pathOf),
    sections,
    omitted: [...new Set([...cut, ...others, ...rest].map(idOf))],
    matched: namings.length,
  }
}

function noMatch(map: FeatureMap, file: string, pages: Page[]): Answer {
  const folder = path.posix.dirname(file)
  const [pointer, step] =
    pages.length > 0
      ? [`Other files in its folder are named on ${pageNames(pages, MAX_NEIGHBOURS)}.`, next({ file: folder })]
      : ['', next({ topic: topicOf(file) }, 'to search for its name, or go to the source')]
  return { kind: 'no-file-match', body: lines(`No page names ${named(file)}.`, pointer, notRead(map), step), card: [], matched: 0 }
}

/** What a page that gives no paths would call a file: its name, or its folder's if its own says nothing. */
export function topicOf(file: string): string {
  const { dir, name } = path.posix.parse(file)
  return named(/^(?:index|main|mod|lib|__init__)$/.test(name) && dir !== '' ? path.posix.basename(dir) : name)
}

export function describeNaming(naming: Naming): string {
  return naming.way === 'path' ? shortId(naming) : `${shortId(naming)} (as ${naming.written})`
}

/** A relative path starts at the conversation's folder, as it does for `read`, or else at the root, as it does in the map. */
async function fromRoot(root: string, cwd: string, given: string): Promise<string> {
  const written = given.replaceAll('\\', '/').replace(/(?::\d+(?:[-:]\d+)?|#L\d+(?:-L?\d+)?)$/, '')
  const near = path.resolve(cwd, written)
  const file = (await exists(near)) ? near : path.resolve(root, written)
  const onDisk = { root: await realpath(root), file: await followLinks(file).catch(() => file) }
  const name = spelling({ root, file }, onDisk)
  if (name === undefined) throw new Error(`file "${named(given)}" is outside ${named(root)}, which the map describes.`)
  return name || '.'
}

/** A path from the root as it was given, but in the disk's own case, and through a link to the project such as macOS's `/tmp`. */
export function spelling(given: Located, onDisk: Located, paths = path): string | undefined {
  const [asGiven, real] = [given, onDisk].map(({ root, file }) =>
    isInside(root, file, paths) ? relativePath(root, file, paths) : undefined,
  )
  return asGiven === undefined || asGiven.toLowerCase() === real?.toLowerCase() ? real : asGiven
}
