/** The project as it was at its earlier commits. */
import { setImmediate } from 'node:timers/promises'
import { runGitBytes } from '../../core/git.ts'
import { git, Project } from './project.ts'
import { isCode, NameSearch } from './search.ts'

const BLOBS_PER_CALL = 1000

/** Gives a function that opens a commit. `absentNames` are all that its code will be searched for, and today's code has none of them. */
export function openHistory(now: Project, absentNames: readonly string[]): (commit: string) => Promise<Project | undefined> {
  const searcher = new NameSearch(absentNames)
  /** Commits share most of their files, so each blob is searched once. */
  const searched = new Map<string, Promise<Map<string, string[]>>>()

  async function searchBlobs(ids: readonly string[]): Promise<Map<string, string[]>> {
    return new Map([...(await readBlobs(now, ids))].map(([id, bytes]) => [id, searcher.namesIn(bytes)]))
  }

  async function search(blobs: ReadonlyMap<string, string>): Promise<Map<string, string>> {
    const unchanged = await now.once('unchanged blobs', () => unchangedBlobs(now))
    const changed = [...blobs].filter(([file, id]) => !unchanged.has(id) && isCode(file))
    for (let start = 0; start < changed.length; start += BLOBS_PER_CALL) {
      const fresh = changed.slice(start, start + BLOBS_PER_CALL).flatMap(([, id]) => (searched.has(id) ? [] : [id]))
      const batch = searchBlobs(fresh)
      for (const id of fresh) searched.set(id, batch)
      await batch
    }
    const holders = new Map<string, string>()
    for (const [file, id] of changed) for (const name of (await searched.get(id))?.get(id) ?? []) holders.set(name, file)
    return holders
  }

  return async commit => {
    const records = (await git(now, ['ls-tree', '-r', '-z', commit]))?.split('\0').slice(0, -1)
    if (!records) return undefined
    const blobs = new Map(records.map(record => [record.slice(record.indexOf('\t') + 1), record.split(/[ \t]/, 3)[2] ?? '']))
    const source = { files: [...blobs.keys()], read: batchedReader(now, blobs), search: () => search(blobs) }
    return new Project(now.root, { ...source, hasUnlisted: () => false, ignores: () => false }, now.signal)
  }
}

/** Reads that start together share one git process. */
function batchedReader(now: Project, blobs: ReadonlyMap<string, string>): (file: string) => Promise<string> {
  const queue: string[] = []
  let batch: Promise<Map<string, Buffer>> | undefined
  return async file => {
    const id = blobs.get(file) ?? ''
    if (id !== '' && queue.push(id) === 1) batch = setImmediate().then(() => readBlobs(now, queue.splice(0)))
    const bytes = (await batch)?.get(id)
    if (!bytes) throw new Error(`${file} could not be read from git.`)
    return new TextDecoder().decode(bytes)
  }
}

async function unchangedBlobs(now: Project): Promise<Set<string>> {
  // A file that was edited or deleted is listed a second time, with the tag C.
  const records = (await git(now, ['ls-files', '-z', '-t', '--stage', '--modified']))?.split('\0') ?? []
  const idsWith = (tag: string) => records.filter(record => record.startsWith(tag)).map(record => record.split(' ', 3)[2] ?? '')
  const modified = new Set(idsWith('C'))
  return new Set(idsWith('H').filter(id => !modified.has(id)))
}

async function readBlobs({ root, signal }: Project, ids: readonly string[]): Promise<Map<string, Buffer>> {
  const blobs = new Map<string, Buffer>()
  if (ids.length === 0) return blobs
  const result = await runGitBytes(['cat-file', '--batch'], { cwd: root, signal, input: `${ids.join('\n')}\n` }).catch(() => undefined)
  signal?.throwIfAborted()
  const output = result?.output ?? Buffer.alloc(0)
  // Each is a line `ID TYPE SIZE`, its bytes and a line end. One that git lacks is only `ID missing`.
  for (let start = 0, end = output.indexOf('\n'); end >= 0; end = output.indexOf('\n', start)) {
    const [id = '', , size] = output.toString('latin1', start, end).split(' ')
    start = size === undefined ? end + 1 : end + Number(size) + 2
    if (size !== undefined) blobs.set(id, output.subarray(end + 1, start - 1))
  }
  return blobs
}
