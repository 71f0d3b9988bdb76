/** Which files the child may write: instruction files, in folders that are the project's own. */
import path from 'node:path'
import { findWorkTree, isInside, relativePath } from '../../core/files.ts'
import { runGit } from '../../core/git.ts'
import { folderGovernedBy, isOthersCode, NOTES_FILE, type Place } from '../shared/instruction-files.ts'

export interface WriteRules {
  place: Place
  mayWriteNotes: boolean
}

/** `named` is the file in its real folder, and `real` is where it leads if it is itself a link. */
export async function mayWrite(rules: WriteRules, named: string, real: string): Promise<boolean> {
  const folders = foldersAffected(rules, named, real)
  if (!folders) return false
  const owned = await Promise.all(folders.map(folder => isOwnFolder(rules.place, folder)))
  return !owned.includes(false)
}

/** The folders whose owner a write would affect, or nothing if its name alone rules it out. */
export function foldersAffected({ place, mayWriteNotes }: WriteRules, named: string, real: string, paths = path): string[] | undefined {
  const { root, cwd } = place
  if (!isInside(root, named, paths) || !isInside(root, real, paths)) return undefined
  const file = relativePath(root, named, paths)
  const target = relativePath(root, real, paths)
  const isNotes = [root, cwd].some(folder => relativePath(folder, named, paths) === NOTES_FILE)
  if (isNotes) return mayWriteNotes && file === target ? [] : undefined

  const governed = folderGovernedBy(file)
  if (governed === undefined) return undefined
  if (file === target) return [paths.join(root, governed)]
  // An instruction file is often a link to another document, which is then the file in effect.
  const isDocument = target.endsWith('.md') && !isOthersCode(target)
  return isDocument ? [paths.join(root, governed), paths.dirname(real)] : undefined
}

/** A submodule, a nested clone and a folder that git ignores, such as a virtual environment, hold other people's files. */
async function isOwnFolder({ root, cwd }: Place, folder: string): Promise<boolean> {
  if (isInside(folder, cwd)) return true
  const workTree = await findWorkTree(folder)
  if (workTree === undefined) return true
  if (workTree !== root) return false
  const ignored = await runGit(['check-ignore', '--quiet', '--', `./${relativePath(root, folder)}/`], { cwd: root })
  return ignored?.exitCode !== 0
}
