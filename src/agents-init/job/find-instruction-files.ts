import { join } from 'node:path'
import { ancestors, exists, followLinks, isInside, relativePath, staysInside } from '../../core/files.ts'
import type { JobContext } from '../../core/jobs/runner.ts'
import { openProject, type Project } from '../../doccheck/index.ts'
import { folderGovernedBy, type Place } from '../shared/instruction-files.ts'

/** DSH loads these from each folder between the project root and the working directory, whether or not git ignores them. */
const LOADED_BY_DSH = ['AGENTS.md', 'CLAUDE.md', 'AGENTS.local.md', 'CLAUDE.local.md']

export interface InstructionFile {
  /** Relative to the project root. */
  file: string
  /** Its real, absolute path. Absent for a link that leaves the project or leads nowhere, which is never read. */
  target?: string
}

/** Shallowest first. */
export async function findInstructionFiles(project: Project, { root, cwd }: Place): Promise<InstructionFile[]> {
  const chain = [...ancestors(cwd)].filter(folder => isInside(root, folder))
  const loaded = chain.flatMap(folder => LOADED_BY_DSH.map(name => relativePath(root, join(folder, name))))
  const listed = project.files.filter(file => folderGovernedBy(file) !== undefined)
  const found: InstructionFile[] = []
  for (const file of [...new Set([...listed, ...loaded])].sort(shallowestFirst)) {
    const path = join(root, file)
    if (!(await exists(path))) continue
    found.push((await staysInside(root, path)) ? { file, target: await followLinks(path) } : { file })
  }
  return found
}

function shallowestFirst(a: string, b: string): number {
  return a.split('/').length - b.split('/').length || (a < b ? -1 : 1)
}

/** The real path of each instruction file. */
export async function listInstructionFiles(place: Place, { signal }: JobContext): Promise<string[]> {
  const found = await findInstructionFiles(await openProject(place.root, signal), place)
  return [...new Set(found.flatMap(({ target }) => target ?? []))]
}
