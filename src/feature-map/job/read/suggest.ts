/** Finds the sections that the guard's refusal tells an agent to read. */
import type { JobContext } from '../../../core/jobs/runner.ts'
import { plural } from '../../../core/reply.ts'
import type { Lookup } from '../../shared/lookup.ts'
import { searchWords, targetName, type Suggestion } from '../../shared/refusal.ts'
import { listNames } from '../../shared/replies.ts'
import { loadMap, type FeatureMap } from '../map/load.ts'
import { isGenericFolder } from '../map/paths.ts'
import { rank, withoutRepeats } from '../search/rank.ts'
import { pageNames } from './answer.ts'
import { describeReference, topicOf } from './file.ts'
import { findReferences } from './references.ts'
import { describeMatch } from './topic.ts'

const MAX_NAMED = 4

/** Nothing if the map has no pages to offer. */
export async function findSuggestion(lookup: Lookup, { signal }: JobContext): Promise<Suggestion | undefined> {
  const map = await loadMap(lookup.location, signal)
  if (map.pages.length === 0) return undefined
  const file = targetName(lookup)
  const isNarrow = !isGenericFolder(file)
  const suggestion =
    (isNarrow && (await byFile(map, file, signal))) ||
    (await byTopic(map, searchWords(lookup))) ||
    (isNarrow && (await byTopic(map, topicOf(file))))
  return suggestion || { sentence: `It has ${plural(map.pages.length, 'page')}: ${pageNames(map.pages, MAX_NAMED * 2)}.`, args: {} }
}

async function byFile(map: FeatureMap, file: string, signal: AbortSignal): Promise<Suggestion | undefined> {
  const references = await findReferences(map, file, signal)
  if (references.length === 0) return undefined
  return { sentence: `These sections name it: ${listNames(references.map(describeReference), MAX_NAMED)}.`, args: { file } }
}

async function byTopic(map: FeatureMap, topic: string): Promise<Suggestion | undefined> {
  const matches = topic === '' ? [] : withoutRepeats((await rank(map, topic)).matches).slice(0, MAX_NAMED)
  if (matches.length === 0) return undefined
  return { sentence: `The best matches for "${topic}": ${listNames(matches.map(describeMatch), MAX_NAMED)}.`, args: { topic } }
}
