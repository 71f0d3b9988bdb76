import { parseOptions } from '../shell.ts'
import { unverifiable } from '../verdicts.ts'
import {
  definitionsOf,
  isUsualTaskName,
  lookUp,
  movedTo,
  readJson,
  tableAt,
  type Invocation,
  type Outcome,
  type TaskSystem,
} from './tasks.ts'

const VALUED = new Set(['-d', '--working-dir'])

export const COMPOSER_SCRIPTS: TaskSystem = {
  noun: 'Composer script',
  manifests: ['composer.json'],
  climbs: false,
  read: async (project, file) => ({ defined: definitionsOf(tableAt(await readJson(project, file), 'scripts')) }),
}

export async function checkComposer(original: Invocation): Promise<Outcome> {
  const options = parseOptions(original.args, VALUED)
  const invocation = movedTo(original, options.values(...VALUED)[0])
  if (!('program' in invocation)) return invocation
  const [first = '', second] = options.operands
  const isExplicitRun = /^run(?:-script)?$/.test(first)
  const name = isExplicitRun ? second : first
  if (!name) return {}
  const verdict = await lookUp(invocation, COMPOSER_SCRIPTS, name)
  const isScript = verdict.status === 'ok' || isExplicitRun || (isUsualTaskName(name) && name !== 'check-platform-reqs')
  return { verdict: isScript ? verdict : unverifiable("no script, but it may be Composer's own command or a plugin's") }
}
