/** What has been transcribed of each sound track, kept on disk so that it survives a restart. */
import { LRUCache } from 'lru-cache'
import { createDiskCache } from '../../../core/disk-cache.ts'
import { createLimiter } from '../../../core/limit.ts'
import { firstGap } from '../../shared/gaps.ts'
import type { Gap, Part } from '../../shared/speech.ts'
import { overlapMs, type Span } from '../../shared/time.ts'

const disk = createDiskCache<readonly Part[]>({ name: 'speech', version: 2, maxBytes: 64 * 2 ** 20 })

export class Transcript {
  /** In order of time, without overlaps. */
  #parts: readonly Part[]
  readonly #key: string
  /** Two conversations on one file must not transcribe the same gap. */
  readonly #inTurn = createLimiter(1)

  constructor(key: string, parts: readonly Part[]) {
    this.#key = key
    this.#parts = parts
  }

  partsIn(window: Span): Part[] {
    return this.#parts.filter(part => overlapMs(part, window) > 0 || contains(part, window.startMs))
  }

  firstGap(window: Span): Gap | undefined {
    const startMs = Math.floor(window.startMs)
    // A window of one instant still asks for that instant.
    const gap = firstGap(this.#parts, { startMs, endMs: Math.max(Math.ceil(window.endMs), startMs + 1) })
    if (!gap) return undefined
    const bounds = {
      startMs: this.#parts.findLast(part => part.endMs <= gap.startMs)?.endMs ?? 0,
      endMs: this.#parts.find(part => part.startMs > gap.startMs)?.startMs ?? Infinity,
    }
    return { ...gap, bounds }
  }

  /** Fills the start of the window's first gap, if it still has one. */
  extend(window: Span, transcribe: (gap: Gap) => Promise<Part>, signal: AbortSignal): Promise<void> {
    return this.#inTurn(async () => {
      const gap = this.firstGap(window)
      if (!gap) return
      const part = await transcribe(gap)
      this.#parts = [...this.#parts, part].sort((a, b) => a.startMs - b.startMs)
      await disk.set(this.#key, this.#parts)
    }, signal)
  }
}

function contains({ startMs, endMs }: Span, ms: number): boolean {
  return startMs <= ms && ms < endMs
}

export function createTranscripts(): (key: string) => Promise<Transcript> {
  const loaded = new LRUCache<string, Promise<Transcript>>({ max: 8 })
  return key => {
    const transcript = loaded.get(key) ?? disk.get(key).then(parts => new Transcript(key, parts ?? []))
    loaded.set(key, transcript)
    return transcript
  }
}
