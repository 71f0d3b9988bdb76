/** The project as it was at an earlier commit. */
import { setImmediate } from 'node:timers/promises'
import { runGitBytes } from '../../core/git.ts'
import { git, Project, type Holders } from './project.ts'
import { createSearch, isCode } from './search.ts'

const BLOBS_PER_CALL = 1000
const RAW_DIFF = ['--raw', '-r', '-z', '--relative', '--no-renames', '--no-abbrev']

export function diffSinceHead(now: Project): Promise<string | undefined> {
  return now.once('diff since HEAD', () => git(now, ['diff-index', ...RAW_DIFF, 'HEAD']))
}

/** Today's project with the changes since `commit` undone. Only changed files are searched, so ask only for names that are absent today. */
export async function openCommit(now: Project, commit: string): Promise<Project | undefined> {
  const diffs = await Promise.all([
    diffSinceHead(now),
    now.once(`diff:${commit}`, () => git(now, ['diff-tree', ...RAW_DIFF, commit, 'HEAD'])),
  ])
  if (diffs.includes(undefined)) return undefined
  // The id is all zeros for a file that did not exist yet.
  const oldIds = new Map<string, string>()
  for (const [, id = '', file = ''] of diffs.join('').matchAll(/:\d+ \d+ (\w+) \w+ \w+\0([^\0]*)\0/g)) oldIds.set(file, id)
  if (oldIds.size === 0) return now
  const changed = [...oldIds].filter(([, id]) => /[^0]/.test(id))
  const files = [...now.files.filter(file => !oldIds.has(file)), ...changed.map(([file]) => file)]
  const readBlob = now.once('blob reader', () => createBlobReader(now))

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

/** Reads that start together share one git process. */
function createBlobReader(now: Project): (id: string) => Promise<Buffer | undefined> {
  let queue: string[] = []
  let batch: Promise<Map<string, Buffer>> | undefined
  return async id => {
    if (queue.length === BLOBS_PER_CALL) queue = []
    const ids = queue
    if (ids.push(id) === 1) batch = setImmediate().then(() => readBlobs(now, ids.splice(0)))
    return (await batch)?.get(id)
  }
}

async function readBlobs({ root, signal }: Project, ids: readonly string[]): Promise<Map<string, Buffer>> {
  const result = await runGitBytes(['cat-file', '--batch'], { cwd: root, signal, input: `${ids.join('\n')}\n` }).catch(() => undefined)
  signal?.throwIfAborted()
  const output = result?.output ?? Buffer.alloc(0)
  const blobs = new Map<string, Buffer>()
  // Each is a line `ID TYPE SIZE`, its bytes and a line end. One that git lacks is only `ID missing`.
  for (let start = 0, end = output.indexOf('\n'); end >= 0; end = output.indexOf('\n', start)) {
    const [id = '', , size] = output.toString('latin1', start, end).split(' ')
    start = size === undefined ? end + 1 : end + Number(size) + 2
    if (size !== undefined) blobs.set(id, output.subarray(end + 1, start - 1))
  }
  return blobs
}
