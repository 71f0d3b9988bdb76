/** A symbol, variable or module exists if the code holds its name, or a file or folder bears it. */
import { nearestName } from '../../core/nearest.ts'
import type { Mention } from '../extract/mentions.ts'
import { isCompound } from '../extract/names.ts'
import type { Confidence } from '../extract/reference.ts'
import { found, unknown, type Claim, type Lookup } from '../lookup.ts'
import { nameOf } from '../project/paths.ts'
import type { Project } from '../project/project.ts'

const MAX_SIBLINGS = 30

type NameMention = Mention & { form: 'name' }

export function nameClaims(now: Project, mention: NameMention): Claim[] {
  const { ref, siblings = [] } = mention
  const folders = now.once('folder names', () => new Set([...now.folders].map(nameOf)))
  const others = siblings.slice(0, MAX_SIBLINGS).filter(sibling => sibling !== ref)
  const isAmongFolders = others.length > 2 && others.filter(other => folders.has(other)).length >= others.length * 0.75
  // Among the names of folders, a plain word names a folder too, however common it is in the code.
  if (isAmongFolders && /^[A-Za-z][a-z]+$/.test(ref)) return [moduleClaim(mention, mention.confidence)]
  if (mention.isLabel) return []
  // `app.utils.dates` may be the file `app/utils/dates.py`, or else a member of something. Only history can tell.
  const isImport = /^[a-z]\w*(?:\.\w+)+$/.test(ref) && folders.has(ref.replace(/\..*/, ''))
  return [codeClaim(now, mention, folders), ...(isImport ? [moduleClaim(mention, 'weak')] : [])]
}

function moduleClaim(mention: NameMention, confidence: Confidence): Claim {
  const lookUp = (project: Project): Lookup => {
    const paths = project.importedAs(mention.ref.replaceAll('.', '/'))
    return paths.length > 0 ? { ...found('', paths), confidence } : { state: 'absent', detail: 'no such module', confidence }
  }
  return { ...mention, kind: 'module', lookUp }
}

function codeClaim(now: Project, mention: NameMention, folders: ReadonlySet<string>): Claim {
  const { ref, owner } = mention
  // Projects of one solution or workspace share a prefix, like `App.Core` and `App.Tests`.
  const families = now.once('folder families', () => Map.groupBy(folders, prefixOf))
  const family = (/^[A-Z]\w*\.|^[a-z\d]+-/.test(ref) && families.get(prefixOf(ref))) || []
  const kind = family.length > 0 ? 'module' : mention.kind
  let { confidence } = mention
  // A sample may make names up, but not the members of the project's own modules.
  if (owner && now.importedAs(owner).length > 0) confidence = 'plausible'
  if (family.length > 1) confidence = mention.kind === 'module' ? 'plausible' : 'anchored'
  // What stands before the last dot is often a variable of the example.
  const isOwnName = (part: string, index: number, all: string[]) => index === all.length - 1 || isCompound(part) || /^[A-Z]/.test(part)
  const terms = kind === 'module' ? [ref] : ref.split(/\W+/).filter(isOwnName)

  const lookUp: Claim['lookUp'] = (project, holders) => {
    const isFileName = (term: string) => project.namedLike(term).some(path => `${nameOf(path)}.`.startsWith(`${term}.`))
    const absent = terms.find(term => !isFileName(term) && !holders?.has(term))
    if (absent === undefined) return { ...found(''), confidence }
    if (!holders) return { ...unknown('the project has too many files to search'), confidence }
    const detail = `${absent === ref ? 'not' : `${absent} is not`} in the code`
    return { state: 'absent', detail, confidence, suggest: () => nearestName(ref, family) }
  }
  return { ...mention, kind, terms, lookUp }
}

function prefixOf(name: string): string {
  return /^[^.-]*[.-]/.exec(name)?.[0] ?? ''
}
