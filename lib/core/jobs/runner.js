// src/core/jobs/runner.ts
import { extname } from "node:path";
import { JobProcess } from "./job-process.js";
var SHORT_JOB_MS = 250;
var MAX_PROCESSES = 16;
var MAX_KEYS_PER_PROCESS = 64;
var KEPT_IDLE_PROCESSES = 2;
var SURPLUS_IDLE_MS = 3e4;
function createJobRunner(module, options) {
  const { name, memoryMb, idleMs = 5 * 6e4 } = options;
  const slots = /* @__PURE__ */ new Set();
  const waiters = /* @__PURE__ */ new Set();
  const inFlight = /* @__PURE__ */ new Map();
  let closed;
  function startSlot() {
    const process = new JobProcess(name, module.href + extname(import.meta.url), memoryMb, options.v8Flags);
    const slot = { process, keys: /* @__PURE__ */ new Set(), running: void 0, idleTimer: void 0 };
    slots.add(slot);
    void process.exited.then(() => {
      clearTimeout(slot.idleTimer);
      slots.delete(slot);
      dispatch();
    });
    return slot;
  }
  function chooseSlot({ key, conversation }) {
    const alive = [...slots].filter((slot) => slot.process.alive);
    const isOwnJob = ({ running }) => conversation !== void 0 && running?.conversation === conversation && running.key === key;
    if (alive.some(isOwnJob)) return void 0;
    const warm = alive.find((slot) => slot.keys.has(key));
    if (warm && !warm.running) return warm;
    if (warm?.running?.isLong === false) return void 0;
    const idle = alive.find((slot) => !slot.running);
    if (idle) return idle;
    return alive.length < MAX_PROCESSES ? startSlot() : void 0;
  }
  function assign(slot, { key, conversation }) {
    clearTimeout(slot.idleTimer);
    slot.running = { key, conversation, isLong: false };
    for (const { keys } of slots) keys.delete(key);
    slot.keys = new Set([...slot.keys, key].slice(-MAX_KEYS_PER_PROCESS));
  }
  function dispatch() {
    for (const waiter of waiters) {
      try {
        const slot = chooseSlot(waiter);
        if (!slot) continue;
        assign(slot, waiter);
        waiter.slot.resolve(slot);
      } catch (error) {
        waiter.slot.reject(error);
      }
      waiters.delete(waiter);
    }
  }
  async function acquire(key, conversation, signal) {
    const waiter = { key, conversation, slot: Promise.withResolvers() };
    const leave = () => {
      if (waiters.delete(waiter)) waiter.slot.reject(signal.reason);
    };
    signal.addEventListener("abort", leave);
    waiters.add(waiter);
    dispatch();
    return waiter.slot.promise.finally(() => signal.removeEventListener("abort", leave));
  }
  function ensureIdleProcess() {
    const alive = [...slots].filter((slot) => slot.process.alive);
    if (closed || alive.length >= MAX_PROCESSES || alive.some((slot) => !slot.running)) return;
    try {
      release(startSlot());
    } catch {
    }
  }
  function warmUp() {
    if (slots.size === 0) ensureIdleProcess();
  }
  function release(slot) {
    slot.running = void 0;
    const idle = [...slots].filter(({ running }) => !running).length;
    const waitMs = idle > KEPT_IDLE_PROCESSES ? Math.min(idleMs, SURPLUS_IDLE_MS) : idleMs;
    if (slot.process.alive) slot.idleTimer = setTimeout(() => slot.process.kill(), waitMs).unref();
    dispatch();
  }
  async function runIn(slot, job, input, signal, onProgress) {
    let longTimer;
    const markLong = () => {
      if (slot.running) slot.running.isLong = true;
      dispatch();
      if ([...slots].filter(({ running }) => running?.isLong).length > 1) ensureIdleProcess();
    };
    const onStart = () => {
      longTimer = setTimeout(markLong, SHORT_JOB_MS);
    };
    try {
      return await slot.process.run(job, input, { signal, onStart, onProgress });
    } finally {
      clearTimeout(longTimer);
      release(slot);
    }
  }
  async function run(job, input, call = {}) {
    call.signal?.throwIfAborted();
    if (closed) throw closed;
    const { key = "", conversation, timeoutMs = options.timeoutMs } = call;
    const controller = new AbortController();
    const signal = call.signal ? AbortSignal.any([call.signal, controller.signal]) : controller.signal;
    const timeOut = () => controller.abort(new Error(`${name} was stopped at its limit of ${timeoutMs / 1e3} s. Give it less at a time.`));
    const running = acquire(key, conversation, signal).then((slot) => {
      const timer = setTimeout(timeOut, timeoutMs);
      return runIn(slot, job, input, signal, call.onProgress).finally(() => clearTimeout(timer));
    });
    inFlight.set(controller, running);
    return running.finally(() => inFlight.delete(controller));
  }
  async function close() {
    closed = new Error(`${name} was switched off or reconfigured during this call.`);
    for (const controller of inFlight.keys()) controller.abort(closed);
    await Promise.allSettled(inFlight.values());
    for (const slot of slots) slot.process.kill();
    await Promise.all([...slots].map((slot) => slot.process.exited));
  }
  return { run, warmUp, close };
}
export {
  createJobRunner
};
