/** Turns references/lexicon/ into tables. The build does it, since stemming every phrase would double the time of a first call. */
import { hash } from 'node:crypto'
import { readReference } from '../../../core/files.ts'
import { loadGlossary, parseWordList } from '../../../core/search/glossary.ts'
import { runsOf, tokenize } from '../../../core/search/tokenize.ts'
import { conceptNamed, parseCapabilities, type ConceptEntry } from './concepts.ts'
import { indexHints } from './hints.ts'
import type { LexiconTables } from './index.ts'
import { normalize } from './normalize.ts'

const CAPABILITY_FILES = ['agent', 'interface', 'development', 'content', 'life']

const read = (name: string) => readReference(`lexicon/${name}.txt`)
const readWords = async (name: string) => parseWordList(await read(name)).flat()

/** The capabilities come first. */
export async function readConcepts(): Promise<ConceptEntry[]> {
  const capabilities = parseCapabilities((await Promise.all(CAPABILITY_FILES.map(read))).join('\n'))
  return [...capabilities, ...(await loadGlossary()).map(names => conceptNamed(names, false))]
}

export async function compileLexicon(): Promise<LexiconTables> {
  const concepts = await readConcepts()
  const capabilities = concepts.filter(concept => concept.isCapability)
  const fillers = (await readWords('fillers')).map(normalize)
  return {
    digest: hash('sha1', concepts.map(concept => concept.names).join('\n')),
    concepts: concepts.map(({ names: _names, hints: _hints, ...concept }) => concept),
    names: indexNames(concepts),
    hints: indexHints(capabilities, new Set(fillers)),
    fillers,
    environment: (await readWords('environment')).map(tokenize),
    simplified: (await readWords('traditional')).map(pair => [pair.charAt(0), pair.charAt(1)]),
  }
}

function indexNames(concepts: ConceptEntry[]): LexiconTables['names'] {
  const byFirstToken = new Map<string, [string, string[]][]>()
  for (const { term, names } of concepts) {
    // Without its stop word, "A-share" would match every "share".
    const usable = names.filter(name => tokenize(name.toLowerCase()).length > 1 || runsOf(name).length === 1)
    const distinct = new Set(usable.map(name => tokenize(name.toLowerCase()).join(' ')))
    for (const [first = '', ...rest] of [...distinct].map(tokens => tokens.split(' '))) {
      byFirstToken.set(first, [...(byFirstToken.get(first) ?? []), [term, rest]])
    }
  }
  return [...byFirstToken]
}
