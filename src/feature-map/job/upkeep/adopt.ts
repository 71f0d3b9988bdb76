/** The `feature_map_adopt` tool. */
import path from 'node:path'
import { staysInside } from '../../../core/files.ts'
import type { JobContext } from '../../../core/jobs/runner.ts'
import { asData, byteLength, formatCall, plural } from '../../../core/reply.ts'
import { INDEX_PATH, MAP_FOLDER, type MapLocation } from '../../shared/locate.ts'
import { ADOPT_TOOL, INIT_TOOL, REGEN_TOOL } from '../../shared/names.ts'
import type { Plan } from '../../shared/plan.ts'
import { lines, bulletList, cleanName, paged, paragraphs, type ToolRequest } from '../../shared/replies.ts'
import type { AdoptArgs } from '../../tools.ts'
import { missingHeadings } from '../map/headings.ts'
import { describeUnreadable, loadMap, type FeatureMap } from '../map/load.ts'
import { parsePage, slug, textOf, type Page } from '../map/page.ts'
import { findUnlisted, isSubIndex, linkedPages } from '../map/rows.ts'
import { scanFolder } from '../map/scan.ts'
import { describeKept, planWrites, readExisting, renderDocuments, type Document } from './documents.ts'
import { draftingAdvice } from './drafting.ts'
import { describeBrokenRow, describeOversized, findBrokenRows, findOversized } from './findings.ts'
import { withReconciled } from './reconcile.ts'
import { describeHeadings } from './reshape.ts'

const MAX_ITEMS_UNFOCUSED = 10
const MAX_BLOCK_BYTES_UNFOCUSED = 1500
const DERIVED = '[deterministic]'
const AUTHORED = '[judgment]'

interface Item {
  tag: typeof DERIVED | typeof AUTHORED
  text: string
}

const derived = (text: string): Item => ({ tag: DERIVED, text })
const authored = (text: string): Item => ({ tag: AUTHORED, text })

interface Findings {
  focus: NonNullable<AdoptArgs['focus']>
  title: string
  items: Item[]
  /** Text for the author to paste. */
  blocks?: string
}

export async function adopt(request: ToolRequest<AdoptArgs>, { signal }: JobContext): Promise<Plan> {
  const { location, args, limits } = request
  const map = await loadMap(location, signal)
  const documents = await renderDocuments(location, map, { only: ['agents', 'feature-map'] })
  const outside = await documentsOutside(location)
  const skipped = documents.filter(document => document.exists).map(document => document.name)
  const call = (tool: string, more: object) => formatCall(tool, { root: args.root, ...more })
  const advice = draftingAdvice(map)
  if (map.pages.length + map.unreadable.length + outside.length + skipped.length === 0) {
    const text = lines(
      'This project has no docs and no AGENTS.md, so there is nothing to adopt.',
      advice,
      `next: ${call(INIT_TOOL, { write: true })}`,
    )
    return { value: { text, root: location.root, summary: {}, skipped } }
  }

  const findings: Findings[] = [
    { focus: 'index', title: 'Index', items: await indexItems(location, map) },
    { focus: 'pages', title: 'Pages', items: pageItems(map) },
    { focus: 'sizes', title: 'Sections', items: sizeItems(map, limits.maxSectionBytes) },
    { focus: 'agents', title: 'AGENTS.md', ...(await agentsItems(location, documents)) },
    {
      focus: 'candidates',
      title: 'Other documents, which may stay as they are',
      items: outside.map(name => authored(`${cleanName(name)}: could become a page`)),
    },
  ]
  const facts = { root: location.root, summary: Object.fromEntries(findings.map(({ focus, items }) => [focus, items.length])), skipped }
  // An index with no pages would only send agents to an empty map.
  const toCreate = documents.filter(({ id, exists }) => id === 'feature-map' && !exists && map.pages.length > 0)
  const startByHand =
    !location.hasMap &&
    map.pages.length === 0 &&
    `next: ${call(INIT_TOOL, { write: true, only: ['feature-map'] })} only if you write them yourself`
  if (args.apply) {
    const more = `next: ${call(ADOPT_TOOL, {})} lists what is left`
    const writes = { ...(await planWrites(location, toCreate)), onSuccess: lines(advice, startByHand || more), more }
    return { value: { ...facts, text: describeKept(skipped) }, writes }
  }

  const focused = findings.find(({ focus }) => focus === args.focus)
  const parts = focused ? [describeInFull(focused)] : findings.map(part => describeBriefly(part, call(ADOPT_TOOL, { focus: part.focus })))
  const canRegen = findings.some(({ items }) => items.some(item => item.tag === DERIVED))
  const step =
    toCreate.length > 0
      ? `next: ${call(ADOPT_TOOL, { apply: true })} creates ${INDEX_PATH}`
      : startByHand || (canRegen && `next: ${call(REGEN_TOOL, {})} plans the deterministic items`)
  const itemCount = findings.flatMap(({ items }) => items).length - outside.length
  const legend = `Plan of ${plural(itemCount, 'item')}; nothing is written yet.\n${DERIVED} follows from the files; ${AUTHORED} needs an author.`
  return { value: { ...facts, ...paged(ADOPT_TOOL, request, paragraphs(legend, ...parts, lines(advice, step))) } }
}

function describeInFull({ title, items, blocks }: Findings): string {
  const tagged = items.map(({ tag, text }) => `${tag} ${text}`)
  return paragraphs(
    bulletList(`${title}:`, tagged) || `${title}: nothing to do.`,
    blocks && `Text to paste into it:\n\n${asData(blocks).replaceAll(/^(?=.)/gm, '    ')}`,
  )
}

function describeBriefly(findings: Findings, inFull: string): string {
  const { items, blocks = '' } = findings
  const hidden = items.length - MAX_ITEMS_UNFOCUSED
  const blocksFit = byteLength(blocks) < MAX_BLOCK_BYTES_UNFOCUSED
  return lines(
    describeInFull({ ...findings, items: items.slice(0, MAX_ITEMS_UNFOCUSED), blocks: blocksFit ? blocks : '' }),
    hidden > 0 && `- and ${hidden} more: ${inFull}`,
    !blocksFit && `- their text: ${inFull}`,
  )
}

async function indexItems({ hasMap }: MapLocation, map: FeatureMap): Promise<Item[]> {
  if (!hasMap && map.pages.length === 0) return [authored(`draft the first pages; ${INDEX_PATH} comes with them`)]
  if (!hasMap) return [derived(`create ${INDEX_PATH}, with ${plural(map.pages.length, 'row')}`)]
  if (!map.index) return [authored(`${INDEX_PATH} cannot be read`)]
  const stillBroken = new Set((await findBrokenRows(withReconciled(map, map.index))).map(row => row.target))
  return [
    ...findUnlisted(map).map(page => derived(`add a row for ${cleanName(page.path)}`)),
    ...(await findBrokenRows(map)).map(row => (stillBroken.has(row.target) ? authored : derived)(describeBrokenRow(row))),
  ]
}

function pageItems(map: FeatureMap): Item[] {
  const rows = linkedPages(map)
  const itemsOf = (page: Page) => {
    const fromRow = page.status.trigger === undefined && Boolean(rows.get(page.path)?.trigger)
    const additions = [
      !page.titled && 'a title',
      describeHeadings(missingHeadings(page)),
      fromRow && 'the "Read when:" trigger from its row',
    ].filter(Boolean)
    return [
      additions.length > 0 && derived(`${cleanName(page.path)}: add ${additions.join(', ')}`),
      !page.status.trigger && !fromRow && authored(`${cleanName(page.path)}: write a "Read when:" trigger`),
    ].filter(item => item !== false)
  }
  const unread = map.unreadable.map(file => authored(cleanName(describeUnreadable(file))))
  return [...unread, ...map.pages.filter(page => !isSubIndex(page)).flatMap(itemsOf)]
}

function sizeItems(map: FeatureMap, maxSectionBytes: number): Item[] {
  const undivided = findOversized(map, maxSectionBytes).filter(section => !section.addressable)
  return undivided.map(section =>
    (section.divisible ? derived : authored)(`divide ${cleanName(section.page)} ${describeOversized(section)}`),
  )
}

/** The blocks of our template that the project's own `AGENTS.md` lacks, and their text. */
async function agentsItems(location: MapLocation, documents: Document[]): Promise<Pick<Findings, 'items' | 'blocks'>> {
  const document = documents.find(({ id }) => id === 'agents')
  if (!document?.exists) return { items: [authored(`write an AGENTS.md that points at ${INDEX_PATH}`)] }
  const text = await readExisting(location, document)
  if (typeof text !== 'string') return { items: [authored(`AGENTS.md was not read: ${text.reason}`)] }

  const headings = parsePage(document.name, text)
    .sections.flatMap(section => [section, ...section.subs])
    .map(part => slug(part.title))
  const template = parsePage(document.name, document.content)
  const missing = template.sections.filter(block => block.headed && !headings.some(heading => heading.includes(block.id)))
  return {
    items: missing.map(block => authored(`add the block "${block.title}"`)),
    blocks: paragraphs(...missing.map(block => textOf(template, block))),
  }
}

/** The Markdown files under `docs/` that are no part of the map or of the workflow. */
async function documentsOutside({ root, boundary }: MapLocation): Promise<string[]> {
  const docs = path.join(root, 'docs')
  if (!(await staysInside(boundary, docs))) return []
  const names = scanFolder(docs, boundary).files.map(file => `docs/${file.path}`)
  return names.filter(name => !name.startsWith(`${MAP_FOLDER}/`) && name !== 'docs/SPEC.md')
}
