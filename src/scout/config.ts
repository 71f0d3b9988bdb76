import { fileURLToPath } from 'node:url'
import Schema from '@deepseek-ai/schemastery'
import { isHttpsOrLoopback } from '../core/http.ts'

export const MAX_LIMIT = 12
export const COMMUNITY_CATALOG = 'https://cdn.jsdelivr.net/npm/dsh-plugin-catalog/index.json'

const HINT =
  'Before non-trivial work that your present tools do not cover, call plugin_scout once, with the task and keywords. ' +
  'Tell the user of a candidate that fits, and enable or install it only with their approval.'

export interface Config {
  promptHint: boolean
  hintText: string
  limit: number
  useMarket: boolean
  indexes: string[]
  indexWaitMs: number
}

export const Config: Schema<Partial<Config>, Config> = Schema.object({
  promptHint: Schema.boolean().default(true).description('Add the system prompt section that tells the agent when to scout.'),
  hintText: Schema.string().default(HINT).description('The whole text of that section.'),
  limit: Schema.natural().min(1).max(MAX_LIMIT).default(5).description('Default for the `limit` argument.'),
  useMarket: Schema.boolean()
    .default(true)
    .description('Default for the `useMarket` argument. With `false`, the community catalog is never fetched.'),
  indexes: Schema.array(Schema.string())
    .max(16)
    .default([COMMUNITY_CATALOG])
    .description('Format-1 indexes to search: https URLs, or file paths (a relative one starts at the profile folder). `[]` for none.'),
  indexWaitMs: Schema.natural()
    .max(60_000)
    .default(10_000)
    .description('How long an index may hold up calls while it loads. A slower one goes on loading for a later call.'),
})

/** A Windows drive letter is not a scheme. */
export function isUrl(address: string): boolean {
  return /^(?!file:)[a-z][a-z\d+.-]+:/i.test(address)
}

export function validateConfig({ indexes }: Config): void {
  indexes.forEach((address, position) => {
    const problem = problemWith(address)
    if (problem) throw new Error(`fieldkit-scout: indexes[${position}] ${problem}.`)
  })
}

function problemWith(address: string): string | undefined {
  if (address.trim() === '') return 'is empty; give an https URL or a file path'
  if (/^file:/i.test(address)) return isLocalFileUrl(address) ? undefined : 'is not a valid file URL; give a plain path'
  if (!isUrl(address)) return undefined
  if (!isHttpsOrLoopback(address)) return 'must be an https URL or a file path; plain http is accepted only on loopback'
  const { username, password } = new URL(address)
  return username || password ? 'must not hold a user name or password' : undefined
}

function isLocalFileUrl(address: string): boolean {
  try {
    return fileURLToPath(address) !== ''
  } catch {
    return false
  }
}
