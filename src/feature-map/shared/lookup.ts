/** What another tool's call looks at, judged from its arguments. */
import nodePath from 'node:path'
import { isInside, relativePath } from '../../core/files.ts'
import type { MapLocation } from './locate.ts'
import { READ_TOOL, REGEN_TOOL } from './names.ts'

const IN_MAP = /(?:^|[\s"'=/\\])docs[/\\]+features(?:$|[\s"'/\\;&|)])/i
const GLOB_SYNTAX = /[*?[{]/

interface Target {
  /** The file or folder that is read or searched. Absolute. */
  path: string
  /** What is searched for. */
  pattern: string | undefined
}

export interface Lookup extends Target {
  tool: string
  location: MapLocation
}

export function targetOf(tool: string, args: unknown, cwd: string, paths = nodePath): Target | undefined {
  const given = argument(args, 'file_path', 'path')
  const pattern = argument(args, 'pattern', 'query', 'include')
  if (given === undefined && pattern === undefined) return undefined
  const glob = argument(args, tool === 'glob' ? 'pattern' : 'include') ?? ''
  return { path: paths.resolve(cwd, given ?? '.', fixedPart(glob)), pattern }
}

/** Whether a call shows the agent some of the map: through our tools, a file tool or a shell. A list of its file names does not. */
export function readsMap(tool: string, args: unknown, cwd: string, paths = nodePath): boolean {
  if (tool === READ_TOOL || tool === REGEN_TOOL) return true
  if (tool === 'glob') return false
  return [targetOf(tool, args, cwd, paths)?.path, argument(args, 'command'), argument(args, 'workdir')].some(text =>
    IN_MAP.test(text ?? ''),
  )
}

export function isSource(file: string, root: string, exemptPaths: readonly string[], paths = nodePath): boolean {
  if (!isInside(root, file, paths) || IN_MAP.test(relativePath(root, file, paths))) return false
  return !exemptPaths.some(exempt => {
    const folder = /[/\\]/.test(exempt) ? root : paths.dirname(file)
    return isInside(paths.join(root, exempt), file, paths) || isInside(paths.join(folder, exempt), file, paths)
  })
}

/** The folders that every match of `glob` lies in. A glob with no slash matches in any folder. */
function fixedPart(glob: string): string {
  const steps = glob.split('/')
  const firstLoose = steps.findIndex(step => GLOB_SYNTAX.test(step))
  return steps.slice(0, firstLoose).join('/')
}

function argument(args: unknown, ...names: string[]): string | undefined {
  const values = names.map((name): unknown => Reflect.get(Object(args), name))
  return values.find((value): value is string => typeof value === 'string' && value !== '')
}
