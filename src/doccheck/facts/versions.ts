/** Holds a version in the text against those that the project's manifests pin. */
import type { Place } from '../extract/mentions.ts'
import type { Version } from '../extract/names.ts'
import { found, type Claim } from '../lookup.ts'
import { pinKey, pinsOf, type Pin } from '../project/pins.ts'
import type { Project } from '../project/project.ts'

/** Files whose version of a language is the least that works, not merely the one in use. */
const STATES_MINIMUM = /(?:package\.json|composer\.json|pyproject\.toml|setup\.\w+|Cargo\.toml|go\.mod|\.gemspec|Package\.swift)$/
const LANGUAGE = /^(?:node|python|go|rust|ruby|php|swift)$/

/** A version is a claim only if a manifest pins its subject today. */
export async function versionClaims(now: Project, { line, context, ...version }: Version & Place): Promise<Claim[]> {
  const pinned = await pinsOf(now)
  const keyOf = (subject: string) => [subject, subject.replace(/\.js$/i, '')].map(pinKey).find(key => pinned.has(key))
  const subject = [version.subject, version.subject.replace(/.* /, '')].find(keyOf)
  const key = subject && keyOf(subject)
  if (!key) return []

  const lookUp: Claim['lookUp'] = async project => {
    const pins = (await pinsOf(project)).get(key)?.filter(pin => pin.numbers.length > 0) ?? []
    // "18 or later" stays true while the project uses 22, until it needs more than 18.
    const minimums = version.isFloor && LANGUAGE.test(key) ? pins.filter(pin => STATES_MINIMUM.test(pin.file)) : []
    const relevant = minimums.length > 0 ? minimums : pins
    const agreeing = relevant.find(pin => agrees(pin, version, minimums.length > 0))
    const pin = agreeing ?? relevant[0]
    const detail = `${pin?.file} has ${pin?.operator.trim()}${pin?.numbers.join('.')}`
    return agreeing ? found(detail) : pin && { state: 'absent', detail, confidence: 'plausible' }
  }
  return [{ line, context, ref: subject + version.written, kind: 'version', lookUp }]
}

function agrees(pin: Pin, { numbers, isFloor }: Pick<Version, 'numbers' | 'isFloor'>, isMinimum: boolean): boolean {
  const index = numbers.findIndex((number, place) => number !== (pin.numbers[place] ?? number))
  if (index < 0) return true
  const isBelowPin = (numbers[index] ?? 0) < (pin.numbers[index] ?? 0)
  const isLeast = isMinimum || pin.operator.includes('>')
  if (isBelowPin) return isFloor && !isLeast
  return isLeast || (index > 0 && pin.operator.includes('^'))
}
