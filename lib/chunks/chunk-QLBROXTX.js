import {
  messageOf
} from "./chunk-CIWIQ4UT.js";

// src/core/limit.ts
function createLimiter(slots) {
  const waiting = /* @__PURE__ */ new Set();
  let free = slots;
  function waitForSlot(signal) {
    return new Promise((resolve, reject) => {
      const leave = () => {
        waiting.delete(enter);
        reject(signal?.reason);
      };
      const enter = () => {
        waiting.delete(enter);
        signal?.removeEventListener("abort", leave);
        resolve();
      };
      waiting.add(enter);
      signal?.addEventListener("abort", leave, { once: true });
    });
  }
  return async (task, signal) => {
    signal?.throwIfAborted();
    if (free > 0) free--;
    else await waitForSlot(signal);
    try {
      return await task();
    } finally {
      const [next] = waiting;
      if (next) next();
      else free++;
    }
  };
}

// src/core/process.ts
import { spawn } from "node:child_process";
import { availableParallelism } from "node:os";
import { basename } from "node:path";
var STDERR_TAIL = 4096;
var SECRET_NAME = /KEY|PASSWORD|SECRET|TOKEN|^DSH_/i;
var limit = createLimiter(Math.max(4, availableParallelism()));
var running = /* @__PURE__ */ new Set();
function streamProcess(command, args, options, read) {
  return limit(async () => {
    options.signal?.throwIfAborted();
    const child = spawn(command, args, { cwd: options.cwd, env: { ...environmentWithoutSecrets(), ...options.env }, windowsHide: true });
    const closed = new Promise((resolve) => child.once("close", resolve));
    let failure;
    let stderr = "";
    const stop = () => {
      child.kill("SIGKILL");
      child.stdout.destroy();
      child.stderr.destroy();
    };
    const fail = (reason) => {
      failure ??= reason;
      stop();
    };
    const abort = () => fail(options.signal?.reason);
    const timer = setTimeout(() => fail(new Error(`${basename(command)} timed out after ${options.timeoutMs}ms.`)), options.timeoutMs);
    options.signal?.addEventListener("abort", abort);
    track(child);
    child.on("error", (error) => fail(new Error(`${command} could not be run: ${messageOf(error)}`, { cause: error })));
    child.stderr.setEncoding("utf8").on("data", (text) => stderr = (stderr + text).slice(-STDERR_TAIL));
    child.stdin.on("error", () => {
    }).end(options.input);
    const [result] = await Promise.allSettled([read({ stdout: child.stdout, stderr: child.stderr, stop })]);
    if (result.status === "rejected") fail(result.reason);
    child.stdout.resume();
    await closed;
    clearTimeout(timer);
    options.signal?.removeEventListener("abort", abort);
    if (failure !== void 0 || result.status === "rejected") throw failure;
    return { output: result.value, exitCode: child.exitCode, exitSignal: child.signalCode, stderr };
  }, options.signal);
}
function runProcess(command, args, options) {
  return streamProcess(command, args, options, async ({ stdout }) => {
    const chunks = [];
    let bytes = 0;
    for await (const chunk of stdout) {
      bytes += chunk.length;
      if (bytes > options.maxBytes) throw new Error(`${basename(command)} printed more than ${options.maxBytes} bytes.`);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  });
}
function environmentWithoutSecrets() {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => name.startsWith("GIT_CONFIG_") || !SECRET_NAME.test(name)));
}
function track(child) {
  if (running.size === 0) process.on("exit", killRunning);
  running.add(child);
  child.once("close", () => {
    running.delete(child);
    if (running.size === 0) process.off("exit", killRunning);
  });
}
function killRunning() {
  for (const child of running) child.kill("SIGKILL");
}

export {
  createLimiter,
  streamProcess,
  runProcess
};
