/** Finds a code fence whose closing line was forgotten. */
import type { Token } from 'markdown-it'
import { parseBlocks } from '../../../core/markdown.ts'
import { memoize } from './memoize.ts'
import type { Page } from './page.ts'

const HEADING = /^#{2,3} +\S.*/gm

export interface UnclosedFence {
  /** Counts from 1. */
  line: number
  /** The headings that it turns into code. */
  swallows: string[]
}

/** Such a fence runs to the end of the page, or to where a later block starts or ends. Only one that hides a heading is reported. */
export const findUnclosedFence = memoize((page: Page): UnclosedFence | undefined => {
  if (!/```|~~~/.test(page.source)) return undefined
  const fences = parseBlocks(page.source).tokens.filter(token => token.type === 'fence' && token.level === 0)
  const lastFaulty = fences.findLastIndex(fence => runsToTheEnd(fence) || holdsAnOpening(fence))
  // Every fence after the unclosed one pairs up wrongly, so the fault may lie before the one that shows it.
  const suspects = fences
    .slice(0, lastFaulty + 1)
    .filter((fence, position) => position === lastFaulty || !/^(?:md|markdown)/.test(fence.info))
  for (const { content, map } of suspects) {
    const swallows = content.match(HEADING)
    if (swallows && map) return { line: map[0] + 1, swallows: structuredClone([...swallows]) }
  }
  return undefined
})

/** A closed fence spans its content and two more lines. */
function runsToTheEnd({ content, map }: Token): boolean {
  const contentLines = content === '' ? 0 : content.replace(/\n$/, '').split('\n').length
  return map !== null && map[1] - map[0] < contentLines + 2
}

function holdsAnOpening({ content, markup }: Token): boolean {
  return content.split('\n').some(line => line.startsWith(markup))
}
