/** The state of the whole bundle, as `/fieldkit` and the settings page show it. */
import type { Note, Translated } from './notes.ts'

export interface RowReport {
  id: string
  title: Translated
  purpose: Translated
  isOn: boolean
  notes: Note[]
}

export interface ModelReport {
  name: string
  /** Such as "reading text on screen". */
  purpose: Translated
  state: 'ready' | 'downloading' | 'absent'
  doneBytes: number
  totalBytes: number
}

export interface Report {
  /** Problems of no one row, such as a file that the host refused. */
  hostProblems: Note[]
  rows: RowReport[]
  models: ModelReport[]
  modelsFolder: string
}

export function problemsOf({ hostProblems, rows }: Report): Note[] {
  return [...hostProblems, ...rows.flatMap(row => row.notes)].filter(note => note.level === 'problem')
}

export function levelOf({ notes }: RowReport): Note['level'] {
  return (['problem', 'tip'] as const).find(level => notes.some(note => note.level === level)) ?? 'info'
}

export function problemsFirst(rows: readonly RowReport[]): RowReport[] {
  return rows.toSorted((a, b) => Number(levelOf(b) === 'problem') - Number(levelOf(a) === 'problem'))
}

/** The one line that a folded `/fieldkit` shows. */
export function headlineOf(report: Report): Translated {
  const problems = problemsOf(report)
  const [first] = problems
  if (first) {
    const count = problems.length === 1 ? '1 thing needs' : `${problems.length} things need`
    return { en: `${count} fixing. ${first.en}`, zh: `有 ${problems.length} 处需要处理。${first.zh}` }
  }
  const on = report.rows.filter(row => row.isOn).length
  const all = report.rows.length
  return { en: `Nothing needs fixing. ${on} of ${all} rows are switched on.`, zh: `一切正常。${all} 项功能中已开启 ${on} 项。` }
}
