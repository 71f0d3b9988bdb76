/** The findings of a check that an author has to mend, each with its page. */
import { INDEX_PATH } from '../../shared/locate.ts'
import type { inspect } from '../upkeep/check.ts'
import { describeBrokenRow } from '../upkeep/findings.ts'

export type Report = Awaited<ReturnType<typeof inspect>>

export interface Fault {
  /** From the project root. */
  page: string
  text: string
}

export function findFaults(report: Report): Fault[] {
  return [
    ...report.unlisted.map(page => ({ page, text: 'no index row links it' })),
    ...report.untitled.map(page => ({ page, text: 'it has no title' })),
    ...report.brokenRows.map(row => ({ page: INDEX_PATH, text: describeBrokenRow(row) })),
    ...report.deadPaths.map(({ page, line, ref, note }) => ({ page, text: `line ${line}: ${ref} (${note})` })),
  ]
}
