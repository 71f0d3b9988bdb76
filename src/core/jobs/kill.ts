/** Windows has no process groups. There, Node itself ends the children of a process that dies. */
export const HAS_PROCESS_GROUPS = process.platform !== 'win32'

/** Kills a job's process and every program that it started, which share its process group. */
export function killTree(pid: number): void {
  try {
    process.kill(HAS_PROCESS_GROUPS ? -pid : pid, 'SIGKILL')
  } catch {
    // They have all exited already.
  }
}
