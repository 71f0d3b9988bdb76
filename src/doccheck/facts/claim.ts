import type { Place } from '../extract/mentions.ts'
import type { Project } from '../project/project.ts'
import type { Kind, Lookup } from '../types.ts'

/** One thing that a document says exists. */
export interface Claim extends Place {
  kind: Kind
  ref: string
  /** Words to search the code for before `lookUp`, which receives those that it holds. */
  terms?: string[]
  /** Asks the working tree, and then perhaps the commit that wrote the line. `code` is undefined if it could not be searched. */
  lookUp(project: Project, code: ReadonlyMap<string, string> | undefined): Lookup | undefined | Promise<Lookup | undefined>
}
