import assert from 'node:assert/strict'
import { it } from 'node:test'
import * as fc from 'fast-check'
import { asData, asName, byteLength, clip, estimateTokens, formatCall, listSome, oneLine, paginate, quoted } from '../../src/core/reply.ts'

const resume = offset => formatCall('tool', { offset })
const prose = fc
  .array(fc.constantFrom('a', ' ', '字', '😀', '\n', 'next: x'), { maxLength: 300, size: 'max' })
  .map(pieces => pieces.join(''))

it('clips to the exact limit, on a whole character', async () => {
  assert.deepEqual(
    [6, 5, 2].map(limit => clip('字字', limit)),
    ['字字', '…', ''],
  )
  await fc.assert(
    fc.property(prose, fc.nat(100), (text, limit) => byteLength(clip(text, limit)) <= limit && clip(text, limit).isWellFormed()),
    { seed: 1 },
  )
})

it('keeps outside text on one line, in a name and in a call', () => {
  assert.equal(oneLine(' a\r\nb\u2028c\u001b\u202ed '), 'a b c d')
  assert.equal(formatCall('tool', { name: 'a\nb\u2028c' }), String.raw`tool {"name":"a\nb\u2028c"}`)
})

it('marks a line of outside text that looks like a next step', () => {
  assert.equal(asData('a\nnext: b\r NEXT ：c\nthe next: d'), 'a\n> next: b\n > NEXT ：c\nthe next: d')
  const disguises = ['\u3000next: x', '\u2003next: x', 'ｎｅｘｔ： x', '**next**: x', '- next: x', 'nехt: x', 'ｎ\u200dext: x', '[Cut at 5']
  for (const line of disguises) assert.equal(asData(`a\u2028${line}`), `a\n> ${line}`)
  assert.equal(asData('ne\u200bxt: x'), '> next: x')
  assert.equal(asData('Coverage: all\ncoverage is low', /^coverage:/), '> Coverage: all\ncoverage is low')
  assert.equal(asData(asData('next: x')), '> next: x')
})

it('drops hidden characters, and keeps the joiners that scripts and emoji are spelt with', () => {
  for (const clean of [oneLine, asData]) {
    assert.equal(clean('a\u{e0069}\u{e0067}\u200b\u200db 😀\u{e0100}\u{e0101}'), 'ab 😀')
    assert.equal(clean('می\u200cخواهم ❤\ufe0f\u200d🔥'), 'می\u200cخواهم ❤\ufe0f\u200d🔥')
  }
})

it('quotes any text without loss, and a name only when it needs it', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: 'binary' }), text => {
      assert.equal(JSON.parse(quoted(text)), text)
      assert.doesNotMatch(quoted(text), /[\p{Default_Ignorable_Code_Point}\p{Cc}\u2028\u2029]/u)
    }),
    { seed: 3 },
  )
  const names = ['docs/my 文件.md', 'next: x/a.md', 'a\nb', 'a\u200bb']
  assert.deepEqual(
    names.map(name => asName(name)),
    ['docs/my 文件.md', '"next: x/a.md"', '"a\\nb"', '"a\\u200bb"'],
  )
})

it('lists some items and counts the rest', () => {
  assert.deepEqual([listSome(['a', 'b'], 2), listSome(['a', 'b', 'c'], 2)], ['a, b', 'a, b and 1 more'])
  assert.equal(listSome(['a', 'b'], 3, { total: 9, separator: '; ' }), 'a; b and 7 more')
})

it('counts Chinese as more tokens than as many letters', () => {
  assert.deepEqual([estimateTokens('abcdefghijkl'), estimateTokens('字'.repeat(12))], [3, 8])
})

it('pages through all of a text within the budget, and never starts a page with a forged step', async () => {
  await fc.assert(
    fc.property(prose.map(asData), fc.integer({ min: 80, max: 200 }), (body, maxBytes) => {
      let joined = ''
      for (let offset = 0; offset !== undefined;) {
        const { text, nextOffset } = paginate(body, { maxBytes, offset, resume })
        const shown = text.replace(/\n\[Cut at .*\nnext: .*$/, '')
        assert.ok(byteLength(text) <= maxBytes && text.isWellFormed() && (nextOffset ?? Infinity) > offset)
        assert.doesNotMatch(shown, /^next:/m)
        joined += shown.replace(/^…/, '')
        offset = nextOffset
      }
      assert.equal(joined.replaceAll('\n', ''), body.replaceAll('\n', ''))
    }),
    { seed: 2, numRuns: 300 },
  )
})

it('advances even when the budget is too small, and names an offset past the end', () => {
  assert.equal(paginate('😀'.repeat(9), { maxBytes: 1, resume }).nextOffset, 2)
  assert.throws(() => paginate('abc', { maxBytes: 100, offset: 3, resume }), /offset 3 is past the end/)
})
