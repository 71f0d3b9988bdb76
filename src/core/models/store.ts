/**
 * The models on this machine. It runs in the host, whose `fetch` knows the user's proxy; jobs get only the paths.
 * A download outlasts the call that began it, so that a slow line finishes between calls.
 */
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { untilAborted } from '../abort.ts'
import type { CallProgress } from '../display/progress.ts'
import { messageOf } from '../errors.ts'
import { commandLine, dshHome, modelsFolder } from '../home.ts'
import { downloadFile, hubEndpoints } from './download.ts'
import { formatMegabytes, modelBytes, type Model, type ModelFile, type ModelPaths } from './model.ts'
import { listPartials, removeAbandoned, sizeOf } from './partial.ts'
import { isIntact } from './verify.ts'

const STALL_MS = 20_000
const PROGRESS_EVERY_MS = 200

export interface StoreOptions {
  /** The config field `downloadModels`. */
  mayDownload: boolean
  endpoints?: readonly string[]
  stallMs?: number
}

export interface EnsureOptions {
  /** Ends the wait, and not the download. */
  signal?: AbortSignal | undefined
  /** After this long the call gets `pending`. By default it waits to the end. */
  waitMs?: number
  onProgress?: ((progress: CallProgress) => void) | undefined
}

/** `pending` is a sentence for the reply: what is coming, how large it is and how far it has got. */
export type Ensured<Role extends string> = { paths: ModelPaths<Role> } | { pending: string }

export interface ModelStore {
  /** Starts the download if the model is not there. Throws, with the remedy, if that is forbidden or fails. */
  ensure<Role extends string>(model: Model<Role>, options?: EnsureOptions): Promise<Ensured<Role>>
  /** Stops the downloads that no other store is waiting for. They resume later. */
  close(): Promise<void>
}

export interface ModelState {
  state: 'ready' | 'downloading' | 'absent'
  /** How much is on disk, an unfinished download included. */
  doneBytes: number
  totalBytes: number
}

interface Download {
  stores: Set<ModelStore>
  controller: AbortController
  doneBytes: number
  finished: Promise<void>
}

/** By the model's folder. Rows and the settings page each have a store, and share these. */
const downloads = new Map<string, Download>()

const folderOf = (model: Model) => join(modelsFolder(), model.name)

/** The model's verified files, if all are on this machine. It never downloads. */
export async function findModel<Role extends string>(model: Model<Role>): Promise<ModelPaths<Role> | undefined> {
  const paths: Partial<ModelPaths<Role>> = {}
  for (const role of Object.keys(model.files) as Role[]) {
    const path = await findFile(model, model.files[role])
    if (path === undefined) return undefined
    paths[role] = path
    await removeAbandoned(join(folderOf(model), model.files[role].name))
  }
  return paths as ModelPaths<Role>
}

async function findFile(model: Model, file: ModelFile): Promise<string | undefined> {
  const places = [join(folderOf(model), file.name), ...(file.hostCopy ? [join(dshHome(), file.hostCopy)] : [])]
  for (const path of places) if (await isIntact(path, file)) return path
  return undefined
}

export async function modelState(model: Model): Promise<ModelState> {
  const totalBytes = modelBytes(model)
  const download = downloads.get(folderOf(model))
  if (download) return { state: 'downloading', doneBytes: download.doneBytes, totalBytes }
  if (await findModel(model)) return { state: 'ready', doneBytes: totalBytes, totalBytes }
  let doneBytes = 0
  for (const file of Object.values(model.files)) {
    const target = join(folderOf(model), file.name)
    const [partial] = await listPartials(target)
    doneBytes += (await isIntact(target, file)) ? await sizeOf(target) : (partial?.bytes ?? 0)
  }
  return { state: 'absent', doneBytes, totalBytes }
}

/** Stops its download, and deletes its folder. A copy that DSH keeps is left alone. */
export async function deleteModel(model: Model): Promise<void> {
  await stop(downloads.get(folderOf(model)))
  await rm(folderOf(model), { recursive: true, force: true })
}

export function createModelStore({ mayDownload, endpoints, stallMs = STALL_MS }: StoreOptions): ModelStore {
  let isClosed = false
  const store: ModelStore = { ensure, close }

  async function fetchMissing(model: Model, signal: AbortSignal, onBytes: (bytes: number) => void): Promise<void> {
    let earlierBytes = 0
    for (const file of Object.values(model.files)) {
      const options = { endpoints: endpoints ?? hubEndpoints(), stallMs, signal, onBytes: (bytes: number) => onBytes(earlierBytes + bytes) }
      if (!(await findFile(model, file))) await downloadFile(file, join(folderOf(model), file.name), options)
      earlierBytes += file.bytes
      onBytes(earlierBytes)
    }
  }

  function joinDownload(model: Model): Download {
    const folder = folderOf(model)
    let download = downloads.get(folder)
    if (!download) {
      const controller = new AbortController()
      const fetching = fetchMissing(model, controller.signal, bytes => (started.doneBytes = bytes))
      const started: Download = { stores: new Set(), controller, doneBytes: 0, finished: fetching.finally(() => downloads.delete(folder)) }
      // If no call is waiting when it fails, the next one tries again and reports that.
      started.finished.catch(() => {})
      downloads.set(folder, (download = started))
    }
    download.stores.add(store)
    return download
  }

  async function ensure<Role extends string>(model: Model<Role>, options: EnsureOptions = {}): Promise<Ensured<Role>> {
    const { signal = new AbortController().signal, waitMs = Infinity, onProgress } = options
    const present = await findModel(model)
    if (present) return { paths: present }
    const total = modelBytes(model)
    const subject = `The model for ${model.purpose.en} (${model.name}, ${formatMegabytes(total)})`
    const byHand = `The user can get it with \`${commandLine()} models fetch ${model.name}\``
    if (!mayDownload) throw new Error(`${subject} is not on this machine, and the config field downloadModels is false. ${byHand}.`)
    if (isClosed) throw new Error(`${subject} was not fetched, because its row was switched off.`)

    const download = joinDownload(model)
    const finished = download.finished.then(
      () => true,
      (error: unknown) => {
        throw new Error(`${subject} could not be fetched: ${messageOf(error)}. ${byHand}, or name a mirror in HF_ENDPOINT.`, {
          cause: error,
        })
      },
    )
    const deadline = performance.now() + waitMs
    while (!(await untilAborted(Promise.race([finished, sleep(PROGRESS_EVERY_MS, false)]), signal))) {
      onProgress?.({ stage: 'download', subject: model.name, done: download.doneBytes, total })
      if (performance.now() < deadline) continue
      return {
        pending: `${subject} is being downloaded: ${Math.floor((100 * download.doneBytes) / total)}% so far. It goes on between calls.`,
      }
    }
    const paths = await findModel(model)
    if (!paths) throw new Error(`${subject} was changed or deleted just after it was fetched. Try again.`)
    return { paths }
  }

  async function close(): Promise<void> {
    isClosed = true
    const unwanted = [...downloads.values()].filter(({ stores }) => stores.delete(store) && stores.size === 0)
    await Promise.all(unwanted.map(stop))
  }

  return store
}

async function stop(download: Download | undefined): Promise<void> {
  download?.controller.abort(new Error('the download was stopped'))
  await download?.finished.catch(() => {})
}
