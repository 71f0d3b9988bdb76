// The default index, with FIELDKIT_CATALOG pointing at loopback mirrors.
import assert from 'node:assert/strict'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { after, beforeEach, it } from 'node:test'
import { COMMUNITY_CATALOG } from '../../src/scout/config.ts'
import { insertRow, serve, startHost, until } from '../host/index.js'
import { CATALOG, entry, indexFile, indexOf, listed, scoutConfig, standIn } from './fixtures.js'

const DAY_MS = 24 * 3_600_000
const requests = []
let published = { etag: '"one"', plugins: CATALOG }
const routes = {
  '/down': (_request, response) => response.writeHead(503).end(),
  '/portal': (_request, response) => response.end('<html>Sign in to this network'),
  '/mirror': (request, response) => {
    if (!published) return response.destroy()
    if (request.headers['if-none-match'] === published.etag) return response.writeHead(304).end()
    return response.writeHead(200, { etag: published.etag }).end(indexOf(published.plugins))
  },
}
const server = await serve((request, response) => {
  requests.push(request)
  routes[request.url](request, response)
})
const env = {
  FIELDKIT_CATALOG: Object.keys(routes)
    .map(path => server.url + path)
    .join(','),
}
let host = await startHost({ env })
let chat = await host.conversation()
after(() => host.stop().then(server.close))
beforeEach(() => void (requests.length = 0))

const scout = async args => (await chat.execute('plugin_scout', { task: 'Kubernetes', ...args })).text
const paths = () => requests.map(request => request.url)
const passTime = ms =>
  host.evaluate((_ctx, shift) => {
    const { now } = Date
    Date.now = () => now() + shift
  }, ms)

it('fetches nothing at boot, for /fieldkit, or where the user has switched it off', async () => {
  assert.match((await chat.command('/fieldkit')).text, /is read at the next search/)
  await scout({ useMarket: false })
  await host.setPatch([scoutConfig({ useMarket: false })])
  await scout({ useMarket: true })
  await host.setPatch([scoutConfig({ indexes: [] })])
  assert.match(await scout(), /market: no index configured[^]*switched the community catalog off/)
  assert.deepEqual(paths(), [])
})

it("fetches nothing where the host's market has the catalog", async () => {
  await host.setPatch([insertRow('market', standIn('market'), { indexes: { [COMMUNITY_CATALOG]: indexFile(CATALOG) } })])
  assert.deepEqual(listed(await scout()), ['dsh-helmsman'])
  assert.deepEqual(paths(), [])
})

it('answers with no config, from the first mirror that gives an index, and sends nothing of the task', async () => {
  await host.setPatch([scoutConfig({ indexWaitMs: 60_000 })])
  assert.deepEqual(listed(await scout()), ['dsh-helmsman'])
  await scout()
  assert.deepEqual(paths(), ['/down', '/portal', '/mirror'])
  assert.ok(requests.every(({ method, headers }) => method === 'GET' && !/kubernetes/i.test(JSON.stringify(headers))))
})

it('answers from disk after a restart, with no request', async () => {
  await host.stop()
  host = await startHost({ env, home: host.home })
  chat = await host.conversation()
  assert.match((await chat.command('/fieldkit')).text, /6 plugins, as of \d{4}-/)
  assert.deepEqual(listed(await scout()), ['dsh-helmsman'])
  assert.deepEqual(paths(), [])
})

it('revalidates after a day, and takes a new version for the next call', async () => {
  await passTime(DAY_MS)
  await scout()
  await until(() => requests.length === 3, 'the revalidation')
  assert.equal(requests[2].headers['if-none-match'], '"one"')
  await until(async () => !(await chat.execute('plugin_scout', { task: 'x' })).value.coverage.indexes[0].isLoading, 'its end')

  published = { etag: '"two"', plugins: [entry('dsh-pilot', 'Kubernetes from chat.')] }
  assert.deepEqual(listed(await scout()), ['dsh-helmsman'])
  await passTime(DAY_MS)
  await until(async () => listed(await scout()).includes('dsh-pilot'), 'the new version')
})

it('goes on answering offline, and says how old its copy is', async () => {
  const last = published
  published = undefined
  await passTime(DAY_MS)
  assert.deepEqual(listed(await scout()), ['dsh-pilot'])
  await until(async () => /1 of 1, from a copy of \d{4}-.*HTTP 503[^]*dsh-pilot/.test(await scout()), 'the failed revalidation')
  published = last
})

it('fetches again within the same call if the saved document was deleted', async () => {
  await host.stop()
  rmSync(join(host.home, 'fieldkit', 'cache', 'scout-indexes'), { recursive: true })
  host = await startHost({ env, home: host.home, patch: [scoutConfig({ indexWaitMs: 60_000 })] })
  chat = await host.conversation()
  await passTime(2 * DAY_MS)
  assert.deepEqual(listed(await scout()), ['dsh-pilot'])
})
