import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { it } from 'node:test'
import { promisify } from 'node:util'
import { PNG } from 'pngjs'
import { ROOT } from '../host/dsh.js'

const tour = (...args) => promisify(execFile)(process.execPath, [join(ROOT, 'scripts', 'tour.js'), ...args])

it('shows each row doing its main job, and saves the canvases', async () => {
  const { stdout } = await tour()
  assert.match(stdout, /The model and Tavily are scripted/)
  assert.match(stdout, /\| 1\. .*`@example\/dsh-sheets`/)
  assert.match(stdout, /calls read .*\n {2}\| Error: [^]*checkout/)
  assert.match(stdout, /\| .*Rounding happens once/)
  assert.match(stdout, /\| .*https:\/\/tea\.example\//)
  assert.match(stdout, /\| Cuts: 2(\.0+)?s, 4(\.0+)?s/)
  assert.match(stdout, /reads only:[^]*Corrected the lint command[^]*0 missing/)

  const canvases = [...stdout.matchAll(/and sees (.*\.png)/g)].map(([, file]) => PNG.sync.read(readFileSync(file)))
  assert.match(stdout, /\| "bug-report\.mp4"[^]*and sees .*screen-1\.png/)
  for (const { width, height } of canvases) assert.deepEqual([width % 42, height % 42], [0, 0])
})

it('names a video that is not there', async () => {
  await assert.rejects(tour('no-such.mp4'), { code: 1, stderr: /There is no file .*no-such\.mp4/ })
})
