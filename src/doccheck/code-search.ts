/**
 * Settles doubtful names by the project's own code. A file that is made at run time, or that users supply, is named somewhere in it;
 * one that nothing but the document names has no such excuse.
 */
import { runGit } from '../core/git.ts'
import type { Project } from './project.ts'
import type { Finding } from './types.ts'
import { unverifiable } from './verdicts.ts'

/** Reading more files than this would take seconds, so doubts are then left as they are. */
const MAX_FILES = 20_000
const MAX_NEEDLES = 60
const NOT_CODE = ['*.md', '*.mdx', '*.mdc', '*.rst', '*.adoc', '*.svg', '*.lock', '*-lock.*', '*.cursorrules', '*.bak*', '*node_modules/*']

export async function settleDoubts(project: Project, findings: readonly Finding[]): Promise<Finding[]> {
  const needles = [...new Set(findings.flatMap(finding => finding.doubt?.needle ?? []))].slice(0, MAX_NEEDLES)
  const code = needles.length > 0 && project.files.length <= MAX_FILES ? await search(project, needles) : undefined
  if (code === undefined) return [...findings]
  return findings.map(finding => {
    const { doubt } = finding
    if (!doubt || !needles.includes(doubt.needle)) return finding
    if (!code.includes(doubt.needle)) return { ...finding, status: doubt.ifUnnamed }
    if (finding.status === 'warn') return { ...finding, ...unverifiable('the code names it, so it may be made at run time') }
    return { ...finding, status: 'warn', note: finding.note.replace('not found', 'not found, though the code names it') }
  })
}

/** Every match, run together. Undefined if git cannot search. */
async function search({ root }: Project, needles: readonly string[]): Promise<string | undefined> {
  const pattern = needles.map(needle => needle.replaceAll(/[$()*+.?[\]^{|}]/g, String.raw`\$&`)).join('|')
  const options = ['--no-index', '--exclude-standard', '--no-color', '-I', '-h', '-o', '-P']
  const result = await runGit(
    ['grep', ...options, '-e', String.raw`(?<![\w-])(?:${pattern})(?![\w-])`, '--', ...NOT_CODE.map(glob => `:!${glob}`)],
    { cwd: root },
  )
  return result?.exitCode === 0 || result?.exitCode === 1 ? result.output : undefined
}
