/** A symbol, variable or module exists if the code holds its name, or a file or folder bears it. */
import { nearestName } from '../../core/nearest.ts'
import type { Mention } from '../extract/mentions.ts'
import { isCompound } from '../extract/names.ts'
import { isWeak, type Confidence } from '../extract/reference.ts'
import { found, unknown, type Claim, type Lookup } from '../lookup.ts'
import { nameOf } from '../project/paths.ts'
import { pinKey, pinsOf } from '../project/pins.ts'
import type { Project } from '../project/project.ts'
import { definitionOf } from '../project/search.ts'
import { dependencyClaim } from './versions.ts'

const MAX_SIBLINGS = 30

type NameMention = Mention & { form: 'name' }

export async function nameClaims(now: Project, mention: NameMention, isThorough: boolean): Promise<Claim[]> {
  const { ref, siblings = [] } = mention
  const folders = now.once('folder names', () => new Set([...now.folders].map(nameOf)))
  // A plain word that is listed among folders or dependencies is one too, however common it is in the code.
  const others = /^[A-Za-z][a-z\d-]+$/.test(ref) && siblings.includes(ref) ? siblings.slice(0, MAX_SIBLINGS).filter(one => one !== ref) : []
  const isAmong = (isOne: (name: string) => boolean) => others.length > 2 && others.filter(isOne).length >= others.length * 0.75
  if (isAmong(name => folders.has(name))) return [moduleClaim(mention, mention.confidence)]
  const pins = others.length > 2 ? await pinsOf(now) : undefined
  if (isAmong(name => pins?.has(pinKey(name)) === true)) return [dependencyClaim(mention, 'plausible')]
  if (mention.isLabel) return []
  // `app.utils.dates` may be the file `app/utils/dates.py`, or else a member of something. Only history can tell.
  const isImport = /^[a-z]\w*(?:\.\w+)+$/.test(ref) && folders.has(ref.replace(/\..*/, ''))
  return [codeClaim(now, mention, folders, isThorough), ...(isImport ? [moduleClaim(mention, 'weak')] : [])]
}

function moduleClaim(mention: NameMention, confidence: Confidence): Claim {
  const lookUp = (project: Project): Lookup => {
    const paths = project.importedAs(mention.ref.replaceAll('.', '/'))
    return paths.length > 0 ? { ...found('', paths), confidence } : { state: 'absent', detail: 'no such module', confidence }
  }
  return { ...mention, kind: 'module', lookUp }
}

function codeClaim(now: Project, mention: NameMention, folders: ReadonlySet<string>, isThorough: boolean): Claim {
  const { ref } = mention
  // Projects of one solution or workspace share a prefix, like `App.Core` and `App.Tests`.
  const families = now.once('folder families', () => Map.groupBy(folders, prefixOf))
  const family = (/^[A-Z]\w*\.|^[a-z\d]+-/.test(ref) && mention.siblings && families.get(prefixOf(ref))) || []
  const kind = family.length > 0 ? 'module' : mention.kind
  // An MCP client puts the server's name before a tool's.
  const parts = kind === 'module' ? [ref] : ref.replace(/^--|^mcp__.+?__/, '').split(/[.#:]+|->/)
  // What stands before the last dot is often a variable of the example.
  const names = parts.filter((part, index) => index === parts.length - 1 || isCompound(part) || /^[A-Z]/.test(part))
  // A sample may make names up, but not the members of the project's own modules.
  const isMember = parts.some((part, index) => isCompound(part) && now.importedAs(parts[index - 1] ?? '').length > 0)
  let confidence = isMember && mention.confidence === 'weak' ? 'plausible' : mention.confidence
  if (family.length > 1) confidence = mention.kind === 'module' ? 'plausible' : 'anchored'
  // Settings libraries read `MAX_SIZE` into a field `max_size`.
  const spellings = (name: string) => (kind === 'env' ? [name, name.toLowerCase()] : [name])
  const toDefine = isThorough && kind === 'symbol' && !isWeak(confidence) ? names.slice(-1) : []

  const lookUp: Claim['lookUp'] = (project, holders) => {
    const isFileName = (name: string) => project.namedLike(name).some(path => `${nameOf(path)}.`.startsWith(`${name}.`))
    const isDefined = (name: string) => isFileName(name) || holders?.has(definitionOf(name))
    const absent = names.find(name => !isFileName(name) && !spellings(name).some(one => holders?.has(one)))
    if (absent !== undefined && !holders) return { ...unknown('the project has too many files to search'), confidence }
    const detail = `${absent === ref ? 'not' : `${absent} is not`} in the code`
    if (absent !== undefined) return { state: 'absent', detail, confidence, suggest: () => nearestName(ref, family) }
    // A name that the code only uses may be another project's, and stay true when that use ends.
    const isBorrowed = isWeak(confidence) && !names.some(isDefined)
    return { state: toDefine.every(isDefined) ? 'found' : 'loose', detail: '', confidence: isBorrowed ? 'word' : confidence }
  }
  return { ...mention, kind, terms: [...names.flatMap(spellings), ...toDefine.map(definitionOf)], lookUp }
}

function prefixOf(name: string): string {
  return /^[^.-]*[.-]/.exec(name)?.[0] ?? ''
}
