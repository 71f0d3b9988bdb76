/** Links what people want to what plugins call themselves. */
import type { Concept } from './concepts.ts'
import { createHintScorer, type HintIndex } from './hints.ts'

/** The lexicon as JSON, which `compileLexicon` makes. */
export interface LexiconTables {
  digest: string
  concepts: Concept[]
  /** The concepts' names by their first token. */
  names: [firstToken: string, names: [term: string, otherTokens: string[]][]][]
  hints: HintIndex
  fillers: string[]
  /** The tokens of each name such as Windows and Cursor. */
  environment: string[][]
  /** Traditional characters, each with its simplified form. */
  simplified: [string, string][]
}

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

export function createLexicon(tables: LexiconTables): Lexicon {
  const { digest, concepts } = tables
  const fillers = new Set(tables.fillers)
  const simplified = new Map(tables.simplified)
  const conceptsIn = createFinder(tables.names)
  // Only the first part of "VS Code" is not an everyday word.
  const environmentTerms = new Set(
    tables.environment.flatMap(tokens => [...tokens.slice(0, 1), ...conceptsIn(tokens).filter(term => term.startsWith('#'))]),
  )
  return {
    digest,
    concepts,
    environmentTerms,
    fillers,
    scoreHints: createHintScorer(tables.hints, concepts, fillers),
    conceptsIn,
    simplify: text => text.replaceAll(/\p{sc=Han}/gu, character => simplified.get(character) ?? character),
  }
}

function createFinder(names: LexiconTables['names']): Lexicon['conceptsIn'] {
  const byFirstToken = new Map(names)
  return tokens => {
    const found: string[] = []
    tokens.forEach((token, start) => {
      for (const [term, others] of byFirstToken.get(token) ?? []) {
        if (others.every((other, offset) => other === tokens[start + 1 + offset])) found.push(term)
      }
    })
    return found
  }
}
