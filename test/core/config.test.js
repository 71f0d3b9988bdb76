import assert from 'node:assert/strict'
import { it } from 'node:test'
import Schema from '@deepseek-ai/schemastery'
import { rejectUnknownFields } from '../../src/core/host/config.ts'

const schema = Schema.object({ timeoutMs: Schema.number(), limits: Schema.object({ frames: Schema.number() }), env: Schema.dict(String) })
const check = config => () => rejectUnknownFields('row', schema, config)

it('accepts known fields, and any key of a dictionary', () => assert.doesNotThrow(check({ timeoutMs: 1, limits: null, env: { ANY: '' } })))

it('names an unknown field at any depth, with the nearest valid one', () => {
  assert.throws(check({ timeout_ms: 1 }), { message: 'row: unknown config field "timeout_ms". Did you mean "timeoutMs"?' })
  assert.throws(check({ limits: { frame: 1 } }), /"limits\.frame"\. Did you mean "frames"\?/)
  assert.throws(check({ constructor: 1 }), /"constructor"\. Valid names: timeoutMs, limits, env\./)
})
