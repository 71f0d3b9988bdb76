// npm run bench -- [SUITE...] [--data DIR] [--checkouts DIR]
import { cpus, totalmem } from 'node:os'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'

const SUITES = ['bundle', 'video', 'feature-map', 'agents-init', 'scout', 'tavily']

/**
 * A suite's `measure({ data, checkouts })` yields rows. `what` and `input` are required. The rest are optional:
 * `ms`, `grewMb`, `stallMs` and `tokens`; `baseline: { name, ms }` from the same run; `result` and `target` as text, with `met`.
 */
const COLUMNS = {
  What: row => row.what,
  Input: row => row.input,
  ms: row => figure(row.ms),
  'Peak MB': row => figure(row.grewMb),
  'Stall ms': row => figure(row.stallMs),
  Tokens: row => row.tokens,
  'Time against baseline': row => row.baseline && `${(row.ms / row.baseline.ms).toFixed(2)}x ${row.baseline.name}`,
  Result: row => row.result,
  Target: row => row.target && `${row.target}: ${row.met ? 'met' : 'MISSED'}`,
}

function figure(value) {
  return value?.toFixed(Math.abs(value) < 10 ? 1 : 0)
}

function printRow(cells) {
  console.log(`| ${cells.map(cell => String(cell ?? '').replaceAll('|', '\\|')).join(' | ')} |`)
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { data: { type: 'string' }, checkouts: { type: 'string' } } })
const unknown = positionals.find(suite => !SUITES.includes(suite))
if (unknown) {
  console.error(`There is no suite "${unknown}". Choose from: ${SUITES.join(', ')}.`)
  process.exit(2)
}
const folders = Object.fromEntries(Object.entries(values).map(([name, folder]) => [name, resolve(process.env.INIT_CWD ?? '.', folder)]))

console.log(`${cpus().length} x ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}\n`)
printRow(Object.keys(COLUMNS))
printRow(Object.keys(COLUMNS).map(() => '---'))
for (const suite of positionals.length > 0 ? positionals : SUITES) {
  const { measure } = await import(`./${suite}/index.js`)
  for await (const row of measure(folders)) printRow(Object.values(COLUMNS).map(cell => cell(row)))
}
