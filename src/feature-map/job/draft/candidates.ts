/** Likely features among the source files that no page names, most changed first. */
import { parentOf } from '../../../doccheck/index.ts'
import { groupFiles } from './grouping.ts'
import { commitsByFile, type Commit } from './history.ts'
import { nameWords } from './name-words.ts'

const MAX_CANDIDATES = 30
const MAX_SUBJECTS = 4
const MAX_CO_CHANGED = 5
const MIN_CO_CHANGES = 3
/** In commits: a test named like a source file belongs to it unless the history clearly says otherwise. */
const SAME_NAME_VOTES = 5
const MIN_TEST_VOTES = 3
const MAX_SAME_NAMES = 20

export interface FeatureCandidate {
  commits: number
  /** Most changed first. */
  files: { path: string; commits: number }[]
  tests: string[]
  /** Files outside it, of any kind, that its commits often changed too. */
  coChanged: string[]
  /** Of the recent commits that kept most closely to it. */
  subjects: string[]
  /** The existing page whose files are most closely tied to its own. */
  nearestPage?: string
}

export interface Evidence {
  /** Source files that no page names. */
  uncovered: string[]
  tests: string[]
  commits: Commit[]
  /** The pages that name each source file. */
  pagesOf: ReadonlyMap<string, readonly string[]>
}

export function findCandidates(evidence: Evidence): { candidates: FeatureCandidate[]; rest: string[] } {
  const history = commitsByFile(evidence.commits)
  const commitsOf = (files: string[]) => new Set(files.flatMap(file => history.get(file) ?? []))
  const groups = groupFiles(evidence.uncovered, evidence.commits).map(files => ({ files, commits: commitsOf(files) }))
  groups.sort((a, b) => b.commits.size - a.commits.size || b.files.length - a.files.length)

  const groupOf = new Map(groups.flatMap(({ files }, index) => files.map(file => [file, index] as const)))
  const tests = assignTests(evidence, groupOf, history)
  const candidates = groups.slice(0, MAX_CANDIDATES).map(({ files, commits }, index): FeatureCandidate => {
    const ownTests = tests.get(index) ?? []
    const own = new Set([...files, ...ownTests])
    const coChanged = [...commits].flatMap(commit => commit.files.filter(file => !own.has(file)))
    const nearestPage = findNearestPage(files, coChanged, evidence.pagesOf)
    return {
      commits: commits.size,
      files: files.map(path => ({ path, commits: history.get(path)?.length ?? 0 })).sort((a, b) => b.commits - a.commits),
      tests: ownTests,
      coChanged: commonest(coChanged, MIN_CO_CHANGES).slice(0, MAX_CO_CHANGED),
      subjects: typicalSubjects(
        evidence.commits.filter(commit => commits.has(commit)),
        own,
      ),
      ...(nearestPage !== undefined && { nearestPage }),
    }
  })
  return { candidates, rest: groups.slice(MAX_CANDIDATES).flatMap(({ files }) => files) }
}

/** Each test goes to the group whose files it is named after or changes with. Covered files vote too, and win the test for no group. */
function assignTests(evidence: Evidence, groupOf: Map<string, number>, history: Map<string, Commit[]>): Map<number | undefined, string[]> {
  const { uncovered, pagesOf, tests } = evidence
  const stemOf = (file: string) => nameWords(file).join(' ')
  const byStem = Map.groupBy([...uncovered, ...pagesOf.keys()], stemOf)
  const isSource = (file: string) => groupOf.has(file) || pagesOf.has(file)

  function sourcesNamedLike(test: string): string[] {
    const sameName = byStem.get(stemOf(test)) ?? []
    const beside = sameName.filter(file => parentOf(file) === parentOf(test))
    if (beside.length > 0) return beside
    return sameName.length <= MAX_SAME_NAMES ? sameName : []
  }

  return Map.groupBy(tests, test => {
    const byName = sourcesNamedLike(test).flatMap(file => Array.from({ length: SAME_NAME_VOTES }, () => file))
    const byHistory = (history.get(test) ?? []).flatMap(commit => commit.files.filter(isSource))
    return commonest(
      [...byName, ...byHistory].map(file => groupOf.get(file)),
      MIN_TEST_VOTES,
    )[0]
  })
}

function findNearestPage(files: string[], coChanged: string[], pagesOf: Evidence['pagesOf']): string | undefined {
  const folders = new Set(files.map(parentOf))
  const neighbours = () => [...pagesOf.keys()].filter(file => folders.has(parentOf(file)))
  const pageFor = (others: string[]) => commonest(others.flatMap(file => pagesOf.get(file) ?? []))[0]
  return pageFor(coChanged) ?? pageFor(neighbours())
}

function typicalSubjects(commits: Commit[], own: ReadonlySet<string>): string[] {
  const isMostlyOwn = ({ files }: Commit) => files.filter(file => own.has(file)).length * 2 > files.length
  const ordered = [...commits.filter(isMostlyOwn), ...commits]
  return [...new Set(ordered.map(commit => commit.subject))].slice(0, MAX_SUBJECTS)
}

/** The distinct values that occur at least `minCount` times, most frequent first. */
function commonest<Value>(values: readonly Value[], minCount = 1): Value[] {
  const counts = [...Map.groupBy(values, value => value)].filter(([, repeats]) => repeats.length >= minCount)
  return counts.sort(([, a], [, b]) => b.length - a.length).map(([value]) => value)
}
