/** Runs an ONNX model. Only for a job's process: native code can crash, and a session lives as long as its process. */
import { readFile } from 'node:fs/promises'
import { loadOrtApi, type OrtApi, type Pointer } from './c-api.ts'

const LOG_ERRORS_ONLY = 3
const DEVICE_ALLOCATOR = 0
const DEFAULT_MEMORY = 0
const ELEMENT_TYPES = { float32: 1, int64: 7 }

export interface Tensor {
  data: Float32Array | BigInt64Array
  shape: readonly number[]
}

export interface Session {
  /** Gives the named output, whose shape the caller must know. Each run takes one core, and several may overlap. */
  run(inputs: Record<string, Tensor>, output: { name: string; shape: readonly number[] }): Promise<Float32Array<ArrayBuffer>>
}

let runtime: { api: OrtApi; environment: Pointer; memory: Pointer } | undefined

function startRuntime(): NonNullable<typeof runtime> {
  const api = loadOrtApi()
  const environment = api.create('CreateEnv', LOG_ERRORS_ONLY, 'dsh-fieldkit')
  api.call('DisableTelemetryEvents', environment)
  return { api, environment, memory: api.create('CreateCpuMemoryInfo', DEVICE_ALLOCATOR, DEFAULT_MEMORY) }
}

export async function openSession(modelFile: string): Promise<Session> {
  const { api, environment, memory } = (runtime ??= startRuntime())
  const model = await readFile(modelFile)
  const options = api.create('CreateSessionOptions')
  // Small inputs side by side use the cores better than one input on several threads.
  api.call('SetIntraOpNumThreads', options, 1)
  // A plan would be kept for each input shape, and nearly every input has its own.
  api.call('DisableMemPattern', options)
  const session = api.create('CreateSessionFromArray', environment, model, model.length, options)
  api.release('SessionOptions', options)

  function wrap({ data, shape }: Tensor): Pointer {
    const type = ELEMENT_TYPES[data instanceof Float32Array ? 'float32' : 'int64']
    return api.create('CreateTensorWithDataAsOrtValue', memory, data, data.byteLength, shape, shape.length, type)
  }

  return {
    async run(inputs, { name, shape }) {
      const result = new Float32Array(shape.reduce((size, length) => size * length))
      // The runtime uses the arrays in place, so this map also keeps them from being collected during the run.
      const values = new Map<Pointer, Tensor>()
      try {
        for (const tensor of [{ data: result, shape }, ...Object.values(inputs)]) values.set(wrap(tensor), tensor)
        const [output, ...given] = values.keys()
        await api.callAsync('Run', session, null, Object.keys(inputs), given, given.length, [name], 1, [output])
        return result
      } finally {
        for (const value of values.keys()) api.release('Value', value)
      }
    },
  }
}
