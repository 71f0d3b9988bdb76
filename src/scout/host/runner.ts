import { createJobRunner, type JobRunner } from '../../core/jobs/runner.ts'
import type * as Jobs from '../job/index.ts'

/** Every conversation searches the same indexes, and a search is short, so all take turns in one process. */
export const SHARED_PROCESS = { key: 'indexes', conversation: 'all' }

export type ScoutRunner = JobRunner<typeof Jobs>

export function createScoutRunner(): ScoutRunner {
  const options = { name: 'The plugin scout', memoryMb: 1500, timeoutMs: 60_000, idleMs: 30 * 60_000 }
  return createJobRunner<typeof Jobs>(new URL('../job/index', import.meta.url), options)
}
