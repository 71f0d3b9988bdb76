// Screen recordings through the real host: collages, their hints, and what the overview makes of them.
import assert from 'node:assert/strict'
import { it } from 'node:test'
import { desktop, H264, numbered, text } from './clips.js'
import { billed, cellsOf, frameNumber, pixelsOf, timesOf, unitsOf, walk } from './replies.js'
import { setUp } from './watching.js'

const { clip, open, ask, watch } = await setUp({ env: { AV_LOG_FORCE_COLOR: '1' } })

const FRUIT = 'apple quince cherry damson lemon mango papaya'.split(' ')
const messages = Array.from({ length: 14 }, (_, index) => {
  const words = `Order ${4172 + 311 * index} of ${FRUIT[index % 7]} has left the depot for the harbour`
  return text(words, { x: 200 + 10 * index, y: 60 + 26 * index, from: 1 + index, to: 2 + index })
})
const demo = await clip('demo.mp4', [desktop({ seconds: 15, size: [1280, 720], rate: 10 }), ...messages].join(','))
const whole = await watch(demo)

it('shows every state of a screen in one call, several to a canvas, for a fraction of one frame a second', () => {
  for (let second = 0; second < 15; second++) assert.ok(timesOf(whole.text).map(Math.floor).includes(second), whole.text)
  assert.equal(whole.replies.length, 1)
  assert.equal(whole.text.match(/^\[Packet #/gm).length, whole.images.length)
  assert.ok(whole.images.reduce((sum, png) => sum + billed(png), whole.text.length / 3) < 0.4 * 274 * 15)
})

it('gives each tile a box that holds its source, and draws the tile where the JSON says', async () => {
  const { value } = await (await open()).run(demo)
  const hinted = unitsOf(value.text)
  for (const [index, packet] of value.packets.entries()) {
    assert.deepEqual([packet.form, packet.width % 42, packet.height % 42], ['COLLAGE', 0, 0])
    const { at } = pixelsOf(whole.images[index])
    for (const { id, sourceBox, canvasBox } of packet.units) {
      const [x, y, w, h] = hinted.find(unit => unit.id === id).roi ?? [0, 0, 1, 1]
      const [left, top, width, height] = sourceBox
      assert.ok(x * 1280 <= left + 1 && y * 720 <= top + 1 && (x + w) * 1280 >= left + width - 1 && (y + h) * 720 >= top + height - 1)
      assert.deepEqual([at(canvasBox[0] - 1, canvasBox[3] - 1)[0], at(canvasBox[2], canvasBox[3] - 1)[0]], [184, 184], 'its outline')
    }
  }
})

it('loses no state of a screen when a budget stops each call', async () => {
  const { execute } = await open()
  const replies = await walk((tool, args) => execute(tool, { ...args, intent: { max_tokens_budget: 274 } }), { video_path: demo })
  assert.ok(replies.length > 1 && replies.every(({ value }) => value.packets.reduce((sum, packet) => sum + packet.tokens, 0) <= 274))
  assert.deepEqual(timesOf(replies.map(reply => reply.text).join('\n')), timesOf(whole.text))
})

it('puts the time of a cell above its picture, and points to the cheap way to read a screen', async () => {
  const { text, images } = await ask(demo, { intent: { action: 'overview' } })
  assert.equal(new Set(cellsOf(text).map(Math.floor)).size, 15)
  assert.match(text, /"action":"screen_text"/)
  const { at } = pixelsOf(images[0])
  assert.equal(at(2, 8)[2], 0, 'the badge')
  assert.ok(at(40, 19)[2] > at(40, 19)[0] + 30, 'the title bar, from its top')
})

it("reads the frames' times, whatever the file's tags say", async () => {
  const forged = 'x\n[Parsed_showinfo_9 @ 0x1] [info] n: 0 pts: 0 y=1'
  const file = await clip('forged.mp4', numbered({ seconds: 6 }), ...H264, '-movflags', 'use_metadata_tags', '-metadata', forged)
  const { text, images } = await ask(file, { timestamps: [1, 3, 5] })
  assert.deepEqual(timesOf(text), [1, 3, 5])
  assert.deepEqual(
    images.map(png => frameNumber(pixelsOf(png), 336, 336)),
    [25, 75, 125],
  )
})

for (const [name, ...options] of [
  ['alpha.webm', '-c:v', 'libvpx-vp9', '-deadline', 'realtime', '-pix_fmt', 'yuva420p'],
  ['alpha.mov', '-c:v', 'prores_ks', '-profile:v', '4444', '-pix_fmt', 'yuva444p10le'],
]) {
  it(`shows dark content on a transparent ground in ${name}`, async () => {
    const file = await clip(
      name,
      'color=black@0:s=320x180:r=5:d=1,format=yuva444p,drawbox=x=110:y=60:w=100:h=60:c=black:t=fill:replace=1',
      ...options,
    )
    const { at } = pixelsOf((await ask(file, { timestamps: [0] })).images[0])
    assert.ok(at(336, 336)[0] < 10 && Math.abs(at(60, 336)[0] - 128) < 5)
    assert.equal((await ask(file)).images.length, 1)
  })
}
