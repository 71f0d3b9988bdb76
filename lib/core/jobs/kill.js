// src/core/jobs/kill.ts
var HAS_PROCESS_GROUPS = process.platform !== "win32";
function killTree(pid) {
  try {
    process.kill(HAS_PROCESS_GROUPS ? -pid : pid, "SIGKILL");
  } catch {
  }
}
export {
  HAS_PROCESS_GROUPS,
  killTree
};
