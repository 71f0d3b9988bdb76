/** One page of the map: its title, its status line and its sections, as ranges of the author's own text. */
import { posix } from 'node:path'
import { LRUCache } from 'lru-cache'
import { parseBlocks, type MarkdownDocument, type Section as Heading } from '../../../core/markdown.ts'
import { byteLength } from '../../../core/reply.ts'
import { MAP_FOLDER } from '../../shared/locate.ts'
import { findStatus, type Status } from './status.ts'

/** The name of the text above a page's first `##`, or above a section's first `###`. */
const PREAMBLE = 'preamble'

/** MkDocs and Pandoc let a heading end in its anchor, as in `## Retries {#retries}`. */
const EXPLICIT_ID = / \{:? ?#[\w-]+ ?\}$/
/** The variation selector and the keycap, which Unicode classes with the marks of letters. */
const EMOJI_MARKS = /\uFE0F|\u20E3/g
const MAX_ID_LENGTH = 60

const headingNames = new LRUCache<string, { title: string; slug: string }>({ max: 100 })

/** Offsets in a page's source. */
export interface Range {
  start: number
  end: number
}

export interface Part extends Range {
  /** Unique among its siblings. */
  id: string
  title: string
  /** Where the text after the heading starts. */
  bodyStart: number
}

export interface Section extends Part {
  /** False for a page's preamble. */
  headed: boolean
  /** Empty, or the whole section divided at its `###` headings. */
  subs: Part[]
}

export interface Page {
  /** From the map folder, with forward slashes. */
  path: string
  readonly source: string
  frontMatter: string
  /** The file's name if the page is not `titled`. */
  title: string
  titled: boolean
  /** Where the title ends, or would go. */
  titleEnd: number
  status: Status
  /** Never empty. */
  sections: Section[]
}

/** The smallest thing that can be asked for: a `###` part, or a section that has none. */
export interface Leaf {
  page: Page
  section: Section
  part: Part
}

class PageText {
  readonly #text: string | (() => string)

  constructor(text: string | (() => string)) {
    this.#text = text
  }

  get source(): string {
    return typeof this.#text === 'string' ? this.#text : this.#text()
  }
}

/** With `reread`, the page does not keep `source`. */
export function parsePage(path: string, source: string, reread?: () => string): Page {
  const document = parseBlocks(source)
  const at = (line: number) => offsetOf(document, line)
  const top = document.sections.find(heading => heading.level <= 2)
  const heading = top?.level === 1 && top.title !== '' ? top : undefined
  const frontMatter = source.slice(at(0), at(document.bodyLine))
  const given = heading?.title ?? frontMatterField(frontMatter, 'title')
  const title = given ?? nameOf(path)

  const headings = document.sections.filter(other => other !== heading && other.level <= 3)
  const firstSection = headings.find(other => other.level <= 2)?.startLine ?? Infinity
  const status = findStatus(document, firstSection)
  const titleRange = { start: at(heading?.startLine ?? document.bodyLine), end: at(heading?.bodyLine ?? document.bodyLine) }
  const start = skipLeading(source, at(document.bodyLine), [titleRange, ...status.blocks])
  const preamble = { title: firstSection === Infinity ? title : PREAMBLE, start, bodyStart: start, end: at(firstSection) }
  const sections = findSections(document, headings, preamble)
  // A string that was cut from the source keeps all of it in memory, and a copy does not.
  const labels = structuredClone({ frontMatter, title, status })
  return Object.assign(new PageText(reread ?? source), labels, { path, titled: given !== undefined, titleEnd: titleRange.end, sections })
}

export function offsetOf({ lineStarts, source }: MarkdownDocument, line: number): number {
  return lineStarts[line] ?? source.length
}

/** Binary search for where `isPast` starts to hold, in items that are in the page's order. */
export function firstIndex<Item>(items: readonly Item[], isPast: (item: Item) => boolean): number {
  let [low, high] = [0, items.length]
  while (low < high) {
    const middle = (low + high) >>> 1
    if (isPast(items[middle] as Item)) high = middle
    else low = middle + 1
  }
  return low
}

export function frontMatterField(frontMatter: string, name: string): string | undefined {
  const value = new RegExp(`^${name}[ \\t]*[:=](.*)`, 'm').exec(frontMatter)?.[1]?.trim()
  return value?.replace(/^(["'])(.*)\1$/, '$2') || undefined
}

/** What a page is called: its file name without `.md`, or its folder's name if it is that folder's README. */
export function nameOf(path: string): string {
  return posix.basename(path.replace(/(?:\/(?:readme|index))?\.md$/i, ''))
}

/** The name in a title of the form `Name — summary`. */
export function shortTitle(title: string): string {
  return title.split(/\s[—–-]\s|——/)[0]?.trim() || title
}

/** A file of the map, from the project's root. */
export function pathOf({ path }: { path: string }): string {
  return `${MAP_FOLDER}/${path}`
}

/** Lower case, with one hyphen for each run of anything but letters and digits, in any script. */
export function slug(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(EMOJI_MARKS, '')
    .replaceAll(/[^\p{L}\p{N}\p{M}]+/gu, '-')
    .replaceAll(/^-|-$/g, '')
}

/** So that C, C++ and C# stay three names once punctuation is dropped. */
export function spellOutSigns(text: string): string {
  return text.replaceAll(/\b([a-z])(\+\+|#)(?!\w)/gi, (_, letter: string, sign: string) => letter + (sign === '#' ? 'sharp' : 'pp'))
}

/** A range as it is read: with Unix line ends, and without the blank lines around it. */
export function textOf({ source }: Page, { start, end }: Range): string {
  return tidy(source.slice(start, end))
}

export function tidy(text: string): string {
  return text
    .replaceAll(/\r\n?/g, '\n')
    .replace(/^(?:[ \t]*\n)+/, '')
    .trimEnd()
}

export function bytesOf(page: Page, range: Range): number {
  return byteLength(textOf(page, range))
}

/** Everything after the front matter. */
export function bodyOf({ source, frontMatter }: Page): Range {
  return { start: Number(source.startsWith('\uFEFF')) + frontMatter.length, end: source.length }
}

export function headingOf({ start, bodyStart }: Part): Range {
  return { start, end: bodyStart }
}

export function partsOf(section: Section): Part[] {
  return section.subs.length > 0 ? section.subs : [section]
}

export function leavesOf(page: Page): Leaf[] {
  return page.sections.flatMap(section => partsOf(section).map(part => ({ page, section, part })))
}

/** The parts that hold text. A page that is only a title keeps one, so that it can still be found. */
export function filledLeaves(page: Page): Leaf[] {
  const leaves = leavesOf(page)
  const filled = leaves.filter(({ part }) => !isEmpty(page, part))
  return filled.length > 0 ? filled : leaves.slice(0, 1)
}

/** Whether a part holds nothing but its heading, comments and a placeholder such as "None." */
export function isEmpty({ source }: Page, part: Omit<Part, 'id'>): boolean {
  const body = source.slice(part.bodyStart, part.end).replaceAll(/<!--[^]*?(?:-->|$)/g, '')
  return /^(?:(?:none|n\/a|tbd|todo|暂?无)[.。]?)?$/i.test(body.trim())
}

/** Replies give the title and status line by themselves, so the preamble starts after them where they come first. */
function skipLeading(source: string, from: number, ranges: Range[]): number {
  return ranges.reduce((start, range) => (range.start >= start && source.slice(start, range.start).trim() === '' ? range.end : start), from)
}

/** A part before it has an id. */
type Span = Omit<Part, 'id'>

function findSections(document: MarkdownDocument, headings: Heading[], preamble: Span): Section[] {
  let group = { span: preamble, subs: [] as Span[] }
  const groups = [group]
  for (const heading of headings) {
    const span = spanOf(document, heading)
    const lastSub = group.subs.at(-1)
    if (lastSub) lastSub.end = span.start
    if (heading.level === 3) group.subs.push(span)
    else {
      group.span.end = span.start
      group = { span, subs: [] }
      groups.push(group)
    }
  }
  const hasText = ({ bodyStart, end }: Span) => document.source.slice(bodyStart, end).trim() !== ''
  if (groups.length > 1 && !hasText(preamble)) groups.shift()
  const toSection = partMaker()
  return groups.map(({ span, subs }) => {
    const lead = { ...span, title: PREAMBLE, end: subs[0]?.start ?? span.bodyStart }
    const { id, title, start, bodyStart, end } = toSection(span)
    return { id, title, start, bodyStart, end, headed: span !== preamble, subs: (hasText(lead) ? [lead, ...subs] : subs).map(partMaker()) }
  })
}

function spanOf(document: MarkdownDocument, heading: Heading): Span {
  const [start, bodyStart] = [offsetOf(document, heading.startLine), offsetOf(document, heading.bodyLine)]
  // A heading that regen left to be named is only a comment.
  const asWritten = () => document.source.slice(start, bodyStart).replaceAll(/#|<!--|-->/g, '')
  return { title: heading.title.replace(EXPLICIT_ID, '') || asWritten().trim(), start, bodyStart, end: document.source.length }
}

/** Gives each span an id that no earlier one of the same maker has. */
function partMaker(): (span: Span) => Part {
  const uses = new Map<string, number>()
  return ({ title: written, start, bodyStart, end }) => {
    const { title, slug } = nameHeading(written)
    let id = slug
    while (uses.has(id)) {
      const next = (uses.get(slug) ?? 0) + 1
      uses.set(slug, next)
      id = `${slug}-${next}`
    }
    uses.set(id, 1)
    return { id, title, start, bodyStart, end }
  }
}

/** Most headings recur on every page, which can then share their strings. */
function nameHeading(written: string): { title: string; slug: string } {
  const known = headingNames.get(written)
  if (known) return known
  const title = structuredClone(written)
  const name = { title, slug: (slug(spellOutSigns(title)) || title || 'untitled').slice(0, MAX_ID_LENGTH).toWellFormed() }
  headingNames.set(title, name)
  return name
}
