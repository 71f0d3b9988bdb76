/** The three actions on one file, shared by the command line and the child's tool. */
import { parseMarkdown, type MarkdownDocument } from '../../core/markdown.ts'
import { asName, plural } from '../../core/reply.ts'
import { checkDocuments, type Project, type Status } from '../../doccheck/index.ts'
import { hasMissing, renderCaveats, renderCheck, type FileCheck } from './findings.ts'
import { outlineOf, renderEntry } from './sections.ts'
import { renderSize, sizeOf } from './size.ts'

export type Action = 'check' | 'sections' | 'stats'

export interface Subject {
  source: string
  /** What replies call the file. */
  label: string
  /** Its path from the project root, from which its relative paths start. */
  file: string
  project(): Promise<Project>
  /** The statuses that `check` lists. */
  shown: readonly Status[]
}

export interface Result {
  lines: string[]
  data: object
  isClean: boolean
  check?: FileCheck
}

export async function perform(action: Action, subject: Subject): Promise<Result> {
  const { label, file, shown } = subject
  if (action === 'sections') return outline(label, parseMarkdown(subject.source))

  // Git lists the files while we parse.
  const opening = subject.project()
  const document = parseMarkdown(subject.source)
  const project = await opening
  const { documents, caveats } = await checkDocuments(project, [{ file, document }])
  const { mentions = [], refusal } = documents[0] ?? {}
  if (refusal !== undefined) throw new Error(refusal)
  if (action === 'stats') {
    const { renderStats, statsOf } = await import('./stats/stats.ts')
    const stats = await statsOf(project, document, mentions)
    return { lines: renderStats(label, stats), data: stats, isClean: stats.verdict === 'ok' }
  }

  const checked = mentions.map(({ line, kind, ref, status, rule, note, successor, commit }) => {
    return { line, kind, ref, status, rule, note, successor, commit }
  })
  return {
    lines: [...renderCheck(asName(label), mentions, shown), `  size: ${renderSize(sizeOf(document))}`, ...renderCaveats(caveats)],
    data: { checked, caveats },
    isClean: !hasMissing(mentions),
    check: { mentions, caveats },
  }
}

function outline(label: string, document: MarkdownDocument): Result {
  const sections = outlineOf(document)
  return {
    lines: [`${asName(label)}: ${plural(sections.length, 'section')}`, ...sections.map(renderEntry)],
    data: { sections },
    isClean: true,
  }
}
