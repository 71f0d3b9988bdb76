import type { MarkdownDocument } from '../../core/markdown.ts'
import type { Place } from '../extract/mentions.ts'
import type { Project } from '../project/project.ts'
import type { Facts, Kind, Lookup } from '../types.ts'

/** A file that holds each term that was searched for and found. */
export type Holders = ReadonlyMap<string, string>

/** One thing that a document says exists. */
export interface Claim extends Place {
  kind: Kind
  ref: string
  /** Words to search the code for before `lookUp`. */
  terms?: string[]
  /**
   * Asks the working tree, and then perhaps the commit that wrote the line, so its answer must come from `project` alone.
   * `holders` is left out if the code was not searched.
   */
  lookUp(project: Project, holders?: Holders): Lookup | undefined | Promise<Lookup | undefined>
}

export interface DocumentInput {
  /** The document's own path from the project root, with forward slashes. */
  file: string
  document: MarkdownDocument
}

/** What a claim came to at a commit where it was true. */
export interface Proof {
  commit: string
  lookup: Lookup
  /** Where the code then held the terms that today's code lacks. */
  holders: Holders
}

export interface Finding {
  input: DocumentInput
  claim: Claim
  lookup: Lookup
  facts: Facts
  proof?: Proof
}
