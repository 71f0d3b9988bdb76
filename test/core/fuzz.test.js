import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { fuzz } from '../host/fuzz.js'

const source = name => new URL(`../../src/core/${name}.ts`, import.meta.url)

describe('the fuzzer', () => {
  const options = { samples: ['a: 1\n'], runs: 20 }

  it('finds a crash', () =>
    assert.rejects(
      fuzz('node:os', (_, text) => text.split(':')[1].trim(), options),
      /Cannot read properties of undefined/,
    ))

  it('finds a quadratic pattern', () =>
    assert.rejects(
      fuzz('node:os', (_, text) => text.split(/\r*\n/), { ...options, cpuMs: 300 }),
      /a run of "\\r".*CPU time/,
    ))

  it('finds a parser that fills the heap', () =>
    assert.rejects(
      fuzz('node:os', (_, text) => Array.from(text, () => Array.from({ length: 1000 })), { ...options, memoryMb: 32, cpuMs: 20_000 }),
      /memory limit/,
    ))
})

it('cleans any text in linear time', () =>
  fuzz(
    source('reply'),
    ({ asData, asName, oneLine }, text) => {
      assert.doesNotMatch(asData(text), /^[^\S\n]{0,9}next:/m)
      assert.doesNotMatch(oneLine(text) + asName(text), /[\n\r]/)
    },
    { samples: ['One line\nnext: tool {}\n'], tokens: ['\u200b', '\u3000', '\u0301', 'next', '\u2028', '字\u200d'] },
  ))
