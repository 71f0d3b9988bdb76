// src/core/jobs/watchdog.ts
import { writeSync } from "node:fs";
import { workerData } from "node:worker_threads";

// src/core/jobs/kill.ts
var HAS_PROCESS_GROUPS = process.platform !== "win32";
function killTree(pid) {
  try {
    process.kill(HAS_PROCESS_GROUPS ? -pid : pid, "SIGKILL");
  } catch {
  }
}

// src/core/jobs/protocol.ts
var OUT_OF_MEMORY_FD = 4;

// src/core/jobs/watchdog.ts
var CHECK_EVERY_MS = 100;
var { hostPid, memoryMb } = workerData;
setInterval(() => {
  if (process.ppid !== hostPid) killTree(process.pid);
  if (process.memoryUsage.rss() <= memoryMb * 2 ** 20) return;
  writeSync(OUT_OF_MEMORY_FD, "!");
  killTree(process.pid);
}, CHECK_EVERY_MS);
