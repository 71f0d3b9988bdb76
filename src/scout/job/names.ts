/** Package names in a request, and the one record for a name that several sources list. */
import type { Plugin } from '../../core/inventory/plugin.ts'
import { nearestName } from '../../core/nearest.ts'
import type { SearchRequest } from '../shared/types.ts'
import { withoutOwner, type PluginIndex } from './plugin-index.ts'

const NAME_LIKE = /@?[a-z\d][\w.~/-]*[a-z\d]/g
const MAX_MISSPELLINGS = 3
/** A misspelling may have one edit for so many characters, up to `MAX_EDITS`. */
const CHARACTERS_PER_EDIT = 6
const MAX_EDITS = 2

export interface NameMatch {
  name: string
  typed: string
  isExact: boolean
}

/** With or without their scope. A plain word is a name only alone or in backticks. */
export function findNames({ task, keywords }: SearchRequest, indexes: PluginIndex[]): NameMatch[] {
  const text = [task, ...keywords].join('\n').toLowerCase()
  const compounds = (text.match(NAME_LIKE) ?? []).filter(word => /[@_-]/.test(word))
  const words = [...new Set([task.toLowerCase(), ...(text.match(/(?<=`)[^`\s]+(?=`)/g) ?? []), ...compounds])]
  const exact = words.flatMap(typed => namesFor(typed, indexes).map(name => ({ name, typed, isExact: true })))

  // Any other unknown compound, such as "read-only", is more likely a word than a misspelled name.
  const unknown = compounds.filter(
    word => (word.includes('dsh') || word === task.toLowerCase()) && !exact.some(({ typed }) => typed === word),
  )
  const nearest = unknown
    .slice(0, MAX_MISSPELLINGS)
    .flatMap(typed => respell(typed, indexes).map(name => ({ name, typed, isExact: false })))
  return [...exact, ...nearest].filter((match, position, all) => all.findIndex(other => other.name === match.name) === position)
}

function namesFor(word: string, indexes: PluginIndex[]): string[] {
  if (copiesOf(word, indexes).length > 0) return [word]
  return word.includes('dsh') ? indexes.flatMap(index => index.byUnscopedName.get(word) ?? []).map(({ name }) => name) : []
}

function respell(typed: string, indexes: PluginIndex[]): string[] {
  const edits = Math.min(MAX_EDITS, Math.floor(withoutOwner(typed).length / CHARACTERS_PER_EDIT))
  const known = indexes.flatMap(index => [...index.byName.keys(), ...index.byUnscopedName.keys()])
  const nearest = nearestName(typed, known, edits)
  return nearest === undefined ? [] : namesFor(nearest, indexes)
}

/** One record for a plugin that several sources list. The profile's is preferred to an index's, and an installable one to one with an obstacle. */
export function recordOf(name: string, indexes: PluginIndex[]): Plugin {
  const copies = copiesOf(name, indexes)
  const rows = copies.filter(({ kind }) => kind === 'plugin')
  const running = rows.find(({ state }) => state === 'active')
  // A bundle that is switched on does nothing while every row of its name is off.
  const preferred =
    (running ? undefined : rows[0]) ??
    copies.find(({ kind, state }) => kind === 'bundle' && state !== 'available') ??
    running ??
    copies.find(({ obstacle }) => obstacle === undefined)
  const record = copies.reduce((first, copy) => (copy === preferred ? copy : first))
  const { description } = [record, ...copies].find(copy => Object.keys(copy.description).length > 0) ?? record
  const listing = record.listing ?? copies.find(copy => copy.listing)?.listing
  return { ...record, description, ...(listing && { listing }) }
}

export function copiesOf(name: string, indexes: PluginIndex[]): Plugin[] {
  return indexes.flatMap(index => index.byName.get(name) ?? [])
}
