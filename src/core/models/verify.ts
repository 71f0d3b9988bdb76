import { createHash } from 'node:crypto'
import { open, stat } from 'node:fs/promises'
import type { ModelFile } from './model.ts'

/** The hash of each file as it last was, since hashing a large model takes a second. There are only as many entries as model files. */
const hashed = new Map<string, { stamp: string; sha256: Promise<string | undefined> }>()

/** Whether `path` holds exactly the pinned bytes. */
export async function isIntact(path: string, pin: ModelFile): Promise<boolean> {
  const info = await stat(path).catch(() => undefined)
  if (!info?.isFile() || info.size !== pin.bytes) return false
  const stamp = `${info.ino} ${info.mtimeMs} ${info.ctimeMs}`
  if (hashed.get(path)?.stamp !== stamp) hashed.set(path, { stamp, sha256: hashFile(path).catch(() => undefined) })
  return (await hashed.get(path)?.sha256) === pin.sha256
}

/** Through one buffer: a stream's chunks are collected so late that they grow the host by 65 MB. */
export async function hashFile(path: string): Promise<string> {
  const hash = createHash('sha256')
  const buffer = Buffer.allocUnsafe(2 ** 20)
  const handle = await open(path)
  try {
    for (;;) {
      const { bytesRead } = await handle.read({ buffer })
      if (bytesRead === 0) return hash.digest('hex')
      hash.update(buffer.subarray(0, bytesRead))
    }
  } finally {
    await handle.close()
  }
}
