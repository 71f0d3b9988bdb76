import assert from 'node:assert/strict'
import { it } from 'node:test'
import Schema from '@deepseek-ai/schemastery'
import * as fc from 'fast-check'
import { omitValuesFromErrors, parseConfig, rejectUnknownFields } from '../../src/core/host/config.ts'

const schema = Schema.object({ timeoutMs: Schema.number(), limits: Schema.object({ frames: Schema.number() }), env: Schema.dict(String) })
const check = config => () => rejectUnknownFields('row', schema, config)

it('accepts known fields, and any key of a dictionary', () => assert.doesNotThrow(check({ timeoutMs: 1, limits: null, env: { ANY: '' } })))

it('names an unknown field at any depth, with the nearest valid one', () => {
  assert.throws(check({ timeout_ms: 1 }), { message: 'row: unknown config field "timeout_ms". Did you mean "timeoutMs"?' })
  assert.throws(check({ limits: { frame: 1 } }), /"limits\.frame"\. Did you mean "frames"\?/)
  assert.throws(check({ constructor: 1 }), /"constructor"\. Valid names: timeoutMs, limits, env\./)
})

it('quotes no value in an error, whatever field it is in and whatever it is wrapped in', async () => {
  const fields = {
    text: Schema.string().pattern(/^[A-Z]+$/),
    count: Schema.number(),
    flag: Schema.boolean(),
    choice: Schema.union(['a', 'b']),
    counts: Schema.array(Schema.number()),
    nested: Schema.object({ count: Schema.number() }),
  }
  const quiet = omitValuesFromErrors(Schema.object(fields))
  const wrappers = [key => key, key => [key], key => ({ count: key }), key => [`\n${key}`], key => `x but got ${key}`]
  const inputs = fc.tuple(fc.constantFrom(...Object.keys(fields)), fc.constantFrom(...wrappers), fc.stringMatching(/^tvly-\w{12,30}$/))
  const property = fc.property(inputs, ([field, wrap, key]) => {
    assert.throws(
      () => parseConfig(quiet, { [field]: wrap(key) }),
      ({ message }) => message.startsWith(field) && !message.includes(key),
    )
  })
  await fc.assert(property, { seed: 11, numRuns: 300 })
})
