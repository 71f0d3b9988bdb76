/** What one run does to a project's documents. No line that a person wrote is replaced until a backup holds it. */
import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { exists, readText, relativePath } from '../files.ts'
import { asName, oneLine, plural } from '../reply.ts'
import { freeBackupPath, writeBackup } from './backup.ts'
import { linesNotIn, type Line } from './lines.ts'
import type { ChildTask } from './task.ts'

const MAX_FILE_BYTES = 2_000_000
/** Each is read again after every shell command. Any others are still protected from the file tools. */
const MAX_WATCHED_FILES = 200

interface Document {
  /** As the run found it. Empty for a file that the run made. */
  original: string
  /** Lines that the child wrote, or that are safe in a backup or elsewhere. */
  expendable: Set<string>
  backups: string[]
  isChanged: boolean
  /** The numbers of the lost lines that the child has been shown. */
  shown: Set<number>
}

export interface FileChange {
  /** Real and absolute. */
  path: string
  /** From the project root. */
  file: string
  /** Numbered as in the original. */
  lost: Line[]
  /** Numbered as in the file today. */
  added: Line[]
  backups: string[]
}

export class Changes {
  /** Settles once the documents have been read as the run found them. Never rejects. */
  readonly ready: Promise<void>
  readonly #ctx: Context
  readonly #task: ChildTask
  /** By real path. */
  readonly #documents = new Map<string, Document>()
  readonly #backupPaths = new Set<string>()

  constructor(ctx: Context, task: ChildTask) {
    this.#ctx = ctx
    this.#task = task
    // Without the list, each document is still read before a file tool first writes it.
    this.ready = this.#readOriginals().catch(() => {})
  }

  /** Whether `file` is a backup that this run is making. */
  isBackup(file: string): boolean {
    return this.#backupPaths.has(file)
  }

  /** Throws if the write would lose text of which no backup can be made. */
  async beforeWrite(exec: ToolExecution, file: string, apply: (text: string) => string): Promise<void> {
    const before = await this.#read(file)
    const after = apply(before)
    const { expendable } = await this.#protect(exec, file, before, after)
    for (const { text } of linesNotIn(after, before)) expendable.add(text)
  }

  /** Backs up text that a call removed without `beforeWrite` seeing it: a shell command, or a patch that matched loosely. */
  async afterCall(exec: ToolExecution, scope: 'all' | 'written'): Promise<void> {
    for (const [file, { original, isChanged }] of this.#documents) {
      if (scope === 'written' && !isChanged) continue
      const current = await this.#read(file).catch(() => '')
      if (current !== original) await this.#protect(exec, file, original, current)
    }
  }

  /** Every document that differs from its original. */
  async list(): Promise<FileChange[]> {
    const changes: FileChange[] = []
    for (const [path, { original, backups, isChanged }] of this.#documents) {
      const current = isChanged ? await this.#read(path).catch(() => '') : original
      if (current === original) continue
      const [lost, added] = [linesNotIn(original, current), linesNotIn(current, original)]
      changes.push({ path, file: this.#label(path), lost, added, backups: backups.map(backup => this.#label(backup)) })
    }
    return changes
  }

  /** The lines that a change removed or altered, for the child to restore or report. */
  showLostLines({ path, file, lost, backups }: FileChange): string[] {
    if (lost.length === 0) return []
    for (const { line } of lost) this.#documents.get(path)?.shown.add(line)
    return [
      `Gone or changed in ${asName(file)} since this run began: ${plural(lost.length, 'line')}. Restore each, or account for it in the report.`,
      ...backups.map(backup => `  backup, to be named in the report: ${asName(backup)}`),
      ...lost.map(({ line, text }) => `  was line ${line}: ${oneLine(text, 2000)}`),
    ]
  }

  hasUnshownLoss({ path, lost }: FileChange): boolean {
    return lost.some(({ line }) => !this.#documents.get(path)?.shown.has(line))
  }

  async #readOriginals(): Promise<void> {
    const files = await this.#task.listDocuments()
    for (const file of files.slice(0, MAX_WATCHED_FILES)) {
      const text = await this.#read(file).catch(() => undefined)
      if (text !== undefined) this.#track(file, text)
    }
  }

  #track(file: string, original: string): Document {
    const document = this.#documents.get(file) ?? { original, expendable: new Set(), backups: [], isChanged: false, shown: new Set() }
    this.#documents.set(file, document)
    return document
  }

  async #protect(exec: ToolExecution, file: string, before: string, after: string): Promise<Document> {
    const document = this.#track(file, before)
    const { expendable, backups } = document
    const atRisk = linesNotIn(before, after).filter(({ text }) => !expendable.has(text))
    if (atRisk.length > 0 && (await this.#isSavedElsewhere(file, atRisk))) {
      for (const { text } of atRisk) expendable.add(text)
    } else if (atRisk.length > 0) {
      const backup = await freeBackupPath(file)
      this.#backupPaths.add(backup)
      await writeBackup(this.#ctx, exec, backup, before).finally(() => this.#backupPaths.delete(backup))
      backups.push(backup)
      for (const { text } of linesNotIn(before, '')) expendable.add(text)
    }
    document.isChanged = true
    return document
  }

  async #isSavedElsewhere(file: string, lines: Line[]): Promise<boolean> {
    const saved = (await this.#task.savedText?.(file)) ?? ''
    return linesNotIn(lines.map(({ text }) => text).join('\n'), saved).length === 0
  }

  async #read(file: string): Promise<string> {
    if (!(await exists(file))) return ''
    return readText(file, { maxBytes: MAX_FILE_BYTES, label: this.#label(file), keepBom: true })
  }

  #label(file: string): string {
    return relativePath(this.#task.root, file)
  }
}
