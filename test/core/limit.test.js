import assert from 'node:assert/strict'
import { it } from 'node:test'
import { setImmediate as tick } from 'node:timers/promises'
import { createLimiter } from '../../src/core/limit.ts'

it('runs no more tasks at once than it has slots, in order of arrival', async () => {
  const limit = createLimiter(2)
  const started = []
  let [running, most] = [0, 0]
  const task = async id => {
    started.push(id)
    most = Math.max(most, ++running)
    await tick()
    running--
    return id
  }
  assert.deepEqual(await Promise.all([1, 2, 3, 4, 5].map(id => limit(() => task(id)))), [1, 2, 3, 4, 5])
  assert.deepEqual([started, most], [[1, 2, 3, 4, 5], 2])
})

it('frees the slot of a task that fails', async () => {
  const limit = createLimiter(1)
  await assert.rejects(
    limit(() => Promise.reject(new Error('broken'))),
    /broken/,
  )
  assert.equal(await limit(async () => 'next'), 'next')
})

it('lets an aborted task leave the queue without running or taking a slot', async () => {
  const limit = createLimiter(1)
  const [gate, controller] = [Promise.withResolvers(), new AbortController()]
  const first = limit(() => gate.promise)
  const left = limit(async () => assert.fail('ran'), controller.signal)
  const last = limit(async () => 'last')
  controller.abort(new Error('cancelled'))
  await assert.rejects(left, /cancelled/)
  await assert.rejects(
    limit(async () => assert.fail('ran'), controller.signal),
    /cancelled/,
  )
  gate.resolve('first')
  assert.deepEqual(await Promise.all([first, last]), ['first', 'last'])
})
