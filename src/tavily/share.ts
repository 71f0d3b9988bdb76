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
export function createSharing<T>(ttlMs: number): (id: string, signal: AbortSignal, load: Load<T>) => Promise<T> {
  const flights = new Map<string, Flight<T>>()
  // By the wall clock, which unlike the monotonic one runs while a laptop sleeps.
  const kept = new Map<string, { value: T; expires: number }>()

  function keep(id: string, value: T): T {
    kept.delete(id)
    kept.set(id, { value, expires: Date.now() + ttlMs })
    for (const [oldest, { expires }] of kept) {
      if (kept.size <= MAX_KEPT && expires > Date.now()) break
      kept.delete(oldest)
    }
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
    const recent = kept.get(id)
    if (recent && recent.expires > Date.now()) return recent.value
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
