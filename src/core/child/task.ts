/** What a row supplies so that its command can run a child: the check, the method, and what the child may write. */
import type { Context } from '@deepseek-ai/cordis'
import type { Changes, FileChange } from './changes.ts'

export interface ChildTask {
  /** The real path of the project, in which one child works at a time. */
  root: string
  /** The folder that the child must be able to write in. */
  outputFolder: string
  /** The answer to `--check`. */
  check(signal: AbortSignal): Promise<string>

  /** A file in `references/`. */
  method: string
  /** Paragraphs of the prompt that stand between the method and the user's request. */
  briefing(): Promise<string[]>
  /** What the child does when the user asks for nothing in particular. */
  defaultRequest: string

  /** `named` is the file in its real folder, and `real` is where it leads if it is itself a link. */
  mayWrite(named: string, real: string): boolean | Promise<boolean>
  /** Completes "This run may write only …". */
  writable: string
  /** The real paths of the documents that exist as the run starts, most important first. */
  listDocuments(): Promise<string[]>
  /** Text of `file` that is safe elsewhere, so that replacing it needs no backup. */
  savedText?(file: string): Promise<string>

  /** Registers the tools that only the child has. Returns the function that removes them. */
  registerTools(childCtx: Context, changes: Changes): () => void
  /** What a child that changed documents still has to fix before it reports, if anything. */
  review(changed: FileChange[], signal: AbortSignal): Promise<string | undefined>
}
