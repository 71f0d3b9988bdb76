// The right frame under the right time, in files whose clocks are not simple.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { it } from 'node:test'
import { searchFolders } from '../../src/video/shared/programs.ts'
import { H264, numbered } from './clips.js'
import { frameNumber, pixelsOf, timesOf } from './replies.js'
import { setUp } from './watching.js'

const { folder, clip, open, ask } = await setUp()
const numbersIn = images => images.map(png => frameNumber(pixelsOf(png), 336, 336))

/** Gives a QuickTime file an edit list of `[start, length]` parts in seconds, as trimming in QuickTime Player does. */
function withEdits(file, parts) {
  const bytes = readFileSync(file)
  const boxAt = type => bytes.lastIndexOf(type) - 4
  const [movieScale, mediaScale] = ['mvhd', 'mdhd'].map(type => bytes.readUInt32BE(boxAt(type) + 20))
  const list = boxAt('elst')
  const delay = bytes.readUInt32BE(list + 20)
  const entries = Buffer.alloc(12 * parts.length)
  for (const [index, [start, length]] of parts.entries()) {
    const fields = [length * movieScale, delay + start * mediaScale, 0x10000]
    fields.forEach((value, field) => entries.writeUInt32BE(Math.round(value), 12 * index + 4 * field))
  }
  const oldEnd = list + bytes.readUInt32BE(list)
  for (const at of ['moov', 'trak', 'edts', 'elst'].map(boxAt)) bytes.writeUInt32BE(bytes.readUInt32BE(at) + entries.length - 12, at)
  bytes.writeUInt32BE(parts.length, list + 12)
  writeFileSync(file, Buffer.concat([bytes.subarray(0, list + 16), entries, bytes.subarray(oldEnd)]))
  return file
}

const EDITS = {
  'a few frames dropped near the start': [
    [0, 0.08],
    [0.2, 6.8],
  ],
  'its middle cut out': [
    [0.4, 1.6],
    [4.6, 2],
  ],
  'its parts in another order': [
    [4.2, 2],
    [0.6, 1.2],
    [2.8, 0.8],
  ],
}
for (const [index, [name, parts]] of Object.entries(EDITS).entries()) {
  it(`plays a QuickTime file with ${name} as a player does`, async () => {
    const file = withEdits(await clip(`edited-${index}.mov`, numbered({ seconds: 7 }), ...H264, '-g', '25'), parts)
    const shown = parts.flatMap(([start, length]) => Array.from({ length: Math.round(25 * length) }, (_, n) => Math.round(25 * start) + n))
    // At a join ffmpeg's clock may slip by a frame or two, so the times are those of a plain decode from start to end.
    const listing = execFileSync('ffprobe', ['-v', 'error', '-show_entries', 'frame=pts_time', '-of', 'default=nw=1:nk=1', file])
    const times = String(listing).trim().split('\n').map(Number)
    const picks = [0, 12, 30, 41, 52, 70, 83, shown.length - 1]
    const conversation = await open()
    const { durationMs } = (await conversation.run(file, { probe_only: true })).value.probe
    assert.ok(Math.abs(durationMs - 40 * shown.length) <= 80, `${durationMs} ms`)
    const { text, images } = await conversation.ask(file, { timestamps: picks.map(n => times[n]) })
    assert.deepEqual([timesOf(text), numbersIn(images)], [picks.map(n => times[n]), picks.map(n => shown[n])])
    assert.doesNotMatch(text, /damaged/)
    for (const n of picks.slice(1)) {
      assert.deepEqual(numbersIn((await conversation.ask(file, { timestamps: [times[n]] })).images), [shown[n]], `at ${times[n]} s`)
    }
  })
}

it('notices that two recordings were joined, however large the file', async () => {
  // Padding makes the file large without making it slow to decode.
  const parts = await Promise.all([4, 2].map(seconds => clip(`${seconds}.ts`, numbered({ seconds }), ...H264, '-muxrate', '380M')))
  const joined = join(folder, 'joined.ts')
  writeFileSync(joined, Buffer.concat(parts.map(part => readFileSync(part))))
  assert.ok(readFileSync(joined).length > 256 * 2 ** 20)
  const { text, images } = await ask(joined, { timestamps: [3, 5] })
  assert.match(text, /of 6\.0s/)
  assert.deepEqual(numbersIn(images), [75, 25])
})

it('keeps an interval exact when a call is continued', async () => {
  const file = await clip('heavy.mp4', numbered({ seconds: 7, size: '1280x720' }), ...H264, '-g', '14')
  const replies = await (await open()).follow(file, { interval: 1, intent: { focus: 'detail', max_packets: 2 } })
  assert.ok(replies.length > 1)
  assert.deepEqual(timesOf(replies.map(reply => reply.text).join('\n')), [0, 1, 2, 3, 4, 5, 6])
})

it('sends the latest packets again on request, and names those that it leaves out', async () => {
  const file = await clip('history.mp4', numbered({ seconds: 7 }))
  const conversation = await open()
  await conversation.ask(file, { timestamps: [0, 1, 2, 3, 4, 5, 6, 6.4] })
  const { text, images } = await conversation.ask(file, { probe_only: true, intent: { history: 'attach' } })
  assert.deepEqual(numbersIn(images), [50, 75, 100, 125, 150, 160])
  assert.match(text, /Not sent again: 2 older packets, of 0\.0-1\.0s/)
})

it("prefers Chocolatey's real ffmpeg to its launcher, which is on PATH", () => {
  const folders = searchFolders({ env: { PATH: 'C:\\ProgramData\\Chocolatey\\bin' }, platform: 'win32', home: 'C:\\Users\\a' })
  const position = ending => folders.findIndex(path => path.toLowerCase().endsWith(ending))
  assert.equal(position('lib\\ffmpeg\\tools\\ffmpeg\\bin') + 1, position('chocolatey\\bin'))
})
