import {
  fieldkitHome
} from "../../chunks/chunk-TJTSRVA4.js";

// src/core/jobs/main.ts
import { enableCompileCache, flushCompileCache } from "node:module";
import { extname, join } from "node:path";
import { Worker } from "node:worker_threads";
var PROGRESS_EVERY_MS = 200;
var setup = JSON.parse(process.argv[2] ?? "");
new Worker(new URL(`./watchdog${extname(import.meta.url)}`, import.meta.url), { workerData: setup });
enableCompileCache(join(fieldkitHome(), "cache", "code"));
var jobs = import(setup.module);
jobs.catch(() => {
});
var running;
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
  flushCompileCache();
}
process.on("message", (request) => {
  if ("abort" in request) running?.abort();
  else void answer(request.job, request.input);
});
