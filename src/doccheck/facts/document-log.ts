/**
 * When was a line written? One `git log` of the documents answers that for all their lines.
 * `git blame` would name whoever last wrapped or moved the line, by when it may long have been stale.
 */
import { realpathSync } from 'node:fs'
import { join } from 'node:path'
import { relativePath } from '../../core/files.ts'
import { sliceLines, type MarkdownDocument } from '../../core/markdown.ts'
import type { Claim } from '../lookup.ts'
import { isOutside, parentOf } from '../project/paths.ts'
import { attempt, git, type Project } from '../project/project.ts'

/** Neighbours that are left out of the log: their histories are long, and text seldom moves from them. */
const BUSY_FILE = /^(?:README|CHANGE|HISTORY|NEWS)/
const USUAL_NAMES = ['AGENTS.md', 'AGENT.md', 'CLAUDE.md', 'GEMINI.md']
const MAX_SIBLINGS = 100
/** How many words on either side of a name must be the same for two lines to say the same of it. */
const NEARBY_WORDS = 8
/** How far those may be from it in an earlier version, in characters. */
const NEARBY_LENGTH = 400
const MAX_LINE_LENGTH = 4000
const NOT_PROSE = /`[^`]*`|\]\([^)]{0,300}\)|^\s*\d+\./g
const DELETIONS = ['-r', '--relative', '--name-only', '--no-renames', '--diff-filter=D']
export const PATCH_OPTIONS = ['-p', '-U0', '--no-renames']

export interface DocumentInput {
  /** The document's own path from the project root, with forward slashes. */
  file: string
  document: MarkdownDocument
}

export interface Commit {
  id: string
  /** Its place in the log, which starts with the newest. */
  age: number
  /** Nothing before it is known: it is the first commit, or a shallow clone ends here. */
  isOldestKnown: boolean
}

/** What one commit did to one document. */
interface Change {
  commit: Commit
  /** The checked documents that are this file, or links to it. */
  owners: readonly DocumentInput[]
  added: string
  /** From any document, in the same commit. */
  removed: string
}

/** Newest first, or undefined if git gives no history. A second call for the same folders does not ask git again. */
export async function readDocumentLog(project: Project, inputs: readonly DocumentInput[]): Promise<Change[] | undefined> {
  // A document may be a link, and its text then has the history of the target.
  const targetOf = (file: string) => attempt(() => relativePath(realpathSync(project.root), realpathSync(join(project.root, file)))) ?? file
  const owners = Map.groupBy(inputs, ({ file }) => targetOf(file))
  const files = [...owners.keys()].filter(file => !isOutside(file) && !file.includes('\n'))
  if (files.length === 0) return []
  const pathspecs = [...new Set(files.flatMap(file => pathspecsFor(project, file)))]
  const atRoot = files.filter(file => parentOf(file) === '')
  const log = await project.once(`log:${pathspecs.join()}`, () => readPatches(project, pathspecs, atRoot))
  return log?.split('\0').flatMap((entry, age) => {
    const [header = '', ...patches] = entry.split(/^diff --git /m)
    const [id = '', parent] = header.split(/[ \n]/, 2)
    const commit = { id, age, isOldestKnown: !parent }
    const removed = entry.match(/^-(?!-- ).*/gm)?.join('\n') ?? ''
    return patches.map(patch => {
      const [target = '', ...added] = patch.match(/^\+.*/gm) ?? []
      return { commit, owners: owners.get(target.slice('+++ '.length).trimEnd()) ?? [], added: added.join('\n'), removed }
    })
  })
}

/** A document may have had another name in its folder, or have taken text from a neighbour. */
function pathspecsFor(project: Project, file: string): string[] {
  const folder = parentOf(file)
  const isDocument = (path: string) => path.endsWith('.md') && !BUSY_FILE.test(path)
  const siblings = project.once(`documents:${folder}`, () => project.children(folder).filter(isDocument))
  if (siblings.length > MAX_SIBLINGS) return [`:(literal)${file}`]
  // At the root, a glob makes git compare every folder of every commit, which takes several times as long.
  if (folder === '' || !isDocument(file)) return [file, ...siblings, ...USUAL_NAMES].map(path => `:(literal)${path}`)
  return [`:(glob)${folder.replaceAll(/[*?[\\]/g, String.raw`\$&`)}/*.md`]
}

/** A document at the root may have been renamed, so one that was deleted as a `followed` one was created is read too. */
async function readPatches(project: Project, pathspecs: readonly string[], followed: readonly string[]): Promise<string | undefined> {
  const args = ['log', ...PATCH_OPTIONS, '--root', '--relative', '--no-prefix', '--format=%x00%H %P', '--stdin']
  const log = await git(project, args, ['HEAD', '--', ...pathspecs, ''].join('\n'))
  const creations = log?.split('\0').filter(entry => followed.some(file => entry.includes(`\n--- /dev/null\n+++ ${file}`))) ?? []
  const input = creations.map(entry => `${entry.split(' ', 1).join()}\n`).join('')
  const deleted = input && (await git(project, ['diff-tree', '--stdin', ...DELETIONS, '--', ':(glob)*.md'], input))
  const earlier = deleted?.match(/^.+\.md$/gm)?.filter(file => !BUSY_FILE.test(file) && !pathspecs.includes(`:(literal)${file}`)) ?? []
  if (earlier.length === 0 || pathspecs.length > MAX_SIBLINGS) return log
  return readPatches(project, [...pathspecs, ...earlier.map(file => `:(literal)${file}`)], earlier)
}

/** Other code on the line is left out: it may have been brought up to date without a thought for this name. */
function wordsRound(line: string, at: number, length: number): string[] {
  const start = Math.max(0, at - MAX_LINE_LENGTH)
  const prose = line.slice(start, at + MAX_LINE_LENGTH).replaceAll(NOT_PROSE, code => ' '.repeat(code.length))
  const wordsIn = (from: number, to: number) =>
    prose
      .slice(Math.max(0, from - start), to - start)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  const [before, after] = [wordsIn(at - NEARBY_LENGTH / 2, at), wordsIn(at + length, at + length + NEARBY_LENGTH / 2)]
  return [...before.slice(-NEARBY_WORDS), ...after.slice(0, NEARBY_WORDS)]
}

/** The last and the first commit that wrote `ref` with the words that it now has round it. Empty if the line is not committed. */
export function commitsThatWrote(log: readonly Change[], input: DocumentInput, { ref, line: number }: Claim): Commit[] {
  const line = sliceLines(input.document, number - 1, number)
  // A tree's row or a continued command has only part of `ref` on its line.
  const parts = [ref.replace(/^\.\/|\/$/g, ''), ...ref.split(/[\s/]/).sort((a, b) => b.length - a.length)]
  const name = parts.find(part => part !== '' && line.includes(part)) ?? ref
  const at = Math.max(0, line.indexOf(name))
  const nearby = wordsRound(line, at, name.length)

  function saysTheSame({ added }: Change): boolean {
    for (let index = added.indexOf(name); index >= 0 && index < added.length; index = added.indexOf(name, index + 1)) {
      const text = added.slice(Math.max(0, index - NEARBY_LENGTH), index + name.length + NEARBY_LENGTH).toLowerCase()
      const isWholeName = !/\w/.test(added.charAt(index - 1) + added.charAt(index + name.length))
      if (isWholeName && nearby.every(word => text.includes(word))) return true
    }
    return false
  }
  const own = log.filter(change => change.owners.includes(input) && saysTheSame(change))
  const first = own.at(-1)
  // A bare name in another document is the same line only if it was moved from there.
  const mayBeMoved = nearby.length > 0 || first?.removed.includes(name)
  const earlier = mayBeMoved ? log.filter(change => change.commit.age > (first?.commit.age ?? -1) && saysTheSame(change)) : []
  const changes = [...own, ...earlier]
  return [...new Set([changes[0]?.commit, changes.at(-1)?.commit])].filter(commit => commit !== undefined)
}
