/** What crosses between the host and the job's process. */
import type { Plugin } from '../../core/inventory/plugin.ts'

export interface IndexCounts {
  entries: number
  skipped: number
}

/** Names one copy of an index. A process that does not hold it reads it from `file`, or else from the disk cache. */
export interface IndexRef {
  id: string
  revision: string
  file?: string | undefined
}

/** A downloaded document, or the market service's pages as documents. */
export type IndexContent = { body: Uint8Array } | { pages: string[] }

export interface SearchRequest {
  task: string
  keywords: string[]
  limit: number
  includeActive: boolean
}

export interface Match {
  plugin: Plugin
  score: number
  /** The task's terms that it holds, strongest first. */
  matched: string[]
  /** The request gives its name, or a misspelling of it. */
  isNamed?: boolean
  /** A far more used plugin whose name is one edit away. */
  lookalike?: Plugin | undefined
}

export interface Ranking {
  /** The capabilities that the task was read as asking for. */
  concepts: string[]
  matches: Match[]
  /** How many more fit than the limit allows. */
  more: number
  /** The name of an active plugin that fits about as well as any. */
  alreadyActive: string | undefined
}
