/** The `feature_map_init` tool. */
import type { JobContext } from '../../../core/jobs/runner.ts'
import { asData, formatCall } from '../../../core/reply.ts'
import { INDEX_PATH, MAP_FOLDER, type MapLocation } from '../../shared/locate.ts'
import { ADOPT_TOOL, CHECK_TOOL, INIT_TOOL } from '../../shared/names.ts'
import { filesCard, type Plan } from '../../shared/plan.ts'
import { lines, paged, paragraphs, type ToolRequest } from '../../shared/replies.ts'
import type { InitArgs } from '../../tools.ts'
import { loadMap } from '../map/load.ts'
import { describeKept, planWrites, readExisting, renderDocuments, type Document } from './documents.ts'
import { draftingAdvice } from './drafting.ts'

export async function init(request: ToolRequest<InitArgs>, { signal }: JobContext): Promise<Plan> {
  const { location, args } = request
  const map = await loadMap(location, signal)
  const documents = await renderDocuments(location, map, args)
  const kept = args.force ? [] : documents.filter(document => document.exists)
  const toWrite = documents.filter(document => !kept.includes(document))
  const facts = { root: location.root, skipped: kept.map(document => document.name) }
  const guide = (location.hasMap || documents.some(({ id }) => id === 'feature-map')) && draftingAdvice(map)

  if (!args.write) {
    const step = `next: ${formatCall(INIT_TOOL, { ...args, offset: undefined, write: true })}`
    const body = paragraphs(
      'Nothing is written yet. The documents:',
      ...documents.map(document => preview(document, args.force)),
      guide,
      step,
    )
    const texts = documents.map(({ name, content }) => ({ name, content }))
    const names = toWrite.map(({ name }) => name)
    return { value: { ...facts, documents: texts, card: filesCard(location.root, names), ...paged(INIT_TOOL, request, body) } }
  }

  return {
    value: { ...facts, text: lines(describeKept(facts.skipped), await pointerAdvice(location, kept)) },
    writes: {
      ...(await planWrites(location, toWrite)),
      onSuccess: lines(
        guide,
        `next: ${formatCall(CHECK_TOOL, { root: args.root })}${map.pages.length === 0 ? ' once the pages are written' : ''}`,
      ),
      more: `next: ${formatCall(ADOPT_TOOL, { root: args.root })} lists what is left`,
    },
  }
}

function preview({ name, content, exists }: Document, force = false): string {
  const fate = !exists ? '' : force ? ' (exists, and would be replaced)' : ' (exists, and would be kept)'
  return `===== ${name}${fate} =====\n${asData(content.trimEnd())}`
}

/** An `AGENTS.md` that was there first, such as one from `/agentinit`, needs only a pointer to the map. */
async function pointerAdvice(location: MapLocation, kept: Document[]): Promise<string | false> {
  const agents = kept.find(({ id }) => id === 'agents')
  const text = agents && (await readExisting(location, agents))
  const lacksPointer = typeof text === 'string' && !text.includes(MAP_FOLDER)
  return lacksPointer && `Add this line to AGENTS.md: Before you search the source, read the feature map in \`${INDEX_PATH}\`.`
}
