/** The findings of a check that an author has to mend, each with its page. */
import { asName, listSome, oneLine } from '../../../core/reply.ts'
import { INDEX_PATH } from '../../shared/locate.ts'
import { describeBrokenRow } from '../upkeep/findings.ts'
import type { Report, StalePage } from '../upkeep/inspect.ts'

const MAX_CHANGED_FILES = 15
const MAX_FINDING_BYTES = 400

export interface Fault {
  /** From the project root. */
  page: string
  /** One line. */
  text: string
}

export function findFaults(report: Report): Fault[] {
  const deadNames = [...report.deadPaths, ...report.deadSymbols]
  const faults = [
    ...report.unlisted.map(page => ({ page, text: 'no index row links it' })),
    ...report.untitled.map(page => ({ page, text: 'it has no title' })),
    ...report.brokenRows.map(row => ({ page: INDEX_PATH, text: describeBrokenRow(row) })),
    ...report.unclosedFences.map(({ page, line }) => ({ page, text: `line ${line}: a code fence is not closed` })),
    ...deadNames.map(({ page, line, ref, note }) => ({ page, text: `line ${line}: ${ref} (${note})` })),
  ]
  return [...faults.map(({ page, text }) => ({ page, text: oneLine(text, MAX_FINDING_BYTES) })), ...report.behind.map(describeBehind)]
}

function describeBehind({ page, files, commit }: StalePage): Fault {
  const names = files.map(file => asName(file))
  const since = commit === undefined ? 'after the page was saved' : `since ${commit}, where the page last did`
  return { page, text: `changed ${since}: ${listSome(names, MAX_CHANGED_FILES)}` }
}
