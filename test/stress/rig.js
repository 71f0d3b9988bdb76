// A host under watch: whatever a test does to it, it must end with nothing left behind and no user file changed.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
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

function parentIds() {
  return execFileSync('ps', ['-A', '-o', 'ppid='], { encoding: 'utf8' }).split('\n').map(Number)
}

export async function startRig(t, { patch = [], ...options } = {}) {
  const project = sampleProject()
  const video = sampleVideo(project)
  const temp = makeFolder()
  const tavily = await startTavily()
  t.after(() => tavily.close())
  const withSample = more => [...samplePatch(project, tavily), ...more]
  const env = { TAVILY_API_KEY: tavily.key, TMPDIR: temp, TEMP: temp }
  const host = await startHost({ patch: withSample(patch), env, nodeFlags: ['--expose-gc'], ...options })
  t.after(() => host.stop())
  const filesBefore = { ...fingerprint(project), ...fingerprint(temp) }
  const childProcesses = () => parentIds().filter(id => id === host.pid).length

  return {
    host,
    project,
    video,
    tavily,
    childProcesses,
    setPatch: more => host.setPatch(withSample(more)),

    /** One call for each row that has a tool, with what a good reply holds. */
    calls: [
      ['plugin_scout', { task: 'read an Excel sheet' }, /dsh-sheets/],
      ['feature_map', { topic: 'rounding' }, /Rounding happens once/],
      ['feature_map_check', {}, /clean/i],
      ['web_search', { queries: ['oolong'] }, /tavily-result\.example/],
      ['dsh-pf-stream', { video_path: video, start_time: 0, end_time: 6 }, /Cuts: 2\.0s, 4\.0s/],
      ['dsh-pf-stream', { video_path: video, timestamps: [1, 3] }, /\(F, 3\.0s/],
    ],

    /** What is still held after a full collection: memory in MB, and the threads that the rows started. */
    held: () =>
      host.evaluate(async () => {
        for (let pass = 0; pass < 3; pass++) await globalThis.gc({ type: 'major', execution: 'async' })
        const { heapUsed, arrayBuffers } = process.memoryUsage()
        return { mb: (heapUsed + arrayBuffers) / 2 ** 20, threads: process.report.getReport().workers.length }
      }),

    async assertNothingLeft() {
      await until(() => childProcesses() === 0, 'every child process to end', 10_000)
      assert.deepEqual({ ...fingerprint(project), ...fingerprint(temp) }, filesBefore)
      assert.equal(host.output(), '')
      assert.deepEqual(
        host.logs.filter(line => line.startsWith('error')),
        [],
      )
    },
  }
}
