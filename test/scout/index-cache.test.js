import assert from 'node:assert/strict'
import { win32 } from 'node:path'
import { after, it } from 'node:test'
import { createWorker } from '../../src/core/worker.ts'
import { Config, validateConfig } from '../../src/scout/config.ts'
import { createIndexCache } from '../../src/scout/index-cache.ts'
import { indexPath, listSources } from '../../src/scout/index-sources.ts'
import { describeIndex } from '../../src/scout/reply.ts'
import { serve, until } from '../host/index.js'
import { CATALOG, indexOf } from './fixtures.js'

const worker = createWorker(new URL('../../src/scout/jobs', import.meta.url))
after(() => worker.close())

async function cacheOf(t, timing, respond) {
  let served = 0
  const server = await serve((_request, response) => respond(response, ++served))
  const cache = createIndexCache(worker, { waitMs: 60_000, ...timing })
  t.after(() => cache.close().then(server.close))
  const load = async () => (await cache.load(listSources(undefined, [server.url], '.'), undefined, t.signal))[0]
  return { load, served: () => served }
}

it('gives up on a server that never answers, or never finishes', async t => {
  for (const respond of [() => {}, response => response.write('{')]) {
    const { load } = await cacheOf(t, { timeoutMs: 200 }, respond)
    assert.match(describeIndex(await load()), /not searched, failed \(timed out after 0\.2 s\)$/)
  }
})

it('lets a server that hangs hold up only the first call', async t => {
  const { load } = await cacheOf(t, { waitMs: 20 }, () => {})
  await load()
  const timeout = t.mock.method(AbortSignal, 'timeout')
  const timer = t.mock.method(globalThis, 'setTimeout')
  assert.match(describeIndex(await load()), /still loading/)
  assert.ok(![...timeout.mock.calls, ...timer.mock.calls].some(call => call.arguments.includes(20)))
})

it('remembers a failure for a while, and then tries again', async t => {
  const failOnce = (response, count) => (count === 1 ? response.writeHead(503).end() : response.end(indexOf(CATALOG)))
  const patient = await cacheOf(t, {}, failOnce)
  await patient.load()
  assert.equal((await patient.load()).failure, 'HTTP 503')
  const eager = await cacheOf(t, { retryMs: 0 }, failOnce)
  await eager.load()
  assert.equal((await eager.load()).counts.entries, CATALOG.length)
})

it('answers from an old copy while it refreshes, and keeps that copy if the refresh fails', async t => {
  const { load } = await cacheOf(t, { freshMs: 0 }, (response, count) => response.end(count === 1 ? indexOf(CATALOG) : 'down'))
  await load()
  assert.match(describeIndex(await load()), /: 6 of 6$/)
  await until(async () => /6 of 6, from an earlier copy, .*not valid JSON/.test(describeIndex(await load())), 'the failed refresh')
})

it('reads an index again after the worker has ended', async t => {
  const { load, served } = await cacheOf(t, {}, response => response.end(indexOf(CATALOG)))
  await load()
  await worker.close()
  assert.equal((await load()).counts.entries, CATALOG.length)
  assert.equal(served(), 2)
})

it('resolves Windows paths and file URLs', () => {
  const resolve = address => indexPath(address, String.raw`C:\dsh\profiles\web`, win32)
  assert.equal(resolve('lists/index.json'), String.raw`C:\dsh\profiles\web\lists\index.json`)
  assert.equal(resolve(String.raw`D:\index.json`), String.raw`D:\index.json`)
  assert.equal(resolve('file:///D:/my%20index.json'), String.raw`D:\my index.json`)
})

it('accepts https, loopback and paths as indexes, and names any other address', () => {
  const check = address => validateConfig(Config({ indexes: ['a.json', address] }))
  for (const address of ['https://index.example/i.json', 'http://localhost:1/i', String.raw`C:\i.json`, '~/i.json']) check(address)
  assert.throws(() => check('http://index.example/i.json'), /indexes\[1\] must be an https URL/)
  assert.throws(() => check('https://me:hush@index.example/'), /indexes\[1\] must not hold a user name or password/)
  assert.throws(() => check('file:///a%2Fb'), /indexes\[1\] is not a valid file URL/)
  assert.throws(() => check(' '), /indexes\[1\] is empty/)
})
