/** The read that starts from a source file. */
import { realpath } from 'node:fs/promises'
import path from 'node:path'
import { exists, followLinks, isInside, relativePath } from '../../../core/files.ts'
import { plural } from '../../../core/reply.ts'
import { parentOf, upFrom } from '../../../doccheck/index.ts'
import { lines, cleanName, paragraphs, listNames } from '../../shared/replies.ts'
import type { FeatureMap } from '../map/load.ts'
import { pathOf, type Page } from '../map/page.ts'
import { isGenericFolder, isPath } from '../map/paths.ts'
import { idOf, nextLine, nextAfterQuote, notRead, pageNames, shortId, type Answer, type ReadContext } from './answer.ts'
import { excerpts } from './excerpts.ts'
import { markPages } from './marks.ts'
import { findReferences, type Reference } from './references.ts'

const MAX_NAMED = 30
const MAX_NEIGHBOURS = 4
const MAX_PAGES_FOR_RENAME = 12

interface Located {
  root: string
  file: string
}

export async function readFile(context: ReadContext, given: string, cwd: string): Promise<Answer> {
  const { map, signal } = context
  const file = await fromRoot(map.root, cwd, given)
  const [closest, ...rest] = await findReferences(map, file, signal)
  if (closest) return quoteReferences(context, file, [closest, ...rest])

  // A new file, or a minor one, most likely belongs to the feature that names its neighbours.
  const folder = path.posix.dirname(file)
  const neighbours = isGenericFolder(folder) ? [] : await findReferences(map, folder, signal)
  const pages = [...new Set(neighbours.map(reference => reference.page))]
  return (await readByOldName(context, file, pages)) ?? noMatch(map, file, pages)
}

/** Looks for a rename to `file` on the pages that name its neighbours, its bare name, or the folder above its own. */
async function readByOldName(context: ReadContext, file: string, ofNeighbours: Page[]): Promise<Answer | undefined> {
  const { map, signal } = context
  const { name, dir } = path.posix.parse(file)
  const holding = (text: string) => map.pages.filter(page => page.source.includes(text))
  const suspects = new Set([...ofNeighbours, ...holding(name), ...holding(`${parentOf(dir)}/`)])
  if (suspects.size === 0) return undefined
  const marked = await markPages(map, [...suspects].slice(0, MAX_PAGES_FOR_RENAME), signal)
  const renames = marked.flatMap(({ staleMentions }) => staleMentions).filter(isPath)
  const { paths: [oldPath] = [], successor = '' } =
    renames.find(mention => mention.successor && upFrom(file).includes(mention.successor)) ?? {}
  if (oldPath === undefined) return undefined
  const oldName = oldPath + file.slice(successor.length)
  const [closest, ...rest] = await findReferences(map, oldName, signal)
  if (!closest) return undefined
  const answer = await quoteReferences(context, oldName, [closest, ...rest])
  return { ...answer, body: `The map knows ${cleanName(file)} only by its old name. ${answer.body}` }
}

async function quoteReferences(context: ReadContext, file: string, references: [Reference, ...Reference[]]): Promise<Answer> {
  const { map, limits } = context
  const [closest] = references
  const isDirect = ({ form }: Reference) => form === 'path' || form === 'ending'
  const chosen = references.filter(reference => reference.form === closest.form || isDirect(reference)).slice(0, limits.sectionsPerTopic)
  const others = references.filter(reference => !chosen.includes(reference))
  const choices = chosen.map(reference => ({ ...reference, maxBytes: limits.maxSectionBytes }))
  const namesIt = (passage: string) => Number(chosen.some(({ written }) => passage.includes(path.posix.basename(written))))
  const { text, card, sections, cut, rest } = await excerpts(context, choices, namesIt)
  const pages = [...new Set(references.map(reference => reference.page))]
  const body = paragraphs(
    `"${cleanName(file)}" is ${isDirect(closest) ? 'named' : `not named, but ${cleanName(closest.written)} covers it,`} on ${plural(pages.length, 'page')}.`,
    text,
    lines(
      others.length > 0 && `Also in: ${listNames(others.slice(0, MAX_NAMED).map(describeReference), MAX_NAMED, others.length)}.`,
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
    matched: references.length,
  }
}

function noMatch(map: FeatureMap, file: string, pages: Page[]): Answer {
  const folder = path.posix.dirname(file)
  const [pointer, step] =
    pages.length > 0
      ? [`Other files in its folder are named on ${pageNames(pages, MAX_NEIGHBOURS)}.`, nextLine({ file: folder })]
      : ['', nextLine({ topic: topicOf(file) }, 'to search for its name, or go to the source')]
  return { kind: 'no-file-match', body: lines(`No page names ${cleanName(file)}.`, pointer, notRead(map), step), card: [], matched: 0 }
}

/** What a page that gives no paths would call a file: its name, or its folder's if its own says nothing. */
export function topicOf(file: string): string {
  const { dir, name } = path.posix.parse(file)
  return cleanName(/^(?:index|main|mod|lib|__init__)$/.test(name) && dir !== '' ? path.posix.basename(dir) : name)
}

export function describeReference(reference: Reference): string {
  return reference.form === 'path' ? shortId(reference) : `${shortId(reference)} (as ${reference.written})`
}

/** A relative path starts at the conversation's folder, as it does for `read`, or else at the root, as it does in the map. */
async function fromRoot(root: string, cwd: string, given: string): Promise<string> {
  const written = given.replaceAll('\\', '/').replace(/(?::\d+(?:[-:]\d+)?|#L\d+(?:-L?\d+)?)$/, '')
  const near = path.resolve(cwd, written)
  const file = (await exists(near)) ? near : path.resolve(root, written)
  const onDisk = { root: await realpath(root), file: await followLinks(file).catch(() => file) }
  const name = spelling({ root, file }, onDisk)
  if (name === undefined) throw new Error(`file "${cleanName(given)}" is outside ${cleanName(root)}, which the map describes.`)
  return name || '.'
}

/** A path from the root as it was given, but in the disk's own case, and through a link to the project such as macOS's `/tmp`. */
export function spelling(given: Located, onDisk: Located, paths = path): string | undefined {
  const [asGiven, real] = [given, onDisk].map(({ root, file }) =>
    isInside(root, file, paths) ? relativePath(root, file, paths) : undefined,
  )
  return asGiven === undefined || asGiven.toLowerCase() === real?.toLowerCase() ? real : asGiven
}
