/** The checker's three actions on one file, shared by the command line and the child's tool. */
import { parseMarkdown, type MarkdownDocument } from '../core/markdown.ts'
import { checkMentions, type CheckedMention, type Project } from '../doccheck/index.ts'
import { oneLine, plural } from '../core/reply.ts'
import { hasMissing, renderCheck } from './check.ts'
import { outlineOf, renderEntry } from './sections.ts'
import { renderSize, renderStats, sizeOf, statsOf } from './stats.ts'

export interface Subject {
  source: string
  /** What replies call the file. */
  label: string
  /** Its path from the project root, from which its relative paths start. */
  file: string
  project(): Promise<Project>
  /** The statuses that `check` lists. */
  shown: readonly CheckedMention['status'][]
}

export interface Result {
  lines: string[]
  data: object
  isClean: boolean
}

export async function perform(action: 'check' | 'sections' | 'stats', subject: Subject): Promise<Result> {
  const { label, file, shown } = subject
  const document = parseMarkdown(subject.source)
  if (action === 'sections') return outline(label, document)
  const checked = await checkMentions(await subject.project(), document, { file })
  if (action === 'stats') {
    const stats = statsOf(document, checked)
    return { lines: renderStats(label, stats), data: stats, isClean: stats.verdict === 'ok' }
  }
  return {
    lines: [...renderCheck(label, checked, shown), `  size: ${renderSize(sizeOf(document))}`],
    data: { checked: checked.map(({ line, kind, ref, status, note }) => ({ line, kind, ref, status, note })) },
    isClean: !hasMissing(checked),
  }
}

function outline(label: string, document: MarkdownDocument): Result {
  const sections = outlineOf(document)
  return {
    lines: [`${oneLine(label)}: ${plural(sections.length, 'section')}`, ...sections.map(renderEntry)],
    data: { sections },
    isClean: true,
  }
}
