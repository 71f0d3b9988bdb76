// src/core/onnx/c-api.ts
import { createRequire } from "node:module";
import { messageOf } from "../errors.js";
var FUNCTIONS = {
  CreateEnv: [3, "int, const char *, _Out_ void **"],
  DisableTelemetryEvents: [6, "void *"],
  CreateSessionFromArray: [8, "void *, void *, size_t, void *, _Out_ void **"],
  Run: [9, "void *, void *, const char **, void **, size_t, const char **, size_t, void **"],
  CreateSessionOptions: [10, "_Out_ void **"],
  DisableMemPattern: [17, "void *"],
  SetIntraOpNumThreads: [24, "void *, int"],
  CreateTensorWithDataAsOrtValue: [49, "void *, void *, size_t, int64_t *, size_t, int, _Out_ void **"],
  CreateCpuMemoryInfo: [69, "int, int, _Out_ void **"]
};
var GET_ERROR_MESSAGE = 2;
var RELEASE = { Status: 93, Value: 96, SessionOptions: 100 };
var API_VERSION = 17;
var ASYNC_STACK_BYTES = 2 ** 22;
var LIBRARIES = {
  linux: `sherpa-onnx-linux-${process.arch}/libonnxruntime.so`,
  darwin: `sherpa-onnx-darwin-${process.arch}/libonnxruntime.dylib`,
  win32: `sherpa-onnx-win-${process.arch}/onnxruntime.dll`
};
function loadOrtApi() {
  const { koffi, library } = loadLibraries();
  const apiBase = library.func("void *OrtGetApiBase()")();
  const functionAt = (table2, index, declaration) => koffi.decode(koffi.decode(table2, index * 8, "void *"), koffi.proto(declaration));
  const table = functionAt(apiBase, 0, "void *GetApi(uint32_t)")(API_VERSION);
  const errorMessage = functionAt(table, GET_ERROR_MESSAGE, "const char *GetErrorMessage(void *)");
  const releases = mapValues(RELEASE, (index, kind) => functionAt(table, index, `void Release${kind}(void *)`));
  const functions = mapValues(
    FUNCTIONS,
    ([index, parameters], name) => functionAt(table, index, `void *${name}(${parameters})`)
  );
  function check(status) {
    if (status === null) return;
    const message = errorMessage(status);
    releases.Status(status);
    throw new Error(`ONNX Runtime failed: ${message}`);
  }
  return {
    library,
    call: (name, ...args) => check(functions[name](...args)),
    async callAsync(name, ...args) {
      const { promise, resolve, reject } = Promise.withResolvers();
      functions[name].async(...args, (error, status) => error ? reject(error) : resolve(status));
      check(await promise);
    },
    create(name, ...args) {
      const created = [0n];
      check(functions[name](...args, created));
      return created[0];
    },
    release: (kind, object) => releases[kind](object)
  };
}
function loadLibraries() {
  const require2 = createRequire(import.meta.url);
  const system = `${process.platform}-${process.arch}`;
  try {
    const koffi = require2(`@koromix/koffi-${system}`);
    koffi.config({ async_stack_size: ASYNC_STACK_BYTES });
    const file = createRequire(require2.resolve("sherpa-onnx-node")).resolve(LIBRARIES[process.platform] ?? system);
    return { koffi, library: koffi.load(file) };
  } catch (error) {
    const needs = "It needs 64-bit Windows, macOS or Linux with glibc, and an install with optional dependencies";
    throw new Error(`ONNX Runtime cannot be loaded on ${system}: ${messageOf(error).split("\n")[0]}. ${needs}.`, { cause: error });
  }
}
function mapValues(record, map) {
  const entries = Object.entries(record);
  return Object.fromEntries(entries.map(([key, value]) => [key, map(value, key)]));
}
export {
  loadOrtApi
};
