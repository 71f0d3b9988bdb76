/** The one shape of a bundle, a row or a market entry, wherever it was read. */
import * as z from 'zod'

/** Text by lowercase language id. */
export type Translations = Record<string, string>

export type State = 'active' | 'disabled' | 'available'

/** What would make a plugin run. */
export type Action =
  | { type: 'install'; spec: string; registry?: string | undefined }
  | { type: 'enable-bundle' }
  /** The `plugin_manager` tool addresses a row by `entryId`, and a patch by `patchId`. */
  | { type: 'enable-row'; entryId: string; patchId: string }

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
}

export type LocalizedText = string | Translations

export const localizedText = z.union([z.string(), z.record(z.string(), z.string())])

export function translationsOf(text: LocalizedText | null | undefined): Translations {
  return typeof text === 'string' ? { en: text } : (text ?? {})
}

export function incompatibility(range: string | undefined, runtimeVersion: string | undefined): string {
  return `incompatible: it needs ${range ? `DSH ${range}` : 'another DSH version'}, and this is ${runtimeVersion ?? 'not it'}`
}
