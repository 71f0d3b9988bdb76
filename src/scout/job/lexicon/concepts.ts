/**
 * The lexicon's file format, which references/lexicon/README.md describes. A concept is a group of names with one meaning, and a capability
 * is a concept that a plugin can serve. A cue is a way of asking for a capability. A hint is an everyday word that comes up around one.
 */
import { parseWordList } from '../../../core/search/glossary.ts'
import { normalize } from './normalize.ts'

/** Normalized phrases. A task must hold one from each group. */
type Cue = string[][]

export interface Concept {
  /** The term under which a plugin that names the concept is indexed. No word can collide with it. */
  term: string
  label: string
  /** False for a plain word with its translations. */
  isCapability: boolean
  normalizedNames: string[]
  cues: Cue[]
  /** The labels of the capabilities that it links to. */
  related: string[]
  /** Those of them that do not link back. */
  broader: string[]
}

/** A concept as its file gives it. The build turns these two fields into indexes. */
export interface ConceptEntry extends Concept {
  names: string[]
  hints: string[]
}

function parseCue(cue: string): Cue {
  return cue.split(' + ').map(group => group.split('/').map(normalize))
}

export function hasCue(normalized: string, cue: Cue): boolean {
  return cue.every(group => group.some(phrase => normalized.includes(phrase)))
}

export function parseCapabilities(text: string): ConceptEntry[] {
  const concepts: ConceptEntry[] = []
  for (const [first = '', ...rest] of parseWordList(text)) {
    const current = concepts.at(-1)
    const items = [first.replace(/^[?~>] */, ''), ...rest]
    if (current && first.startsWith('?')) current.cues.push(...items.map(parseCue))
    else if (current && first.startsWith('~')) current.hints.push(...items.map(normalize))
    else if (current && first.startsWith('>')) current.related.push(...items)
    else concepts.push(conceptNamed(items, true))
  }
  const byLabel = new Map(concepts.map(concept => [concept.label, concept]))
  for (const concept of concepts) {
    for (const label of concept.related) {
      const other = byLabel.get(label)
      if (!other) throw new Error(`The lexicon links "${concept.label}" to "${label}", which is not the first name of any concept.`)
      if (!other.related.includes(concept.label)) concept.broader.push(label)
    }
  }
  return concepts
}

export function conceptNamed(names: string[], isCapability: boolean): ConceptEntry {
  const [label = ''] = names
  const term = isCapability ? capabilityTerm(label) : `=${label}`
  return { term, label, isCapability, names, normalizedNames: names.map(normalize), cues: [], hints: [], related: [], broader: [] }
}

export function capabilityTerm(label: string): string {
  return `#${label}`
}
