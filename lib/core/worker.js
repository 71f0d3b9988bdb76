// src/core/worker.ts
import { extname } from "node:path";
import { Worker } from "node:worker_threads";
var DEFAULT_IDLE_MS = 5 * 6e4;
var EXIT_GRACE_MS = 4e3;
function createWorker(module, idleMs = DEFAULT_IDLE_MS, resourceLimits = {}) {
  const extension = extname(import.meta.url);
  let current;
  let idleTimer;
  let lastId = 0;
  function start() {
    const worker = new Worker(new URL(`./worker-thread${extension}`, import.meta.url), {
      workerData: module.href + extension,
      resourceLimits
    });
    const thread = { worker, pending: /* @__PURE__ */ new Map() };
    const failAll = (error) => {
      if (current === thread) current = void 0;
      for (const job of thread.pending.values()) job.reject(error);
    };
    worker.on("message", (response) => {
      const job = thread.pending.get(response.id);
      if ("error" in response) job?.reject(response.error);
      else job?.resolve(response.output);
    });
    worker.on("error", failAll);
    worker.on("exit", () => failAll(new Error("The background thread ended before it answered. Try again.")));
    return thread;
  }
  async function close() {
    clearTimeout(idleTimer);
    const closing = current;
    current = void 0;
    if (closing) await end(closing.worker);
  }
  async function run(job, input, { signal, transfer } = {}) {
    signal?.throwIfAborted();
    clearTimeout(idleTimer);
    const thread = current ??= start();
    const id = ++lastId;
    const answer = Promise.withResolvers();
    const abort = () => {
      thread.worker.postMessage({ id, abort: true });
      answer.reject(signal?.reason);
    };
    thread.pending.set(id, answer);
    thread.worker.ref();
    signal?.addEventListener("abort", abort);
    try {
      thread.worker.postMessage({ id, job, input }, transfer);
      return await answer.promise;
    } finally {
      signal?.removeEventListener("abort", abort);
      thread.pending.delete(id);
      if (thread.pending.size === 0 && thread === current) {
        thread.worker.unref();
        idleTimer = setTimeout(() => void close(), idleMs).unref();
      }
    }
  }
  return { run, close };
}
async function end(worker) {
  const exited = new Promise((resolve) => worker.once("exit", resolve));
  const force = setTimeout(() => void worker.terminate(), EXIT_GRACE_MS);
  worker.postMessage({ exit: true });
  await exited;
  clearTimeout(force);
}
export {
  createWorker
};
