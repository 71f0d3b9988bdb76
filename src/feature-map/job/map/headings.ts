/** The six headings that every page should have. */
import { memoize } from './memoize.ts'
import { slug, type Leaf, type Page, type Part } from './page.ts'

export const HEADINGS = ['What it does', 'Map', 'How & why', 'Config keys / UI', 'Tests that pin it', 'Related'] as const

export type StandardHeading = (typeof HEADINGS)[number]

const BY_KEY = new Map(HEADINGS.map(heading => [keyOf(heading), heading]))

/** Which of the six a section is, whatever its case, punctuation or numbering. */
export const standardHeading = memoize(({ title }: Part): StandardHeading | undefined => BY_KEY.get(keyOf(title)))

/** For each of `headings` in turn, the first of `leaves` that lies under it. */
export function leavesUnder(headings: StandardHeading[], leaves: Leaf[]): Leaf[] {
  return headings.flatMap(heading => leaves.find(leaf => standardHeading(leaf.section) === heading) ?? [])
}

export function missingHeadings(page: Page): StandardHeading[] {
  const present = new Set(page.sections.filter(section => section.headed).map(standardHeading))
  return HEADINGS.filter(heading => !present.has(heading))
}

function keyOf(title: string): string {
  return slug(title)
    .replace(/^[\d-]+/, '')
    .replace('-and-', '-')
    .replaceAll(/[^\p{L}\p{N}]/gu, '')
}
