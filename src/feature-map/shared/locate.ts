/** Which project a folder belongs to, and where that project's map is. */
import { opendir, stat } from 'node:fs/promises'
import path from 'node:path'
import { ancestors, exists, findProjectRoot, isInside, staysInside } from '../../core/files.ts'
import { oneLine } from '../../core/reply.ts'

export const MAP_FOLDER = 'docs/features'
export const INDEX_PATH = `${MAP_FOLDER}/README.md`
export const INDEX_NAMES = ['README.md', 'readme.md', 'Readme.md']

export interface MapLocation {
  /** The folder that holds `docs/features/`, or would. */
  root: string
  /** The project's top folder, which nothing may leave. In a monorepo it can lie above `root`. */
  boundary: string
  hasMap: boolean
}

/** The nearest map at or above `cwd`, within its project. */
export async function locate(cwd: string): Promise<MapLocation> {
  const folders = [...ancestors(cwd)]
  const [boundary, maps] = await Promise.all([findProjectRoot(cwd), Promise.all(folders.map(hasIndex))])
  const root = folders.find((folder, depth) => maps[depth] && isInside(boundary, folder))
  return { root: root ?? boundary, boundary, hasMap: root !== undefined }
}

/** The place that a tool's `root` argument names, or else the conversation's own. */
export async function locateGiven(cwd: string, given: string | undefined): Promise<MapLocation> {
  const own = await locate(cwd)
  if (!given) return own
  const root = path.resolve(cwd, given)
  const refuse = (cause: string) => new Error(`root "${oneLine(given, 200)}" ${cause}. Give a folder of this project, or omit it.`)
  if (!(await staysInside(own.boundary, root))) throw refuse('leads outside the project')
  if ((await exists(root)) && !(await stat(root)).isDirectory()) throw refuse('is not a folder')
  return { root, boundary: own.boundary, hasMap: await hasIndex(root) }
}

/** Whether the map's folder holds a subfolder, or any Markdown but its index. Cheap however large the map is. */
export async function mayHavePages({ root }: MapLocation): Promise<boolean> {
  for await (const entry of await opendir(path.join(root, MAP_FOLDER))) {
    if (entry.isDirectory() || (/\.md$/i.test(entry.name) && !INDEX_NAMES.includes(entry.name))) return true
  }
  return false
}

async function hasIndex(folder: string): Promise<boolean> {
  const map = path.join(folder, MAP_FOLDER)
  if (!(await exists(map))) return false
  const found = await Promise.all(INDEX_NAMES.map(name => exists(path.join(map, name))))
  return found.includes(true)
}
