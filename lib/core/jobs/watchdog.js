// src/core/jobs/watchdog.ts
import { writeSync } from "node:fs";
import { workerData } from "node:worker_threads";
import { killTree } from "./kill.js";
import { OUT_OF_MEMORY_FD } from "./protocol.js";
var CHECK_EVERY_MS = 100;
var { hostPid, memoryMb } = workerData;
setInterval(() => {
  if (process.ppid !== hostPid) killTree(process.pid);
  if (process.memoryUsage.rss() <= memoryMb * 2 ** 20) return;
  writeSync(OUT_OF_MEMORY_FD, "!");
  killTree(process.pid);
}, CHECK_EVERY_MS);
