/** Holds the versions and dependencies in the text against those that the project's manifests pin. */
import { sliceLines } from '../../core/markdown.ts'
import type { Place } from '../extract/mentions.ts'
import type { Version } from '../extract/names.ts'
import type { Confidence } from '../extract/reference.ts'
import { found, type Claim } from '../lookup.ts'
import { openCommit } from '../project/commit.ts'
import { pinKey, pinsOf, readManifests, type Pin } from '../project/pins.ts'
import type { Project } from '../project/project.ts'
import type { Change, DocumentInput } from './document-log.ts'

/** Files whose version of a language is the least that works, not merely the one in use. */
const STATES_MINIMUM = /(?:package\.json|composer\.json|pyproject\.toml|setup\.\w+|Cargo\.toml|go\.mod|\.gemspec|Package\.swift)$/
const LANGUAGE = /^(?:node|python|go|rust|ruby|php|swift)$/
const NO_CONTEXT = { before: '', after: '', lead: '', heading: '', nearby: [] }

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
  if (isBelowPin) return isFloor && !isMinimum
  return isMinimum || pin.operator.includes('>') || (index > 0 && pin.operator.includes('^'))
}

export function dependencyClaim(place: Place & { ref: string }, confidence: Confidence): Claim {
  const lookUp: Claim['lookUp'] = async project => {
    const isPinned = (await pinsOf(project)).has(pinKey(place.ref))
    const unpinned = new RegExp(String.raw`(?:^|["']@?)${place.ref}(?:["'[/]| =|\.workspace)`, 'im')
    const state = isPinned || (await readManifests(project)).some(({ text }) => unpinned.test(text)) ? 'found' : 'absent'
    return { state, detail: state === 'found' ? '' : 'not a dependency', confidence }
  }
  return { ...place, kind: 'module', lookUp }
}

/** Any word may name a dependency, so history says which to look for: those that the project had when the document was begun or last edited. */
export async function formerDependencyClaims(now: Project, input: DocumentInput, log: readonly Change[]): Promise<Claim[]> {
  const edits = log.filter(change => change.owners.includes(input))
  const states = await Promise.all([edits[0], edits.at(-1)].map(async edit => edit && openCommit(now, edit.commit.id)))
  const [current, ...earlier] = await Promise.all([now, ...states.filter(state => state !== undefined)].map(pinsOf))
  const former = new Set(earlier.flatMap(pins => [...pins.keys()]).filter(key => !current?.has(key) && now.namedLike(key).length === 0))
  if (former.size === 0) return []
  return input.document.lineStarts.flatMap((_, index) => {
    const words = sliceLines(input.document, index, index + 1).match(/(?<![\w/.-])@?[A-Za-z][\w/-]{1,80}\w/g) ?? []
    return words.filter(word => former.has(pinKey(word))).map(ref => dependencyClaim({ line: index + 1, context: NO_CONTEXT, ref }, 'word'))
  })
}
