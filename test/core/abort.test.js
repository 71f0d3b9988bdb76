import assert from 'node:assert/strict'
import { getEventListeners } from 'node:events'
import { it } from 'node:test'
import { setImmediate as tick } from 'node:timers/promises'
import { untilAborted } from '../../src/core/abort.ts'

it("passes on the work's outcome, and leaves no listener", async () => {
  const { signal } = new AbortController()
  assert.equal(await untilAborted(Promise.resolve(1), signal), 1)
  await assert.rejects(untilAborted(Promise.reject(new Error('Broke.')), signal), /Broke\./)
  await tick()
  assert.deepEqual(getEventListeners(signal, 'abort'), [])
})

it('stops waiting on an abort, and a later failure of the work goes unheard', async () => {
  const controller = new AbortController()
  const work = Promise.withResolvers()
  const waiting = untilAborted(work.promise, controller.signal)
  controller.abort(new Error('Stopped.'))
  await assert.rejects(waiting, /Stopped\./)
  await assert.rejects(untilAborted(work.promise, controller.signal), /Stopped\./)
  work.reject(new Error('Late.'))
  await tick()
})
