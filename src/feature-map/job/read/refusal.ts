/** The guard's one message. It names what to read, so that the interruption is already half an answer. */
import { relativePath } from '../../../core/files.ts'
import { clip, plural } from '../../../core/reply.ts'
import type { Lookup } from '../../shared/lookup.ts'
import { loadMap, type FeatureMap } from '../map/load.ts'
import { findNamings, holdsEverything } from '../map/paths.ts'
import { lines, named, some, type Request } from '../../shared/replies.ts'
import { next, pageNames } from './answer.ts'
import { describeNaming, topicOf } from './file.ts'
import { rank, withoutRepeats } from './ranking.ts'
import { describeMatch } from './topic.ts'

const MAX_NAMED = 4

export async function refusal({ place, args, limits }: Request<Lookup>, signal?: AbortSignal): Promise<string | undefined> {
  const map = await loadMap(place, signal)
  if (map.pages.length === 0) return undefined
  const target = relativePath(map.root, args.path) || '.'
  const [pointer, step] = await whatToRead(map, target, args.pattern, signal)
  const message = lines(
    `${args.tool} of "${named(target)}" was not run: read this project's feature map before its source.`,
    pointer,
    'This happens only once: if you repeat the call, it will run.',
    step,
  )
  return clip(message, limits.maxBytes)
}

/** A sentence that names sections or pages, and the call that reads them. */
type Pointer = [string, string]

async function whatToRead(map: FeatureMap, file: string, pattern: string | undefined, signal?: AbortSignal): Promise<Pointer> {
  // The file types in a glob, and the escapes in a regular expression, are no topic.
  const sought = pattern?.replaceAll(/\\\w|\*\.\S*|[^\p{L}\p{N}_]/gu, ' ') ?? ''
  const isNarrow = !holdsEverything(file)
  const pointer =
    (isNarrow && (await byFile(map, file, signal))) ||
    (await byTopic(map, named(sought))) ||
    (isNarrow && (await byTopic(map, topicOf(file))))
  return pointer || [`It has ${plural(map.pages.length, 'page')}: ${pageNames(map.pages, MAX_NAMED * 2)}.`, next({}, 'for the index')]
}

async function byFile(map: FeatureMap, file: string, signal?: AbortSignal): Promise<Pointer | undefined> {
  const namings = await findNamings(map, file, signal)
  return namings.length > 0 ? [`These sections name it: ${some(namings.map(describeNaming), MAX_NAMED)}.`, next({ file })] : undefined
}

async function byTopic(map: FeatureMap, topic: string): Promise<Pointer | undefined> {
  const matches = topic === '' ? [] : withoutRepeats((await rank(map, topic)).matches).slice(0, MAX_NAMED)
  return matches.length > 0
    ? [`The best matches for "${topic}": ${some(matches.map(describeMatch), MAX_NAMED)}.`, next({ topic })]
    : undefined
}
