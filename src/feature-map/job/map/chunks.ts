/** Where a long part can be divided without breaking a fence, a table, a list item or a container such as `<details>`. */
import type { Token } from 'markdown-it'
import { inlineText, parseBlocks } from '../../../core/markdown.ts'
import { byteLength } from '../../../core/reply.ts'
import { findContainers } from './containers.ts'
import { memoize } from './memoize.ts'
import { bytesOf, firstIndex, offsetOf, partsOf, type Page, type Part, type Range, type Section } from './page.ts'

const MAX_NAME_LENGTH = 60
const LEAD_IN = /^(\*\*|__)(?=\S)([^\n]{1,200}?)\1/
const INTRODUCTION = /^[^]{0,200}(?<!:)[:：][*_]*$/
/** Room for a heading that says a chunk is still to be named. */
const UNNAMED_HEADING_BYTES = 48

interface Cut {
  offset: number
  /** The author's own words for what starts here, as Markdown. */
  name: string | undefined
  isHeading?: boolean
}

type Body = Omit<Part, 'id' | 'title'>

/** Every place in a page where a heading could go. */
const findCuts = memoize((page: Page): Cut[] => {
  const document = parseBlocks(page.source)
  const { tokens } = document
  const cuts: Cut[] = []
  let previous: Token | undefined
  let leadsOn = false
  let itemNumber = 0
  for (const [position, token] of tokens.entries()) {
    if (!token.map || token.nesting < 0) continue
    const offset = offsetOf(document, token.map[0])
    if (token.level === 0) {
      // An indented block may be the body of what stands above it, as under MkDocs' `!!! note`.
      if (previous && !leadsOn && token.type !== 'code_block')
        cuts.push({ offset, name: leadIn(token, tokens[position + 1]), isHeading: token.type === 'heading_open' })
      itemNumber = Number(token.attrGet('start') ?? 1)
      previous = token
      leadsOn = introduces(token, tokens[position + 1])
    } else if (token.level === 1 && token.type === 'list_item_open' && previous?.type.endsWith('list_open')) {
      // In a list numbered 1, 1, 1, a cut would start the count again.
      const keepsItsNumber = previous.type === 'bullet_list_open' || Number(token.info) === itemNumber
      if (keepsItsNumber && token.map[0] !== previous.map?.[0]) cuts.push({ offset, name: undefined })
      itemNumber++
    }
  }
  return outside(findContainers(document), cuts)
})

function outside(containers: Range[], cuts: Cut[]): Cut[] {
  const pending = containers.toSorted((a, b) => b.start - a.start)
  let reach = -1
  return cuts.filter(({ offset }) => {
    while ((pending.at(-1)?.start ?? Infinity) < offset) reach = Math.max(reach, pending.pop()?.end ?? 0)
    return offset > reach
  })
}

/** The fewest cuts that leave each chunk of `part` within `maxBytes`, heading included. A block that is larger stays whole. */
function chooseCuts(page: Page, part: Body, maxBytes: number): Cut[] {
  if (bytesOf(page, part) <= maxBytes) return []
  const inside = cutsIn(page, part)
  const chosen: Cut[] = []
  let chunk = { start: part.start, headingBytes: 0 }
  for (const [position, cut] of inside.entries()) {
    const end = inside[position + 1]?.offset ?? part.end
    if (chunk.headingBytes + bytesOf(page, { start: chunk.start, end }) <= maxBytes) continue
    chosen.push(cut)
    chunk = { start: cut.offset, headingBytes: cut.name === undefined ? UNNAMED_HEADING_BYTES : byteLength(`### ${cut.name}\n\n`) }
  }
  return chosen
}

/** Where `###` headings would make every part of a section fit. Text that has no `##` above it is left to an author. */
export function cutsFor(page: Page, section: Section, maxBytes: number): Cut[] {
  return section.headed ? partsOf(section).flatMap(part => chooseCuts(page, part, maxBytes)) : []
}

/** A long part as passages that each fit: at its lesser headings, and between blocks where that is not enough. */
export function passagesOf(page: Page, part: Part, maxBytes: number): Range[] {
  const divide = (range: Range, cuts: Cut[]) => {
    const starts = [range.start, ...cuts.map(cut => cut.offset)]
    return starts.map((start, position) => ({ start, end: starts[position + 1] ?? range.end }))
  }
  const atHeadings = divide(
    part,
    cutsIn(page, part).filter(cut => cut.isHeading),
  )
  return atHeadings.flatMap(range =>
    divide(range, chooseCuts(page, { ...range, bodyStart: Math.max(range.start, part.bodyStart) }, maxBytes)),
  )
}

function cutsIn(page: Page, { bodyStart, end }: Body): Cut[] {
  const cuts = findCuts(page)
  const firstFrom = (offset: number) => firstIndex(cuts, cut => cut.offset >= offset)
  return cuts.slice(firstFrom(bodyStart + 1), firstFrom(end))
}

/** A heading, or a short paragraph that ends in a colon, stays with what follows it. */
function introduces(block: Token, inline: Token | undefined): boolean {
  return block.type === 'heading_open' || (block.type === 'paragraph_open' && INTRODUCTION.test(inline?.content ?? ''))
}

function leadIn(block: Token, inline: Token | undefined): string | undefined {
  const content = inline?.content ?? ''
  const words = block.type === 'heading_open' ? content : block.type === 'paragraph_open' ? LEAD_IN.exec(content)?.[2] : undefined
  const name = words?.replace(/[.:。：]$/, '').trim()
  return name && name.length <= MAX_NAME_LENGTH && inlineText(name) !== '' ? name : undefined
}
