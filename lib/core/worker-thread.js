// src/core/worker-thread.ts
import { parentPort, workerData } from "node:worker_threads";
var jobs = await import(String(workerData));
var running = /* @__PURE__ */ new Map();
async function answer(id, name, input) {
  const controller = new AbortController();
  running.set(id, controller);
  try {
    const job = jobs[name];
    if (!job) throw new Error(`The worker has no job "${name}".`);
    parentPort?.postMessage({ id, output: await job(input, controller.signal) });
  } catch (error) {
    parentPort?.postMessage({ id, error });
  } finally {
    running.delete(id);
  }
}
parentPort?.on("message", (request) => {
  if ("exit" in request) process.exit();
  else if ("abort" in request) running.get(request.id)?.abort();
  else void answer(request.id, request.job, request.input);
});
