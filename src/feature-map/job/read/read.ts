/** The `feature_map` tool. */
import path from 'node:path'
import type { JobContext } from '../../../core/jobs/runner.ts'
import { INDEX_PATH } from '../../shared/locate.ts'
import { READ_TOOL } from '../../shared/names.ts'
import { NO_MAP, paged, withShortLists, type ToolRequest } from '../../shared/replies.ts'
import type { ReadArgs } from '../../tools.ts'
import { loadMap } from '../map/load.ts'
import type { Answer, ReadContext } from './answer.ts'
import { readFile } from './file.ts'
import { readIndex } from './index-view.ts'
import { readPage } from './page-view.ts'
import { readSkeleton, readTopic } from './topic.ts'

type ReadRequest = ToolRequest<ReadArgs> & { cwd: string }

export async function read(request: ReadRequest, { signal }: JobContext) {
  const { location } = request
  const map = await loadMap(location, signal)
  if (!location.hasMap && map.pages.length === 0) return { kind: 'absent', text: NO_MAP, root: location.root }
  const { body, card, ...facts } = await answer({ map, limits: request.limits, signal }, request)
  const reply = paged(READ_TOOL, request, body)
  // A reply that was cut is shown as the text that it is.
  const fitsCard = card !== undefined && reply.nextOffset === undefined && !request.args.offset
  return {
    ...withShortLists(facts),
    ...reply,
    ...(fitsCard && { card: { kind: 'map' as const, root: map.root, sections: card } }),
    root: map.root,
    index: path.join(map.root, INDEX_PATH),
    pageCount: map.pages.length,
  }
}

function answer(context: ReadContext, { args, cwd }: ReadRequest): Promise<Answer> {
  const { page, section, sub, file, topic } = args
  if (page) return readPage(context, page, args)
  if (section?.includes('.md#')) return readPage(context, section, { sub })
  if (file) return readFile(context, file, cwd)
  if (topic) return args.skeleton ? readSkeleton(context, topic) : readTopic(context, topic)
  if (section || sub) throw new Error(`${section ? 'section' : 'sub'} needs a page. Add "page", or search all pages with "topic".`)
  return readIndex(context)
}
