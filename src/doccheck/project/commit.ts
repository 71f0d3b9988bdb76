/** The project as it was at a commit. */
import { randomUUID } from 'node:crypto'
import { setImmediate } from 'node:timers/promises'
import { git, Project } from './project.ts'
import { isCode, NameSearch } from './search.ts'

const BLOBS_PER_CALL = 1000

export async function openCommit(now: Project, commit: string): Promise<Project | undefined> {
  const listing = await git(now, ['ls-tree', '-r', '-z', commit])
  if (listing === undefined) return undefined
  const blobs = parseListing(listing)
  const queue: string[] = []
  let batch: Promise<Map<string, string>> | undefined

  /** Reads that start together share one git process. */
  async function read(file: string): Promise<string> {
    const id = blobs.get(file)
    if (id === undefined) throw new Error(`${file} is not in ${commit}.`)
    queue.push(id)
    if (queue.length === 1) batch = setImmediate().then(() => readBlobs(now, queue.splice(0)))
    return (await batch)?.get(id) ?? ''
  }

  /** Only names that today's code lacks are asked for, so a file that has not changed since cannot hold one. */
  async function search(names: readonly string[]): Promise<Map<string, string>> {
    const unchanged = await now.once('unchanged blobs', () => unchangedBlobs(now))
    const changed = [...blobs].filter(([file, id]) => isCode(file) && !unchanged.has(id))
    const searcher = new NameSearch(names)
    const found = new Map<string, string>()
    for (let start = 0; start < changed.length && searcher.remaining.size > 0; start += BLOBS_PER_CALL) {
      const files = changed.slice(start, start + BLOBS_PER_CALL)
      const ids = files.map(([, id]) => id)
      const texts = await readBlobs(now, ids)
      for (const [file, id] of files) for (const name of searcher.take(Buffer.from(texts.get(id) ?? ''))) found.set(name, file)
    }
    return found
  }

  return new Project(now.root, { files: [...blobs.keys()], read, search, hasUnlisted: () => false, ignores: () => false }, now.signal)
}

/** Each file's blob id. */
function parseListing(listing: string): Map<string, string> {
  const records = listing.split('\0').slice(0, -1)
  return new Map(records.map(record => [record.slice(record.indexOf('\t') + 1), record.split(/[ \t]/, 3)[2] ?? '']))
}

async function unchangedBlobs(now: Project): Promise<Set<string>> {
  // A file that was edited or deleted is listed a second time, with the tag C.
  const records = (await git(now, ['ls-files', '-z', '-t', '--stage', '--modified']))?.split('\0') ?? []
  const idsWith = (tag: string) => records.filter(record => record.startsWith(tag)).map(record => record.split(' ', 3)[2] ?? '')
  const modified = new Set(idsWith('C'))
  return new Set(idsWith('H').filter(id => !modified.has(id)))
}

async function readBlobs(now: Project, ids: readonly string[]): Promise<Map<string, string>> {
  const marker = randomUUID()
  const output = await git(now, ['cat-file', `--batch=${marker}%(objectname)`], `${ids.join('\n')}\n`)
  return new Map(output?.split(marker).map(record => [record.slice(0, record.indexOf('\n')), record.slice(record.indexOf('\n') + 1)]))
}
