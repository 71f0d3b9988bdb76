import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { it } from 'node:test'
import { PNG } from 'pngjs'
import { TEXT_ONLY_MODEL } from '../host/index.js'
import { scenery, sequence } from './clips.js'
import { billed, cutsOf, nextOf, pixelsOf, timesOf, TOOL, unitsOf, walk } from './replies.js'
import { setUp } from './watching.js'

const { host, folder, clip, open, ask, watch } = await setUp()
const sha256 = bytes => createHash('sha256').update(bytes).digest('hex')

const SHOTS = [3, 1, 7, 0.08, 6, 9]
const STARTS = [3, 4, 11, 11.08, 17.08]
const film = await clip('film.mp4', sequence(SHOTS.map((seconds, seed) => scenery({ seed, seconds, pan: 30 + 10 * seed }))))
const whole = await watch(film, { start_time: 0 })

it('shows the first frame, every shot and the last frame, and lists the cuts', () => {
  const times = timesOf(whole.text)
  assert.deepEqual(cutsOf(whole.text), STARTS)
  assert.equal(times[0], 0)
  assert.ok(times.at(-1) >= 26)
  for (const [index, start] of STARTS.entries())
    assert.ok(
      times.some(time => time >= start && time < (STARTS[index + 1] ?? 27)),
      `shot at ${start}`,
    )
  assert.match(whole.text, /\nEnd of video\.$/)
})

it('gives one hint line for each canvas, in the form of its units', () => {
  const hints = whole.text.split('\n').filter(line => line.startsWith('[Packet'))
  assert.equal(hints.length, whole.images.length)
  assert.equal(hints[0], '[Packet #1 | Anchor: #1 | #1(F, 0.0s, Full-Canvas)]')
  for (const [index, hint] of hints.entries()) {
    const kinds = unitsOf(hint).map(unit => unit.kind)
    assert.match(kinds.join(''), /^(P{0,4}F|PPPP)$/)
    assert.equal(billed(whole.images[index]), kinds.length > 1 && kinds.includes('F') ? 530 : 274)
  }
})

it('finds in consecutive default windows the units that one long call finds', async () => {
  const inParts = await watch(film)
  assert.ok(inParts.replies.length >= 2)
  assert.deepEqual(timesOf(inParts.text), timesOf(whole.text))
  assert.deepEqual(cutsOf(inParts.text), STARTS)
  assert.deepEqual(nextOf(inParts.replies[0].text), { video_path: film })
  assert.match(inParts.replies[1].text, /\nEarlier: packets #\d+ #\d+/)
  assert.equal(new Set(inParts.images.map(sha256)).size, inParts.images.length, 'nothing is sent twice')
})

for (const limit of [{ max_packets: 1 }, { max_tokens_budget: 274 }, { max_tokens_budget: 900 }]) {
  it(`loses nothing when ${JSON.stringify(limit)} stops each call, and says where it stopped`, async () => {
    const { execute } = await open()
    const replies = await walk((tool, args) => execute(tool, { ...args, intent: limit }), { video_path: film, start_time: 0, end_time: 30 })
    for (const { value } of replies) {
      assert.ok(value.packets.length <= (limit.max_packets ?? 20))
      assert.ok(value.packets.reduce((sum, packet) => sum + packet.tokens, 0) <= (limit.max_tokens_budget ?? 530))
    }
    const text = replies.map(reply => reply.text).join('\n')
    assert.match(replies[0].text, /\nStopped at [\d.]+s: this call's limit on (images|tokens)\.\n/)
    assert.deepEqual(timesOf(text), timesOf(whole.text))
    assert.deepEqual(cutsOf(text), STARTS)
  })
}

it('stays within the limits of the host, with its text', async () => {
  const { text, images } = await ask(film, { start_time: 0, intent: { mode: 'dense', focus: 'motion' } })
  assert.ok(images.length <= 20 && images.length >= 15)
  assert.ok(images.reduce((sum, png) => sum + billed(png) + 120, 0) + text.length / 4 <= 12_500)
  assert.equal(nextOf(text).start_time.toFixed(1), Number(/Stopped at ([\d.]+)s/.exec(text)[1]).toFixed(1))
})

it('goes back for an explicit window, and says so when nothing is left', async () => {
  const { ask } = await open()
  await ask(film, { start_time: '0:25' })
  assert.match((await ask(film)).text, /already streamed to its end.*start_time\.\n.*\nEnd of video\.$/)
  const again = await ask(film, { intent: { pts_window: [5000, 2000] } })
  assert.deepEqual([timesOf(again.text)[0], timesOf(again.text).at(-1), cutsOf(again.text)], [2, 5, [3, 4]])
  assert.ok(timesOf((await ask(film)).text)[0] > 5)
})

it('runs on through an idle stretch, and says how long the picture stood still', async () => {
  const idle = await clip('idle.mp4', sequence([30, 20].map((seconds, seed) => scenery({ seed, seconds, rate: 10 }))))
  const { replies, text } = await watch(idle)
  assert.ok(replies.every(reply => reply.images.length > 0))
  assert.deepEqual(timesOf(text), [0, 30])
  assert.match(text, /Still: 0\.0-30\.0s[^]*30\.0-49\.9s/)
})

it('keeps intent and cursor for each conversation and video, until reset', async () => {
  const other = join(folder, 'other.mp4')
  copyFileSync(film, other)
  const roi = { x: 0.5, y: 0.25, w: 0.5, h: 0.5 }
  const mine = await open()
  await mine.ask(film, { end_time: 2, intent: { mode: 'sparse', roi_hint: roi } })
  const resumed = await mine.ask('film.mp4')
  assert.match(resumed.text, /^"film\.mp4": 2\.0-.*\(mode sparse, roi_hint kept until reset\)\n/)
  assert.ok(unitsOf(resumed.text).every(unit => String(unit.roi) === '0.5,0.25,0.5,0.5'))
  for (const fresh of [
    await mine.ask(other, { end_time: 1 }),
    await ask(film, { end_time: 1 }),
    await mine.ask(film, { timestamps: [0] }),
  ]) {
    assert.doesNotMatch(fresh.text, /ROI|sparse/)
    assert.equal(timesOf(fresh.text)[0], 0)
  }
  const reset = await mine.ask(film, { intent: { reset: true } })
  assert.doesNotMatch(reset.text, /ROI|sparse/)
  assert.ok(timesOf(reset.text)[0] > 10)
})

it('gives calls made at once their own ids and their own stretch', async () => {
  const { run } = await open()
  const units = (await Promise.all([run(film), run(film)])).flatMap(({ text }) => unitsOf(text))
  assert.equal(new Set(units.map(unit => unit.id)).size, units.length)
  assert.equal(new Set(units.map(unit => unit.seconds)).size, units.length)
})

it('describes each canvas in the JSON value, and makes the same bytes every time', async () => {
  const { value } = await (await open()).run(film, { start_time: 0 })
  assert.deepEqual(
    value.packets.map(packet => packet.canvasSha256),
    whole.images.map(sha256),
  )
  const strip = value.packets.find(packet => packet.form === 'FORM_1_STANDARD_STRIP')
  assert.deepEqual(
    strip.units.map(unit => unit.tokenGridBox),
    [
      [0, 0, 8, 8],
      [0, 8, 8, 16],
      [8, 0, 16, 8],
      [8, 8, 16, 16],
      [0, 16, 16, 32],
    ],
  )
  assert.deepEqual(strip.units[0].sourceBox, [0, 0, 320, 180])
  assert.equal(strip.anchorId, strip.units[4].id)
  assert.notEqual(strip.anchorSha256, strip.canvasSha256)
  assert.deepEqual(
    value.cutsMs,
    STARTS.map(seconds => Math.round(seconds * 1000)),
  )
})

it('draws a two-tone separator and a black and white badge beside the picture', () => {
  const { at } = pixelsOf(whole.images[1])
  assert.deepEqual(
    [334, 335, 336, 337].map(x => at(x, 200)[0]),
    [224, 32, 32, 224],
  )
  const badge = new Set(Array.from({ length: 80 }, (_, x) => at(x + 2, 9).join()))
  assert.deepEqual(
    [...badge].sort((a, b) => a.localeCompare(b)),
    ['0,0,0', '255,255,255'],
  )
})

it('sends the stored canvases again only when asked: older F units alone, then the last two whole', async () => {
  const { run, ask } = await open()
  const { packets } = (await run(film, { start_time: 0 })).value
  const { text, images } = await ask(film, { intent: { history: 'attach' } })
  const [cold, hot] = [images.slice(0, -2), images.slice(-2)]
  assert.deepEqual(
    hot.map(sha256),
    packets.slice(-2).map(packet => packet.canvasSha256),
  )
  assert.ok(cold.length >= 2 && cold.length <= 4)
  const ids = [...text.matchAll(/^\[Ref: #(\d+)/gm)].map(([, id]) => Number(id))
  assert.deepEqual(
    cold.map((png, index) => packets[ids[index] - 1].anchorId && sha256(PNG.sync.read(png).data.filter((_, at) => at % 4 < 3))),
    ids.slice(0, -2).map(id => packets[id - 1].anchorSha256),
  )
  assert.ok(cold.every(png => billed(png) === 274))
  assert.equal((await ask(film, { intent: { history: 'attach', max_packets: 1 } })).images.length, 1)
})

it('gives a model that takes no images the timeline and the reason, and leaves its cursor', async () => {
  const { ask } = await open({ model: TEXT_ONLY_MODEL })
  const first = await ask(film)
  assert.deepEqual(first.images, [])
  assert.match(first.text, /No images are attached: the model deepseek-v4-pro does not take images/)
  assert.deepEqual(cutsOf(first.text).slice(0, 2), [3, 4])
  assert.equal((await ask(film)).text, first.text)
  for (const args of [{ timestamps: [1] }, { intent: { action: 'overview' } }]) assert.deepEqual((await ask(film, args)).images, [])
})

it('recommends an overview in the first reply on a long video only', async () => {
  const long = await clip('long.mp4', scenery({ seed: 1, seconds: 70, rate: 5, pan: 20 }))
  const { ask } = await open()
  assert.match((await ask(long)).text, /"action":"overview"/)
  assert.doesNotMatch((await ask(long)).text, /overview/)
})

it('costs at most 3,000 bytes of each request', () => {
  const tool = host.model.requests.at(-1).body.tools.find(({ function: { name } }) => name === TOOL)
  assert.ok(Buffer.byteLength(JSON.stringify(tool)) <= 3000)
})
