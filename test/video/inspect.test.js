import assert from 'node:assert/strict'
import { it } from 'node:test'
import { desktop, H264, numbered, scenery, sequence, text } from './clips.js'
import { billed, cellsOf, cutsOf, frameNumber, nextOf, pixelsOf, timesOf, unitsOf, walk } from './replies.js'
import { setUp } from './watching.js'

const { clip, open, ask } = await setUp()
const counter = await clip('counter.mp4', numbered({ seconds: 7 }), ...H264, '-g', '30')
const numbersIn = images => images.map(png => frameNumber(pixelsOf(png), 336, 336))

it('shows each timestamp as an F unit, with the time of the frame really shown', async () => {
  const { text, images } = await ask(counter, { timestamps: ['0:05.5', 0, 1.239, 1.21, 99] })
  assert.deepEqual(timesOf(text), [0, 1.2, 1.24, 5.48, 6.96])
  assert.deepEqual(numbersIn(images), [0, 30, 31, 137, 174])
  assert.match(text, /^\[Packet #1 \| Mode: DETERMINISTIC \| Anchor: #1 \| #1\(F, 0\.0s, Full-Canvas\)\]$/m)
  assert.match(text, /99\.0s is past the end of the picture/)
})

it('never guesses units: timestamps_ms is milliseconds, however small', async () => {
  assert.deepEqual(timesOf((await ask(counter, { intent: { timestamps_ms: [2, 2000] } })).text), [0, 2])
})

it('leads from a rounded time in a reply back to the same frame, at any frame rate', async () => {
  for (const rate of ['30000/1001', 240]) {
    const file = await clip(`rate-${String(rate).length}.mp4`, numbered({ seconds: 0.5, rate }))
    const spread = await ask(file, { num_frames: 7, intent: { focus: 'detail' } })
    assert.deepEqual(numbersIn((await ask(file, { timestamps: timesOf(spread.text) })).images), numbersIn(spread.images))
  }
})

it('slices uniformly by count, interval or fps, in the layout that focus picks', async () => {
  const kinds = async args =>
    unitsOf((await ask(counter, args)).text)
      .map(unit => unit.kind)
      .join('')
  assert.equal(await kinds({ num_frames: 7 }), 'PPPPFPF')
  assert.equal(await kinds({ num_frames: 9, intent: { focus: 'motion' } }), 'PPPPPPPPF')
  assert.equal(await kinds({ num_frames: 3, intent: { focus: 'detail' } }), 'FFF')
  assert.deepEqual(timesOf((await ask(counter, { interval: 2, start_time: 1 })).text), [1, 3, 5])
  assert.deepEqual(timesOf((await ask(counter, { fps: 5, time_range: [2, 2.4] })).text), [2, 2.2, 2.4])
  const { text, images } = await ask(counter, { intent: { frame_count: 5, pts_window: [0, 4000] } })
  const pixels = pixelsOf(images[0])
  assert.deepEqual(timesOf(text), [0, 1, 2, 3, 4])
  assert.deepEqual(
    [
      [168, 168],
      [504, 168],
      [168, 504],
      [504, 504],
      [1008, 336],
    ].map(([x, y]) => frameNumber(pixels, x, y)),
    [0, 25, 50, 75, 100],
  )
})

it('thins too many frames over the whole range, and names the call for those that did not fit', async () => {
  const replies = await walk((await open()).execute, { video_path: counter, intent: { interval_ms: 0.001 } })
  const times = timesOf(replies.map(reply => reply.text).join('\n'))
  assert.match(replies[0].text, /Thinned to 128 frames[^]*Stopped at/)
  assert.deepEqual([times.length, times[0], times.at(-1)], [128, 0, 6.96])
  const many = await ask(counter, { timestamps: Array.from({ length: 23 }, (_, index) => index / 5) })
  assert.equal(many.images.length, 20)
  assert.deepEqual(nextOf(many.text).timestamps, [4, 4.2, 4.4])
})

it('keeps the frames of a large video within a tenth of their spacing, and labels them truly', async () => {
  const file = await clip('heavy.mp4', numbered({ seconds: 7, size: '1280x720' }), ...H264, '-g', '40')
  const { text, images } = await ask(file, { num_frames: 5, intent: { focus: 'detail' } })
  for (const [index, time] of timesOf(text).entries()) assert.ok(Math.abs(time - index * 1.74) <= 0.174 + 0.04)
  assert.deepEqual(
    numbersIn(images),
    timesOf(text).map(time => Math.round(time * 25)),
  )
})

it('crops to a region given in fractions or pixels, whole and undistorted', async () => {
  const file = await clip('corner.mp4', 'color=blue:s=640x360:d=0.2,drawbox=x=320:y=270:w=320:h=90:c=red:t=fill')
  for (const region of [{ intent: { roi_hint: { x: 0.5, y: 0.75, w: 0.9, h: 0.25 } } }, { crop: { x: 320, y: 270, w: 320, h: 90 } }]) {
    const { text, images } = await ask(file, { timestamps: [0], ...region })
    const { at } = pixelsOf(images[0])
    assert.deepEqual(unitsOf(text)[0].roi, [0.5, 0.75, 0.5, 0.25])
    assert.ok([at(12, 255), at(660, 420)].every(([red, , blue]) => red > 240 && blue < 15))
    assert.deepEqual(at(336, 235), [128, 128, 128])
  }
  assert.doesNotMatch((await ask(file, { timestamps: [0], crop: { x: 0, y: 0, w: 9, h: 9 }, full_frame: true })).text, /ROI/)
})

it('gives a large frame its own shape, within the limits on one image', async () => {
  for (const [width, height] of [
    [2560, 1440],
    [1080, 2400],
    [3000, 200],
  ]) {
    const file = await clip(`large-${width}.mp4`, `color=teal:s=${width}x${height}:d=0.04`)
    const [png] = (await ask(file, { timestamps: [0], intent: { size: 'large' } })).images
    const shown = pixelsOf(png)
    assert.ok(billed(png) <= 1024 && Math.max(shown.width, shown.height) <= 2000 && Math.max(shown.width, shown.height) > 1600)
    assert.ok(shown.width % 42 === 0 && shown.height % 42 === 0)
    assert.ok(Math.abs(shown.height - (shown.width * height) / width) < 110)
  }
})

it('probes without images', async () => {
  const { text, value } = await (await open()).run(counter, { probe_only: true })
  assert.equal(text, '"counter.mp4": 160x90, 7.0s, 25 fps, 175 frames, last frame at 6.96s, h264 in mp4/mov\nNo audio.\nNo subtitles.')
  assert.deepEqual([value.probe.lastPtsMs, value.probe.rotation, value.images], [6960, 0, []])
})

it('names what is wrong with an argument', async () => {
  const cases = [
    [{ start_time: '1:75' }, /start_time: "1:75" is not a time/],
    [{ timestamps: ['1,500'] }, /is not a time/],
    [{ intent: { action: 'timestamps' } }, /needs times/],
    [{ intent: { size: 'large' } }, /belong to the timestamps action/],
    [{ interval: 0 }, /interval must be above 0/],
    [{ intent: { roi_hint: { x: 100, y: 50, w: 20, h: 20 } } }, /outside the 160x90 picture.*fractions/],
    [{ timestamps: Array.from({ length: 129 }, (_, index) => index) }, /over the limit of 128/],
    [{ intent: { focsu: 'detail' } }, /Did you mean "focus"/],
  ]
  const { run } = await open()
  for (const [args, message] of cases) assert.match((await run(counter, args)).text, message)
})

it('puts the first frame, every shot and the last frame on one sheet', async () => {
  const lengths = [9, 0.2, 0.4, 6, 0.2, 4]
  const file = await clip('shots.mp4', sequence(lengths.map((seconds, seed) => scenery({ seed, seconds, pan: 25 }))))
  const { text, images } = await ask(file, { intent: { action: 'overview' } })
  const [cells, starts] = [cellsOf(text), [0, ...cutsOf(text)]]
  assert.deepEqual(starts, [0, 9, 9.2, 9.6, 15.6, 15.8])
  for (const [index, start] of starts.entries()) assert.ok(cells.some(time => time >= start && time < (starts[index + 1] ?? 20)))
  assert.deepEqual([images.length, cells[0], cells.at(-1)], [1, 0, 19.76])
  assert.ok(billed(images[0]) <= 40 * cells.length)
  assert.ok(cells.every((time, index) => index === 0 || time - cells[index - 1] < 4))

  const tight = await ask(file, { start_time: 5, intent: { action: 'overview', max_tokens_budget: 274 } })
  assert.ok(billed(tight.images[0]) <= 274)
  assert.deepEqual([cellsOf(tight.text)[0], cellsOf(tight.text).at(-1)], [5, 19.76])
  assert.match(tight.text, /more shots or screens did not fit|15\.\d+s/)
})

it('labels each cell with the time of its own picture, also when it works from keyframes', async () => {
  for (const [name, ...codec] of [
    ['slow.mp4', ...H264, '-g', '6'],
    ['slow.webm', '-c:v', 'libvpx-vp9', '-deadline', 'realtime', '-crf', '10', '-g', '20'],
  ]) {
    const file = await clip(name, numbered({ seconds: 199, rate: 1 }), ...codec)
    const { text, images, value } = {
      ...(await (await open()).run(file, { action: 'overview' })),
      ...(await ask(file, { action: 'overview' })),
    }
    assert.match(text, /short events may be missing.*start_time and end_time/)
    assert.deepEqual([cellsOf(text)[0], cellsOf(text).at(-1)], [0, 198])
    for (const [index, { cells }] of value.sheets.entries()) {
      const pixels = pixelsOf(images[index])
      for (const {
        ptsMs,
        canvasBox: [x0, y0, x1, y1],
      } of cells)
        assert.equal(frameNumber(pixels, (x0 + x1) / 2, (y0 + y1) / 2), ptsMs / 1000)
    }
  }
})

it('finds a screen of a long recording that no keyframe shows, and leaves out repeats', async () => {
  const dialog = `drawbox=x=250:y=100:w=300:h=160:c=0xffe0c0:t=fill:enable='between(t,83,86)',${text('Payment failed', { x: 280, y: 160, size: 30, from: 83, to: 86.1 })}`
  const file = await clip(
    'long-screen.mp4',
    `${desktop({ seconds: 240, size: [640, 360], rate: 5 })},${dialog}`,
    ...H264,
    '-g',
    '100',
    '-sc_threshold',
    '0',
  )
  const reply = await ask(file, { intent: { action: 'overview' } })
  assert.ok(
    cellsOf(reply.text).some(time => time >= 83 && time <= 86),
    reply.text,
  )
  assert.ok(cellsOf(reply.text).length <= 4, reply.text)
})
