/** A symbol, variable or module exists if the code holds its name, or a file or folder bears it. */
import { nearestName } from '../../core/nearest.ts'
import type { Mention, Row } from '../extract/mentions.ts'
import { isCompound } from '../extract/names.ts'
import { found, unknown, type Claim, type Lookup } from '../lookup.ts'
import { nameOf } from '../project/paths.ts'
import type { Project } from '../project/project.ts'

const MAX_SIBLINGS = 30

export function nameClaims(now: Project, mention: Mention & { form: 'name' }): Claim[] {
  const { ref, siblings = [] } = mention
  const folders = now.once('folder names', () => new Set([...now.folders].map(nameOf)))
  const others = siblings.slice(0, MAX_SIBLINGS).filter(sibling => sibling !== ref)
  // Among the names of folders, a plain word names a folder too, however common it is in the code.
  const isPlain = /^[A-Za-z][a-z]+$/.test(ref)
  const isFolderName = isPlain && others.length > 2 && others.filter(other => folders.has(other)).length >= others.length * 0.75
  if (mention.isLabel && !isFolderName) return []
  // Projects of one solution or workspace share a prefix, like `App.Core` and `App.Tests`.
  const families = now.once('folder families', () => Map.groupBy(folders, prefixOf))
  const family = (/^[A-Z]\w*\.|^[a-z\d]+-/.test(ref) && families.get(prefixOf(ref))) || []
  const kind = family.length > 0 ? 'module' : mention.kind
  // A sample may make names up, but not the members of the project's own modules.
  const alone = mention.owner && now.importedAs(mention.owner).length > 0 ? 'plausible' : mention.confidence
  const confidence = family.length < 2 ? alone : mention.kind === 'module' ? 'plausible' : 'anchored'
  // What stands before the last dot is often a variable of the example.
  const isOwnName = (part: string, index: number, all: string[]) => index === all.length - 1 || isCompound(part) || /^[A-Z]/.test(part)
  const terms = kind === 'module' ? [ref] : ref.split(/\W+/).filter(isOwnName)
  const searched = isFolderName ? [] : terms

  const lookUp: Claim['lookUp'] = (project, holders) => {
    const isFileName = (term: string) => project.namedLike(term).some(path => `${nameOf(path)}.`.startsWith(`${term}.`))
    const absent = terms.find(term => !isFileName(term) && !(searched.includes(term) && holders?.has(term)))
    if (absent === undefined) return { ...found(''), confidence }
    if (!holders) return { ...unknown('the project has too many files to search'), confidence }
    const detail = searched.length === 0 ? 'no such folder' : `${absent === ref ? 'not' : `${absent} is not`} in the code`
    return { state: 'absent', detail, confidence, suggest: () => nearestName(ref, family) }
  }
  const isImport = /^[a-z]\w*(?:\.\w+)+$/.test(ref) && folders.has(ref.replace(/\..*/, ''))
  return [{ ...mention, kind, terms: searched, lookUp }, ...(isImport ? [importClaim(mention)] : [])]
}

/** `app.utils.dates` may be the file `app/utils/dates.py`, or else a member of something. Only history can tell. */
function importClaim(mention: Row): Claim {
  const lookUp = (project: Project): Lookup => {
    const paths = project.importedAs(mention.ref.replaceAll('.', '/'))
    return { ...(paths.length > 0 ? found('', paths) : { state: 'absent', detail: 'no such module' }), confidence: 'weak' }
  }
  return { ...mention, kind: 'module', lookUp }
}

function prefixOf(name: string): string {
  return /^[^.-]*[.-]/.exec(name)?.[0] ?? ''
}
