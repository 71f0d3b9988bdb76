/** Keeps the worker's copy of each index current, and never lets one slow or broken index hold up the rest. */
import { untilAborted } from '../core/abort.ts'
import { messageOf } from '../core/errors.ts'
import type { JobWorker } from '../core/worker.ts'
import type { IndexSource } from './index-sources.ts'
import type * as Jobs from './jobs.ts'

interface Timing {
  /** For how long after a reading starts calls wait for it, if the index has no usable copy. */
  waitMs: number
  timeoutMs?: number
  freshMs?: number
  /** How long a failure is remembered, so that a dead server does not slow every call. */
  retryMs?: number
}

export interface IndexReport {
  id: string
  label: string
  /** Of the copy that is searched, if there is one. */
  counts: Jobs.IndexCounts | undefined
  failure: string | undefined
  isLoading: boolean
}

interface IndexCache {
  load(sources: IndexSource[], runtimeVersion: string | undefined, signal: AbortSignal): Promise<IndexReport[]>
  /** What is known already, with no reading. */
  peek(sources: IndexSource[]): IndexReport[]
  close(): Promise<void>
}

interface Slot {
  expiresAt: number
  revision?: string | undefined
  counts?: Jobs.IndexCounts | undefined
  failure?: string | undefined
  loading?: Promise<void> | undefined
  /** Settles with `loading`, or once that has taken too long. Calls share it, so a server that hangs holds up only the first. */
  patience?: Promise<unknown>
}

export function createIndexCache(worker: JobWorker<typeof Jobs>, timing: Timing): IndexCache {
  const { waitMs, timeoutMs = 60_000, freshMs = 10 * 60_000, retryMs = 30_000 } = timing
  const lifetime = new AbortController()
  let slots = new Map<string, Slot>()

  /** Callers share a reading, so it follows the row's lifetime and no caller's signal. */
  async function read(source: IndexSource, slot: Slot, runtimeVersion: string | undefined): Promise<void> {
    const deadline = AbortSignal.timeout(timeoutMs)
    const signal = AbortSignal.any([lifetime.signal, deadline])
    try {
      const payload = await untilAborted(source.open(signal), signal)
      const transfer = 'body' in payload ? [payload.body] : []
      slot.counts = await worker.run('store', { id: source.id, payload, runtimeVersion }, { signal, transfer })
      slot.failure = undefined
      slot.expiresAt = source.revision ? Infinity : Date.now() + freshMs
    } catch (error) {
      slot.failure = deadline.aborted ? `timed out after ${timeoutMs / 1000} s` : messageOf(error)
      slot.expiresAt = Date.now() + retryMs
    }
  }

  async function refresh(source: IndexSource, slot: Slot, runtimeVersion: string | undefined): Promise<void> {
    const revision = await source.revision?.()
    if (!slot.loading && (revision !== slot.revision || Date.now() >= slot.expiresAt)) {
      slot.revision = revision
      slot.loading = read(source, slot, runtimeVersion).finally(() => (slot.loading = undefined))
      slot.patience = untilAborted(slot.loading, AbortSignal.timeout(waitMs)).catch(() => undefined)
    }
    // An old copy of a remote index answers at once while the new one loads. An edited file is worth the short wait.
    if (!slot.counts || source.revision) await slot.patience
  }

  async function load(sources: IndexSource[], runtimeVersion: string | undefined, signal: AbortSignal): Promise<IndexReport[]> {
    const held = await worker.run(
      'retain',
      sources.map(source => source.id),
      { signal },
    )
    const wanted = sources.map(source => {
      const slot = slots.get(source.id)
      // The worker loses its copies when it ends for being idle.
      const isUsable = slot && (!slot.counts || slot.loading || held.includes(source.id))
      return { source, slot: isUsable ? slot : { expiresAt: 0 } }
    })
    slots = new Map(wanted.map(({ source, slot }) => [source.id, slot]))

    await untilAborted(Promise.all(wanted.map(({ source, slot }) => refresh(source, slot, runtimeVersion))), signal)
    return peek(sources)
  }

  function peek(sources: IndexSource[]): IndexReport[] {
    return sources.map(({ id, label }) => {
      const slot = slots.get(id)
      return { id, label, counts: slot?.counts, failure: slot?.failure, isLoading: slot?.loading !== undefined }
    })
  }

  async function close(): Promise<void> {
    lifetime.abort(new Error('the row was switched off'))
    for (const slot of slots.values()) await slot.loading
  }

  return { load, peek, close }
}
