/** Keeps each index current, and never lets one slow or broken index hold up the rest. */
import { untilAborted } from '../../core/abort.ts'
import { createDiskCache } from '../../core/disk-cache.ts'
import { messageOf } from '../../core/errors.ts'
import type { IndexCounts, IndexRef } from '../shared/types.ts'
import { fileRevision, readIndex, type IndexCopy, type ReadContext } from './index-reader.ts'
import type { IndexSource } from './index-sources.ts'

const MINUTE_MS = 60_000
/** Behind a firewall that drops packets, every retry would otherwise cost a call the whole wait. */
const RETRY_WAIT_MS = 2000
/** A file is read again when it changes. */
const FRESH_MS: Record<IndexSource['kind'], number> = {
  catalog: 24 * 60 * MINUTE_MS,
  url: 10 * MINUTE_MS,
  market: 10 * MINUTE_MS,
  file: Infinity,
}

interface Timing {
  /** For how long after a read starts calls wait for it. */
  waitMs: number
  timeoutMs?: number
  /** How long a failure is remembered, so that a dead server does not slow every call. */
  retryMs?: number
}

export interface IndexReport {
  label: string
  /** These three describe the copy that is searched, if there is one. */
  ref: IndexRef | undefined
  counts: IndexCounts | undefined
  checkedAt: number | undefined
  failure: string | undefined
  isLoading: boolean
}

interface IndexLoader {
  refresh(sources: IndexSource[], load: ReadContext['load'], signal: AbortSignal): Promise<IndexReport[]>
  /** What is known already, with no download. */
  peek(sources: IndexSource[]): Promise<IndexReport[]>
  /** For copies that turned out to be gone. The next `refresh` reads them afresh. */
  forget(ids: string[]): void
  close(): Promise<void>
}

interface IndexState {
  copy: IndexCopy | undefined
  /** Whether its source has been asked since the row started. */
  wasAsked: boolean
  failure?: { reason: string; retryAt: number } | undefined
  /** For a file: its times and size when it was last read, whether or not that worked. */
  revision?: string | undefined
  loading?: Promise<void> | undefined
  /** Settles with `loading`, or after `waitMs`. Calls share it, so a server that hangs holds up only the first. */
  boundedWait?: Promise<unknown>
}

export function createIndexLoader({ waitMs, timeoutMs = MINUTE_MS, retryMs = 30_000 }: Timing): IndexLoader {
  const savedCopies = createDiskCache<IndexCopy>({ name: 'scout-copies', version: 1, maxBytes: 2 ** 20 })
  const lifetime = new AbortController()
  const states = new Map<string, IndexState>()

  async function stateOf(source: IndexSource): Promise<IndexState> {
    const saved = isSaved(source) && !states.has(source.id) ? await savedCopies.get(source.id) : undefined
    const state = states.get(source.id) ?? { copy: saved, wasAsked: false }
    states.set(source.id, state)
    return state
  }

  /** Callers share a read, so it follows the row's lifetime and no caller's signal. */
  async function read(source: IndexSource, state: IndexState, load: ReadContext['load']): Promise<void> {
    const deadline = AbortSignal.timeout(timeoutMs)
    try {
      state.copy = await readIndex(source, state.copy, { signal: AbortSignal.any([lifetime.signal, deadline]), load })
      state.failure = undefined
      if (isSaved(source)) await savedCopies.set(source.id, state.copy)
    } catch (error) {
      state.failure = {
        reason: deadline.aborted ? `timed out after ${timeoutMs / 1000} s` : messageOf(error),
        retryAt: Date.now() + retryMs,
      }
    }
    state.wasAsked = true
  }

  async function refreshOne(source: IndexSource, load: ReadContext['load']): Promise<void> {
    const state = await stateOf(source)
    const revision = source.kind === 'file' ? await fileRevision(source.id) : undefined
    if (!state.loading && (revision !== state.revision || isDue(source, state))) {
      state.revision = revision
      state.loading = read(source, state, load).finally(() => (state.loading = undefined))
      state.boundedWait = untilAborted(state.loading, AbortSignal.timeout(state.failure ? Math.min(waitMs, RETRY_WAIT_MS) : waitMs)).catch(
        () => undefined,
      )
    }
    if (isWorthWaiting(source, state)) await state.boundedWait
  }

  function peek(sources: IndexSource[]): Promise<IndexReport[]> {
    return Promise.all(
      sources.map(async source => {
        const { copy, failure, loading } = await stateOf(source)
        const { ref, counts, checkedAt } = copy ?? {}
        return { label: source.label, ref, counts, checkedAt, failure: failure?.reason, isLoading: loading !== undefined }
      }),
    )
  }

  return {
    peek,
    async refresh(sources, load, signal) {
      await untilAborted(Promise.all(sources.map(source => refreshOne(source, load))), signal)
      return peek(sources)
    },
    forget(ids) {
      for (const [id, state] of states) if (ids.includes(id)) state.copy = undefined
    },
    async close() {
      lifetime.abort(new Error('the row was switched off'))
      for (const state of states.values()) await state.loading
    },
  }
}

/** The market keeps its own copies, and judges them for the running version of DSH. */
function isSaved({ kind }: IndexSource): boolean {
  return kind === 'catalog' || kind === 'url'
}

function isDue({ kind }: IndexSource, { copy, failure, wasAsked }: IndexState): boolean {
  if (failure) return Date.now() >= failure.retryAt
  if (!copy || (kind === 'url' && !wasAsked)) return true
  // A copy from the future means that the clock was set back.
  return Math.abs(Date.now() - copy.checkedAt) >= FRESH_MS[kind]
}

/** An old copy answers at once while the new one loads. But the user's own index may just have been edited. */
function isWorthWaiting({ kind }: IndexSource, { copy, wasAsked }: IndexState): boolean {
  return !copy || kind === 'file' || (kind === 'url' && !wasAsked)
}
