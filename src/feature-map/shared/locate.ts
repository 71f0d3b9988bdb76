/** Which project a folder belongs to, and where that project's map is. */
import { stat } from 'node:fs/promises'
import { homedir } from 'node:os'
import path from 'node:path'
import { ancestors, exists, isInside, staysInside } from '../../core/files.ts'
import { oneLine } from '../../core/reply.ts'

export const MAP_FOLDER = 'docs/features'
export const INDEX_PATH = `${MAP_FOLDER}/README.md`
export const INDEX_NAMES = ['README.md', 'readme.md', 'Readme.md']

const OTHER_ROOT_MARKS = ['.hg', '.jj', '.svn', 'AGENTS.md', 'package.json', 'pyproject.toml', 'Cargo.toml', 'go.mod', 'pom.xml']

export interface Place {
  /** The folder that holds `docs/features/`, or would. */
  root: string
  /** The project's top folder, which nothing may leave. In a monorepo it can lie above `root`. */
  boundary: string
  hasMap: boolean
}

/** The nearest map at or above `cwd`, within its project. */
export async function locate(cwd: string): Promise<Place> {
  const folders = [...ancestors(cwd)]
  const [boundary, maps] = await Promise.all([findBoundary(folders), Promise.all(folders.map(hasIndex))])
  const root = folders.find((folder, depth) => maps[depth] && isInside(boundary, folder))
  return { root: root ?? boundary, boundary, hasMap: root !== undefined }
}

/** The place that a tool's `root` argument names, or else the conversation's own. */
export async function locateGiven(cwd: string, given: string | undefined): Promise<Place> {
  const own = await locate(cwd)
  if (!given) return own
  const root = path.resolve(cwd, given)
  const refuse = (cause: string) => new Error(`root "${oneLine(given, 200)}" ${cause}. Give a folder of this project, or omit it.`)
  if (!(await staysInside(own.boundary, root))) throw refuse('leads outside the project')
  if ((await exists(root)) && !(await stat(root)).isDirectory()) throw refuse('is not a folder')
  return { root, boundary: own.boundary, hasMap: await hasIndex(root) }
}

/** The repository's root. A project without git ends at its nearest manifest, but a home folder is never taken for one. */
async function findBoundary(folders: string[]): Promise<string> {
  const [cwd = '.'] = folders
  const inProject = folders.filter(folder => !isInside(folder, homedir()))
  return (await nearestHolding(folders, ['.git'])) ?? (await nearestHolding(inProject, OTHER_ROOT_MARKS)) ?? cwd
}

async function nearestHolding(folders: string[], names: string[]): Promise<string | undefined> {
  const held = await Promise.all(folders.map(folder => holdsAny(folder, names)))
  return folders[held.indexOf(true)]
}

async function hasIndex(folder: string): Promise<boolean> {
  const map = path.join(folder, MAP_FOLDER)
  return (await exists(map)) && holdsAny(map, INDEX_NAMES)
}

async function holdsAny(folder: string, names: string[]): Promise<boolean> {
  return (await Promise.all(names.map(name => exists(path.join(folder, name))))).includes(true)
}
