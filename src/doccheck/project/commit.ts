/** The project as it was at an earlier commit. Starting git costs more than most of its answers, so requests share a process. */
import { setImmediate } from 'node:timers/promises'
import { git, gitBytes, Project, type Holders } from './project.ts'
import { createSearch, isCode } from './search.ts'

const REQUESTS_PER_CALL = 1000
const RAW_DIFF = ['--raw', '-r', '-z', '--relative', '--no-renames', '--no-abbrev']
/** A file's id before and after a change. It is all zeros where the file does not exist. */
const CHANGE = /:\d+ \d+ (\w+) (\w+) \w+\0([^\0]*)\0/g

/** Its fields are undefined if git has no answer. */
export function describeHead(now: Project) {
  return now.once('HEAD', async () => {
    const asked = [git(now, ['rev-parse', 'HEAD', '--is-shallow-repository']), git(now, ['diff-index', ...RAW_DIFF, 'HEAD'])]
    const [head, uncommitted] = await Promise.all(asked)
    return { id: head?.split('\n')[0], isShallow: head?.includes('true'), uncommitted }
  })
}

/** The changes that lead from HEAD back to `commit`. */
export async function diffTo(now: Project, commit: string): Promise<string | undefined> {
  if (commit === (await describeHead(now)).id) return ''
  return now.once(`diff:${commit}`, () => now.once('diff reader', () => batched(commits => readDiffs(now, commits)))(commit))
}

/** Today's project with the changes since `commit` undone. Only changed files are searched, so ask only for names that are absent today. */
export async function openCommit(now: Project, commit: string): Promise<Project | undefined> {
  const [head, diff] = await Promise.all([describeHead(now), diffTo(now, commit)])
  if (head.uncommitted === undefined || diff === undefined) return undefined
  const oldIds = new Map<string, string>()
  for (const [, id = '', , file = ''] of head.uncommitted.matchAll(CHANGE)) oldIds.set(file, id)
  for (const [, , id = '', file = ''] of diff.matchAll(CHANGE)) oldIds.set(file, id)
  if (oldIds.size === 0) return now
  const changed = [...oldIds].filter(([, id]) => /[^0]/.test(id))
  const files = [...now.files.filter(file => !oldIds.has(file)), ...changed.map(([file]) => file)]
  const readBlob = now.once('blob reader', () => batched(ids => readBlobs(now, ids)))

  async function read(file: string): Promise<string> {
    const id = oldIds.get(file)
    if (id === undefined) return now.readOrFail(file)
    const bytes = await readBlob(id)
    if (!bytes) throw new Error(`${file} could not be read from git.`)
    return new TextDecoder().decode(bytes)
  }

  async function search(names: readonly string[]): Promise<Holders> {
    if (names.length === 0) return new Map()
    // Commits share many versions of their files, and each is searched once.
    const [namesIn, hits] = now.once(`search:${names.join()}`, () => [createSearch(names), new Map<string, Promise<string[]>>()] as const)
    const code = changed.filter(([file]) => isCode(file))
    for (const [, id] of code) if (!hits.has(id)) hits.set(id, readBlob(id).then(namesIn))
    const found = await Promise.all(code.map(async ([file, id]) => (await hits.get(id))?.map(name => [name, file] as const) ?? []))
    return new Map(found.flat())
  }

  return new Project(now.root, { files, read, search, hasUnlisted: () => false, ignores: () => false }, now.signal)
}

/** Requests that start together share one call of `load`. */
function batched<T>(load: (ids: string[]) => Promise<Map<string, T>>): (id: string) => Promise<T | undefined> {
  let queue: string[] = []
  let batch: Promise<Map<string, T>> | undefined
  return async id => {
    if (queue.length === REQUESTS_PER_CALL) queue = []
    const ids = queue
    if (ids.push(id) === 1) batch = setImmediate().then(() => load([...new Set(ids.splice(0))]))
    return (await batch)?.get(id)
  }
}

async function readDiffs(now: Project, commits: readonly string[]): Promise<Map<string, string>> {
  const head = await describeHead(now)
  const output = await git(now, ['diff-tree', '--stdin', '--always', ...RAW_DIFF], commits.map(id => `${id} ${head.id}\n`).join(''))
  // Each starts with its commit's id. A file with such a name would follow a status letter.
  const diffs = output?.split(/\0(?=[\da-f]{40,64}\0)(?<! [A-Z]\0)/) ?? []
  return new Map(diffs.map(diff => [diff.split('\0', 1).join(), `${diff}\0`]))
}

async function readBlobs(now: Project, ids: readonly string[]): Promise<Map<string, Buffer>> {
  const output = (await gitBytes(now, ['cat-file', '--batch', '--buffer'], `${ids.join('\n')}\n`)) ?? Buffer.alloc(0)
  const blobs = new Map<string, Buffer>()
  // Each is a line `ID TYPE SIZE`, its bytes and a line end. One that git lacks is only `ID missing`.
  for (let start = 0, end = output.indexOf('\n'); end >= 0; end = output.indexOf('\n', start)) {
    const [id = '', , size] = output.toString('latin1', start, end).split(' ')
    start = size === undefined ? end + 1 : end + Number(size) + 2
    if (size !== undefined) blobs.set(id, output.subarray(end + 1, start - 1))
  }
  return blobs
}
