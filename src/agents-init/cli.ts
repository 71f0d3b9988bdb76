import { stat } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { findProjectRoot, followLinks, isInside, relativePath } from '../core/files.ts'
import { findGit } from '../core/git.ts'
import { openProject, type Project } from '../doccheck/project.ts'
import { suggestName } from '../core/nearest.ts'
import { EVERYTHING, PROBLEMS } from './check.ts'
import { readDocument } from './instruction-files.ts'

// An import would load all that `node:util` can offer, which takes several milliseconds.
const { parseArgs } = process.getBuiltinModule('node:util')

const ACTIONS = ['check', 'sections', 'stats'] as const
const OPTIONS = { root: { type: 'string' }, json: { type: 'boolean' }, verbose: { type: 'boolean' } } as const

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true })
  const [name = '', label, ...extra] = positionals
  const action = ACTIONS.find(known => known === name)
  if (!action) throw new Error(`${name ? `Unknown action "${name}".` : 'Name an action.'} ${suggestName(name, ACTIONS)}`)
  if (label === undefined || extra.length > 0) throw new Error(`Name one file, as in: dsh-fieldkit agents-md ${action} AGENTS.md`)

  const [source] = await Promise.all([readDocument(label), findGit()])
  const { root, file } = await locate(resolve(label), values.root)
  let listing: Promise<Project> | undefined
  const project = () => (listing ??= openProject(root))
  if (action !== 'sections') {
    // Loading and parsing hold the event loop, so git is started first and works meanwhile. `perform` reports its failure.
    project().catch(() => {})
    await new Promise(resolve => setImmediate(resolve))
  }
  const { perform } = await import('./actions.ts')
  const { lines, data, isClean } = await perform(action, { source, label, file, project, shown: values.verbose ? EVERYTHING : PROBLEMS })
  console.log(values.json ? JSON.stringify(data, undefined, 2) : lines.join('\n'))
  return isClean ? 0 : 1
}

/** A link is read from where it leads, and a file from outside the project, such as a draft, as if it stood at the root. */
async function locate(path: string, givenRoot: string | undefined): Promise<{ root: string; file: string }> {
  if (givenRoot !== undefined && !(await stat(givenRoot).catch(() => undefined))?.isDirectory())
    throw new Error(`--root ${givenRoot} is not a folder.`)
  const folder = await followLinks(dirname(path))
  const root = givenRoot === undefined ? await findProjectRoot(folder) : await followLinks(resolve(givenRoot))
  const inside = [await followLinks(path), join(folder, basename(path))].find(file => isInside(root, file))
  return { root, file: inside === undefined ? basename(path) : relativePath(root, inside) }
}
