/** Quotes chosen parts page by page, and names what else each page holds. */
import { byteLength, clip } from '../../../core/reply.ts'
import { passagesOf } from '../map/chunks.ts'
import { headingOf, isEmpty, leavesOf, pathOf, textOf, type Leaf, type Page, type Section } from '../map/page.ts'
import { named, paragraphs, size, some } from '../../shared/replies.ts'
import { compact, header, idOf } from './answer.ts'

const MAX_NAMED_SECTIONS = 12

interface Excerpts {
  text: string
  pages: string[]
  sections: string[]
  /** The parts that were given only in part. */
  cut: Leaf[]
  /** The other parts of the same pages. */
  rest: Leaf[]
}

/** A part over `maxBytes` gives way to its passage with the highest `worth`. */
export function excerpts(chosen: Leaf[], maxBytes: number, worth: (passage: string) => number): Excerpts {
  const cut: Leaf[] = []
  const byPage = Map.groupBy(chosen, leaf => leaf.page)

  function quote(leaf: Leaf): string {
    const { page, part } = leaf
    const text = compact(textOf(page, part))
    if (byteLength(text) <= maxBytes) return text

    // One table or fence is better given whole, within reason.
    const passages = passagesOf(page, part, maxBytes)
      .map(range => compact(textOf(page, range)))
      .flatMap(block => (byteLength(block) <= maxBytes * 2 ? block : inRunsOfLines(block, maxBytes)))
    const worths = passages.map(worth)
    const best = worths.indexOf(worths.reduce((a, b) => Math.max(a, b)))
    const passage = clip(passages[best] ?? '', maxBytes * 2)
    if (passage === text) return text
    cut.push(leaf)
    const heading = best > 0 && compact(textOf(page, headingOf(part)))
    return paragraphs(heading, passage, `[That is ${size(byteLength(passage))} of this section's ${size(byteLength(text))}.]`)
  }

  const unquoted = (page: Page) => leavesOf(page).filter(({ part }) => !isEmpty(page, part) && !chosen.some(leaf => leaf.part === part))
  const blocks = [...byPage].map(([page, leaves]) => {
    const inOrder = leaves.toSorted((a, b) => a.part.start - b.part.start)
    const quoted = inOrder.flatMap((leaf, position) => {
      const { section, part } = leaf
      const needsHeading = section.headed && part.start > section.start && section !== inOrder[position - 1]?.section
      return [needsHeading && `## ${named(section.title)}`, quote(leaf)]
    })
    const isBegun = (section: Section) => leaves.some(leaf => leaf.section === section)
    const others = [...new Set(unquoted(page).map(({ section }) => (isBegun(section) ? `more of ${section.id}` : section.id)))]
    return paragraphs(header(page), ...quoted, others.length > 0 && `Left out: ${some(others, MAX_NAMED_SECTIONS)}.`)
  })
  const pages = [...byPage.keys()]
  return { text: paragraphs(...blocks), pages: pages.map(pathOf), sections: chosen.map(idOf), cut, rest: pages.flatMap(unquoted) }
}

function inRunsOfLines(text: string, maxBytes: number): string[] {
  let bytes = 0
  const runs = Map.groupBy(text.split('\n'), line => Math.floor((bytes += byteLength(line) + 1) / maxBytes))
  return [...runs.values()].map(run => run.join('\n'))
}
