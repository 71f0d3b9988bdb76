/** When was a line written? One `git log` of the documents answers that for all their lines, through moves and reformatting. */
import { join } from 'node:path'
import { followLinks, relativePath } from '../../core/files.ts'
import { runGit } from '../../core/git.ts'
import { isOutside, parentOf, resolveFrom } from '../project/paths.ts'
import { append, git, type Project } from '../project/project.ts'

/** Text often moves between these, most of all when one is renamed to another. */
const INSTRUCTION_FILES = ['AGENTS.md', 'AGENT.md', 'CLAUDE.md', 'GEMINI.md', '.github/copilot-instructions.md', '.cursorrules']
/** How many words on either side of a name must be the same for two lines to say the same of it. */
const NEARBY_WORDS = 8
export const PATCH_OPTIONS = ['-p', '-U0', '--no-renames']

export interface Commit {
  id: string
  /** Nothing before it is known: it is the first commit, or a shallow clone ends here. */
  isOldestKnown: boolean
}

interface AddedLine {
  commit: Commit
  words: ReadonlySet<string>
  /** Of all the lines that were added with it, since wrapping moves words between lines. */
  hunkWords: ReadonlySet<string>
}

/** The lines that were ever added to the documents, newest first, under each of their words. */
export type DocumentLog = ReadonlyMap<string, AddedLine[]>

export async function readDocumentLog(project: Project, files: readonly string[]): Promise<DocumentLog | undefined> {
  const root = await followLinks(project.root)
  const targets = await Promise.all(
    files.map(async file => relativePath(root, await followLinks(join(root, file)).catch(() => join(root, file)))),
  )
  const pathspecs = [...files, ...targets].flatMap(pathspecsFor)
  if (pathspecs.length === 0) return new Map()
  const input = ['HEAD', '--', ...new Set(pathspecs), ''].join('\n')
  return project.once(`log:${input}`, () => indexLog(project, input))
}

async function indexLog(project: Project, input: string): Promise<DocumentLog | undefined> {
  const log = await git(project, ['log', ...PATCH_OPTIONS, '--root', '--format=%x00%H %P', '--stdin'], input)
  if (log === undefined) return undefined
  const index = new Map<string, AddedLine[]>()
  for (const entry of log.split('\0').slice(1)) {
    const [header = '', ...hunks] = entry.split(/^@@.*/m)
    const [id = '', parent] = header.split(/[ \n]/, 2)
    const commit = { id, isOldestKnown: !parent }
    for (const hunk of hunks) {
      const lines = (hunk.match(/^\+(?!\+\+ ).*/gm) ?? []).map(line => new Set(wordsOf(line)))
      const hunkWords = new Set(lines.flatMap(words => [...words]))
      for (const words of lines) for (const word of words) append(index, word, { commit, words, hunkWords })
    }
  }
  return index
}

/** A page of a folder of documents may have had another name there. The root holds too much else, such as the changelog. */
function pathspecsFor(file: string): string[] {
  if (isOutside(resolveFrom('', file)) || /^\/|^\w:|\n/.test(file)) return []
  const folder = parentOf(file)
  if (folder !== '' && file.endsWith('.md')) return [`:(glob)${folder.replaceAll(/[*?[\\]/g, String.raw`\$&`)}/*.md`]
  return [file, ...INSTRUCTION_FILES].map(path => `:(literal)${path}`)
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []
}

/** The last and the first commit that wrote `ref` with the words that it now has round it. Empty if the line is not committed. */
export function commitsThatWrote(log: DocumentLog, line: string, ref: string): Commit[] {
  const at = Math.max(0, line.indexOf(ref))
  // Other code on the line may have been brought up to date without a thought for this name.
  const prose = (text: string) => wordsOf(text.replaceAll(/`[^`]*`|\]\([^)]*\)|^\s*\d+\./g, ' '))
  const [before, after] = [line.slice(0, at).replace(/`[^`\s]*$/, ''), line.slice(at).replace(/^[^`\s]*`/, '')]
  const nearby = [...prose(before.slice(-200)).slice(-NEARBY_WORDS), ...prose(after.slice(0, 400)).slice(0, NEARBY_WORDS)]
  // A tree's row or a continued command has only part of `ref` on its line.
  const name = wordsOf(ref).filter(word => line.includes(ref) || line.toLowerCase().includes(word))
  const [rarest = []] = name.map(word => log.get(word) ?? []).sort((a, b) => a.length - b.length)
  const saysTheSame = ({ words, hunkWords }: AddedLine) => name.every(word => words.has(word)) && nearby.every(word => hunkWords.has(word))
  return [...new Set([rarest.find(saysTheSame)?.commit, rarest.findLast(saysTheSame)?.commit])].filter(commit => commit !== undefined)
}

/** What a check of this project cannot know. */
export async function describeHistory({ root, signal }: Project, log: DocumentLog | undefined): Promise<string[]> {
  const consequence = 'so a name that was removed may be only a warning, or go unnoticed.'
  const result = await runGit(['rev-parse', '--is-shallow-repository'], { cwd: root, signal }).catch(() => undefined)
  if (!log) return [`Git gave no history, ${consequence} ${result?.problem ?? ''}`.trim()]
  return result?.output.trim() === 'true'
    ? [`This clone is shallow, ${consequence} Fetch the full history with git fetch --unshallow.`]
    : []
}
