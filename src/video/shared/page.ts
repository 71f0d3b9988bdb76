/** How much text one reply holds. */
import { byteLength } from '../../core/reply.ts'

/** The host cuts a longer result when it compacts the conversation. This leaves room for the reply's summary and notes. */
const PAGE_BYTES = 6600

/** The first of `items` that fit one reply, and always at least one. */
export function fitPage<T>(items: readonly T[], textOf: (item: T) => string): T[] {
  let bytes = 0
  const overflow = items.findIndex(item => {
    bytes += byteLength(textOf(item)) + 1
    return bytes > PAGE_BYTES
  })
  return items.slice(0, overflow < 0 ? items.length : Math.max(1, overflow))
}
