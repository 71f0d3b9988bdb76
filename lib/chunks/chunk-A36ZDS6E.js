import {
  hashFile
} from "./chunk-UJ65TLGJ.js";
import {
  messageOf
} from "./chunk-CIWIQ4UT.js";

// src/video/job/ffmpeg/content-key.ts
import { LRUCache } from "lru-cache";
var MAX_HASHED_BYTES = 2 ** 30;
var hashes = new LRUCache({ max: 64 });
async function contentKey({ file, key, bytes }) {
  if (bytes > MAX_HASHED_BYTES) return key;
  const hash = hashes.get(key) ?? await hashFile(file);
  hashes.set(key, hash);
  return hash;
}

// src/core/onnx/session.ts
import { readFile } from "node:fs/promises";

// src/core/onnx/c-api.ts
import { createRequire } from "node:module";
var FUNCTIONS = {
  CreateEnv: [3, "int, const char *, _Out_ void **"],
  DisableTelemetryEvents: [6, "void *"],
  CreateSessionFromArray: [8, "void *, void *, size_t, void *, _Out_ void **"],
  Run: [9, "void *, void *, const char **, void **, size_t, const char **, size_t, void **"],
  CreateSessionOptions: [10, "_Out_ void **"],
  DisableMemPattern: [17, "void *"],
  SetIntraOpNumThreads: [24, "void *, int"],
  CreateTensorWithDataAsOrtValue: [49, "void *, void *, size_t, int64_t *, size_t, int, _Out_ void **"],
  CreateCpuMemoryInfo: [69, "int, int, _Out_ void **"],
  AddSessionConfigEntry: [130, "void *, const char *, const char *"]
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

// src/core/onnx/session.ts
var LOG_ERRORS_ONLY = 3;
var DEVICE_ALLOCATOR = 0;
var DEFAULT_MEMORY = 0;
var ELEMENT_TYPES = { float32: 1, int64: 7 };
var runtime;
function startRuntime() {
  const api = loadOrtApi();
  const environment = api.create("CreateEnv", LOG_ERRORS_ONLY, "dsh-fieldkit");
  api.call("DisableTelemetryEvents", environment);
  return { api, environment, memory: api.create("CreateCpuMemoryInfo", DEVICE_ALLOCATOR, DEFAULT_MEMORY) };
}
async function openSession(modelFile, threads = 1) {
  const { api, environment, memory } = runtime ??= startRuntime();
  const model = await readFile(modelFile);
  const options = api.create("CreateSessionOptions");
  api.call("SetIntraOpNumThreads", options, threads);
  api.call("AddSessionConfigEntry", options, "session.intra_op.allow_spinning", "0");
  api.call("DisableMemPattern", options);
  const session = api.create("CreateSessionFromArray", environment, model, model.length, options);
  api.release("SessionOptions", options);
  function wrap({ data, shape }) {
    const type = ELEMENT_TYPES[data instanceof Float32Array ? "float32" : "int64"];
    return api.create("CreateTensorWithDataAsOrtValue", memory, data, data.byteLength, shape, shape.length, type);
  }
  return {
    async run(inputs, shapes) {
      const outputs = mapValues(shapes, (shape) => ({ data: new Float32Array(shape.reduce((size, length) => size * length)), shape }));
      const values = /* @__PURE__ */ new Map();
      try {
        for (const tensor of [...Object.values(inputs), ...Object.values(outputs)]) values.set(wrap(tensor), tensor);
        const given = [...values.keys()];
        const wanted = given.splice(Object.keys(inputs).length);
        await api.callAsync("Run", session, null, Object.keys(inputs), given, given.length, Object.keys(outputs), wanted.length, wanted);
        return outputs;
      } finally {
        for (const value of values.keys()) api.release("Value", value);
      }
    }
  };
}
function free(...tensors) {
  for (const { buffer } of tensors) buffer.transfer(0);
}

export {
  contentKey,
  openSession,
  free
};
