/** Links what people want to what plugins call themselves. */
import { readReference } from '../core/files.ts'
import { runsOf, tokenize } from '../core/search/tokenize.ts'
import { createAssociator } from './associations.ts'
import { parseConcepts, parseList, type Concept } from './concepts.ts'
import { parseRoutine, type Routine } from './routine.ts'
import { spelling } from './spelling.ts'

const CAPABILITY_FILES = ['agent', 'interface', 'development', 'content', 'life']

export interface Lexicon {
  concepts: Concept[]
  /** The spellings of words that say nothing of a task, such as "please" and 帮我. */
  fillers: Set<string>
  routine: Routine
  /** The capabilities that a text's everyday words point to, each with the amount of evidence. */
  associations(spelled: string): Map<Concept, number>
  /** The terms of the concepts that these tokens name. */
  conceptsIn(tokens: string[]): string[]
  /** The text in simplified Chinese characters, as the lexicon and nearly all plugins are written. */
  simplify(text: string): string
}

interface Branch {
  terms: string[]
  next?: Map<string, Branch>
}

export async function loadLexicon(): Promise<Lexicon> {
  const read = (name: string) => readReference(`lexicon/${name}.txt`)
  const capabilities = parseConcepts((await Promise.all(CAPABILITY_FILES.map(read))).join('\n'), true)
  const concepts = [...capabilities, ...parseConcepts(await read('words'), false)]
  const fillers = new Set(parseList(await read('fillers')).map(spelling))
  const simplified = new Map(parseList(await read('traditional')).map(pair => [pair.charAt(0), pair.charAt(1)]))
  return {
    concepts,
    fillers,
    routine: parseRoutine(await read('routine'), capabilities),
    associations: createAssociator(capabilities, fillers),
    conceptsIn: createFinder(concepts),
    simplify: text => text.replaceAll(/\p{sc=Han}/gu, character => simplified.get(character) ?? character),
  }
}

function createFinder(concepts: Concept[]): Lexicon['conceptsIn'] {
  const root: Branch = { terms: [] }
  for (const { term, names } of concepts) {
    for (const name of names) {
      const tokens = tokenize(name.toLowerCase())
      // Without its stop word, "A-share" would match every "share".
      if (tokens.length === 1 && runsOf(name).length > 1) continue
      const { terms } = tokens.reduce(grow, root)
      if (!terms.includes(term)) terms.push(term)
    }
  }
  return tokens => {
    const found: string[] = []
    for (let start = 0; start < tokens.length; start++) {
      let position = start
      for (let branch: Branch | undefined = root; (branch = branch.next?.get(tokens[position++] ?? ''));) {
        for (const term of branch.terms) found.push(term)
      }
    }
    return found
  }
}

function grow(branch: Branch, token: string): Branch {
  const child = branch.next?.get(token) ?? { terms: [] }
  branch.next = (branch.next ?? new Map<string, Branch>()).set(token, child)
  return child
}
