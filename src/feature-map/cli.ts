/** `dsh-fieldkit map check`. */
import { stat } from 'node:fs/promises'
import { parseArgs } from 'node:util'
import { loadMap } from './job/map/load.ts'
import { inspect } from './job/upkeep/inspect.ts'
import { describeReport } from './job/upkeep/report.ts'
import { DEFAULT_LIMITS } from './shared/limits.ts'
import { INDEX_PATH, locate } from './shared/locate.ts'

const OPTIONS = { root: { type: 'string' }, since: { type: 'string' }, strict: { type: 'boolean' }, json: { type: 'boolean' } } as const

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true })
  if (positionals.join(' ') !== 'check') throw new Error('Usage: dsh-fieldkit map check [--root DIR] [--since REF] [--strict] [--json]')
  // An unset variable in a CI script would otherwise switch the comparison off without a word.
  if (values.since === '') throw new Error('--since needs a git ref, and was given an empty one.')
  const folder = values.root ?? process.cwd()
  if (!(await stat(folder).catch(() => undefined))?.isDirectory()) throw new Error(`--root ${folder} is not a folder.`)
  const location = await locate(folder)
  if (!location.hasMap) throw new Error(`There is no ${INDEX_PATH} in ${location.root}.`)

  const report = await inspect(await loadMap(location), DEFAULT_LIMITS.maxSectionBytes, values.since)
  console.log(values.json ? JSON.stringify(report, undefined, 2) : describeReport(report))
  return report.clean && !(values.strict && report.deadPaths.length + report.unchecked.length > 0) ? 0 : 1
}
