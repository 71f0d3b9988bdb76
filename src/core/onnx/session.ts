/** Runs an ONNX model. Only for a job's process: native code can crash, and a session lives as long as its process. */
import { readFile } from 'node:fs/promises'
import { loadOrtApi, mapValues, type OrtApi, type Pointer } from './c-api.ts'

const LOG_ERRORS_ONLY = 3
const DEVICE_ALLOCATOR = 0
const DEFAULT_MEMORY = 0
const ELEMENT_TYPES = { float32: 1, int64: 7 }

export interface Tensor {
  data: Float32Array | BigInt64Array
  shape: readonly number[]
}

export interface FloatTensor extends Tensor {
  data: Float32Array<ArrayBuffer>
}

export interface Session {
  /** Gives the named outputs, whose shapes the caller must know. Several runs may overlap. */
  run<Name extends string>(inputs: Record<string, Tensor>, shapes: Record<Name, readonly number[]>): Promise<Record<Name, FloatTensor>>
}

let runtime: { api: OrtApi; environment: Pointer; memory: Pointer } | undefined

function startRuntime(): NonNullable<typeof runtime> {
  const api = loadOrtApi()
  const environment = api.create('CreateEnv', LOG_ERRORS_ONLY, 'dsh-fieldkit')
  api.call('DisableTelemetryEvents', environment)
  return { api, environment, memory: api.create('CreateCpuMemoryInfo', DEVICE_ALLOCATOR, DEFAULT_MEMORY) }
}

/** `threads` share each run. Small inputs use the cores better side by side, on one thread each. */
export async function openSession(modelFile: string, threads = 1): Promise<Session> {
  const { api, environment, memory } = (runtime ??= startRuntime())
  const model = await readFile(modelFile)
  const options = api.create('CreateSessionOptions')
  api.call('SetIntraOpNumThreads', options, threads)
  // An idle thread that spins would take a core from other runs.
  api.call('AddSessionConfigEntry', options, 'session.intra_op.allow_spinning', '0')
  // A plan would be kept for each input shape, and nearly every input has its own.
  api.call('DisableMemPattern', options)
  const session = api.create('CreateSessionFromArray', environment, model, model.length, options)
  api.release('SessionOptions', options)

  function wrap({ data, shape }: Tensor): Pointer {
    const type = ELEMENT_TYPES[data instanceof Float32Array ? 'float32' : 'int64']
    return api.create('CreateTensorWithDataAsOrtValue', memory, data, data.byteLength, shape, shape.length, type)
  }

  return {
    async run<Name extends string>(inputs: Record<string, Tensor>, shapes: Record<Name, readonly number[]>) {
      const outputs = mapValues(shapes, shape => ({ data: new Float32Array(shape.reduce((size, length) => size * length)), shape }))
      // The runtime uses the arrays in place, so this map also keeps them from being collected during the run.
      const values = new Map<Pointer, Tensor>()
      try {
        for (const tensor of [...Object.values(inputs), ...Object.values<Tensor>(outputs)]) values.set(wrap(tensor), tensor)
        const given = [...values.keys()]
        const wanted = given.splice(Object.keys(inputs).length)
        await api.callAsync('Run', session, null, Object.keys(inputs), given, given.length, Object.keys(outputs), wanted.length, wanted)
        return outputs
      } finally {
        for (const value of values.keys()) api.release('Value', value)
      }
    },
  }
}

/** Frees tensors at once. Left to the collector, their megabytes cost a fifth of the time. */
export function free(...tensors: Float32Array<ArrayBuffer>[]): void {
  for (const { buffer } of tensors) buffer.transfer(0)
}
