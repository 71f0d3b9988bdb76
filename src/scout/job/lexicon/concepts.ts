/** The lexicon's file format, which references/lexicon/README.md describes. */
import { parseWordList } from '../../../core/search/glossary.ts'
import { normalize } from './normalize.ts'

/** Normalized phrases. A task must hold one from each group. */
type Cue = string[][]

export interface Concept {
  /** The term under which a plugin that names the concept is indexed. No word can collide with it. */
  term: string
  label: string
  /** Something that a plugin does, and not just a word with its translations. */
  isCapability: boolean
  names: string[]
  normalizedNames: string[]
  cues: Cue[]
  /** Words that tend to come up when people want it. One says little; several say much. */
  hints: string[]
  related: Concept[]
}

function parseCue(cue: string): Cue {
  return cue.split(' + ').map(group => group.split('/').map(normalize))
}

export function hasCue(normalized: string, cue: Cue): boolean {
  return cue.every(group => group.some(phrase => normalized.includes(phrase)))
}

export function parseCapabilities(text: string): Concept[] {
  const concepts: Concept[] = []
  const links: [Concept, string][] = []
  for (const [first = '', ...rest] of parseWordList(text)) {
    const current = concepts.at(-1)
    const items = [first.replace(/^[?~>] */, ''), ...rest]
    if (current && first.startsWith('?')) current.cues.push(...items.map(parseCue))
    else if (current && first.startsWith('~')) current.hints.push(...items.map(normalize))
    else if (current && first.startsWith('>')) for (const label of items) links.push([current, label])
    else concepts.push(conceptNamed(items, true))
  }
  const byLabel = new Map(concepts.map(concept => [concept.label, concept]))
  for (const [concept, label] of links) {
    const other = byLabel.get(label)
    if (!other) throw new Error(`The lexicon links "${concept.label}" to "${label}", which is not the first name of any concept.`)
    concept.related.push(other)
  }
  return concepts
}

export function conceptNamed(names: string[], isCapability: boolean): Concept {
  const [label = ''] = names
  const term = `${isCapability ? '#' : '='}${label}`
  return { term, label, isCapability, names, normalizedNames: names.map(normalize), cues: [], hints: [], related: [] }
}
