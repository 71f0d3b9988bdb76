/** A symbol, variable or module exists if the code holds its name, or a file or folder bears it. */
import { nearestName } from '../../core/nearest.ts'
import type { Mention } from '../extract/mentions.ts'
import { isCompound } from '../extract/names.ts'
import { isWeak, type Confidence } from '../extract/reference.ts'
import { found, unknown, type Claim, type Lookup } from '../lookup.ts'
import { nameOf } from '../project/paths.ts'
import type { Project } from '../project/project.ts'
import { definitionOf } from '../project/search.ts'

const MAX_SIBLINGS = 30
const NAMESPACED = /\b([A-Z]\w*)(?:\.|::)([A-Z]\w*)(?:$|[.#][a-z])/

type NameMention = Mention & { form: 'name' }

export function nameClaims(now: Project, mention: NameMention, isThorough: boolean): Claim[] {
  const { ref, siblings = [] } = mention
  const folders = now.once('folder names', () => new Set([...now.folders].map(nameOf)))
  const others = siblings.includes(ref) ? siblings.slice(0, MAX_SIBLINGS).filter(sibling => sibling !== ref) : []
  const isAmongFolders = others.length > 2 && others.filter(other => folders.has(other)).length >= others.length * 0.75
  // Among the names of folders, a plain word names a folder too, however common it is in the code.
  if (isAmongFolders && /^[A-Za-z][a-z]+$/.test(ref)) return [moduleClaim(mention, mention.confidence)]
  if (mention.isLabel) return []
  // `app.utils.dates` may be the file `app/utils/dates.py`, or else a member of something. Only history can tell.
  const isImport = /^[a-z]\w*(?:\.\w+)+$/.test(ref) && folders.has(ref.replace(/\..*/, ''))
  const modules = isImport ? [moduleClaim(mention, 'weak')] : []
  // `Shop::Carts::Store` lives in `carts/store.rb`, while a word like `Store` stays in the code whatever happens to it.
  const namespaced = isThorough && NAMESPACED.exec(ref)?.slice(1).join('/')
  if (namespaced)
    modules.push(moduleClaim(mention, 'word', [namespaced, namespaced.replaceAll(/(?<=[a-z\d])(?=[A-Z])/g, '_').toLowerCase()]))
  return [...modules, codeClaim(now, mention, folders, isThorough)]
}

function moduleClaim(mention: NameMention, confidence: Confidence, tails = [mention.ref.replaceAll('.', '/')]): Claim {
  const lookUp = (project: Project): Lookup => {
    const paths = tails.flatMap(tail => project.importedAs(tail))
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
  const toDefine = isThorough && mention.isSubject && kind === 'symbol' && !isWeak(confidence) ? names.slice(-1) : []
  // Settings libraries read `MAX_SIZE` into a field `max_size`, and code spells GitHub as `github`.
  const lowerCase = kind === 'env' || confidence === 'word' ? [ref.toLowerCase()] : []

  const lookUp: Claim['lookUp'] = (project, holders) => {
    const isFileName = (name: string) => project.namedLike(name).some(path => `${nameOf(path)}.`.startsWith(`${name}.`))
    const isDefined = (name: string) => isFileName(name) || holders?.has(definitionOf(name))
    const absent = names.find(name => !isFileName(name) && !holders?.has(name))
    if (absent !== undefined && !holders) return { ...unknown('the project has too many files to search'), confidence }
    if (absent !== undefined && lowerCase.some(name => holders?.has(name)))
      return { state: kind === 'env' ? 'elsewhere' : 'unknown', detail: 'only in lower case', confidence }
    const detail = `${absent === ref ? 'not' : `${absent} is not`} in the code`
    if (absent !== undefined) return { state: 'absent', detail, confidence, suggest: () => nearestName(ref, family) }
    if (!toDefine.every(isDefined)) return { state: 'loose', detail: 'used, but no definition was found', confidence }
    // A name in passing that the code only uses may be another project's, and stay true when that use ends.
    const isOwn = names.some(isDefined) || (!isWeak(confidence) && (mention.isSubject || kind !== 'symbol'))
    // A word like `CartService` that the code defines is no product's name.
    const isCodeName = confidence === 'word' && isCompound(ref) && holders?.has(definitionOf(ref))
    return { ...found(''), confidence: isCodeName ? 'weak' : isOwn ? confidence : 'word' }
  }
  return { ...mention, kind, terms: [...names, ...lowerCase, ...toDefine.map(definitionOf)], lookUp }
}

function prefixOf(name: string): string {
  return /^[^.-]*[.-]/.exec(name)?.[0] ?? ''
}
