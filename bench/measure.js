import { execFileSync, spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { estimateTokens } from '../src/core/reply.ts'
import { ROOT } from '../test/host/dsh.js'

export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]
}

/** Runs `once` several times: the run of median time, with the worst stall and growth of any. */
export async function repeat(times, once) {
  const runs = []
  for (let run = 0; run < times; run++) runs.push(await once(run))
  const worst = field => (runs[0][field] === undefined ? undefined : Math.max(...runs.map(run => run[field])))
  const middle = median(runs.map(run => run.ms))
  return { ...runs.find(run => run.ms === middle), stallMs: worst('stallMs'), grewMb: worst('grewMb') }
}

/** The table's columns for what `execute` or `command` returned. A failed call is no measurement. */
export function costOf({ isError, kind, text, ms, stallMs, grewMb }, imageTokens = 0) {
  if (isError || kind === 'error') throw new Error(`A measured call failed: ${text}`)
  return { ms, stallMs, grewMb, tokens: estimateTokens(text) + imageTokens }
}

/** A whole process, from start to exit. */
export function timeProcess(command, args, options = {}) {
  const start = performance.now()
  const { error, status, stdout, stderr } = spawnSync(command, args, { encoding: 'utf8', maxBuffer: 2 ** 28, ...options })
  if (error) throw error
  return { ms: performance.now() - start, status, stdout, stderr }
}

/** The `dsh-fieldkit` command as a whole process, with its peak memory. */
export function timeCli(args, options) {
  const reportPeak = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))'
  const run = timeProcess(process.execPath, ['--import', reportPeak, join(ROOT, 'lib', 'cli.js'), ...args], options)
  if (run.status > 1) throw new Error(`A measured command failed: ${run.stderr}`)
  return { ...run, grewMb: Number(run.stderr.trim().split('\n').at(-1)) / 1024, tokens: estimateTokens(run.stdout) }
}

/** The peak resident memory of the host's job processes together, on Linux. */
export async function jobPeakMb(host) {
  const hostPid = await host.evaluate(() => process.pid)
  const children = execFileSync('ps', ['-o', 'pid=', '--ppid', String(hostPid)], { encoding: 'utf8' }).match(/\d+/g)
  const peaksKb = children.map(pid => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]))
  return peaksKb.reduce((sum, peak) => sum + peak, 0) / 1024
}
