/** The project as it was at an earlier commit. */
import { setImmediate } from 'node:timers/promises'
import { runGitBytes } from '../../core/git.ts'
import { git, Project, type Holders } from './project.ts'
import { isCode, NameSearch } from './search.ts'

const BLOBS_PER_CALL = 1000

/** Its `search` skips files that are the same today, so ask it only for names that today's code lacks. */
export function openCommit(now: Project, commit: string): Promise<Project | undefined> {
  // A run of checks often needs the same commit again, but listings are too large to keep them all.
  const latest = now.once('latest commit', () => new Map<string, Promise<Project | undefined>>())
  const opening = latest.get(commit) ?? listCommit(now, commit)
  latest.clear()
  latest.set(commit, opening)
  return opening
}

async function listCommit(now: Project, commit: string): Promise<Project | undefined> {
  const records = (await git(now, ['ls-tree', '-r', '-z', commit]))?.split('\0').slice(0, -1)
  if (!records) return undefined
  // A record is `MODE TYPE ID`, a tab and the path.
  const files = records.map(record => record.slice(record.indexOf('\t') + 1))
  const idAt = (index: number) => records[index]?.split(/[ \t]/, 3)[2] ?? ''
  const readBlob = now.once('blob reader', () => createBlobReader(now))

  async function read(file: string): Promise<string> {
    const bytes = await readBlob(idAt(files.indexOf(file)))
    if (!bytes) throw new Error(`${file} could not be read from git.`)
    return new TextDecoder().decode(bytes)
  }

  async function search(names: readonly string[]): Promise<Holders> {
    const unchanged = await unchangedBlobs(now)
    // Commits share most of their files, so each blob is searched once.
    const { searcher, hits } = now.once(`search:${names.join()}`, () => ({
      searcher: new NameSearch(names),
      hits: new Map<string, Promise<string[]>>(),
    }))
    const perFile = files.map((file, index) => {
      const id = idAt(index)
      if (unchanged.has(id) || !isCode(file)) return Promise.resolve([])
      if (!hits.has(id))
        hits.set(
          id,
          readBlob(id).then(bytes => searcher.namesIn(bytes)),
        )
      return hits.get(id)
    })
    return new Map((await Promise.all(perFile)).flatMap((found = [], index) => found.map(name => [name, files[index] ?? ''])))
  }

  return new Project(now.root, { files, read, search, hasUnlisted: () => false, ignores: () => false }, now.signal)
}

export function unchangedBlobs(now: Project): Promise<Set<string>> {
  return now.once('unchanged blobs', async () => {
    // A file that was edited or deleted is listed a second time, with the tag C.
    const records = (await git(now, ['ls-files', '-z', '-t', '--stage', '--modified']))?.split('\0') ?? []
    const idsWith = (tag: string) => records.filter(record => record.startsWith(tag)).map(record => record.split(' ', 3)[2] ?? '')
    const modified = new Set(idsWith('C'))
    return new Set(idsWith('H').filter(id => !modified.has(id)))
  })
}

/** Reads that start together share one git process. */
function createBlobReader(now: Project): (id: string) => Promise<Buffer | undefined> {
  let queue: string[] = []
  let batch: Promise<Map<string, Buffer>> | undefined
  return async id => {
    if (id === '') return undefined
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
