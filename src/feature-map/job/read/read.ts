/** The `feature_map` tool. */
import path from 'node:path'
import { loadMap, type FeatureMap } from '../map/load.ts'
import type { JobContext } from '../../../core/jobs/runner.ts'
import { INDEX_PATH } from '../../shared/locate.ts'
import { NO_MAP, paged, withShortLists, type Request } from '../../shared/replies.ts'
import { READ_TOOL } from '../../shared/names.ts'
import type { ReadArgs } from '../../tools.ts'
import type { Answer } from './answer.ts'
import { readFile } from './file.ts'
import { readIndex } from './index-view.ts'
import { readPage } from './page-view.ts'
import { readSkeleton, readTopic } from './topic.ts'

type ReadRequest = Request<ReadArgs> & { cwd: string }

export async function read(request: ReadRequest, { signal }: JobContext) {
  const { place } = request
  if (!place.hasMap) return { kind: 'absent', text: NO_MAP, root: place.root }
  const map = await loadMap(place, signal)
  const { body, ...facts } = await answer(map, request, signal)
  return {
    ...withShortLists(facts),
    ...paged(READ_TOOL, request, body),
    root: map.root,
    index: path.join(map.root, INDEX_PATH),
    pageCount: map.pages.length,
  }
}

function answer(map: FeatureMap, { args, limits, cwd }: ReadRequest, signal?: AbortSignal): Answer | Promise<Answer> {
  const { page, section, sub, file, topic } = args
  if (page) return readPage(map, page, args)
  if (section?.includes('.md#')) return readPage(map, section, { sub })
  if (file) return readFile(map, { file, cwd, limits }, signal)
  if (topic) return args.skeleton ? readSkeleton(map, topic, limits) : readTopic(map, topic, limits)
  if (section || sub) throw new Error(`${section ? 'section' : 'sub'} needs a page. Add "page", or search all pages with "topic".`)
  return readIndex(map)
}
