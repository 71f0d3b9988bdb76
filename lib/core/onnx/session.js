// src/core/onnx/session.ts
import { readFile } from "node:fs/promises";
import { loadOrtApi } from "./c-api.js";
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
async function openSession(modelFile) {
  const { api, environment, memory } = runtime ??= startRuntime();
  const model = await readFile(modelFile);
  const options = api.create("CreateSessionOptions");
  api.call("SetIntraOpNumThreads", options, 1);
  api.call("DisableMemPattern", options);
  const session = api.create("CreateSessionFromArray", environment, model, model.length, options);
  api.release("SessionOptions", options);
  function wrap({ data, shape }) {
    const type = ELEMENT_TYPES[data instanceof Float32Array ? "float32" : "int64"];
    return api.create("CreateTensorWithDataAsOrtValue", memory, data, data.byteLength, shape, shape.length, type);
  }
  return {
    async run(inputs, { name, shape }) {
      const result = new Float32Array(shape.reduce((size, length) => size * length));
      const values = /* @__PURE__ */ new Map();
      try {
        for (const tensor of [{ data: result, shape }, ...Object.values(inputs)]) values.set(wrap(tensor), tensor);
        const [output, ...given] = values.keys();
        await api.callAsync("Run", session, null, Object.keys(inputs), given, given.length, [name], 1, [output]);
        return result;
      } finally {
        for (const value of values.keys()) api.release("Value", value);
      }
    }
  };
}
export {
  openSession
};
