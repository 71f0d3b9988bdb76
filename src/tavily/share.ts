import { LRUCache } from 'lru-cache'
import { untilAborted } from '../core/abort.ts'

const MAX_KEPT = 100

type Load<T> = (signal: AbortSignal) => Promise<T>

interface Flight<T> {
  result: Promise<T>
  controller: AbortController
  waiting: number
}

/**
 * Loads each `id` once for all who ask while it runs, or within `ttlMs` of its success.
 * A caller's abort ends only its own wait, and the last one to leave ends the load.
 */
export function createSharing<T extends object>(ttlMs: number): (id: string, signal: AbortSignal, load: Load<T>) => Promise<T> {
  const flights = new Map<string, Flight<T>>()
  // By the wall clock, which unlike the monotonic one runs while a laptop sleeps.
  const results = ttlMs > 0 ? new LRUCache<string, T>({ max: MAX_KEPT, ttl: ttlMs, ttlResolution: 0, perf: Date }) : undefined

  function keep(id: string, value: T): T {
    results?.set(id, value)
    return value
  }

  function start(id: string, load: Load<T>): Flight<T> {
    const controller = new AbortController()
    const flight = { result: load(controller.signal).then(value => keep(id, value)), controller, waiting: 0 }
    flights.set(id, flight)
    return flight
  }

  return async (id, signal, load) => {
    signal.throwIfAborted()
    const recent = results?.get(id)
    if (recent) return recent
    const flight = flights.get(id) ?? start(id, load)
    flight.waiting++
    try {
      return await untilAborted(flight.result, signal)
    } finally {
      if (--flight.waiting === 0) {
        flights.delete(id)
        if (signal.aborted) flight.controller.abort(signal.reason)
      }
    }
  }
}
