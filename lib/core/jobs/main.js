import {
  fieldkitHome
} from "../../chunks/chunk-HSLCLX4R.js";

// src/core/jobs/main.ts
import { enableCompileCache, flushCompileCache } from "node:module";
import { extname, join } from "node:path";
import { Worker } from "node:worker_threads";
var PROGRESS_EVERY_MS = 200;
var FLUSH_DELAY_MS = 200;
var setup = JSON.parse(process.argv[2] ?? "");
enableCompileCache(join(fieldkitHome(), "cache", "code"));
var jobs = import(setup.module).finally(startWatchdog);
jobs.catch(() => {
});
var running;
function startWatchdog() {
  new Worker(new URL(`./watchdog${extname(import.meta.url)}`, import.meta.url), { workerData: setup });
}
function send(response) {
  process.send?.(response, () => {
  });
}
function throttledProgress() {
  let sentAt = -Infinity;
  return (progress) => {
    if (performance.now() - sentAt < PROGRESS_EVERY_MS) return;
    sentAt = performance.now();
    send({ progress });
  };
}
async function answer(name, input) {
  const { signal } = running = new AbortController();
  try {
    const job = (await jobs)[name];
    if (!job) throw new Error(`There is no job "${name}".`);
    signal.throwIfAborted();
    send({ started: true });
    send({ output: await job(input, { signal, progress: throttledProgress() }) });
  } catch (error) {
    send({ error });
  }
  setTimeout(flushCompileCache, FLUSH_DELAY_MS);
}
process.on("message", (request) => {
  if ("abort" in request) running?.abort();
  else void answer(request.job, request.input);
});
