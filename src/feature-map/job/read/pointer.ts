/** What the guard tells an agent to read, so that the interruption is already half an answer. */
import type { JobContext } from '../../../core/jobs/runner.ts'
import { plural } from '../../../core/reply.ts'
import type { Lookup } from '../../shared/lookup.ts'
import { soughtWords, targetName, type Pointer } from '../../shared/refusal.ts'
import { some } from '../../shared/replies.ts'
import { loadMap, type FeatureMap } from '../map/load.ts'
import { holdsEverything } from '../map/paths.ts'
import { rank, withoutRepeats } from '../search/rank.ts'
import { pageNames } from './answer.ts'
import { describeNaming, topicOf } from './file.ts'
import { findNamings } from './namings.ts'
import { describeMatch } from './topic.ts'

const MAX_NAMED = 4

/** Nothing if the map has no pages to offer. */
export async function findPointer(lookup: Lookup, { signal }: JobContext): Promise<Pointer | undefined> {
  const map = await loadMap(lookup.place, signal)
  if (map.pages.length === 0) return undefined
  const file = targetName(lookup)
  const isNarrow = !holdsEverything(file)
  const pointer =
    (isNarrow && (await byFile(map, file, signal))) ||
    (await byTopic(map, soughtWords(lookup))) ||
    (isNarrow && (await byTopic(map, topicOf(file))))
  return pointer || { sentence: `It has ${plural(map.pages.length, 'page')}: ${pageNames(map.pages, MAX_NAMED * 2)}.`, args: {} }
}

async function byFile(map: FeatureMap, file: string, signal: AbortSignal): Promise<Pointer | undefined> {
  const namings = await findNamings(map, file, signal)
  if (namings.length === 0) return undefined
  return { sentence: `These sections name it: ${some(namings.map(describeNaming), MAX_NAMED)}.`, args: { file } }
}

async function byTopic(map: FeatureMap, topic: string): Promise<Pointer | undefined> {
  const matches = topic === '' ? [] : withoutRepeats((await rank(map, topic)).matches).slice(0, MAX_NAMED)
  if (matches.length === 0) return undefined
  return { sentence: `The best matches for "${topic}": ${some(matches.map(describeMatch), MAX_NAMED)}.`, args: { topic } }
}
