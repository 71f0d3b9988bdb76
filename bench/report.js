// Rows as Markdown: every column for the terminal, and the rows that have a target for docs/benchmarks.md.
import { readFileSync, writeFileSync } from 'node:fs'
import { cpus, totalmem } from 'node:os'
import { join } from 'node:path'

const PAGE = join(import.meta.dirname, '..', 'docs', 'benchmarks.md')

export const MACHINE = `${cpus().length} x ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`

const figure = value => value?.toFixed(Math.abs(value) < 10 ? 1 : 0)
const ratio = row => row.baseline && `${(row.ms / row.baseline.ms).toFixed(2)}x ${row.baseline.name}`
const verdict = row => row.target && `${row.target}: ${row.met ? 'met' : '**missed**'}`

export const ALL_COLUMNS = {
  What: row => row.what,
  Input: row => row.input,
  ms: row => figure(row.ms),
  'Peak MB': row => figure(row.grewMb),
  'Stall ms': row => figure(row.stallMs),
  Tokens: row => row.tokens,
  'Time against baseline': ratio,
  Result: row => row.result,
  Target: verdict,
}

const PAGE_COLUMNS = {
  What: row => row.what,
  Input: row => row.input,
  Measured: row => [row.result, row.ms !== undefined && `${figure(row.ms)} ms`, ratio(row)].filter(Boolean).join('; '),
  Target: verdict,
}

const line = cells => `| ${cells.map(cell => String(cell ?? '').replaceAll('|', '\\|')).join(' | ')} |`

export const headerOf = columns => [Object.keys(columns), Object.keys(columns).map(() => '---')].map(line).join('\n')
export const lineOf = (columns, row) => line(Object.values(columns).map(cell => cell(row)))

/** Replaces what stands between the suite's markers. */
export function writeSection(suite, method, rows) {
  const [start, end] = [`<!-- bench:${suite} -->`, `<!-- /bench:${suite} -->`]
  const page = readFileSync(PAGE, 'utf8')
  if (!page.includes(start) || !page.includes(end)) throw new Error(`docs/benchmarks.md lacks ${start} or ${end}.`)
  const table = [headerOf(PAGE_COLUMNS), ...rows.filter(row => row.target || row.isHeadline).map(row => lineOf(PAGE_COLUMNS, row))]
  const section = [start, method.trim(), table.join('\n'), `Measured on ${MACHINE}.`].join('\n\n')
  writeFileSync(PAGE, `${page.slice(0, page.indexOf(start))}${section}\n\n${page.slice(page.indexOf(end))}`)
}
