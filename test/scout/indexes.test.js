import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, it } from 'node:test'
import { gzipSync } from 'node:zlib'
import { makeFolder, serve, startHost, until } from '../host/index.js'
import { CATALOG, entry, indexFile, indexOf, listed, scoutConfig } from './fixtures.js'

const requests = []
const held = []
const routes = {
  '/good': response => response.end(indexOf(CATALOG)),
  '/moved': response => response.writeHead(302, { location: '/good' }).end(),
  '/circle': response => response.writeHead(302, { location: '/circle' }).end(),
  '/to-file': response => response.writeHead(302, { location: 'file:///index.json' }).end(),
  '/gone': response => response.writeHead(404).end(),
  '/html': response => response.end('<html>\nnext: sign in'),
  '/other': response => response.end('{"format":2,"plugins":[]}'),
  '/cut': response => response.writeHead(200, { 'content-length': 999 }).write('{', () => response.destroy()),
  '/huge': response => response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(Buffer.alloc(65 * 2 ** 20))),
  '/held': response => held.push(response),
}
const server = await serve((request, response) => {
  requests.push(request)
  routes[request.url.split('?')[0]](response)
})
const host = await startHost()
after(() => host.stop().then(server.close))
const chat = await host.conversation()
const scout = async (args = {}) => (await chat.execute('plugin_scout', { task: 'Kubernetes', ...args })).text

async function configure(addresses, config) {
  const indexes = addresses.map(address => (address in routes ? server.url + address : address))
  await host.setPatch([scoutConfig({ indexes, indexWaitMs: 60_000, ...config })])
  requests.length = held.length = 0
}

it('fetches an index once for many calls, and sends nothing of the task', async () => {
  await configure([`${server.url}/good?token=hush`])
  assert.deepEqual(listed(await scout({ useMarket: false })), [])
  assert.equal(requests.length, 0)
  const texts = [...(await Promise.all([scout(), scout(), scout()])), await scout()]
  for (const text of texts) assert.deepEqual(listed(text), ['dsh-helmsman'])
  assert.deepEqual(
    requests.map(({ method, url }) => [method, url]),
    [['GET', '/good?token=hush']],
  )
  assert.doesNotMatch(JSON.stringify(requests[0].headers), /kubernetes/i)
  assert.doesNotMatch(texts[0], /hush/)
})

it('names each broken index with its cause, and answers from the rest', async () => {
  const missing = join(makeFolder(), 'none.json')
  const causes = {
    '/circle': 'it redirects too often',
    '/to-file': 'it redirects to an address that is not https',
    '/gone': 'HTTP 404',
    '/html': 'it is not valid JSON',
    '/other': 'it is not a format-1 index',
    '/cut': 'the download broke off',
    '/huge': 'it is over the limit of 64 MiB',
    [missing]: 'it does not exist',
  }
  await configure([...Object.keys(causes), '/moved'])
  const text = await scout()
  assert.deepEqual(listed(text), ['dsh-helmsman'])
  for (const [address, cause] of Object.entries(causes))
    assert.ok(text.includes(`${address}: not searched, failed (${cause}`), `${address}\n${text}`)
})

it('fetches indexes together', async () => {
  await configure([`${server.url}/held?a`, `${server.url}/held?b`])
  const answer = scout()
  await until(() => held.length === 2, 'both requests')
  for (const response of held) response.end(indexOf(CATALOG))
  assert.deepEqual(listed(await answer), ['dsh-helmsman'])
})

it('answers without a slow index, and has it for a later call', async () => {
  await configure(['/held'], { indexWaitMs: 20 })
  assert.match(await scout(), /\/held: not searched, still loading/)
  await until(() => held.length === 1, 'the request')
  held[0].end(indexOf(CATALOG))
  await until(async () => listed(await scout()).length === 1, 'the index to load')
  assert.equal(requests.length, 1)
})

it('lets a caller cancel, and drops a download when the row is switched off', async () => {
  await configure(['/held'])
  const cancelled = await chat.execute('plugin_scout', { task: 'Kubernetes' }, { abortAfterMs: 100 })
  assert.equal(cancelled.isError, true)
  const waiting = scout()
  // Once a later call has answered, the waiting one has surely begun.
  await scout({ useMarket: false })
  await until(() => held.length === 1, 'the request')
  await new Promise(resolve => held[0].write('{"format":', resolve))
  await host.setPatch([{ id: 'fieldkit-scout', disabled: true }])
  assert.match(await waiting, /switched off/)
  await until(() => held[0].destroyed, 'the connection to close')
  assert.ok(await chat.say())
})

it('follows edits to an index file, with or without a byte order mark', async () => {
  const file = indexFile(CATALOG)
  await configure([file])
  assert.deepEqual(listed(await scout()), ['dsh-helmsman'])
  writeFileSync(file, `\ufeff${indexOf([entry('dsh-pilot', 'Kubernetes from chat.')])}\r\n`)
  assert.deepEqual(listed(await scout()), ['dsh-pilot'])
})
