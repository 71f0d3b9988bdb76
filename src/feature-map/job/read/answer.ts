/** What a read returns, and the pieces that its kinds share. */
import type { MapSection } from '../../../core/display/cards.ts'
import { parseBlocks, sliceLines } from '../../../core/markdown.ts'
import { asData, formatCall, oneLine } from '../../../core/reply.ts'
import type { Limits } from '../../shared/limits.ts'
import { READ_TOOL } from '../../shared/names.ts'
import { lines, cleanName, formatSize, listNames } from '../../shared/replies.ts'
import type { ReadArgs } from '../../tools.ts'
import { leavesUnder } from '../map/headings.ts'
import { describeUnreadable, type FeatureMap } from '../map/load.ts'
import { bytesOf, isEmpty, pathOf, type Leaf, type Page, type Part } from '../map/page.ts'
import { formatStatus, MAX_STATUS_BYTES } from '../map/status.ts'
import type { MarkedPage } from './marks.ts'

/** What every kind of read works with. */
export interface ReadContext {
  map: FeatureMap
  limits: Limits
  signal: AbortSignal
}

export type Level = 'page' | 'section' | 'subsection'

export interface Answer {
  kind: Level | `${'missing' | 'ambiguous'}-${Level}` | 'index' | 'sections' | 'skeleton' | 'file' | `no-${'topic' | 'file'}-match`
  /** The whole reply, before it is cut to the budget. */
  body: string
  /** The same for the browser. Empty for a miss, and absent where the text says it better. */
  card?: MapSection[]
  page?: string
  section?: string
  pages?: string[]
  /** The ids of what is quoted. */
  sections?: string[]
  /** The ids of what is only named. */
  omitted?: string[]
  matched?: number
  rows?: number
  /** Whether the best match holds too little of the topic to be trusted. */
  uncertain?: boolean
}

/** Such as `auth.md#how-why#tokens`, which the `page` argument accepts. */
export function shortId({ page, section, part }: Leaf): string {
  return `${page.path}#${section.id}${part === section ? '' : `#${part.id}`}`
}

export function idOf(leaf: Leaf): string {
  return pathOf({ path: shortId(leaf) })
}

export function sectionsOf(page: Page): Leaf[] {
  return page.sections.map(section => ({ page, section, part: section }))
}

export function nextLine(args: ReadArgs, gives?: string): string {
  return `next: ${formatCall(READ_TOOL, args)}${gives ? ` ${gives}` : ''}`
}

export function argsFor({ page, section, part }: Leaf): ReadArgs {
  return { page: page.path, section: section.id, ...(part !== section && { sub: part.id }) }
}

/** The `next:` line after a quote. It offers `wanted`, else an unquoted "How & why" or tests section of `rest`, else a whole page. */
export function nextAfterQuote(wanted: Leaf | undefined, rest: Leaf[], otherPage?: Page): string | undefined {
  if (wanted) return nextLine(argsFor(wanted))
  const unquoted = new Set(rest.map(leaf => leaf.part))
  const useful = leavesUnder(['How & why', 'Tests that pin it'], rest).find(({ page, section }) =>
    section.subs.every(sub => isEmpty(page, sub) || unquoted.has(sub)),
  )
  if (useful) return nextLine({ page: useful.page.path, section: useful.section.id })
  const page = rest[0]?.page
  return page ? nextLine({ page: page.path, full: true }) : otherPage && nextLine({ page: otherPage.path })
}

export function header({ page, warning }: MarkedPage): string {
  return lines(
    `# ${cleanName(page.title)} (${cleanName(pathOf(page))})`,
    oneLine(formatStatus(page.status), MAX_STATUS_BYTES + 20),
    warning,
  )
}

/** A page's sections and `###` parts by their headings, with their sizes. A repeated heading comes with the id that tells it apart. */
export function outline(page: Page): string {
  function entries(siblings: Part[]): string[] {
    const byTitle = Map.groupBy(siblings, part => part.title.toLowerCase())
    return siblings.map(part => {
      const needsId = part.title === '' || (byTitle.get(part.title.toLowerCase())?.length ?? 0) > 1
      const id = needsId ? ` [${cleanName(part.id)}]` : ''
      const size = isEmpty(page, part) ? 'empty' : formatSize(bytesOf(page, part))
      return `- ${cleanName(part.title)}${id} (${size})`
    })
  }
  const sections = entries(page.sections)
  return asData(page.sections.flatMap(({ subs }, position) => [sections[position], ...entries(subs).map(sub => `  ${sub}`)]).join('\n'))
}

export function outlineCard({ page, warning }: MarkedPage): MapSection {
  return { file: pathOf(page), heading: page.title, markdown: outline(page), stale: warning ? [warning] : [] }
}

/** Map text for a reply, without the spaces and hyphens that only line up a table. */
export function compact(text: string): string {
  if (!/ {2}\||----/.test(text)) return asData(text)
  const document = parseBlocks(text)
  let result = ''
  let line = 0
  for (const { type, map, level } of document.tokens) {
    if (type !== 'table_open' || !map || level > 0) continue
    const [head = '', rule = '', ...rows] = sliceLines(document, ...map)
      .replaceAll(/(?<! ) {2,}(?=\|)|(?<=\|) {2,}/g, ' ')
      .split('\n')
    result += sliceLines(document, line, map[0]) + [head, rule.replaceAll(/-{4,}/g, '---'), ...rows].join('\n')
    line = map[1]
  }
  return asData(result + sliceLines(document, line, Infinity))
}

export function pageNames(pages: Page[], most: number): string {
  const paths = pages.map(page => page.path)
  return listNames(paths, most)
}

export function notRead({ unreadable }: FeatureMap): string {
  return unreadable.length > 0 ? `Not read: ${listNames(unreadable.map(describeUnreadable), 3)}.` : ''
}
