/** Gets the current copy of one index into the job's process. */
import { subtle } from 'node:crypto'
import { stat } from 'node:fs/promises'
import { untilAborted } from '../../core/abort.ts'
import { readMarketIndex } from '../../core/inventory/market.ts'
import type { IndexContent, IndexCounts, IndexRef } from '../shared/types.ts'
import { download } from './download.ts'
import { checkAddress, type IndexSource } from './index-sources.ts'

/** A file can be on a network drive that has gone away. */
const STAT_TIMEOUT_MS = 5000
/** Short enough that the last of three mirrors is reached within the default `indexWaitMs`. */
const MIRROR_SILENCE_MS = 3000

export interface IndexCopy {
  ref: IndexRef
  counts: IndexCounts
  /** When its source last gave or confirmed it. */
  checkedAt: number
  /** Where it was downloaded, since each mirror has its own tags. */
  origin?: { address: string; etag: string | undefined }
}

export interface ReadContext {
  signal: AbortSignal
  /** Parses the index in the job's process. */
  load(ref: IndexRef, content?: IndexContent): Promise<IndexCounts>
}

export async function readIndex(source: IndexSource, earlier: IndexCopy | undefined, context: ReadContext): Promise<IndexCopy> {
  const { id } = source
  if (source.kind === 'file') return toCopy({ id, file: id, revision: await fileRevision(id) }, undefined, context)
  if (source.kind === 'market') {
    const { pages, fetchedAt } = await untilAborted(readMarketIndex(source.market, id, context.signal), context.signal)
    return toCopy({ id, revision: `market ${fetchedAt}` }, { pages }, context)
  }
  const failures: unknown[] = []
  for (const address of source.addresses) {
    try {
      return await readAddress(source, address, earlier, context)
    } catch (error) {
      context.signal.throwIfAborted()
      failures.push(error)
    }
  }
  throw failures[0]
}

async function readAddress(
  { id, addresses }: { id: string; addresses: string[] },
  address: string,
  earlier: IndexCopy | undefined,
  context: ReadContext,
): Promise<IndexCopy> {
  checkAddress(address)
  const etag = earlier?.origin?.address === address ? earlier.origin.etag : undefined
  const maxSilenceMs = address === addresses.at(-1) ? undefined : MIRROR_SILENCE_MS
  const fresh = await download(address, { signal: context.signal, etag, maxSilenceMs })
  if (!fresh) return { ...(earlier as IndexCopy), checkedAt: Date.now() }
  // Unlike `createHash`, this works off the host's thread.
  const revision = Buffer.from(await subtle.digest('SHA-1', fresh.body)).toString('hex')
  return { ...(await toCopy({ id, revision }, { body: fresh.body }, context)), origin: { address, etag: fresh.etag } }
}

async function toCopy(ref: IndexRef, content: IndexContent | undefined, context: ReadContext): Promise<IndexCopy> {
  return { ref, counts: await context.load(ref, content), checkedAt: Date.now() }
}

export function fileRevision(file: string): Promise<string> {
  return untilAborted(stat(file), AbortSignal.timeout(STAT_TIMEOUT_MS)).then(
    ({ ctimeMs, mtimeMs, size }) => `${ctimeMs} ${mtimeMs} ${size}`,
    () => 'missing',
  )
}
