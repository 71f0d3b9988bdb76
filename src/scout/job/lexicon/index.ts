/** Links what people want to what plugins call themselves. */
import { hash } from 'node:crypto'
import { readReference } from '../../../core/files.ts'
import { loadGlossary, parseWordList } from '../../../core/search/glossary.ts'
import { runsOf, tokenize } from '../../../core/search/tokenize.ts'
import { createHintScorer } from './hints.ts'
import { conceptNamed, parseCapabilities, type Concept } from './concepts.ts'
import { normalize } from './normalize.ts'

const CAPABILITY_FILES = ['agent', 'interface', 'development', 'content', 'life']

export interface Lexicon {
  /** Changes with the names of the concepts, under which plugins are indexed. */
  digest: string
  concepts: Concept[]
  /** Normalized words that say nothing of a task, such as "please" and 帮我. */
  fillers: Set<string>
  /** The terms, of words and of concepts, for names such as Windows and Cursor. */
  environmentTerms: Set<string>
  /** The capabilities that a text's everyday words point to, each with the amount of evidence. */
  scoreHints(normalized: string): Map<Concept, number>
  /** The terms of the concepts that these tokens name. */
  conceptsIn(tokens: string[]): string[]
  /** The text in simplified Chinese characters, as the lexicon and nearly all plugins are written. */
  simplify(text: string): string
}

interface TrieNode {
  terms: string[]
  next?: Map<string, TrieNode>
}

export async function loadLexicon(): Promise<Lexicon> {
  const read = (name: string) => readReference(`lexicon/${name}.txt`)
  const capabilities = parseCapabilities((await Promise.all(CAPABILITY_FILES.map(read))).join('\n'))
  const words = (await loadGlossary()).map(names => conceptNamed(names, false))
  const concepts = [...capabilities, ...words]
  const fillers = new Set(
    parseWordList(await read('fillers'))
      .flat()
      .map(normalize),
  )
  const simplified = new Map(
    parseWordList(await read('traditional'))
      .flat()
      .map(pair => [pair.charAt(0), pair.charAt(1)]),
  )
  const conceptsIn = createFinder(concepts)
  const environment = parseWordList(await read('environment'))
    .flat()
    .map(tokenize)
  // Only the first part of "VS Code" is not an everyday word.
  const environmentTerms = new Set(
    environment.flatMap(tokens => [...tokens.slice(0, 1), ...conceptsIn(tokens).filter(term => term.startsWith('#'))]),
  )
  return {
    digest: hash('sha1', concepts.map(concept => concept.names).join('\n')),
    concepts,
    environmentTerms,
    fillers,
    scoreHints: createHintScorer(capabilities, fillers),
    conceptsIn,
    simplify: text => text.replaceAll(/\p{sc=Han}/gu, character => simplified.get(character) ?? character),
  }
}

function createFinder(concepts: Concept[]): Lexicon['conceptsIn'] {
  const root: TrieNode = { terms: [] }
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
      for (let node: TrieNode | undefined = root; (node = node.next?.get(tokens[position++] ?? ''));) {
        for (const term of node.terms) found.push(term)
      }
    }
    return found
  }
}

function grow(node: TrieNode, token: string): TrieNode {
  const child = node.next?.get(token) ?? { terms: [] }
  node.next = (node.next ?? new Map<string, TrieNode>()).set(token, child)
  return child
}
