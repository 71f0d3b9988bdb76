/** Downloads that a person starts from the settings page. They go on after the page is closed. */
import { messageOf } from '../../core/errors.ts'
import { listModels } from '../../core/host/report.ts'
import { MODELS } from '../../core/models/catalog/index.ts'
import type { Model } from '../../core/models/model.ts'
import { createModelStore, deleteModel } from '../../core/models/store.ts'
import type { ModelView } from '../shared/protocol.ts'

export interface ModelActions {
  list(): Promise<ModelView[]>
  download(name: string): null
  delete(name: string): Promise<null>
  close(): Promise<void>
}

interface Attempt {
  hasEnded: boolean
  failure?: string
}

export function createModelActions(): ModelActions {
  // `downloadModels` forbids only the downloads that nobody asked for.
  const store = createModelStore({ mayDownload: true })
  const attempts = new Map<string, Attempt>()

  async function fetchModel(model: Model, attempt: Attempt): Promise<void> {
    try {
      await store.ensure(model)
    } catch (error) {
      // The outer message is written for the model.
      attempt.failure = messageOf((error instanceof Error && error.cause) || error)
    }
    attempt.hasEnded = true
  }

  return {
    async list() {
      // An attempt that ends while the disk is being read still counts as running, so that the page asks once more.
      const before = new Map([...attempts].map(([name, attempt]) => [name, { ...attempt }]))
      return (await listModels()).map(model => {
        const attempt = before.get(model.name)
        const state = attempt?.hasEnded === false ? 'downloading' : model.state
        return { ...model, state, failure: state === 'absent' ? attempt?.failure : undefined }
      })
    },
    download(name) {
      const model = modelNamed(name)
      const attempt = { hasEnded: false }
      attempts.set(name, attempt)
      void fetchModel(model, attempt)
      return null
    },
    async delete(name) {
      attempts.delete(name)
      await deleteModel(modelNamed(name))
      return null
    },
    close: () => store.close(),
  }
}

function modelNamed(name: string): Model {
  const model = MODELS.find(known => known.name === name)
  if (!model) throw new Error('There is no such model. Reload the page.')
  return model
}
