/** The project's files and git state, kept from call to call for as long as nothing in the project changes. */
import { lstatSync } from 'node:fs'
import { LRUCache } from 'lru-cache'
import { openProject, type Project } from '../../../doccheck/index.ts'
import { mayHaveChanged } from '../map/scan.ts'
import { findWideFolders } from './coverage.ts'
import { openRepository, type Repository } from './repository.ts'

const MAX_PROJECTS = 4
/** Bounds what the watched paths cannot show, such as a first file in a folder that was empty. */
const MAX_AGE_MS = 5 * 60_000
/** One of these changes with every commit, checkout and reset. */
const GIT_STATE_FILES = ['HEAD', 'index', 'logs/HEAD']

export interface Snapshot {
  project: Project
  /** Absent without git, or before the first commit. */
  repository: Repository | undefined
  /** Whether a folder holds too much of the project to be one feature's. */
  isWide: (folder: string) => boolean
  /** Aborts the snapshot's git commands. */
  signal: AbortSignal
}

interface Kept {
  snapshot: Snapshot
  controller: AbortController
  takenAt: number
}

const kept = new LRUCache<string, Kept>({ max: MAX_PROJECTS, ttl: MAX_AGE_MS })

/** Runs `work` on the project as it is now. An abort spoils what the snapshot was computing, so the next call takes a new one. */
export async function withSnapshot<T>(root: string, signal: AbortSignal | undefined, work: (snapshot: Snapshot) => Promise<T>): Promise<T> {
  signal?.throwIfAborted()
  const known = kept.get(root)
  const current = known && isCurrent(known) ? known : undefined
  const controller = current?.controller ?? new AbortController()
  const abort = () => controller.abort(signal?.reason)
  signal?.addEventListener('abort', abort)
  try {
    return await work((current ?? (await take(root, controller))).snapshot)
  } catch (error) {
    controller.abort(error)
    throw error
  } finally {
    signal?.removeEventListener('abort', abort)
  }
}

async function take(root: string, controller: AbortController): Promise<Kept> {
  const { signal } = controller
  const takenAt = Date.now()
  const [project, repository] = await Promise.all([openProject(root, signal), openRepository(root, signal)])
  const taken = { snapshot: { project, repository, isWide: findWideFolders(project.files), signal }, controller, takenAt }
  kept.set(root, taken)
  return taken
}

/** A folder's time shows a file that was added or removed. */
function isCurrent({ snapshot: { project, repository }, controller, takenAt }: Kept): boolean {
  const changedIn = (folder: string, names: readonly string[]) =>
    names.some(name => mayHaveChanged(changeTime(`${folder}/${name}`), takenAt))
  if (controller.signal.aborted || (repository && changedIn(repository.gitFolder, GIT_STATE_FILES))) return false
  return !changedIn(project.root, [...project.folders]) && !changedIn(project.root, project.files)
}

/** 0 for a path that cannot be looked at. */
export function changeTime(file: string, field: 'ctimeMs' | 'mtimeMs' = 'ctimeMs'): number {
  try {
    return lstatSync(file)[field]
  } catch {
    return 0
  }
}
