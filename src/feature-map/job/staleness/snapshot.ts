/** The project's files and git state, kept from call to call for as long as what a call rests on is unchanged. */
import { lstatSync } from 'node:fs'
import { LRUCache } from 'lru-cache'
import { openProject, type Project } from '../../../doccheck/index.ts'
import { mayHaveChanged } from '../map/scan.ts'
import { listCode, type Code } from './code.ts'
import { findBroadFolders } from './coverage.ts'
import { openRepository, type Repository } from './repository.ts'

const MAX_PROJECTS = 4
/** Bounds what the watched paths cannot show, such as a first file in a folder that was empty. */
const MAX_AGE_MS = 5 * 60_000
/** One of these changes with every commit, checkout and reset. */
const GIT_STATE_FILES = ['HEAD', 'index', 'logs/HEAD']

export interface Snapshot {
  project: Project
  code: Code
  /** Absent without git, or before the first commit. */
  repository: Repository | undefined
  /** Whether a folder holds too much of the project to be one feature's. */
  isTooBroad: (folder: string) => boolean
  /** Aborts the snapshot's git commands, and with that its further use. */
  controller: AbortController
  takenAt: number
}

const cache = new LRUCache<string, Snapshot>({ max: MAX_PROJECTS, ttl: MAX_AGE_MS })

/**
 * Runs `work` on the project as it is now. `dependencies` gives the files whose content a result rests on, so that only they are
 * compared with the cached snapshot. Without it, every file is.
 */
export async function withSnapshot<T>(
  root: string,
  signal: AbortSignal | undefined,
  work: (snapshot: Snapshot) => Promise<T>,
  dependencies?: (snapshot: Snapshot, result: T) => readonly string[],
): Promise<T> {
  const cached = cache.get(root)
  if (cached && hasSameListing(cached) && (dependencies || !anyChanged(cached, cached.project.files))) {
    const result = await abortingOnFailure(cached.controller, signal, () => work(cached))
    if (!anyChanged(cached, dependencies?.(cached, result) ?? [])) return result
  }
  const controller = new AbortController()
  return abortingOnFailure(controller, signal, async () => work(await takeSnapshot(root, controller)))
}

/** A snapshot memoizes the promises that an abort or an error rejects, so it is not used after either. */
async function abortingOnFailure<T>(controller: AbortController, signal: AbortSignal | undefined, work: () => Promise<T>): Promise<T> {
  signal?.throwIfAborted()
  const abort = () => controller.abort(signal?.reason)
  signal?.addEventListener('abort', abort)
  try {
    return await work()
  } catch (error) {
    controller.abort(error)
    throw error
  } finally {
    signal?.removeEventListener('abort', abort)
  }
}

async function takeSnapshot(root: string, controller: AbortController): Promise<Snapshot> {
  const takenAt = Date.now()
  const [project, repository] = await Promise.all([openProject(root, controller.signal), openRepository(root, controller.signal)])
  const code = await listCode(project)
  const snapshot = { project, code, repository, isTooBroad: findBroadFolders(code.sources), controller, takenAt }
  cache.set(root, snapshot)
  return snapshot
}

/** A folder's time shows a file that was added, removed or renamed. */
function hasSameListing(snapshot: Snapshot): boolean {
  const { project, repository, controller } = snapshot
  if (controller.signal.aborted || (repository && anyChanged(snapshot, GIT_STATE_FILES, repository.gitFolder))) return false
  return !anyChanged(snapshot, [...project.folders])
}

function anyChanged({ project, takenAt }: Snapshot, names: readonly string[], folder = project.root): boolean {
  return names.some(name => mayHaveChanged(changeTime(`${folder}/${name}`), takenAt))
}

/** The files among `paths`, and all below the folders among them. */
export function filesIn({ project }: Snapshot, paths: readonly string[]): string[] {
  return [...new Set(paths.flatMap(path => project.filesIn(path)))]
}

/** 0 for a path that cannot be looked at. */
export function changeTime(file: string, field: 'ctimeMs' | 'mtimeMs' = 'ctimeMs'): number {
  try {
    return lstatSync(file)[field]
  } catch {
    return 0
  }
}
