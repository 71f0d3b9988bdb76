// A host under watch: whatever a test does to it, it must end with nothing left behind and no user file changed.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { locatePrograms } from '../../src/video/shared/programs.ts'
import { disable, ROW_IDS } from '../bundle/rows.js'
import { makeFolder, startHost, until } from '../host/index.js'
import { samplePatch, sampleProject, sampleVideo } from '../host/sample.js'
import { startTavily } from '../host/tavily.js'

const INTERNAL =
  /TypeError|RangeError|SyntaxError|ReferenceError|Cannot read prop|is not a function|is not iterable|\[object |\bNaN\b|ERR_[A-Z_]+|\n\s+at /

/** A failure is clear when it is a short sentence of ours, not a programming error that got out. */
export function assertClear({ isError, kind, text }, context = '') {
  assert.ok(text.trim().length > 0, `An empty reply ${context}`)
  if (!isError && kind !== 'error') return
  assert.doesNotMatch(text, INTERNAL, `${text} ${context}`)
  assert.ok(text.length < 2000, `A failure of ${text.length} characters ${context}`)
}

export function fingerprint(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter(entry => entry.isFile())
  const hashOf = file => createHash('sha256').update(readFileSync(file)).digest('hex')
  return Object.fromEntries(files.map(({ parentPath, name }) => join(parentPath, name)).map(file => [file, hashOf(file)]))
}

export function listProcesses() {
  const lines = execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,stat=,args='], { encoding: 'utf8', maxBuffer: 2 ** 26 })
    .trim()
    .split('\n')
  return lines.map(line => {
    const [pid, ppid, state, ...args] = line.trim().split(/\s+/)
    return { pid: Number(pid), ppid: Number(ppid), state: state[0], command: args.join(' ') }
  })
}

/** What a host has started: its children, zombies too, and theirs. An orphan is known by the folders in its arguments. */
function startedBy(host, project) {
  const all = listProcesses().filter(({ pid }) => pid !== host.pid)
  const parents = new Set([host.pid, ...all.filter(({ ppid }) => ppid === host.pid).map(({ pid }) => pid)])
  return all.filter(({ ppid, command }) => parents.has(ppid) || command.includes(host.home) || command.includes(project))
}

const isJobProcess = ({ command }) => command.includes('/core/jobs/main.js')

/** Fails with the processes that are still there. */
export async function assertEnded(list, timeoutMs = 10_000) {
  await until(() => list().length === 0, 'the processes to end', timeoutMs).catch(() => assert.deepEqual(list(), []))
}

/** A patch whose ffmpeg never finishes with a file that has "endless" in its name. */
export async function endlessFfmpeg() {
  const ffmpegPath = join(makeFolder(), 'ffmpeg')
  const { ffmpeg, ffprobe } = await locatePrograms({})
  const script = `#!/bin/sh\ncase "$*" in *endless*) exec sleep 600 ;; esac\nexec "${ffmpeg}" "$@"\n`
  writeFileSync(ffmpegPath, script, { mode: 0o755 })
  return [{ id: 'fieldkit-video', config: { ffmpegPath, ffprobePath: ffprobe } }]
}

export async function startRig(t, { patch = [], env: ownEnv, ...options } = {}) {
  const project = sampleProject()
  const video = sampleVideo(project)
  const temp = makeFolder()
  const tavily = await startTavily()
  t.after(() => tavily.close())
  const withSample = more => [...samplePatch(project, tavily), ...more]
  const env = { TAVILY_API_KEY: tavily.key, TMPDIR: temp, TEMP: temp, ...ownEnv }
  const host = await startHost({ patch: withSample(patch), env, nodeFlags: ['--expose-gc'], ...options })
  t.after(() => host.stop())
  const filesBefore = { ...fingerprint(project), ...fingerprint(temp) }
  const processes = () => startedBy(host, project)
  const programs = () => processes().filter(started => !isJobProcess(started))

  return {
    host,
    project,
    video,
    tavily,
    processes,
    jobs: () => processes().filter(isJobProcess),
    /** The processes other than those of jobs, which stay a while for the next call. */
    programs,
    setPatch: more => host.setPatch(withSample(more)),
    async restartRows() {
      await host.setPatch(withSample(disable(...ROW_IDS)))
      await host.setPatch(withSample(patch))
    },

    /** One call for each row that has a tool, with what a good reply holds. */
    calls: [
      ['plugin_scout', { task: 'read an Excel sheet' }, /dsh-sheets/],
      ['feature_map', { topic: 'rounding' }, /Rounding happens once/],
      ['feature_map_check', {}, /clean/i],
      ['web_search', { queries: ['oolong'] }, /tavily-result\.example/],
      ['dsh-pf-stream', { video_path: video, start_time: 0, end_time: 6 }, /Cuts: 2\.0s, 4\.0s/],
      ['dsh-pf-stream', { video_path: video, timestamps: [1, 3] }, /\(F, 3\.0s/],
    ],

    /** The memory still held after a full collection, in MB. */
    heldMb: () =>
      host.evaluate(async () => {
        for (let pass = 0; pass < 3; pass++) await globalThis.gc({ type: 'major', execution: 'async' })
        const { heapUsed, arrayBuffers } = process.memoryUsage()
        return (heapUsed + arrayBuffers) / 2 ** 20
      }),

    async assertNothingLeft() {
      await assertEnded(programs)
      assert.deepEqual({ ...fingerprint(project), ...fingerprint(temp) }, filesBefore)
      assert.equal(host.output(), '')
      assert.deepEqual(
        host.logs.filter(line => line.startsWith('error')),
        [],
      )
    },
  }
}
