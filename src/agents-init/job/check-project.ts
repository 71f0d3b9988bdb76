/** Checks of several instruction files at once: `/agentinit --check`, and the review of a child's work. */
import type { FileChange } from '../../core/child/changes.ts'
import { messageOf } from '../../core/errors.ts'
import { relativePath } from '../../core/files.ts'
import type { JobContext } from '../../core/jobs/runner.ts'
import { parseMarkdown, type MarkdownDocument } from '../../core/markdown.ts'
import { asName, oneLine, plural } from '../../core/reply.ts'
import { checkDocuments, openProject, type CheckedMention, type Project } from '../../doccheck/index.ts'
import { NOTES_FILE, readDocument, type Place } from '../shared/instruction-files.ts'
import { findInstructionFiles } from './find-instruction-files.ts'
import { hasMissing, PROBLEMS, renderCaveats, renderCheck, renderFinding, tally } from './findings.ts'
import { renderSize, sizeOf } from './size.ts'

const MAX_REPORT_LINES = 300

interface Outcome {
  file: string
  mentions: CheckedMention[]
  document?: MarkdownDocument
  /** Why the file was not checked. */
  refusal?: string | undefined
}

export async function checkProject(place: Place, { signal }: JobContext): Promise<string> {
  const project = await openProject(place.root, signal)
  const found = await findInstructionFiles(project, place)
  if (found.length === 0) return `${asName(place.root)} has no instruction file. Run /agentinit to write an AGENTS.md.`

  const namesOf = Map.groupBy(found, ({ file, target }) => (target === undefined ? file : relativePath(place.root, target)))
  const { outcomes, caveats } = await checkFiles(project, [...namesOf.keys()])
  const lines = outcomes
    .toSorted((a, b) => severityOf(b) - severityOf(a))
    .flatMap(outcome => {
      const names = (namesOf.get(outcome.file) ?? []).map(({ file }) => asName(file))
      return renderOutcome(names.join(' = '), outcome)
    })
  const hidden = lines.splice(MAX_REPORT_LINES).length
  return [
    ...(outcomes.length > 1 ? [summarize(outcomes)] : []),
    ...lines,
    ...(hidden > 0 ? [`${plural(hidden, 'more line')} left out. For one file in full, run: dsh-fieldkit agents-md check FILE`] : []),
    ...renderCaveats(caveats),
  ].join('\n')
}

/** What is `missing` on the lines that the child wrote. Older lines are its to judge, and may be none of its business. */
export async function reviewChanges(
  { place, changed }: { place: Place; changed: FileChange[] },
  { signal }: JobContext,
): Promise<string | undefined> {
  const edited = changed.filter(({ file, added }) => added.length > 0 && !file.endsWith(NOTES_FILE))
  const addedLines = new Map(edited.map(({ file, added }) => [file, new Set(added.map(({ line }) => line))]))
  const { outcomes } = await checkFiles(await openProject(place.root, signal), [...addedLines.keys()])
  const lines = outcomes.flatMap(({ file, mentions }) => {
    const wrong = mentions.filter(({ line, status }) => status === 'missing' && addedLines.get(file)?.has(line))
    return wrong.length > 0 ? [`Lines that you wrote in ${asName(file)} fail the check:`, ...wrong.map(renderFinding)] : []
  })
  return lines.length > 0 ? lines.join('\n') : undefined
}

async function checkFiles(project: Project, files: string[]): Promise<{ outcomes: Outcome[]; caveats: string[] }> {
  const documents = new Map<string, MarkdownDocument>()
  const unread: Outcome[] = []
  for (const file of files) {
    try {
      documents.set(file, parseMarkdown(await readDocument(file, file, project.root)))
    } catch (error) {
      unread.push({ file, mentions: [], refusal: messageOf(error) })
    }
  }
  const inputs = [...documents].map(([file, document]) => ({ file, document }))
  const check = await checkDocuments(project, inputs)
  const checked = check.documents.map((outcome, index) => ({ ...inputs[index], ...outcome }))
  return { outcomes: [...checked, ...unread], caveats: check.caveats }
}

function severityOf({ mentions, refusal }: Outcome): number {
  if (hasMissing(mentions)) return 2
  return refusal !== undefined || mentions.some(({ status }) => status === 'warn') ? 1 : 0
}

function summarize(outcomes: Outcome[]): string {
  const unchecked = outcomes.filter(({ refusal }) => refusal !== undefined).length
  const total = `${plural(outcomes.length, 'instruction file')}: ${tally(outcomes.flatMap(({ mentions }) => mentions))}`
  return unchecked > 0 ? `${total}; ${plural(unchecked, 'file')} not checked` : total
}

function renderOutcome(title: string, { mentions, document, refusal = '' }: Outcome): string[] {
  if (refusal !== '' || !document) return [`${title}: not checked`, `  ${oneLine(refusal)}`]
  const size = sizeOf(document)
  return [...renderCheck(title, mentions, PROBLEMS), ...(size.verdict === 'ok' ? [] : [`  size: ${renderSize(size)}`])]
}
