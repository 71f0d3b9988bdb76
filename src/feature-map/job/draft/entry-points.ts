/** Where a program starts, and where it lists its routes or commands: the quickest way to learn what a user can do. */
import { posix } from 'node:path'
import { tableAt } from '../../../core/json.ts'
import { nameOf, parentOf, type Project } from '../../../doccheck/index.ts'

const ENTRY_NAME =
  /^(?:main|__main__|manage|program|application|app|server|cli|commands?|subcommands?|urls|routes?|router)\.(?!s?css|html)\w+$|^lib\.rs$/i
const MAX_MANIFESTS = 50

/** Shallowest first. */
export async function findEntryPoints(project: Project, sources: readonly string[]): Promise<string[]> {
  const manifests = project.files.filter(file => nameOf(file) === 'package.json').slice(0, MAX_MANIFESTS)
  const declared = new Set((await Promise.all(manifests.map(file => declaredIn(project, file)))).flat())
  const depthOf = (file: string) => file.split('/').length
  return sources
    .filter(file => declared.has(withoutExtension(file)) || ENTRY_NAME.test(nameOf(file)))
    .sort((a, b) => depthOf(a) - depthOf(b))
}

/** Without extensions. A manifest usually names built files, so the conventional source of its main file is added. */
async function declaredIn(project: Project, manifest: string): Promise<string[]> {
  try {
    const { main, bin } = tableAt(JSON.parse(await project.read(manifest)))
    const paths = [main, bin, ...Object.values(tableAt(bin)), 'src/index.ts'].filter(path => typeof path === 'string')
    return paths.map(path => withoutExtension(posix.join(parentOf(manifest), path)))
  } catch {
    // A broken manifest declares nothing, and the usual names still apply.
    return []
  }
}

function withoutExtension(file: string): string {
  return file.slice(0, file.length - posix.extname(file).length)
}
