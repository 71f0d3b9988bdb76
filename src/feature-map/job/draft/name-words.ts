/** The words that file names are made of. */
import { nameOf, parentOf } from '../../../doccheck/index.ts'

const MAX_FILES_PER_WORD = 60
/** One part of a name in camel, snake or kebab case. */
const WORD = /\p{Lu}?\p{Ll}[\p{Ll}\d]*|\p{Lu}+(?!\p{Ll})|\p{Lo}+/gu
const EXTENSIONS = /(?:\.(?:html|d|blade))?\.[^.]*$/
const FILLER_WORDS = new Set(['index', 'init', 'main', 'mod', 'lib', 'src', 'util', 'test', 'spec', 'e2e', 'base', 'the'])

/** A word in a great many names is the project's own name or a layer's, such as `controller`, and tells no features apart. */
export function distinctiveWords(files: readonly string[]): (file: string) => string[] {
  const uses = Map.groupBy(files.flatMap(nameWords), word => word)
  return file => nameWords(file).filter(word => (uses.get(word)?.length ?? 0) <= MAX_FILES_PER_WORD)
}

/** The words of a file's name, or of its folder's where the name says nothing, as `index.ts` does. Plurals count as singular. */
export function nameWords(file: string): string[] {
  const own = wordsOf(nameOf(file).replace(EXTENSIONS, ''))
  return own.length > 0 ? own : wordsOf(nameOf(parentOf(file)))
}

export function wordsOf(name: string): string[] {
  const words = new Set((name.match(WORD) ?? []).map(word => singular(word.toLowerCase())))
  return [...words].filter(word => word.length > 1 && !FILLER_WORDS.has(word))
}

/** Rough, but the same for every name. `class`, `status` and `alias` are left alone. */
function singular(word: string): string {
  return word.endsWith('ies') ? `${word.slice(0, -3)}y` : word.replace(/(?<=..[^sua])s$/, '')
}
