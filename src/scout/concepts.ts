/** The lexicon's file format, which references/lexicon/README.md describes. */
import { spelling } from './spelling.ts'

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
  /** Words that tend to come up when people want it. One says little; several say much. */
  hints: string[]
  related: Concept[]
}

export function parseList(text: string): string[] {
  return linesOf(text).flatMap(itemsOf)
}

export function parseCue(cue: string): Cue {
  return cue.split(' + ').map(group => group.split('/').map(spelling))
}

export function holds(spelled: string, cue: Cue): boolean {
  return cue.every(group => group.some(phrase => spelled.includes(phrase)))
}

export function parseConcepts(text: string, isCapability: boolean): Concept[] {
  const concepts: Concept[] = []
  const links: [Concept, string][] = []
  for (const line of linesOf(text)) {
    const current = concepts.at(-1)
    const items = itemsOf(line.replace(/^[?~>]/, ''))
    if (current && line.startsWith('?')) current.cues.push(...items.map(parseCue))
    else if (current && line.startsWith('~')) current.hints.push(...items.map(spelling))
    else if (current && line.startsWith('>')) for (const label of items) links.push([current, label])
    else concepts.push(conceptNamed(items, isCapability))
  }
  const byLabel = new Map(concepts.map(concept => [concept.label, concept]))
  for (const [concept, label] of links) {
    const other = byLabel.get(label)
    if (!other) throw new Error(`The lexicon links "${concept.label}" to "${label}", which is not the first name of any concept.`)
    concept.related.push(other)
  }
  return concepts
}

function conceptNamed(names: string[], isCapability: boolean): Concept {
  const [label = ''] = names
  const term = `${isCapability ? '#' : '='}${label}`
  return { term, label, isCapability, names, spellings: names.map(spelling), cues: [], hints: [], related: [] }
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
