import { join } from 'node:path'
import { ancestors, exists, followLinks, isInside, readText, relativePath, staysInside } from '../core/files.ts'
import type { Project } from '../doccheck/index.ts'

export const NOTES_FILE = '.dsh/agentinit-notes.md'
/** DSH itself skips an instruction file above this size. */
const MAX_FILE_BYTES = 1024 * 1024
/** DSH loads these from each folder between the project root and the working directory, whether or not git ignores them. */
const LOADED_BY_DSH = ['AGENTS.md', 'CLAUDE.md', 'AGENTS.local.md', 'CLAUDE.local.md']
const INSTRUCTION_FILE =
  /(?:^|\/)(?:(?:AGENTS|CLAUDE|GEMINI)(?:\.local|\.override)?\.md|\.(?:cursor|windsurf|cline)rules|\.github\/copilot-instructions\.md|(?:agents-docs|\.github\/instructions|\.(?:cursor|claude|windsurf)\/rules)\/.+\.mdc?)$/
const OTHERS_CODE = /(?:^|\/)(?:node_modules|vendor|third[_-]party)\//

/** Where a run works. Both are real paths. */
export interface Place {
  root: string
  cwd: string
}

/** `file` is relative to the project root. */
export function isInstructionFile(file: string): boolean {
  return INSTRUCTION_FILE.test(file) && !OTHERS_CODE.test(file)
}

export interface InstructionFile {
  /** Relative to the project root. */
  file: string
  /** Its real, absolute path. */
  target: string
}

/** Shallowest first. A link that leaves the project, or leads nowhere, is left out. */
export async function findInstructionFiles(project: Project, { root, cwd }: Place): Promise<InstructionFile[]> {
  const chain = [...ancestors(cwd)].filter(folder => isInside(root, folder))
  const loaded = chain.flatMap(folder => LOADED_BY_DSH.map(name => relativePath(root, join(folder, name))))
  const listed = project.files.filter(isInstructionFile)
  const files = [...new Set([...listed, ...loaded])].sort((a, b) => a.split('/').length - b.split('/').length || (a < b ? -1 : 1))
  const found: InstructionFile[] = []
  for (const file of files) {
    const path = join(root, file)
    if ((await exists(path)) && (await staysInside(root, path))) found.push({ file, target: await followLinks(path) })
  }
  return found
}

export function readDocument(file: string, label = file): Promise<string> {
  return readText(file, { maxBytes: MAX_FILE_BYTES, label })
}
