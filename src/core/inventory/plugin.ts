/** The one shape of a bundle, a row or a market entry, wherever it was read. */
import { tableAt } from '../json.ts'

const MAX_INDEX_ENTRIES = 100_000

/** Text by lowercase language id. */
export type Translations = Record<string, string>

export type State = 'active' | 'disabled' | 'available'

/** What would make a plugin run. */
export type Action =
  | { type: 'install'; spec: string; registry?: string | undefined }
  | { type: 'enable-bundle' }
  /** The `plugin_manager` tool addresses a row by `entryId`, and a patch by `patchId`. `homePatchFile` is set if that file has the last word. */
  | { type: 'enable-row'; entryId: string; patchId: string; homePatchFile?: string }

export interface Plugin {
  /** The package name, or a row's module name. */
  name: string
  kind: 'bundle' | 'plugin' | 'market'
  state: State
  title: Translations
  description: Translations
  keywords: string[]
  /** The titles of its category and labels in an index. */
  topics: string[]
  action?: Action
  /** Why it does not run and no action would help. */
  obstacle?: string
  /** The obstacle is the version of DSH. */
  isIncompatible?: true
  listing?: Listing
}

/** What an index says of a plugin besides its texts. Nobody has verified it. */
export interface Listing {
  stars: number | undefined
  downloads: number | undefined
  /** The newest version's time of publication, in milliseconds. */
  releasedAt: number | undefined
  repository: string | undefined
  homepage: string | undefined
  author: string | undefined
  /** Newest first. */
  versions: string[]
}

export type Status = Pick<Plugin, 'state' | 'action' | 'obstacle' | 'isIncompatible'>

/** Of one string, which is taken for English, or a table of them. */
export function translationsOf(text: unknown): Translations {
  if (typeof text === 'string') return { en: text }
  return Object.fromEntries(Object.entries(tableAt(text)).filter((entry): entry is [string, string] => typeof entry[1] === 'string'))
}

export function checkEntryCount(count: number): void {
  if (count > MAX_INDEX_ENTRIES) throw new Error(`it has ${count} entries, over the limit of ${MAX_INDEX_ENTRIES}`)
}

export function incompatibility(
  range: string | undefined,
  runtimeVersion: string | undefined,
): Pick<Plugin, 'obstacle' | 'isIncompatible'> {
  const needed = range ? `DSH ${range}` : 'another DSH version'
  const actual = runtimeVersion ? `, and this is ${runtimeVersion}` : ''
  return { obstacle: `incompatible: it needs ${needed}${actual}`, isIncompatible: true }
}
