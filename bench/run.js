// npm run bench -- [SUITE...] [--data DIR] [--checkouts DIR] [--write]
//
// A suite is a folder whose index.js exports `METHOD`, a paragraph for the docs, and `measure({ data, checkouts })`, which yields rows.
// `what` and `input` are required. The rest are optional: `ms`, `grewMb`, `stallMs` and `tokens`; `baseline: { name, ms }` from the
// same run; `result` and `target` as text, with `met`; and `isHeadline`, for a row that belongs in the docs though it has no target.
import { globSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { ALL_COLUMNS, headerOf, lineOf, MACHINE, writeSection } from './report.js'

const SUITES = globSync('*/index.js', { cwd: import.meta.dirname })
  .map(file => dirname(file))
  .sort()

const options = { data: { type: 'string' }, checkouts: { type: 'string' }, write: { type: 'boolean' } }
const { values, positionals } = parseArgs({ allowPositionals: true, options })
const { write, ...paths } = values
const unknown = positionals.find(suite => !SUITES.includes(suite))
if (unknown) {
  console.error(`There is no suite "${unknown}". Choose from: ${SUITES.join(', ')}.`)
  process.exit(2)
}
const folders = Object.fromEntries(Object.entries(paths).map(([name, folder]) => [name, resolve(process.env.INIT_CWD ?? '.', folder)]))

console.log(`${MACHINE}\n\n${headerOf(ALL_COLUMNS)}`)
for (const suite of positionals.length > 0 ? positionals : SUITES) {
  const { measure, METHOD } = await import(`./${suite}/index.js`)
  const rows = []
  for await (const row of measure(folders)) {
    rows.push(row)
    console.log(lineOf(ALL_COLUMNS, row))
  }
  if (write) writeSection(suite, METHOD, rows)
}
