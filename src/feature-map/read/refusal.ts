/** The guard's one message. It names what to read, so that the interruption is already half an answer. */
import { relativePath } from '../../core/files.ts'
import type { Lookup } from '../lookup.ts'
import { loadMap, type FeatureMap } from '../map/load.ts'
import { findNamings } from '../map/paths.ts'
import { count, lines, named, some, type Request } from '../replies.ts'
import { next } from './answer.ts'
import { describeNaming } from './file.ts'
import { rank } from './ranking.ts'
import { describeMatch, withoutRepeats } from './topic.ts'

const MAX_NAMED = 4

export async function refusal({ place, args }: Request<Lookup>, signal?: AbortSignal): Promise<string | undefined> {
  const map = await loadMap(place, signal)
  if (map.pages.length === 0) return undefined
  const target = relativePath(map.root, args.path) || '.'
  const [pointer, step] = await whatToRead(map, target, args.pattern, signal)
  return lines(
    `${args.tool} of "${named(target)}" was not run: read this project's feature map before its source.`,
    pointer,
    'This happens only once: if you repeat the call, it will run.',
    step,
  )
}

async function whatToRead(map: FeatureMap, file: string, pattern: string | undefined, signal?: AbortSignal): Promise<[string, string]> {
  // A search is for its pattern. The file types in a glob, and the escapes in a regular expression, are no topic.
  const topic = named(pattern?.replaceAll(/\\\w|\*\.\S*|[^\p{L}\p{N}_]/gu, ' ') ?? '')
  const matches = topic === '' ? [] : withoutRepeats((await rank(map, topic)).matches)
  if (matches.length > 0)
    return [`These sections match it: ${some(matches.slice(0, MAX_NAMED).map(describeMatch), MAX_NAMED)}.`, next({ topic })]

  const namings = file === '.' ? [] : await findNamings(map, file, signal)
  if (namings.length > 0) return [`These sections name it: ${some(namings.map(describeNaming), MAX_NAMED)}.`, next({ file })]
  return [
    `It has ${count(map.pages.length, 'page')}: ${some(
      map.pages.map(page => page.path),
      MAX_NAMED * 2,
    )}.`,
    next({}, 'for the index'),
  ]
}
