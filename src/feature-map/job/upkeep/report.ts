/** Check's report as a list of findings, and from that as text and as a card. */
import type { CardFinding, FindingsCard } from '../../../core/display/cards.ts'
import { oneLine, plural } from '../../../core/reply.ts'
import { INDEX_PATH, MAP_FOLDER } from '../../shared/locate.ts'
import { DRAFT_COMMAND } from '../../shared/names.ts'
import { lines, bulletList, cleanName, paragraphs, listNames } from '../../shared/replies.ts'
import { describeBrokenRow, describeOversized } from './findings.ts'
import { countDrift, type Report, type StalePage } from './inspect.ts'

const MAX_NAMED_PLANNED = 20
/** These need no action. */
const MAX_NAMED_DIVIDED = 3
/** A child has to open the files, so it is given more of them. */
const MAX_NAMED_FILES = { report: 5, child: 15 }
const MAX_IN_CARD = 200

type Item = Pick<CardFinding, 'file' | 'line' | 'message'>

/** An error is drift, a warning is staleness, and a note is advice. `noun` is what the opening line counts. */
function kind(rule: string, severity: CardFinding['severity'], noun: string, heading: string, items: Item[]) {
  return { rule, severity, noun, heading, items }
}

type Kind = ReturnType<typeof kind>

function kindsOf(report: Report, maxFiles = MAX_NAMED_FILES.report): Kind[] {
  const mention = ({ page, line, ref, note }: Report['deadPaths'][number]) => ({
    file: page,
    line,
    message: `${cleanName(ref)} (${cleanName(note)})`,
  })
  const stale = ({ page, files, commit }: StalePage) => ({
    file: page,
    message: `${listNames(files, maxFiles)}${commit ? ` (page last changed in ${commit})` : ''}`,
  })
  const neglected = report.sinceIsThisBranch ? [] : (report.stalePages ?? [])
  const listed = new Set(neglected.map(({ page }) => page))
  const behind = report.behind.filter(({ page }) => !listed.has(page))

  const unlisted = report.unlisted.map(file => ({ file, message: 'has no row' }))
  const brokenRows = report.brokenRows.map(row => ({ file: INDEX_PATH, line: row.line, message: describeBrokenRow(row) }))
  const untitled = report.untitled.map(file => ({ file, message: 'has no # heading' }))
  const unreadable = report.unreadable.map(({ path, cause }) => ({ file: path, message: cleanName(cause) }))
  const fences = report.unclosedFences.map(({ page, line, swallows }) => ({ file: page, line, message: `hides ${listNames(swallows, 3)}` }))
  const uncovered = report.uncovered.map(({ folder, files }) => ({ file: `${folder}/`, message: `(${plural(files, 'source file')})` }))
  const undivided = report.oversized.filter(section => !section.addressable)
  const oversized = undivided.map(section => ({ file: section.page, message: describeOversized(section) }))
  const sinceHeading = `Pages whose files changed since ${cleanName(report.since ?? '')} while they did not:`
  return [
    kind('unlisted', 'error', 'unlisted page', 'Pages that no index row links:', unlisted),
    kind('broken-row', 'error', 'broken row', 'Index rows that do not resolve:', brokenRows),
    kind('untitled', 'error', 'untitled page', 'Pages with no title:', untitled),
    kind('unreadable', 'error', 'unreadable file', 'Files that were not read:', unreadable),
    kind('dead-path', 'warning', 'dead path', 'Paths and links that no longer exist:', report.deadPaths.map(mention)),
    kind(
      'dead-symbol',
      'warning',
      'dead symbol',
      'Names that are gone from the code, or from the file that their line gives:',
      report.deadSymbols.map(mention),
    ),
    kind('unclosed-fence', 'warning', 'unclosed fence', 'Code fences that are not closed:', fences),
    kind('since', 'warning', 'neglected page', sinceHeading, neglected.map(stale)),
    kind('behind', 'warning', 'outdated page', 'Pages whose files changed after the page last did:', behind.map(stale)),
    kind('doubtful', 'note', 'doubtful name', 'Names that may be stale:', report.doubtful.map(mention)),
    kind('uncovered', 'note', 'unmapped folder', 'Source folders that no page names:', uncovered),
    kind('oversized', 'note', 'long section', `Sections over one read (${report.maxSectionBytes} bytes):`, oversized),
  ].filter(({ items }) => items.length > 0)
}

function listFindings(report: Report, maxFiles?: number): CardFinding[] {
  return kindsOf(report, maxFiles).flatMap(({ rule, severity, noun, items }) =>
    items.map(item => ({ ...item, rule, severity, message: `${noun}: ${item.message}` })),
  )
}

/** The findings that an author has to mend, each as one line. */
export function listProblems(report: Report): { file: string; text: string }[] {
  const problems = listFindings(report, MAX_NAMED_FILES.child).filter(({ severity }) => severity !== 'note')
  return problems.map(({ file, line, message }) => ({ file, text: line === undefined ? message : `line ${line}, ${message}` }))
}

export function findingsCard(report: Report): FindingsCard {
  const findings = listFindings(report)
  return { kind: 'findings', root: report.root, findings: findings.slice(0, MAX_IN_CARD), more: Math.max(0, findings.length - MAX_IN_CARD) }
}

export function describeReport(report: Report): string {
  const { planned, unchecked, caveats } = report
  const kinds = kindsOf(report)
  const divided = report.oversized.filter(section => section.addressable).map(({ page, heading }) => `${page} "${heading}"`)
  const describeItem = ({ file, line, message }: Item) => `${cleanName(file)}${line === undefined ? '' : `:${line}`} ${message}`
  return paragraphs(
    lines(opening(report, kinds), describeSince(report)),
    ...kinds.map(({ heading, items }) => bulletList(heading, items.map(describeItem))),
    bulletList('Pages whose paths were not checked:', unchecked),
    lines(
      planned.length > 0 && `Note: rows with no page yet: ${listNames(planned, MAX_NAMED_PLANNED)}.`,
      divided.length > 0 && `Note: long, but already divided at ### into parts that each fit: ${listNames(divided, MAX_NAMED_DIVIDED)}.`,
      ...(report.pages > 0 ? caveats.map(caveat => `Note: ${oneLine(caveat)}`) : []),
    ),
  )
}

function opening(report: Report, kinds: Kind[]): string {
  const where = `${MAP_FOLDER}/ (${plural(report.pages, 'page')}, ${plural(report.rows, 'index row')})`
  const drift = countDrift(report)
  const counts = kinds.filter(({ severity }) => severity !== 'error').map(({ noun, items }) => plural(items.length, noun))
  if (report.unchecked.length > 0) counts.push(plural(report.unchecked.length, 'unchecked page'))
  if (drift > 0) return `Drift: ${plural(drift, 'problem')} in ${where}.${counts.length > 0 ? ` Also ${counts.join(', ')}.` : ''}`
  if (report.pages === 0) return `The map is empty: ${MAP_FOLDER}/ has no pages. ${DRAFT_COMMAND} drafts them.`
  return counts.length > 0 ? `Found ${counts.join(', ')} in ${where}.` : `The index is clean in ${where}.`
}

function describeSince({ since, sinceIsThisBranch, stalePages = [] }: Report): string {
  if (since === undefined) return ''
  if (sinceIsThisBranch)
    return `The ref ${cleanName(since)} is the current branch, so each page is compared with its own last change instead.`
  return stalePages.length === 0 ? `No page has fallen behind since ${cleanName(since)}.` : ''
}
