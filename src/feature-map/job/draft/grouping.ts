/**
 * Groups source files into likely features by three kinds of link: they change in the same commits, their names share a word,
 * or they share a folder. Words and folders are nodes of the graph, which keeps its size linear in the number of files.
 */
import { nameOf, parentOf, upFrom } from '../../../doccheck/index.ts'
import { addEdge, findCommunities, subgraph, type Graph } from './communities.ts'
import { commitsByFile, type Commit } from './history.ts'
import { distinctiveWords, nameWords, wordsOf } from './name-words.ts'

/** About what one page can describe. */
const MAX_GROUP_FILES = 20
/** A word or folder that more files share than this says less about each of them. */
const TIGHT_SET_FILES = 8
const CO_CHANGE_WEIGHT = 3
/** Added to each file's count of commits, so that one chance meeting of two quiet files is not a strong link. */
const PRIOR_COMMITS = 2
/** Many projects have folders for layers, such as views and models, while a feature's name recurs across them. */
const SET_WEIGHTS = { word: 2, folder: 0.6 }
const PARENT_FOLDER_WEIGHT = 0.2

type SetKind = keyof typeof SET_WEIGHTS

export function groupFiles(files: readonly string[], commits: readonly Commit[]): string[][] {
  const graph: Graph = new Map(files.map(file => [file, new Map<string, number>()]))
  linkCoChanges(graph, commits)
  linkSets(graph, 'word', files, confirmedByHistory(topicWords(files), commits, graph))
  linkSets(graph, 'folder', files, file => [parentOf(file)])
  for (const folder of new Set(files.flatMap(file => upFrom(parentOf(file))))) {
    if (folder !== '') addEdge(graph, setNode('folder', folder), setNode('folder', parentOf(folder)), PARENT_FOLDER_WEIGHT)
  }
  return groupSingletons(divide(graph, new Set(files)))
}

/** Groups of one file are merged by folder, since a lone file is seldom a feature. */
function groupSingletons(groups: string[][]): string[][] {
  const singletons = groups.filter(group => group.length === 1).flat()
  return [...groups.filter(group => group.length > 1), ...Map.groupBy(singletons, parentOf).values()]
}

/** No path holds a NUL, so this cannot be a file's name. */
function setNode(kind: SetKind, name: string): string {
  return `${kind}\0${name}`
}

function linkCoChanges(graph: Graph, commits: readonly Commit[]): void {
  const changes = commits.map(({ files }) => files.filter(file => graph.has(file)))
  const counts = Map.groupBy(changes.flat(), file => file)
  const activity = (file: string) => (counts.get(file)?.length ?? 0) + PRIOR_COMMITS
  for (const files of changes) {
    const share = CO_CHANGE_WEIGHT / (files.length - 1)
    for (const [index, a] of files.entries()) {
      for (const b of files.slice(index + 1)) addEdge(graph, a, b, share / Math.sqrt(activity(a) * activity(b)))
    }
  }
}

function linkSets(graph: Graph, kind: SetKind, files: readonly string[], setsOf: (file: string) => string[]): void {
  const memberships = files.flatMap(file => setsOf(file).map((set, _index, sets) => ({ file, set, share: 1 / sets.length })))
  for (const [set, members] of Map.groupBy(memberships, membership => membership.set)) {
    if (kind === 'word' && members.length === 1) continue
    const strength = SET_WEIGHTS[kind] * Math.min(1, TIGHT_SET_FILES / members.length)
    for (const { file, share } of members) addEdge(graph, file, setNode(kind, set), strength * share)
  }
}

/** A small folder that is named like a source file gives its files their topic: beside `views/tags.py`, `templates/tags/edit.html` is about tags. */
function topicWords(files: readonly string[]): (file: string) => string[] {
  const names = new Set(files.map(file => nameWords(file).join(' ')))
  const byFolder = Map.groupBy(files, parentOf)
  const ownWords = distinctiveWords(files)
  return file => {
    const folder = parentOf(file)
    const folderWords = wordsOf(nameOf(folder))
    const isSmall = (byFolder.get(folder)?.length ?? 0) <= MAX_GROUP_FILES
    return isSmall && folderWords.length > 0 && names.has(folderWords.join(' ')) ? folderWords : ownWords(file)
  }
}

/** History outranks names: a busy file that never changes with another `handler` is not linked to the other handlers. */
function confirmedByHistory(
  wordsOfFile: (file: string) => string[],
  commits: readonly Commit[],
  coChanges: Graph,
): (file: string) => string[] {
  const history = commitsByFile(commits)
  const partnerWords = new Map<string, Set<string>>()
  for (const [file, partners] of coChanges) partnerWords.set(file, new Set([...partners.keys()].flatMap(wordsOfFile)))
  return file => {
    const isBusy = (history.get(file)?.length ?? 0) > PRIOR_COMMITS
    return wordsOfFile(file).filter(word => !isBusy || partnerWords.get(file)?.has(word))
  }
}

/** A group that is too large for a page is divided again, for as long as it has parts. */
function divide(graph: Graph, files: ReadonlySet<string>): string[][] {
  const communities = findCommunities(graph)
  return communities.flatMap(nodes => {
    const group = nodes.filter(node => files.has(node))
    if (group.length === 0) return []
    return group.length > MAX_GROUP_FILES && communities.length > 1 ? divide(subgraph(graph, nodes), files) : [group]
  })
}
