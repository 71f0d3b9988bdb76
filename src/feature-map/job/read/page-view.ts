/** The reads that name a page: its shape, all of it, one section or one `###` part. */
import { nearestName } from '../../../core/nearest.ts'
import { asData, plural } from '../../../core/reply.ts'
import { lines, bulletList, cleanName, paragraphs, formatSize, listNames } from '../../shared/replies.ts'
import type { ReadArgs } from '../../tools.ts'
import { filesOf, type FeatureMap } from '../map/load.ts'
import {
  bodyOf,
  bytesOf,
  headingOf,
  isEmpty,
  leavesOf,
  nameOf,
  pathOf,
  type Leaf,
  type Page,
  type Range,
  type Section,
} from '../map/page.ts'
import {
  argsFor,
  header,
  idOf,
  nextLine,
  outline,
  outlineCard,
  pageNames,
  sectionsOf,
  shortId,
  type Answer,
  type Level,
  type ReadContext,
} from './answer.ts'
import { markOne, type MarkedPage } from './marks.ts'
import { selectPages, selectParts } from './select.ts'

const MAX_CHOICES = 40
/** Text above a section's first `###` comes with each part only if it is this short. */
const SHORT_PREAMBLE_BYTES = 300

export async function readPage({ map, signal }: ReadContext, given: string, args: ReadArgs): Promise<Answer> {
  const files = [...filesOf(map), ...map.unreadable]
  const [name = '', idSection, idSub] = splitId(given, files)
  const matches = selectPages(files, name)
  const [page] = matches
  if (!page) return missingPage(map, name)
  const [section, sub] = [args.section || idSection, args.sub || idSub]
  if (matches.length > 1)
    return ambiguous(
      'page',
      name,
      matches.map(match => match.path),
      { page: page.path, section, sub, full: args.full },
    )
  if ('cause' in page) throw new Error(`${cleanName(pathOf(page))} ${cleanName(page.cause)}.`)

  return { ...readWithin(await markOne(map, page, signal), { full: args.full, section, sub }), page: pathOf(page) }
}

function readWithin(marked: MarkedPage, { full, section, sub }: ReadArgs): Answer {
  if (full) return readWhole(marked)
  if (section) return readSection(marked, section, sub)
  return sub ? readSub(marked, sub) : readOutline(marked)
}

/** `auth.md#map` or `auth#map` as a page and its parts. A page's own name may hold a `#` too. */
function splitId(id: string, files: { path: string }[]): string[] {
  if (/\.md#/i.test(id)) return id.split(/(?<=\.md(?:#.*)?)#/i)
  return files.some(({ path }) => path.toLowerCase().includes(id.toLowerCase())) ? [id] : id.split('#')
}

function readWhole({ page, warning, text, card }: MarkedPage): Answer {
  const all = asData(text({ start: 0, end: page.source.length }))
  const body = paragraphs(lines(`${cleanName(pathOf(page))}, in full:`, warning), all)
  return { kind: 'page', body, card: [card(bodyOf(page))], sections: sectionsOf(page).map(idOf), omitted: [] }
}

function readOutline(marked: MarkedPage): Answer {
  const { page } = marked
  const ending = nextSection(page, `or another; "full":true gives all ${formatSize(bytesOf(page, bodyOf(page)))}`)
  const body = lines(header(marked), `${plural(page.sections.length, 'section')}, text left out:`, outline(page), ending)
  return { kind: 'skeleton', body, card: [outlineCard(marked)], omitted: sectionsOf(page).map(idOf) }
}

function readSection(marked: MarkedPage, name: string, sub: string | undefined): Answer {
  const { page } = marked
  const matches = selectParts(sectionsOf(page), name)
  const [leaf] = matches
  if (!leaf) {
    const asSub = readSub(marked, name)
    return asSub.kind === 'missing-subsection' ? missingPart('section', page, name) : asSub
  }
  if (matches.length > 1) return ambiguous('section', name, matches.map(shortId), argsFor(leaf))
  if (sub) return readSub(marked, sub, leaf.section)
  return quote(marked, leaf, [], sectionsOf(page))
}

function readSub(marked: MarkedPage, name: string, within?: Section): Answer {
  const { page } = marked
  const subs = leavesOf(page).filter(({ section, part }) => part !== section && section === (within ?? section))
  const matches = selectParts(subs, name)
  const [leaf] = matches
  if (!leaf) return missingPart('subsection', page, name, within)
  if (matches.length > 1) return ambiguous('subsection', name, matches.map(shortId), argsFor(leaf))

  const { section, part } = leaf
  const lead = section.subs.find(sub => sub !== part && sub.start === section.start && bytesOf(page, sub) <= SHORT_PREAMBLE_BYTES)
  const above = part.start > section.start ? [lead ?? headingOf(section)] : []
  const siblings = subs.filter(other => other.section === section && other.part !== lead)
  return quote(marked, leaf, above, siblings)
}

function quote(marked: MarkedPage, leaf: Leaf, above: Range[], siblings: Leaf[]): Answer {
  const kind = leaf.part === leaf.section ? 'section' : 'subsection'
  const text = paragraphs(...[...above, leaf.part].map(marked.text))
  const others = siblings.filter(({ page, part }) => part !== leaf.part && !isEmpty(page, part))
  const following = others.find(({ part }) => part.start > leaf.part.start) ?? others[0]
  const names = listNames(
    others.map(({ part }) => part.id),
    MAX_CHOICES,
  )
  const ending = following
    ? lines(`Left out${kind === 'subsection' ? ' of this section' : ''}: ${names}.`, nextLine(argsFor(following)))
    : kind === 'subsection' && nextLine({ page: leaf.page.path }, 'for the rest of the page')
  return {
    kind,
    body: paragraphs(header(marked), asData(text), ending),
    card: [marked.card(leaf.part, leaf.part.title)],
    section: idOf(leaf),
    sections: [idOf(leaf)],
    omitted: others.map(idOf),
  }
}

function nextSection(page: Page, gives: string): string | undefined {
  const first = page.sections.find(section => !isEmpty(page, section))
  return first && nextLine({ page: page.path, section: first.id }, gives)
}

function missingPage({ pages }: FeatureMap, name: string): Answer {
  const nearest = nearestName(
    nameOf(name),
    pages.map(page => nameOf(page.path)),
  )
  const body = lines(
    `No page matches "${cleanName(name)}".`,
    pages.length > 0 ? `Pages: ${pageNames(pages, MAX_CHOICES)}.` : 'The map has no pages yet.',
    pages.length > 0 &&
      (nearest === undefined ? nextLine({ topic: cleanName(name) }, 'to search their text') : nextLine({ page: nearest })),
  )
  return { kind: 'missing-page', body, pages: pages.map(pathOf) }
}

function missingPart(level: Level, page: Page, name: string, within?: Section): Answer {
  const where = cleanName(pathOf(page)) + (within ? `#${cleanName(within.id)}` : '')
  const body = lines(`No ${level} of ${where} matches "${cleanName(name)}". The page has:`, outline(page), nextSection(page, 'or another'))
  return { kind: `missing-${level}`, body, omitted: leavesOf(page).map(idOf) }
}

function ambiguous(level: Level, name: string, choices: string[], first: ReadArgs): Answer {
  const body = lines(
    bulletList(`"${cleanName(name)}" matches ${plural(choices.length, level)}:`, choices.map(cleanName)),
    nextLine(first, 'or another'),
  )
  const ids = choices.map(path => pathOf({ path }))
  return { kind: `ambiguous-${level}`, body, matched: choices.length, ...(level === 'page' ? { pages: ids } : { omitted: ids }) }
}
