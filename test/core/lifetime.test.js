// `whileMounted` and `intercept` on the host's own plugin framework.
import assert from 'node:assert/strict'
import { getEventListeners } from 'node:events'
import { describe, it } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { Context } from '@deepseek-ai/cordis'
import { intercept } from '../../src/core/host/intercept.ts'
import { whileMounted } from '../../src/core/host/lifetime.ts'

async function mount(setUp) {
  let made
  const fiber = await new Context().plugin(ctx => void (made = setUp(ctx)))
  return { made, dispose: () => fiber.dispose() }
}

describe('whileMounted', () => {
  it("fails with the caller's reason, not with what broke on the way, and leaves no listener", async () => {
    const { made: run } = await mount(ctx => whileMounted(ctx, 'The job'))
    const caller = new AbortController()
    const running = run(caller.signal, signal => sleep(60_000, undefined, { signal }))
    caller.abort(new Error('Stopped.'))
    await assert.rejects(running, /Stopped\./)
    assert.deepEqual(getEventListeners(caller.signal, 'abort'), [])
  })

  it('aborts work on disposal, waits for its clean-up, and starts no more', async () => {
    const { made: run, dispose } = await mount(ctx => whileMounted(ctx, 'The job'))
    const steps = []
    const cleanUp = () => sleep(20).then(() => steps.push('cleaned'))
    const running = assert.rejects(
      run(undefined, signal => sleep(60_000, undefined, { signal }).finally(cleanUp)),
      /The job was switched off/,
    )
    await dispose()
    assert.deepEqual(steps, ['cleaned'])
    await running
    await assert.rejects(run(undefined, assert.fail), /The job was switched off/)
  })
})

describe('intercept', () => {
  const greeter = () =>
    Object.assign(
      Object.create({
        greet: function (to) {
          return `${this.word} ${to}`
        },
      }),
      { word: 'hello' },
    )
  const wrap = (service, mark) => mount(ctx => intercept(ctx, service, 'greet', (next, to) => next(to) + mark))

  it('is undone in either order', async () => {
    const service = greeter()
    const [inner, middle, outer] = [await wrap(service, '1'), await wrap(service, '2'), await wrap(service, '3')]
    assert.equal(service.greet('you'), 'hello you123')
    await outer.dispose()
    await inner.dispose()
    assert.equal(service.greet('you'), 'hello you2')
    await middle.dispose()
    assert.equal(service.greet('you'), 'hello you')
  })

  it('leaves no trace, and adds no method that was not there', async () => {
    const [service, bare] = [greeter(), {}]
    await (await wrap(service, '!')).dispose()
    await wrap(bare, '!')
    assert.deepEqual([Object.getOwnPropertyNames(service), 'greet' in bare], [['word'], false])
  })
})
