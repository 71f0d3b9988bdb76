/** Keeps the child's file tools to the files that are its business. A guard against accidents: the child still has a shell. */
import path from 'node:path'
import { followLinks, isInside, relativePath } from '../core/files.ts'
import { isInstructionFile, NOTES_FILE, type Place } from './instruction-files.ts'

const BACKUP_SUFFIX = /\.bak(?:-[\w-]+)?$/
/** A header in the `apply_patch` tool of DSH 0.2. */
const PATCHED_FILE = /^[ \t]*\*{3} (?:(?:Add|Update|Delete) File|Move to):(.+)$/gm

export interface WriteRules {
  place: Place
  mayWriteNotes: boolean
}

export async function findRefusal(rules: WriteRules, cwd: string, tool: string, args: unknown): Promise<string | undefined> {
  // DSH 0.1 tells every child to call this, and then delivers its last message as well.
  if (tool === 'report')
    return 'Give the report as your final message instead. It is delivered to the parent, which would otherwise get it twice.'
  const allowed = await Promise.all(filesWrittenBy(tool, args).map(file => mayWrite(rules, path.resolve(cwd, file))))
  if (allowed.every(Boolean)) return undefined
  const notes = rules.mayWriteNotes ? `, and ${NOTES_FILE}` : ''
  return `This run may write only this project's instruction files (such as AGENTS.md), their .bak-DATE backups, files in agents-docs/${notes}. Put any other change in your report as a suggestion.`
}

function filesWrittenBy(tool: string, args: unknown): string[] {
  const { file_path, path: editorPath, command, input } = (args ?? {}) as Record<string, unknown>
  if (tool === 'apply_patch') return [...String(input).matchAll(PATCHED_FILE)].map(([, file = '']) => file.trim())
  const file =
    tool === 'write' || tool === 'edit' ? file_path : tool === 'str_replace_editor' && command !== 'view' ? editorPath : undefined
  return typeof file === 'string' ? [file] : []
}

async function mayWrite(rules: WriteRules, file: string): Promise<boolean> {
  try {
    const named = path.join(await followLinks(path.dirname(file)), path.basename(file))
    return isWritable(rules, named, await followLinks(file))
  } catch {
    // A dangling link leads nobody knows where.
    return false
  }
}

/** `named` is the file in its real folder, and `real` is where it leads if it is itself a link. */
export function isWritable({ place, mayWriteNotes }: WriteRules, named: string, real: string, paths = path): boolean {
  if (!isInside(place.root, named, paths) || !isInside(place.root, real, paths)) return false
  const [file = '', target = ''] = [named, real].map(one => relativePath(place.root, one, paths))
  if (`/${file}`.endsWith(`/${NOTES_FILE}`)) return mayWriteNotes && file === target
  // An instruction file is often a link to another document, which is then the file in effect.
  const isDocument = file === target || (target.endsWith('.md') && !target.includes('node_modules/'))
  return isDocument && (isInstructionFile(file.replace(BACKUP_SUFFIX, '')) || /(?:^|\/)agents-docs\//.test(file))
}
