import { stat } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { findProjectRoot, followLinks, isInside, relativePath } from '../core/files.ts'
import { suggestName } from '../core/nearest.ts'
import { openProject } from '../doccheck/index.ts'
import { perform } from './job/actions.ts'
import { EVERYTHING, PROBLEMS } from './job/findings.ts'
import { readDocument } from './shared/instruction-files.ts'

const ACTIONS = ['check', 'sections', 'stats'] as const
const OPTIONS = { root: { type: 'string' }, json: { type: 'boolean' }, verbose: { type: 'boolean' } } as const

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true })
  const [name = '', label, ...extra] = positionals
  const action = ACTIONS.find(known => known === name)
  if (!action) throw new Error(`${name ? `Unknown action "${name}".` : 'Name an action.'} ${suggestName(name, ACTIONS)}`)
  if (label === undefined || extra.length > 0) throw new Error(`Name one file, as in: dsh-fieldkit agents-md ${action} AGENTS.md`)

  const { root, file, source } = await load(label, values.root)
  const shown = values.verbose ? EVERYTHING : PROBLEMS
  const { lines, data, isClean } = await perform(action, { source, label, file, project: () => openProject(root), shown })
  console.log(values.json ? JSON.stringify(data, undefined, 2) : lines.join('\n'))
  return isClean ? 0 : 1
}

/** A project's link is read only if it stays in the project. A file from elsewhere, such as a draft, is read as if it stood at the root. */
async function load(label: string, givenRoot: string | undefined): Promise<{ root: string; file: string; source: string }> {
  const folder = await followLinks(dirname(resolve(label)))
  const root = givenRoot === undefined ? await findProjectRoot(folder) : await realFolder(givenRoot)
  const named = join(folder, basename(label))
  const source = await readDocument(named, label, isInside(root, named) ? root : undefined)
  const real = await followLinks(named)
  return { root, source, file: isInside(root, real) ? relativePath(root, real) : basename(label) }
}

async function realFolder(given: string): Promise<string> {
  const info = await stat(given).catch(() => undefined)
  if (!info?.isDirectory()) throw new Error(`--root ${given} is not a folder.`)
  return followLinks(resolve(given))
}
