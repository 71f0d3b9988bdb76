/** Tells ordinary work on the user's own code from a wish for something that the agent lacks. */
import { holds, parseCue, parseList, type Concept } from './concepts.ts'
import { spelling } from './spelling.ts'

/** A longer request tells of a situation, where words of programming come up by the way. A Chinese character is half a word. */
const MAX_WORDS = 12
/** In so few words, one sign is a large part of the request. */
const FEW_WORDS = 10
/** Fewer words than this are a search term, such as "React components", and not a request. */
const MIN_WORDS = 4
const CODE_SHAPES = [
  /\b[a-z]{2,}[A-Z][a-z]\w*/,
  /\b[A-Za-z]+_\w+/,
  /\b[A-Z]\w+(Error|Exception)\b/,
  /\w\(\)|(?<![\w-])--[a-z]|\bsrc[/\\]/,
  /\w\.([cm]?[jt]sx?|py|go|rs|java|kt|rb|php|cs|cpp|[ch]|swift|vue|s?css|sh|ya?ml|toml|log)\b/,
]

export interface Routine {
  describes(task: string): boolean
  /** The terms of the capabilities that a user's own program may have too, such as email. */
  features: Set<string>
}

export function parseRoutine(text: string, concepts: Concept[]): Routine {
  const sections = new Map(text.split(/^\[/m).map(section => [section.slice(0, section.indexOf(']')), section.replace(/.*/, '')]))
  const itemsOf = (name: string) => parseList(sections.get(name) ?? '')
  const counterOf = (name: string) => {
    const cues = itemsOf(name).map(parseCue)
    return (spelled: string) => cues.filter(cue => holds(spelled, cue)).length
  }
  const [sure, code, change, agent] = [counterOf('sure'), counterOf('code'), counterOf('change'), counterOf('agent')]

  function describes(task: string): boolean {
    const spelled = spelling(task)
    const words = lengthOf(task)
    const isAboutAgent = agent(spelled) > 0
    if (sure(spelled) > 0) return !isAboutAgent || words <= MAX_WORDS
    if (isAboutAgent || words < MIN_WORDS || words > MAX_WORDS) return false
    const parts = code(spelled) + CODE_SHAPES.filter(shape => shape.test(task)).length
    return parts >= (change(spelled) > 0 || words <= FEW_WORDS ? 1 : 3)
  }

  function termOf(label: string): string {
    const concept = concepts.find(candidate => candidate.label === label)
    if (!concept) throw new Error(`routine.txt lists "${label}", which is not the first name of any concept.`)
    return concept.term
  }

  return { describes, features: new Set(itemsOf('features').map(termOf)) }
}

function lengthOf(task: string): number {
  return task.match(/\p{sc=Han}{1,2}|[A-Za-z\d]\S*/gu)?.length ?? 0
}
