/** Quotes chosen parts page by page, and names what else each page holds. */
import type { MapSection } from '../../../core/display/cards.ts'
import { byteLength, clip } from '../../../core/reply.ts'
import { cleanName, paragraphs, formatSize, listNames } from '../../shared/replies.ts'
import { passagesOf } from '../map/chunks.ts'
import { headingOf, isEmpty, leavesOf, pathOf, textOf, type Leaf, type Page, type Range } from '../map/page.ts'
import { compact, header, idOf, type ReadContext } from './answer.ts'
import { markPages, type MarkedPage } from './marks.ts'

/** For the first page, and for those after it. */
const MAX_NAMED_SECTIONS = { first: 6, later: 1 }

export interface Choice extends Leaf {
  /** A larger part gives way to its best passage. */
  maxBytes: number
}

export type PassageScore = (passage: string, page: Page) => number

interface Excerpts {
  text: string
  card: MapSection[]
  pages: string[]
  sections: string[]
  /** The parts that were given only in part. */
  cut: Leaf[]
  /** The other parts of the same pages. */
  rest: Leaf[]
}

export async function excerpts({ map, signal }: ReadContext, chosen: Choice[], score: PassageScore): Promise<Excerpts> {
  const byPage = Map.groupBy(chosen, leaf => leaf.page)
  const result: Excerpts = { text: '', card: [], pages: [...byPage.keys()].map(pathOf), sections: chosen.map(idOf), cut: [], rest: [] }
  const blocks: string[] = []
  for (const marked of await markPages(map, [...byPage.keys()], signal)) {
    const { page } = marked
    const choices = (byPage.get(page) ?? []).toSorted((a, b) => a.part.start - b.part.start)
    const maxNamed = blocks.length === 0 ? MAX_NAMED_SECTIONS.first : MAX_NAMED_SECTIONS.later
    blocks.push(header(marked))
    for (const [position, choice] of choices.entries()) {
      const { section, part } = choice
      const range = bestRange(choice, score)
      if (section.headed && part.start > section.start && section !== choices[position - 1]?.section)
        blocks.push(`## ${cleanName(section.title)}`)
      blocks.push(range === part ? compact(marked.text(part)) : quotePassage(marked, choice, range))
      result.card.push(marked.card(range, part.title))
      if (range !== part) result.cut.push(choice)
    }
    const rest = leavesOf(page).filter(({ part }) => !isEmpty(page, part) && !choices.some(choice => choice.part === part))
    result.rest.push(...rest)
    blocks.push(describeRest(rest, choices, maxNamed))
  }
  // The best match is the one most worth reading in full.
  result.cut.sort((a, b) => result.sections.indexOf(idOf(a)) - result.sections.indexOf(idOf(b)))
  return { ...result, text: paragraphs(...blocks) }
}

function bestRange({ page, part, maxBytes }: Choice, score: PassageScore): Range {
  const bytesIn = (range: Range) => byteLength(compact(textOf(page, range)))
  if (bytesIn(part) <= maxBytes) return part
  // One table or fence is better given whole, within reason.
  const passages = passagesOf(page, part, maxBytes).flatMap(range =>
    bytesIn(range) <= maxBytes * 2 ? range : runsOfLines(page, range, maxBytes),
  )
  if (passages.length === 1 && bytesIn(part) <= maxBytes * 2) return part
  const scores = passages.map(range => score(textOf(page, range), page))
  return passages[scores.indexOf(scores.reduce((a, b) => Math.max(a, b)))] ?? part
}

function runsOfLines({ source }: Page, { start, end }: Range, maxBytes: number): Range[] {
  const runs: Range[] = []
  let [position, bytes] = [start, Infinity]
  for (const line of source.slice(start, end).split(/(?<=\n)/)) {
    const last = runs.at(-1)
    bytes += byteLength(line)
    if (last && bytes <= maxBytes) last.end += line.length
    else {
      runs.push({ start: position, end: position + line.length })
      bytes = byteLength(line)
    }
    position += line.length
  }
  return runs
}

function quotePassage(marked: MarkedPage, { page, part, maxBytes }: Choice, range: Range): string {
  const text = compact(textOf(page, range))
  const marks = byteLength(compact(marked.text(range))) - byteLength(text)
  const passage = clip(compact(marked.text(range)), maxBytes * 2 + marks)
  const heading = range.start > part.start && compact(marked.text(headingOf(part)))
  const whole = byteLength(compact(textOf(page, part)))
  return paragraphs(heading, passage, `[That is ${formatSize(byteLength(passage) - marks)} of this section's ${formatSize(whole)}.]`)
}

function describeRest(rest: Leaf[], quoted: Leaf[], maxNamed: number): string {
  const begun = new Set(quoted.map(leaf => leaf.section))
  const names = new Set(rest.map(({ section }) => (begun.has(section) ? `more of ${section.id}` : section.id)))
  return names.size > 0 ? `Left out: ${listNames([...names], maxNamed)}.` : ''
}
