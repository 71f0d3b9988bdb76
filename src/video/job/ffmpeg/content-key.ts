import { LRUCache } from 'lru-cache'
import { hashFile } from '../../../core/models/verify.ts'
import type { Source } from './input.ts'

/** Hashing more would take longer than reading a window of it. */
const MAX_HASHED_BYTES = 2 ** 30

const hashes = new LRUCache<string, string>({ max: 64 })

/** What names a file in a cache: its content, so that a copy shares what was read from it. */
export async function contentKey({ file, key, bytes }: Source): Promise<string> {
  if (bytes > MAX_HASHED_BYTES) return key
  const hash = hashes.get(key) ?? (await hashFile(file))
  hashes.set(key, hash)
  return hash
}
