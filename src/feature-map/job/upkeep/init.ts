/** The `feature_map_init` tool. */
import type { JobContext } from '../../../core/jobs/runner.ts'
import { asData, formatCall } from '../../../core/reply.ts'
import { INDEX_PATH, MAP_FOLDER, type Place } from '../../shared/locate.ts'
import { ADOPT_TOOL, CHECK_TOOL, INIT_TOOL } from '../../shared/names.ts'
import { filesCard, type Plan } from '../../shared/plan.ts'
import { lines, paged, paragraphs, type Request } from '../../shared/replies.ts'
import type { InitArgs } from '../../tools.ts'
import { loadMap } from '../map/load.ts'
import { describeKept, planWrites, readExisting, renderDocuments, type Document } from './documents.ts'
import { draftingAdvice } from './drafting.ts'

export async function init(request: Request<InitArgs>, { signal }: JobContext): Promise<Plan> {
  const { place, args } = request
  const map = await loadMap(place, signal)
  const documents = await renderDocuments(place, map, args)
  const kept = args.force ? [] : documents.filter(document => document.exists)
  const toWrite = documents.filter(document => !kept.includes(document))
  const facts = { root: place.root, skipped: kept.map(document => document.name) }
  const guide = (place.hasMap || documents.some(({ id }) => id === 'feature-map')) && draftingAdvice(map)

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
    return { value: { ...facts, documents: texts, card: filesCard(place.root, names), ...paged(INIT_TOOL, request, body) } }
  }

  return {
    value: { ...facts, text: lines(describeKept(facts.skipped), await pointerAdvice(place, kept)) },
    writes: {
      ...(await planWrites(place, toWrite)),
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
async function pointerAdvice(place: Place, kept: Document[]): Promise<string | false> {
  const agents = kept.find(({ id }) => id === 'agents')
  const text = agents && (await readExisting(place, agents))
  const lacksPointer = typeof text === 'string' && !text.includes(MAP_FOLDER)
  return lacksPointer && `Add this line to AGENTS.md: Before you search the source, read the feature map in \`${INDEX_PATH}\`.`
}
