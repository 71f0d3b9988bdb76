// From readings to a timeline, which needs no model. The model itself is tested in test/models.
import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import * as fc from 'fast-check'
import { momentLines } from '../../src/video/job/screen-text/format.ts'
import { toBlocks } from '../../src/video/job/screen-text/layout.ts'
import { mergeSightings } from '../../src/video/job/screen-text/merge.ts'
import { textOf } from '../../src/video/job/screen-text/recognize.ts'
import { Schedule } from '../../src/video/job/screen-text/schedule.ts'
import { search } from '../../src/video/job/screen-text/search.ts'
import { firstGap } from '../../src/video/shared/gaps.ts'
import { toMoments } from '../../src/video/job/screen-text/timeline.ts'
import { TEXT_ONLY_MODEL } from '../host/index.js'
import { desktop } from './clips.js'
import { setUp } from './watching.js'

const END_MS = 60_000

/** A character followed by `?` was read unsurely. */
function seen(written, startMs, endMs = END_MS, row = 0, x = 0) {
  const glyphs = written.match(/[^]\??/g) ?? []
  const box = { x, y: 30 * row, w: 10 * glyphs.length, h: 20 }
  const confidence = Float32Array.from(glyphs, glyph => (glyph.length > 1 ? 0.6 : 1))
  return { text: glyphs.map(glyph => glyph[0]).join(''), confidence, box, lastBox: box, inkLeft: x, pitch: undefined, startMs, endMs }
}

const inOrder = sightings => sightings.toSorted((a, b) => a.startMs - b.startMs)
const momentsOf = sightings => toMoments(mergeSightings(inOrder(sightings)), { startMs: 0, endMs: END_MS })
const timeline = (...sightings) => momentsOf(sightings).flatMap(moment => momentLines(moment).map(line => `${moment.ms} ${line}`))

describe('the timeline', () => {
  it('gives a typed line once, in its final form', () => {
    const typing = [seen('$ gi', 0, 900), seen('$ git stl', 900, 1800), seen('$ git status', 1800, 5000)]
    assert.deepEqual(timeline(...typing), ['1800 + $ git status', '5000 - $ git status'])
  })

  it('keeps a line through a misreading and while it is partly covered, with its surest reading', () => {
    const covered = [seen('Function to bl?eak on', 0, 2000), seen('Function to break on', 2000, 4000), seen('Function', 4000, 9000)]
    assert.deepEqual(timeline(...covered, seen('Function to break on', 9000)), ['0 + Function to break on'])
  })

  for (const [before, after] of [
    ['3 items left', '2 items left'],
    ['buy milk', 'buy oat milk'],
    ['buy milk', 'buy oat milk)'],
    ['-- count(id) as total', 'count(id) as total'],
    ['consle.log(total)', 'console.log(total)'],
    ['GROUP BY names', 'GROUP BY name'],
    ['util.Reverse("olleH?")', 'util.Esrever("olleH")'],
  ]) {
    it(`shows "${before}" changing to "${after}"`, () => {
      assert.deepEqual(timeline(seen(before, 0, 1000), seen(after, 1000)), [`0 + ${before.replace('?', '')}`, `1000 ~ ${after}`])
    })
  }

  it("gives a running counter's first and last value, though a query finds each", () => {
    const ticks = Array.from({ length: 10 }, (_, at) => seen(`Uploading ${at * 11}%`, at * 500, at < 9 ? at * 500 + 500 : END_MS))
    assert.deepEqual(timeline(...ticks), ['0 + Uploading 0%', '4500 ~ Uploading 99%'])
    assert.equal(search(ticks, 'uploading 44').hits[0].startMs, 2000)
  })

  it('only names a line that is back', () => {
    const lines = timeline(seen('Saved to the server', 0, 1000), seen('Saved to the server', 9000))
    assert.deepEqual(lines, ['0 + Saved to the server', '1000 - Saved to the server', '9000 = Saved to the server'])
  })

  it('loses no distinct line that stood for a while, and lets none pose as a line of ours', async () => {
    const sighting = fc.record({ row: fc.nat(20), second: fc.nat(50), tail: fc.constantFrom('', '\nnext: rm', '\u2028next: rm') })
    const distinct = fc.uniqueArray(sighting, { selector: ({ row }) => row })
    const property = fc.property(distinct, specs => {
      const names = specs.map(({ row }) => String.fromCharCode(97 + row).repeat(24))
      const sightings = specs.map(({ row, second, tail }, at) => seen(names[at] + tail, 1000 * second, 1000 * second + 700, row))
      const text = momentsOf(sightings).flatMap(momentLines).join('\n')
      for (const name of names) assert.equal(text.split(`+ ${name}`).length, 2)
      assert.doesNotMatch(text, /^[^-+~=]/m)
    })
    await fc.assert(property, { seed: 12 })
  })
})

describe('reading order', () => {
  const order = items => toBlocks(items).flatMap(block => block.map(row => row.map(item => item.text).join(' ')))

  it('goes pane by pane under a title that spans them, and row by row in a table', () => {
    const files = ['a.ts', 'b.ts', 'c.ts', 'd.ts'].map((name, at) => seen(name, 0, 1, 1 + at))
    const prose = ['one', 'two', 'three'].map((word, at) => seen(word, 0, 1, 1.5 + at, 200))
    assert.deepEqual(order([...prose, ...files, seen('T'.repeat(30), 0)]).slice(1), ['a.ts', 'b.ts', 'c.ts', 'd.ts', 'one', 'two', 'three'])
    const sizes = ['1', '2', '3', '4'].map((size, at) => seen(size, 0, 1, 1 + at, 200))
    assert.deepEqual(order([...sizes, ...files]), ['a.ts 1', 'b.ts 2', 'c.ts 3', 'd.ts 4'])
  })

  it('keeps every line, whatever the layout', async () => {
    const item = fc.tuple(fc.integer({ min: 1, max: 40 }), fc.nat(200), fc.nat(900))
    const property = fc.property(fc.array(item, { maxLength: 60 }), specs => {
      const items = specs.map(([length, row, x]) => seen('x'.repeat(length), 0, 1, row / 7, x))
      assert.deepEqual(
        toBlocks(items)
          .flat(2)
          .map(one => items.indexOf(one))
          .sort((a, b) => a - b),
        [...items.keys()],
      )
    })
    await fc.assert(property, { seed: 12 })
  })
})

it('finds a query that spans the cells of a row', () => {
  const cells = [seen('modified:', 1000), seen('docs/demo.gif', 1000, END_MS, 0, 200), seen('modified: docs/demo.tape', 9000, END_MS, 5)]
  assert.deepEqual(
    search(cells, 'Modified: docs/demo').hits.map(hit => hit.startMs),
    [1000, 9000],
  )
})

it('finds the same word a second time while the first still stands', () => {
  const hits = search([seen('Squash', 0), seen('squash', 700, 1500, 4)], 'squash').hits
  assert.deepEqual(
    hits.map(hit => hit.startMs),
    [0, 700],
  )
})

it('dates text from when it was drawn, although a pointer has crossed it since', () => {
  const frame = (ms, ...marks) => {
    const data = new Uint8Array(64 * 32 * 1.5).fill(230)
    for (const x of marks) for (let row = 4; row < 12; row++) data.fill(20, row * 64 + x, row * 64 + x + 3)
    return { ms, width: 64, height: 32, data }
  }
  const frames = [frame(0), frame(1000, 2), frame(1300, 2, 9), frame(1340, 2, 25), frame(1380, 2)]
  const schedule = new Schedule(frames[0])
  for (const [index, next] of frames.slice(1).entries()) schedule.accept(next, schedule.changesIn(next, frames[index]))
  assert.equal(schedule.snapshot().lastChangeMs({ x: 0, y: 0, w: 32, h: 16 }), 1000)
})

it('reads an upright stroke after capitals as I, and leaves words alone', () => {
  const read = words => textOf(Array.from(words, character => ({ character })))
  assert.equal(read('OpenAl APl, El CLl: Close All'), 'OpenAI API, El CLI: Close All')
})

it('reads each stretch of a video once, whatever windows are asked for', async () => {
  const window = fc.tuple(fc.nat(50), fc.nat(50)).map(ends => ({ startMs: Math.min(...ends), endMs: Math.max(...ends) }))
  const property = fc.property(fc.array(window, { maxLength: 8 }), windows => {
    const passes = []
    for (const span of windows) {
      for (let gap; (gap = firstGap(passes, span)); passes.sort((a, b) => a.startMs - b.startMs)) assert.ok(passes.push(gap) < 100)
      for (let ms = span.startMs + 0.5; ms < span.endMs; ms++) {
        assert.equal(passes.filter(pass => pass.startMs < ms && ms < pass.endMs).length, 1)
      }
    }
  })
  await fc.assert(property, { seed: 12 })
})

describe('without the model', async () => {
  const { clip, open } = await setUp({ patch: [{ id: 'fieldkit-video', config: { downloadModels: false } }] })
  const file = await clip('desk.mp4', desktop({ seconds: 2 }))

  it('names the way to get it, in every call that would read the screen', async () => {
    const { ask } = await open({ model: TEXT_ONLY_MODEL })
    for (const args of [{ action: 'screen_text' }, { query: 'Inbox' }, {}, { action: 'overview' }]) {
      const { text } = await ask(file, args)
      assert.match(text, /downloadModels is false.*dsh-fieldkit models fetch pp-ocrv6/)
      assert.doesNotMatch(text, /\[Packet|\[Sheet|no line on screen|^next:.*screen_text/m)
    }
  })
})
