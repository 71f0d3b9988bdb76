import assert from 'node:assert/strict'
import { it } from 'node:test'
import { nearestName, suggestName } from '../../src/core/nearest.ts'

it('finds the closest name, across case, separators and swapped letters', () => {
  assert.equal(nearestName('max_results', ['maxResult', 'maxResults']), 'maxResults')
  assert.equal(nearestName('lnit', ['list', 'lint']), 'lint')
})

it('suggests nothing that is far off', () => {
  assert.equal(nearestName('deploy', ['build', 'test']), undefined)
  assert.equal(nearestName('a'.repeat(100_000), ['a'.repeat(100_000)]), undefined)
})

it('lists the valid names when none is near', () => {
  assert.equal(suggestName('tset', ['build', 'test']), 'Did you mean "test"?')
  assert.equal(suggestName('deploy', ['build', 'test']), 'Valid names: build, test.')
  assert.equal(suggestName('deploy', []), 'None is accepted.')
})
