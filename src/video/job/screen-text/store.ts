/** What has been read of each video, in memory and on disk. A stretch is read once, whatever is asked of it later. */
import { LRUCache } from 'lru-cache'
import { createDiskCache } from '../../../core/disk-cache.ts'
import type { Span } from '../../shared/time.ts'
import type { Sighting } from './track.ts'

/** One scan's result. Passes never overlap. */
export interface Pass extends Span {
  sightings: Sighting[]
  damaged: boolean
}

const disk = createDiskCache<Pass[]>({ name: 'screen-text', version: 2, maxBytes: 128 * 2 ** 20 })
const memory = new LRUCache<string, Pass[]>({ max: 4 })

/** In order of time. */
export async function loadPasses(key: string): Promise<Pass[]> {
  return memory.get(key) ?? reloadPasses(key)
}

/** Another conversation's process may have stored passes meanwhile. Of two that overlap, the longer is kept. */
export async function addPass(key: string, pass: Pass): Promise<Pass[]> {
  const passes = withoutOverlaps([pass, ...(await reloadPasses(key))])
  memory.set(key, passes)
  await disk.set(key, passes)
  return passes
}

export async function reloadPasses(key: string): Promise<Pass[]> {
  const passes = withoutOverlaps([...(memory.get(key) ?? []), ...((await disk.get(key)) ?? [])])
  memory.set(key, passes)
  return passes
}

function withoutOverlaps(passes: readonly Pass[]): Pass[] {
  const kept: Pass[] = []
  for (const pass of passes.toSorted((a, b) => b.endMs - b.startMs - (a.endMs - a.startMs))) {
    const clashes = (other: Pass) => other.startMs === pass.startMs || (other.startMs < pass.endMs && pass.startMs < other.endMs)
    if (!kept.some(clashes)) kept.push(pass)
  }
  return kept.sort((a, b) => a.startMs - b.startMs)
}
