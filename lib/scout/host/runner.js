// src/scout/host/runner.ts
import { createJobRunner } from "../../core/jobs/runner.js";
var SHARED_PROCESS = { key: "indexes", conversation: "all" };
function createScoutRunner() {
  const options = { name: "The plugin scout", memoryMb: 1500, timeoutMs: 6e4, idleMs: 30 * 6e4 };
  return createJobRunner(new URL("../job/index", import.meta.url), options);
}
export {
  SHARED_PROCESS,
  createScoutRunner
};
