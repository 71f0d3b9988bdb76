/** The edits that bring one page into shape. All of them insert; none removes or moves. */
import { oneLine, plural } from '../../../core/reply.ts'
import { cleanName } from '../../shared/replies.ts'
import { cutsFor } from '../map/chunks.ts'
import { HEADINGS, missingHeadings, standardHeading } from '../map/headings.ts'
import { frontMatterField, type Page } from '../map/page.ts'
import { isSubIndex } from '../map/rows.ts'
import { escapeMarkdown, type Rewrite } from './edits.ts'

export const UNFILLED_TRIGGER = '<!-- when to read this page -->'
const UNFILLED_STATE = '<!-- planned, in progress or shipped -->'
const UNFILLED_SECTION = '<!-- to be written -->'

/** `trigger` is what the index says of the page, if anything. */
export function reshapePage(page: Page, trigger: string, maxSectionBytes: number): Rewrite {
  const rewrite: Rewrite = { edits: [], changes: [], splits: 0, placeholders: 0 }
  if (!page.titled) {
    rewrite.edits.push({ offset: page.titleEnd, text: `# ${escapeMarkdown(page.title) || 'Untitled'}`, as: 'block' })
    rewrite.changes.push('add a title')
  }
  if (isSubIndex(page)) return rewrite
  addStatus(rewrite, page, trigger)
  divideSections(rewrite, page, maxSectionBytes)
  addHeadings(rewrite, page)
  return rewrite
}

function addStatus({ edits, changes }: Rewrite, page: Page, fromIndex: string): void {
  const { state, trigger, blocks } = page.status
  const known = (text: string | undefined) => escapeMarkdown(oneLine(text ?? '', 300))
  // Nothing here knows that a feature has shipped, so nothing says so.
  const missing = [
    state === undefined && `Status: ${known(frontMatterField(page.frontMatter, 'status')) || UNFILLED_STATE}`,
    trigger === undefined && `Read when: ${known(fromIndex) || UNFILLED_TRIGGER}`,
  ].filter(Boolean)
  if (missing.length === 0) return
  edits.push({ offset: Math.max(page.titleEnd, state === undefined ? 0 : (blocks[0]?.end ?? 0)), text: missing.join(' · '), as: 'block' })
  changes.push(`add ${state !== undefined ? '"Read when:"' : trigger !== undefined ? '"Status:"' : 'the status line'}`)
}

function divideSections(rewrite: Rewrite, page: Page, maxBytes: number): void {
  for (const section of page.sections) {
    const cuts = cutsFor(page, section, maxBytes)
    if (cuts.length === 0) continue
    for (const [position, { offset, name }] of cuts.entries()) {
      rewrite.edits.push({ offset, text: `### ${name ?? `<!-- chunk ${position + 1}/${cuts.length}: name this -->`}`, as: 'block' })
    }
    const unnamed = cuts.filter(cut => cut.name === undefined).length
    rewrite.changes.push(
      `divide "${cleanName(section.title)}" with ${plural(cuts.length, '### heading')}${unnamed > 0 ? ` (${unnamed} to be named)` : ''}`,
    )
    rewrite.splits++
    rewrite.placeholders += unnamed
  }
}

/** Each goes before the first section that should follow it, so no text comes under a new heading. */
function addHeadings({ edits, changes }: Rewrite, page: Page): void {
  const missing = missingHeadings(page)
  for (const heading of missing) {
    const later: readonly (string | undefined)[] = HEADINGS.slice(HEADINGS.indexOf(heading) + 1)
    const following = page.sections.find(section => section.headed && later.includes(standardHeading(section)))
    edits.push({ offset: following?.start ?? page.source.length, text: `## ${heading}\n\n${UNFILLED_SECTION}`, as: 'block' })
  }
  if (missing.length > 0) changes.push(`add ${describeHeadings(missing)}`)
}

export function describeHeadings(headings: string[]): string {
  return headings.length === HEADINGS.length ? 'all six headings' : headings.map(heading => `"${heading}"`).join(', ')
}
