/** Ends a job's process when its host has gone or it uses too much memory. A thread of its own, since the job may never yield. */
import { writeSync } from 'node:fs'
import { workerData } from 'node:worker_threads'
import { killTree } from './kill.ts'
import { OUT_OF_MEMORY_FD, type ProcessSetup } from './protocol.ts'

const CHECK_EVERY_MS = 100

const { hostPid, memoryMb } = workerData as ProcessSetup

setInterval(() => {
  if (process.ppid !== hostPid) killTree(process.pid)
  if (process.memoryUsage.rss() <= memoryMb * 2 ** 20) return
  writeSync(OUT_OF_MEMORY_FD, '!')
  killTree(process.pid)
}, CHECK_EVERY_MS)
