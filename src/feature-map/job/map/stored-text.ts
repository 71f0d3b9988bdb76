/** A page's text as UTF-8. As a string it takes twice the room once it holds a single dash or Chinese character. */
import { LRUCache } from 'lru-cache'

/** The texts that are being worked on. */
const decoded = new LRUCache<Buffer, string>({ max: 64, maxSize: 8_000_000, sizeCalculation: text => text.length + 1 })

export class StoredText {
  readonly #bytes: Buffer

  constructor(source: string) {
    this.#bytes = Buffer.from(source)
  }

  get source(): string {
    let text = decoded.get(this.#bytes)
    if (text === undefined) decoded.set(this.#bytes, (text = this.#bytes.toString()))
    return text
  }
}
