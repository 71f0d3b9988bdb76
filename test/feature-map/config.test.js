import assert from 'node:assert/strict'
import { it } from 'node:test'
import { Config, resolveConfig, validateConfig } from '../../src/feature-map/config.ts'

it('names a budget that is too small to hold a reply, and a mode that is none', () => {
  assert.throws(() => validateConfig(Config({ maxBytes: 999 })), /maxBytes is 999\. Give at least 1000/)
  assert.throws(() => Config({ mode: 'strict' }), /mode/)
})

it('reads an empty list as the default, and a budget of zero or less as none', () => {
  assert.deepEqual(resolveConfig(Config({ sourceTools: [], exemptPaths: [] })), resolveConfig(Config({})))
  for (const maxBytes of [0, -1]) assert.equal(resolveConfig(Config({ maxBytes })).maxBytes, Infinity)
})
