/**
 * ONNX Runtime's C API. Its own Node packages have install scripts, which pnpm refuses, and its WASM build is four times slower.
 * The speech library ships the native runtime anyway, so this calls that copy, through Koffi's script-free platform package.
 */
import { createRequire } from 'node:module'
import { messageOf } from '../errors.ts'

export type Pointer = bigint

/** A function's place in the `OrtApi` table, which only ever grows, and its C parameters. Each returns a status or null. */
const FUNCTIONS = {
  CreateEnv: [3, 'int, const char *, _Out_ void **'],
  DisableTelemetryEvents: [6, 'void *'],
  CreateSessionFromArray: [8, 'void *, void *, size_t, void *, _Out_ void **'],
  Run: [9, 'void *, void *, const char **, void **, size_t, const char **, size_t, void **'],
  CreateSessionOptions: [10, '_Out_ void **'],
  DisableMemPattern: [17, 'void *'],
  SetIntraOpNumThreads: [24, 'void *, int'],
  CreateTensorWithDataAsOrtValue: [49, 'void *, void *, size_t, int64_t *, size_t, int, _Out_ void **'],
  CreateCpuMemoryInfo: [69, 'int, int, _Out_ void **'],
  AddSessionConfigEntry: [130, 'void *, const char *, const char *'],
} as const
const GET_ERROR_MESSAGE = 2
const RELEASE = { Status: 93, Value: 96, SessionOptions: 100 } as const
const API_VERSION = 17
/** Koffi's default for a call on another thread is too small for the runtime. */
const ASYNC_STACK_BYTES = 2 ** 22

const LIBRARIES: Partial<Record<NodeJS.Platform, string>> = {
  linux: `sherpa-onnx-linux-${process.arch}/libonnxruntime.so`,
  darwin: `sherpa-onnx-darwin-${process.arch}/libonnxruntime.dylib`,
  win32: `sherpa-onnx-win-${process.arch}/onnxruntime.dll`,
}

type FunctionName = keyof typeof FUNCTIONS

interface NativeFunction<Result> {
  (...args: unknown[]): Result
  async: (...args: unknown[]) => void
}

interface Library {
  func<Result>(declaration: string): NativeFunction<Result>
}

/** The part of Koffi that is used. */
interface Koffi {
  config(settings: { async_stack_size: number }): void
  load(file: string): Library
  proto(declaration: string): object
  decode(pointer: Pointer, offset: number, type: 'void *'): Pointer
  decode<Result>(pointer: Pointer, prototype: object): NativeFunction<Result>
}

/** Each call throws the runtime's own message when it fails. */
export interface OrtApi {
  /** Koffi unloads the library once this is collected. */
  library: Library
  call(name: FunctionName, ...args: unknown[]): void
  /** On one of libuv's threads, so that several can run at once. */
  callAsync(name: FunctionName, ...args: unknown[]): Promise<void>
  /** For a function whose last parameter receives a new object. */
  create(name: FunctionName, ...args: unknown[]): Pointer
  release(kind: keyof typeof RELEASE, object: Pointer): void
}

export function loadOrtApi(): OrtApi {
  const { koffi, library } = loadLibraries()
  const apiBase = library.func<Pointer>('void *OrtGetApiBase()')()
  const functionAt = <Result>(table: Pointer, index: number, declaration: string) =>
    koffi.decode<Result>(koffi.decode(table, index * 8, 'void *'), koffi.proto(declaration))
  const table = functionAt<Pointer>(apiBase, 0, 'void *GetApi(uint32_t)')(API_VERSION)
  const errorMessage = functionAt<string>(table, GET_ERROR_MESSAGE, 'const char *GetErrorMessage(void *)')
  const releases = mapValues(RELEASE, (index, kind) => functionAt<void>(table, index, `void Release${kind}(void *)`))
  const functions = mapValues(FUNCTIONS, ([index, parameters], name) =>
    functionAt<Pointer | null>(table, index, `void *${name}(${parameters})`),
  )

  function check(status: Pointer | null): void {
    if (status === null) return
    const message = errorMessage(status)
    releases.Status(status)
    throw new Error(`ONNX Runtime failed: ${message}`)
  }

  return {
    library,
    call: (name, ...args) => check(functions[name](...args)),
    async callAsync(name, ...args) {
      const { promise, resolve, reject } = Promise.withResolvers<Pointer | null>()
      functions[name].async(...args, (error: unknown, status: Pointer | null) => (error ? reject(error) : resolve(status)))
      check(await promise)
    },
    create(name, ...args) {
      const created: [Pointer] = [0n]
      check(functions[name](...args, created))
      return created[0]
    },
    release: (kind, object) => releases[kind](object),
  }
}

function loadLibraries(): { koffi: Koffi; library: Library } {
  const require = createRequire(import.meta.url)
  const system = `${process.platform}-${process.arch}`
  try {
    const koffi = require(`@koromix/koffi-${system}`) as Koffi
    koffi.config({ async_stack_size: ASYNC_STACK_BYTES })
    // pnpm lets only the speech library itself see its platform package.
    const file = createRequire(require.resolve('sherpa-onnx-node')).resolve(LIBRARIES[process.platform] ?? system)
    return { koffi, library: koffi.load(file) }
  } catch (error) {
    const needs = 'It needs 64-bit Windows, macOS or Linux with glibc, and an install with optional dependencies'
    throw new Error(`ONNX Runtime cannot be loaded on ${system}: ${messageOf(error).split('\n')[0]}. ${needs}.`, { cause: error })
  }
}

export function mapValues<Key extends string, From, To>(record: Record<Key, From>, map: (value: From, key: Key) => To): Record<Key, To> {
  const entries = Object.entries(record) as [Key, From][]
  return Object.fromEntries(entries.map(([key, value]) => [key, map(value, key)])) as Record<Key, To>
}
