import assert from 'node:assert/strict'
import { it } from 'node:test'
import * as fc from 'fast-check'
import { fitsHeader, redact, toSecret } from '../../src/core/host/credentials.ts'

const secret = text => toSecret(text, 'a test')

it('trims a pasted secret, and takes a blank one as none', () => {
  assert.equal(secret('\ufeff key-1\r\n').value, 'key-1')
  assert.deepEqual([secret(' \n'), secret(undefined)], [undefined, undefined])
})

it('passes only what a header can carry', () => {
  assert.ok(fitsHeader(secret('key_1-A+/=')))
  for (const text of ['a\nb', 'a b', 'a\0b', '“key”', 'key\u200b']) assert.ok(!fitsHeader(secret(text)), text)
})

it('redacts a secret in each spelling', async () => {
  const property = fc.property(fc.stringMatching(/^[!-~]{8,40}$/), value => {
    const text = `1 ${value} 2 ${JSON.stringify(value)} 3 ${encodeURIComponent(value)}`
    assert.equal(redact(text, secret(value)), '1 [redacted] 2 "[redacted]" 3 [redacted]')
  })
  await fc.assert(property, { seed: 7 })
})

it('does not garble text for a placeholder', () => assert.equal(redact('none of it', secret('none')), 'none of it'))
