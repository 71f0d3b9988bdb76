import assert from 'node:assert/strict'
import { it } from 'node:test'
import * as fc from 'fast-check'
import { buildTimeline } from '../../src/client/browser/cards/timeline.ts'
import { formatClock, formatRange, httpUrl } from '../../src/client/browser/format.ts'

it('writes times as a player does', () => {
  const times = [0, 59_940, 59_960, 65_000, 3_723_000].map(ms => formatClock(ms))
  assert.deepEqual(times, ['0:00', '0:59', '1:00', '1:05', '1:02:03'])
  assert.deepEqual([formatRange(1200, 4000, true), formatRange(1200, 1900)], ['0:01.2–0:04', '0:01'])
})

it('makes a link only of an http or https address', () => {
  const others = [
    'javascript:alert(1)',
    ' JavaScript:1',
    'data:text/html,x',
    'file:///x',
    'mailto:a@b.example',
    '//a.example',
    '',
    undefined,
  ]
  assert.deepEqual(others.filter(httpUrl), [])
  assert.equal(httpUrl('HTTPS://a.example/b').href, 'https://a.example/b')
})

it('puts everything on the timeline once, in order of time', async () => {
  const ms = fc.nat(20)
  const lines = fc.array(fc.record({ startMs: ms, endMs: ms, text: fc.string() }))
  const cards = fc.record({
    pictures: fc.array(fc.record({ timesMs: fc.array(ms).map(times => times.sort((a, b) => a - b)) })),
    events: fc.array(fc.record({ ms, kind: fc.constant('cut') })),
    speech: lines,
    screenText: lines,
  })
  const property = fc.property(cards, card => {
    const entries = buildTimeline(card)
    const count = pick => entries.flatMap(entry => pick(entry) ?? []).length
    assert.ok(entries.every((entry, index) => index === 0 || entries[index - 1].ms <= entry.ms))
    assert.deepEqual(
      [count(entry => entry.index), count(entry => entry.events ?? entry.event), count(entry => entry.text), count(entry => entry.lines)],
      [card.pictures.length, card.events.length, card.speech.length, card.screenText.length],
    )
  })
  await fc.assert(property, { seed: 17 })
})
