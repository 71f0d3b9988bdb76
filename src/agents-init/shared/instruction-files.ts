/** Which files instruct a coding agent. Paths are relative to the project root, with forward slashes. */
import { readText } from '../../core/files.ts'

export const NOTES_FILE = '.dsh/agentinit-notes.md'
/** DSH itself skips an instruction file above this size. */
export const MAX_FILE_BYTES = 1024 * 1024

const INSTRUCTION_FILE =
  /(?:^|\/)(?:(?:AGENTS|CLAUDE|GEMINI)(?:\.local|\.override)?\.md|\.(?:cursor|windsurf|cline)rules|\.github\/copilot-instructions\.md|(?:agents-docs|\.github\/instructions|\.(?:cursor|claude|windsurf)\/rules)\/.+\.mdc?)$/
const OTHERS_CODE = /(?:^|\/)(?:node_modules|bower_components|site-packages|vendor|third[_-]?party|\.git|\.hg|\.svn|\.jj)\//i

/** Where a run works. Both are real paths. */
export interface Place {
  root: string
  cwd: string
}

export function isOthersCode(file: string): boolean {
  return OTHERS_CODE.test(file)
}

/** The folder to which an instruction file applies, such as `web` for `web/.cursor/rules/a.mdc`. Nothing for any other file. */
export function folderGovernedBy(file: string): string | undefined {
  const match = isOthersCode(file) ? null : INSTRUCTION_FILE.exec(file)
  return match ? file.slice(0, match.index) : undefined
}

/** With `root`, a file that leads out of that folder is refused. */
export function readDocument(file: string, label: string, root?: string): Promise<string> {
  return readText(file, { maxBytes: MAX_FILE_BYTES, label, ...(root !== undefined && { inside: root }) })
}
