// src/core/jobs/job-process.ts
import { spawn } from "node:child_process";
import { extname, join } from "node:path";
import { messageOf } from "../errors.js";
import { environmentWithoutSecrets } from "../process.js";
import { oneLine } from "../reply.js";
import { HAS_PROCESS_GROUPS, killTree } from "./kill.js";
import { OUT_OF_MEMORY_FD } from "./protocol.js";
var STOP_GRACE_MS = 400;
var STDERR_TAIL = 2e3;
var MAIN = join(import.meta.dirname, `main${extname(import.meta.url)}`);
var JobProcess = class {
  /** Resolves once the process and its children have gone. */
  exited;
  #child;
  #alive = true;
  #onResponse;
  /** `name` starts the sentence that reports its death, such as "The feature map". */
  constructor(name, module, memoryMb, v8Flags = []) {
    const setup = { module, memoryMb, hostPid: process.pid };
    const child = spawn(process.execPath, [`--max-old-space-size=${memoryMb}`, ...v8Flags, MAIN, JSON.stringify(setup)], {
      // In the desktop app `execPath` is Electron, which would otherwise open a second window.
      env: { ...environmentWithoutSecrets(), DSH_HOME: process.env.DSH_HOME, ELECTRON_RUN_AS_NODE: "1" },
      stdio: ["ignore", "ignore", "pipe", "ipc", "pipe"],
      serialization: "advanced",
      detached: HAS_PROCESS_GROUPS,
      windowsHide: true
    });
    this.#child = child;
    let stderr = "";
    let cause;
    child.stderr?.setEncoding("utf8").on("data", (text) => stderr = (stderr + text).slice(-STDERR_TAIL));
    child.stdio?.[OUT_OF_MEMORY_FD]?.on("data", () => cause = `needed more than its limit of ${memoryMb} MB. Give it less at a time`);
    child.on("error", (error) => cause ??= `could not start its process: ${messageOf(error)}`);
    child.on("message", (response) => this.#onResponse?.(response));
    child.on("exit", () => this.kill());
    this.exited = new Promise((resolve) => {
      child.on("close", (code, signal) => {
        this.#alive = false;
        this.#onResponse?.({ error: new Error(`${name} ${cause ?? describeCrash(signal ?? `exit code ${code}`, stderr)}.`) });
        resolve();
      });
    });
    this.#keepHostAlive(false);
  }
  get alive() {
    return this.#alive;
  }
  /** Settles only when the job has stopped using the CPU, also after an abort. */
  async run(job, input, { signal, onStart, onProgress }) {
    signal.throwIfAborted();
    const answer = Promise.withResolvers();
    let killTimer;
    const abort = () => {
      this.#send({ abort: true });
      killTimer = setTimeout(() => this.kill(), STOP_GRACE_MS);
    };
    this.#onResponse = (response) => {
      if ("started" in response) onStart();
      else if ("progress" in response) onProgress?.(response.progress);
      else if ("error" in response) answer.reject(response.error);
      else answer.resolve(response.output);
    };
    signal.addEventListener("abort", abort);
    try {
      this.#keepHostAlive(true);
      this.#send({ job, input });
      return await answer.promise.finally(() => signal.throwIfAborted());
    } finally {
      clearTimeout(killTimer);
      signal.removeEventListener("abort", abort);
      this.#onResponse = void 0;
      this.#keepHostAlive(!this.#alive);
    }
  }
  kill() {
    if (this.#alive && this.#child.pid !== void 0) killTree(this.#child.pid);
    this.#alive = false;
    this.#keepHostAlive(true);
  }
  #send(request) {
    if (this.#child.connected) this.#child.send(request, () => {
    });
  }
  /** An idle process must not keep a host from exiting once its work is done. */
  #keepHostAlive(isNeeded) {
    const child = this.#child;
    for (const handle of [child, child.channel, ...child.stdio ?? []]) {
      if (isNeeded) process.ref(handle);
      else process.unref(handle);
    }
  }
};
function describeCrash(status, stderr) {
  const lines = stderr.split("\n").filter((line) => line.trim() !== "" && !/^\s|^Node\.js v|^\d+: 0x|^-----/.test(line));
  const lastWords = oneLine(lines.at(-1) ?? "", 200);
  return `ended unexpectedly (${status}${lastWords && `: ${lastWords}`}). Try again`;
}
export {
  JobProcess
};
