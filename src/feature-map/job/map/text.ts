/** A page's text on disk. That of a large map is read again when it is needed, instead of being kept. */
import { crc32 } from 'node:zlib'
import { LRUCache } from 'lru-cache'
import { readTextSync } from '../../../core/files.ts'
import { asName } from '../../../core/reply.ts'

export const MAX_PAGE_BYTES = 2_000_000

/** The texts that are being worked on. */
const recent = new LRUCache<object, string>({ max: 16 })

export function readPage(file: string, label: string): string {
  return readTextSync(file, { maxBytes: MAX_PAGE_BYTES, label, keepBom: true })
}

/** A page's offsets hold only for the text that was parsed, so text with another checksum is refused. */
export function rereader(file: string, label: string, checksum: number): () => string {
  return function reread() {
    const known = recent.get(reread)
    if (known !== undefined) return known
    const text = readPage(file, label)
    if (crc32(text) !== checksum) throw new Error(`${asName(label)} changed while it was being read. Call again.`)
    recent.set(reread, text)
    return text
  }
}
