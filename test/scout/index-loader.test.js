import assert from 'node:assert/strict'
import { win32 } from 'node:path'
import { after, it } from 'node:test'
import { createJobRunner } from '../../lib/core/jobs/runner.js'
import { Config, validateConfig } from '../../src/scout/config.ts'
import { describeIndex } from '../../src/scout/host/coverage.ts'
import { download } from '../../src/scout/host/download.ts'
import { createIndexLoader } from '../../src/scout/host/index-loader.ts'
import { indexPath, listSources } from '../../src/scout/host/index-sources.ts'
import { makeFolder, serve, until } from '../host/index.js'
import { CATALOG, indexOf } from './fixtures.js'

process.env.DSH_HOME = makeFolder()
const runner = createJobRunner(new URL('../../lib/scout/job/index', import.meta.url), {
  name: 'The scout',
  memoryMb: 500,
  timeoutMs: 60_000,
})
after(() => runner.close())

async function cacheOf(t, timing, respond) {
  let served = 0
  const server = await serve((_request, response) => respond(response, ++served))
  const sources = listSources(undefined, { indexes: [`${server.url}/${t.name.length}`], useMarket: true }, '.')
  let loader = createIndexLoader({ waitMs: 60_000, ...timing })
  t.after(() => loader.close().then(server.close))
  const parse = (ref, content) => runner.run('load', { ref, content })
  const load = async () => (await loader.refresh(sources, parse, t.signal))[0]
  return { load, restart: () => void (loader = createIndexLoader({ waitMs: 60_000, ...timing })) }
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
  await until(async () => (await eager.load()).counts?.entries === CATALOG.length, 'the second try')
})

it("asks for the user's own index again after a restart, and keeps the saved copy if that fails", async t => {
  const bodies = [indexOf(CATALOG), indexOf(CATALOG.slice(1)), 'down']
  const { load, restart } = await cacheOf(t, {}, (response, count) => response.end(bodies[count - 1]))
  await load()
  restart()
  assert.match(describeIndex(await load()), /: 5 of 5$/)
  restart()
  assert.match(describeIndex(await load()), /5 of 5, from a copy of .*not valid JSON/)
})

it('leaves a mirror that falls silent, before or during its reply', async t => {
  for (const respond of [() => {}, response => response.write('{')]) {
    const server = await serve((_request, response) => respond(response))
    t.after(server.close)
    await assert.rejects(download(server.url, { signal: t.signal, maxSilenceMs: 100 }), /the server did not answer/)
  }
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
