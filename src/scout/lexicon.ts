/** Links what people want to what plugins call themselves. references/lexicon/README.md gives the format. */
import { readReference } from '../core/files.ts'
import { isUnspaced, runsOf, stem, tokenize } from '../core/search/tokenize.ts'

const CAPABILITY_FILES = ['agent', 'interface', 'development', 'content', 'life']

/** Phrases in `spelling` form. A task must hold one from each group. */
type Cue = string[][]

export interface Concept {
  /** The term under which a plugin that names the concept is indexed. No word can collide with it. */
  term: string
  label: string
  /** Something that a plugin does, and not just a word with its translations. */
  isCapability: boolean
  names: string[]
  spellings: string[]
  cues: Cue[]
  related: Concept[]
}

export interface Lexicon {
  concepts: Concept[]
  /** The spellings of words that say nothing of a task, such as "please" and 帮我. */
  fillers: Set<string>
  /** Signs of work that needs no plugin. */
  routine: Cue[]
  /** The terms of the concepts that these tokens name. */
  conceptsIn(tokens: string[]): string[]
}

interface Branch {
  terms: string[]
  next?: Map<string, Branch>
}

export async function loadLexicon(): Promise<Lexicon> {
  const read = (name: string) => readReference(`lexicon/${name}.txt`)
  const [words, fillers, routine, ...capabilities] = await Promise.all([
    read('words'),
    read('fillers'),
    read('routine'),
    ...CAPABILITY_FILES.map(read),
  ])
  return parseLexicon({ capabilities: capabilities.join('\n'), words, fillers, routine })
}

export function parseLexicon(texts: Record<'capabilities' | 'words' | 'fillers' | 'routine', string>): Lexicon {
  const concepts = [...parseConcepts(texts.capabilities, true), ...parseConcepts(texts.words, false)]
  return {
    concepts,
    fillers: new Set(linesOf(texts.fillers).flatMap(itemsOf).map(spelling)),
    routine: linesOf(texts.routine).flatMap(itemsOf).map(parseCue),
    conceptsIn: createFinder(concepts),
  }
}

/** Text in a form where one phrase holds another as a substring: stems stand between spaces, and Chinese is left unbroken. */
export function spelling(text: string): string {
  return runsOf(text)
    .map(run => (isUnspaced(run) ? run : ` ${stem(run)} `))
    .join('|')
    .replaceAll(/ \| | \||\| /g, ' ')
}

function linesOf(text: string): string[] {
  return text
    .split('\n')
    .map(line => line.trim())
    .filter(line => line !== '' && !line.startsWith('#'))
}

function itemsOf(line: string): string[] {
  return line
    .split(',')
    .map(item => item.trim())
    .filter(Boolean)
}

function parseCue(cue: string): Cue {
  return cue.split(' + ').map(group => group.split('/').map(spelling))
}

function parseConcepts(text: string, isCapability: boolean): Concept[] {
  const concepts: Concept[] = []
  const links: [Concept, string][] = []
  for (const line of linesOf(text)) {
    const current = concepts.at(-1)
    const names = itemsOf(line.replace(/^[?>]/, ''))
    const [label = ''] = names
    if (current && line.startsWith('?')) current.cues.push(...names.map(parseCue))
    else if (current && line.startsWith('>')) for (const name of names) links.push([current, name])
    else
      concepts.push({
        term: `${isCapability ? '#' : '='}${label}`,
        label,
        isCapability,
        names,
        spellings: names.map(spelling),
        cues: [],
        related: [],
      })
  }
  const byLabel = new Map(concepts.map(concept => [concept.label, concept]))
  for (const [concept, label] of links) {
    const other = byLabel.get(label)
    if (!other) throw new Error(`The lexicon links "${concept.label}" to "${label}", which is not the first name of any concept.`)
    concept.related.push(other)
  }
  return concepts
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
