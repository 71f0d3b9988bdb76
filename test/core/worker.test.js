import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { it } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { createWorker } from '../../src/core/worker.ts'
import { makeFolder, until } from '../host/index.js'

const folder = makeFolder({
  'package.json': '{"type":"module"}',
  'broken.ts': 'throw new Error("cannot load")',
  'slow.ts': `
    import { writeFileSync } from 'node:fs'
    writeFileSync(new URL('./loading', import.meta.url), '')
    for (const end = Date.now() + 300; Date.now() < end; );
    writeFileSync(new URL('./loaded', import.meta.url), '')`,
  'jobs.ts': `
    import { threadId } from 'node:worker_threads'
    let aborts = 0
    export const thread = () => threadId
    export const size = buffer => buffer.byteLength
    export const fail = () => { throw new RangeError('too far') }
    export const spin = () => { for (;;); }
    export const exit = () => process.exit(1)
    export const hang = (_, signal) => new Promise(() => signal.addEventListener('abort', () => aborts++))
    export const abortCount = () => aborts`,
})

function workerOf(t, module = 'jobs', idleMs) {
  const worker = createWorker(pathToFileURL(join(folder, module)), idleMs)
  t.after(() => worker.close())
  return worker
}

it('runs jobs on one other thread, and can hand over a buffer', async t => {
  const worker = workerOf(t)
  const buffer = new ArrayBuffer(8)
  const [first, size, second] = await Promise.all([
    worker.run('thread'),
    worker.run('size', buffer, { transfer: [buffer] }),
    worker.run('thread'),
  ])
  assert.ok(first > 0 && first === second)
  assert.deepEqual([size, buffer.byteLength], [8, 0])
})

it('rejects with the error of a job, an unknown job or a module that does not load', async t => {
  const worker = workerOf(t)
  await assert.rejects(worker.run('fail'), new RangeError('too far'))
  await assert.rejects(worker.run('absent'), /no job "absent"/)
  await assert.rejects(workerOf(t, 'broken').run('thread'), /cannot load/)
})

it('rejects at once on abort, and tells the job', async t => {
  const worker = workerOf(t)
  const controller = new AbortController()
  const hanging = worker.run('hang', undefined, { signal: controller.signal })
  controller.abort(new Error('enough'))
  await assert.rejects(hanging, /enough/)
  assert.equal(await worker.run('abortCount'), 1)
})

it('fails the jobs in flight when the thread dies or is closed, and starts a new one', async t => {
  const worker = workerOf(t)
  for (const end of [() => assert.rejects(worker.run('exit')), () => worker.close()]) {
    const before = await worker.run('thread')
    await Promise.all([assert.rejects(worker.run('hang'), /ended before it answered/), end()])
    assert.notEqual(await worker.run('thread'), before)
  }
})

it('ends an idle thread', async t => {
  const worker = workerOf(t, 'jobs', 1)
  const first = await worker.run('thread')
  await until(async () => (await sleep(5).then(() => worker.run('thread'))) !== first, 'a new thread')
})

it('lets a thread finish loading before it ends, since Node can abort the process otherwise', async t => {
  const worker = workerOf(t, 'slow')
  const failed = assert.rejects(worker.run('absent'))
  await until(() => existsSync(join(folder, 'loading')), 'the module to start loading')
  await Promise.all([worker.close(), failed])
  assert.ok(existsSync(join(folder, 'loaded')))
})

it('ends a thread that is stuck in a job', async t => {
  const worker = workerOf(t)
  await Promise.all([assert.rejects(worker.run('spin'), /ended before it answered/), worker.close()])
})
