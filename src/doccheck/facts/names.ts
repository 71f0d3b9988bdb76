/** A symbol, variable or module exists if the code holds its name, or a file or folder bears it. */
import { nearestName } from '../../core/nearest.ts'
import type { Place } from '../extract/mentions.ts'
import { isCompound, type Name } from '../extract/names.ts'
import { found, unknown } from '../lookups.ts'
import { nameOf } from '../project/paths.ts'
import type { Project } from '../project/project.ts'
import type { Claim } from './claim.ts'

export function nameClaim(now: Project, { kind, ref, evidence, line, context }: Name & Place): Claim {
  // Projects of one solution or workspace share a prefix, like `App.Core` and `App.Tests`.
  const family = (/^[A-Z]\w*\.|^[a-z\d]+-/.test(ref) && familiesOf(now).get(prefixOf(ref))) || []
  const isModule = kind === 'module' || family.length > 0
  // What stands before the last dot is often a variable of the example.
  const terms = isModule
    ? [ref]
    : ref.split(/\W+/).filter((part, index, all) => index === all.length - 1 || isCompound(part) || /^[A-Z]/.test(part))
  const weight = family.length < 2 ? evidence : kind === 'module' ? 'plausible' : 'anchored'

  const lookUp: Claim['lookUp'] = (project, holders) => {
    const isFileName = (term: string) => project.namedLike(term).some(path => `${nameOf(path)}.`.startsWith(`${term}.`))
    const absent = terms.find(term => !isFileName(term) && !holders?.has(term))
    if (absent === undefined) return { ...found(''), evidence: weight }
    if (!holders) return { ...unknown('the project has too many files to search'), evidence: weight }
    return {
      state: 'absent',
      detail: `${absent === ref ? 'not' : `${absent} is not`} in the code`,
      evidence: weight,
      suggest: () => nearestName(ref, family),
    }
  }
  return { line, context, ref, kind: isModule ? 'module' : kind, terms, lookUp }
}

function prefixOf(name: string): string {
  return /^[^.-]*[.-]/.exec(name)?.[0] ?? ''
}

function familiesOf(project: Project): Map<string, string[]> {
  return project.once('folder families', () => Map.groupBy(new Set([...project.folders].map(nameOf)), prefixOf))
}
