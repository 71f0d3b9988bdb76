/** The read that starts from a source file. */
import path from 'node:path'
import { exists, isInside, relativePath } from '../../core/files.ts'
import type { Limits } from '../limits.ts'
import type { FeatureMap } from '../map/load.ts'
import { pathOf } from '../map/page.ts'
import { findNamings, type Naming } from '../map/paths.ts'
import { count, lines, named, paragraphs, some } from '../replies.ts'
import { argsFor, idOf, next, notRead, shortId, type Answer } from './answer.ts'
import { excerpts } from './excerpts.ts'

const MAX_NAMED = 30

interface FileQuestion {
  file: string
  cwd: string
  limits: Limits
}

export async function readFile(map: FeatureMap, { file: given, cwd, limits }: FileQuestion, signal?: AbortSignal): Promise<Answer> {
  const file = await fromRoot(map.root, cwd, given)
  const namings = await findNamings(map, file, signal)
  const [closest] = namings
  if (!closest) {
    const body = lines(
      `No page names ${named(file)}.`,
      notRead(map),
      next({ topic: topicOf(file) }, 'to search for its name, or go to the source'),
    )
    return { kind: 'no-file-match', body, matched: 0 }
  }

  const isDirect = ({ way }: Naming) => way === 'path' || way === 'ending'
  const chosen = namings.filter(naming => naming.way === closest.way || isDirect(naming)).slice(0, limits.sectionsPerTopic)
  const others = namings.filter(naming => !chosen.includes(naming))
  const { text, sections, cut, rest } = excerpts(chosen, limits.maxSectionBytes, passage =>
    Number(chosen.some(({ written }) => passage.includes(path.posix.basename(written)))),
  )
  const pages = [...new Set(namings.map(naming => naming.page))]
  const following = cut[0] ?? others[0] ?? rest[0]
  const body = paragraphs(
    `"${named(file)}" is ${isDirect(closest) ? 'named' : `not named, but ${named(closest.written)} covers it,`} on ${count(pages.length, 'page')}.`,
    text,
    lines(
      others.length > 0 && `Also in: ${some(others.slice(0, MAX_NAMED).map(describeNaming), MAX_NAMED, others.length)}.`,
      notRead(map),
      following && next(argsFor(following)),
    ),
  )
  return {
    kind: 'file',
    body,
    pages: pages.map(pathOf),
    sections,
    omitted: [...new Set([...cut, ...others, ...rest].map(idOf))],
    matched: namings.length,
  }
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
  const written = given.replaceAll('\\', '/').replace(/:\d+(?:[-:]\d+)?$/, '')
  const near = path.resolve(cwd, written)
  const file = (await exists(near)) ? near : path.resolve(root, written)
  if (!isInside(root, file)) throw new Error(`file "${named(given)}" is outside ${named(root)}, which the map describes.`)
  return relativePath(root, file) || '.'
}
