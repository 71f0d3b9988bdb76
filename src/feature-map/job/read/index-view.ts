/** The read with no arguments. */
import { plural } from '../../../core/reply.ts'
import { INDEX_PATH } from '../../shared/locate.ts'
import { DRAFT_COMMAND } from '../../shared/names.ts'
import { lines, bulletList, cleanName, paragraphs } from '../../shared/replies.ts'
import { describeMissingIndex } from '../map/load.ts'
import { bodyOf, pathOf, type Page, type Range } from '../map/page.ts'
import { findUnlisted, rowsOf } from '../map/rows.ts'
import { compact, nextLine, notRead, type Answer, type ReadContext } from './answer.ts'
import { markOne } from './marks.ts'

const MANY_PAGES = 60

export async function readIndex({ map, signal }: ReadContext): Promise<Answer> {
  const { index, pages } = map
  const marked = index && (await markOne(map, index, signal))
  const ranges = index ? withoutTemplate(index) : []
  const template = index && templateOf(index)
  const [first] = pages
  const ending = first
    ? lines(
        `Left out: the pages' text${template ? `, and the page template (page "README", section "${template.id}")` : ''}.`,
        nextLine({ page: first.path }, 'or any other page, for its sections; or {"topic":"…"} to search them all'),
      )
    : lines(
        `The map has no pages yet, so go to the source. The user can draft them with ${DRAFT_COMMAND}.`,
        template && nextLine({ page: 'README', section: template.id }, 'to write one'),
      )
  const hint = pages.length > MANY_PAGES ? ' (a "topic" finds one in fewer words)' : ''
  const body = paragraphs(
    index ? `${INDEX_PATH}, the index of ${plural(pages.length, 'page')}${hint}:` : describeMissingIndex(map),
    marked?.warning,
    marked && compact(paragraphs(...ranges.map(marked.text))),
    bulletList(
      index ? 'Pages that the index does not link:' : 'Pages:',
      findUnlisted(map).map(page => `${cleanName(page.path)}: ${cleanName(page.title)}`),
    ),
    notRead(map),
    ending,
  )
  const card = marked ? ranges.map(range => marked.card(range)) : []
  return { kind: 'index', body, card, pages: pages.map(pathOf), rows: index ? rowsOf(index).rows.length : 0 }
}

function templateOf(index: Page) {
  return index.sections.find(section => /^(?:doc|page)-template$/.test(section.id))
}

function withoutTemplate(index: Page): Range[] {
  const { start, end } = bodyOf(index)
  const template = templateOf(index) ?? { start: end, end }
  const ranges = [
    { start, end: template.start },
    { start: template.end, end },
  ]
  return ranges.filter(range => range.end > range.start)
}
