/** Results that are slow to make, kept across restarts. Any entry may be missing at any time, so the folder is safe to delete. */
import { createHash, randomUUID } from 'node:crypto'
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { deserialize, serialize } from 'node:v8'
import { fieldkitHome } from './home.ts'

const DIGEST_BYTES = 32

export interface DiskCacheOptions {
  /** Its folder below `<DSH home>/fieldkit/cache/`. */
  name: string
  /** Raise it when the stored shape, or the way that it is computed, changes. Older entries are then ignored, and age out. */
  version: number
  /** Beyond this the least recently used entries are deleted. */
  maxBytes: number
}

/** A value is anything that `structuredClone` takes. Neither call fails: a full or read-only disk only makes later calls slower. */
export interface DiskCache<Value> {
  get(key: string): Promise<Value | undefined>
  set(key: string, value: Value): Promise<void>
}

export function createDiskCache<Value>({ name, version, maxBytes }: DiskCacheOptions): DiskCache<Value> {
  const folder = () => join(fieldkitHome(), 'cache', name)
  const fileOf = (key: string) => join(folder(), `v${version}-${sha256(key).toString('hex').slice(0, 32)}`)

  async function read(file: string): Promise<Value | undefined> {
    const stored = await readFile(file)
    const body = stored.subarray(DIGEST_BYTES)
    if (!sha256(body).equals(stored.subarray(0, DIGEST_BYTES))) return undefined
    const now = new Date()
    await utimes(file, now, now).catch(() => {})
    return deserialize(body) as Value
  }

  async function write(file: string, body: Buffer): Promise<void> {
    if (DIGEST_BYTES + body.length > maxBytes) return
    // What was said or shown in a recording is private to the user.
    await mkdir(folder(), { recursive: true, mode: 0o700 })
    const draft = `${file}.${randomUUID()}`
    try {
      await writeFile(draft, [sha256(body), body], { mode: 0o600 })
      await rename(draft, file)
    } finally {
      await rm(draft, { force: true })
    }
    await evict(folder(), maxBytes)
  }

  return {
    get: key => read(fileOf(key)).catch(() => undefined),
    set: (key, value) => write(fileOf(key), serialize(value)).catch(() => {}),
  }
}

async function evict(folder: string, maxBytes: number): Promise<void> {
  const files = (await readdir(folder)).map(name => join(folder, name))
  const results = await Promise.allSettled(files.map(async file => ({ file, info: await stat(file) })))
  const entries = results.flatMap(result => (result.status === 'fulfilled' ? [result.value] : []))
  let bytes = 0
  for (const { file, info } of entries.sort((a, b) => b.info.mtimeMs - a.info.mtimeMs)) {
    bytes += info.size
    if (bytes > maxBytes) await rm(file, { force: true })
  }
}

function sha256(data: string | Buffer): Buffer {
  return createHash('sha256').update(data).digest()
}
