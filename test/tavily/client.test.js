import assert from 'node:assert/strict'
import { getEventListeners } from 'node:events'
import { after, beforeEach, describe, it } from 'node:test'
import { requestSources } from '../../src/tavily/client.ts'
import { until } from '../host/loopback.js'
import { refusal, startTavily } from '../host/tavily.js'
import { configFor, KEY } from './support.js'

const tavily = await startTavily()
after(tavily.close)
beforeEach(() => tavily.reset())

const AT_ONCE = { 'retry-after': '0' }

function search(config, signal = new AbortController().signal, body = { query: 'otters' }) {
  return requestSources(configFor(tavily, config), KEY, JSON.stringify(body), signal)
}

it('appends /search to the address, however it ends', async () => {
  for (const baseURL of ['', '/', '/v1//', '/v1?team=a']) await search({ baseURL })
  assert.deepEqual(
    tavily.requests.map(request => request.path),
    ['/search', '/search', '/v1/search', '/v1/search?team=a'],
  )
})

describe('a refusal', () => {
  const CASES = [
    [400, 1, /Reword the query/],
    [401, 1, /replace TAVILY_API_KEY in the credential file/],
    [403, 1, /Access is denied/],
    [404, 1, /check baseURL/],
    [422, 1, /schema/],
    [429, 3, /rate limit/],
    [432, 1, /credits of the plan/],
    [433, 1, /pay-as-you-go/],
    [500, 3, /Tavily's side/],
    [503, 3, /Tavily's side/],
  ]
  for (const [status, attempts, remedy] of CASES) {
    it(`${status} gives the status, the reason and its remedy after ${attempts} of 3 attempts`, async () => {
      tavily.script = () => refusal(status, 'The reason.', AT_ONCE)
      const { message } = await search().catch(error => error)
      assert.match(message, new RegExp(`^Tavily answered HTTP ${status}.* \\("The reason\\."\\)\\. `))
      assert.match(message, remedy)
      assert.equal(tavily.requests.length, attempts)
    })
  }

  it('names the field that failed validation', async () => {
    await assert.rejects(search({}, undefined, { query: 7 }), /HTTP 422 \("body\.query: Invalid value"\)/)
  })

  it('keeps its status when the body is a web page, too large or cut off', async () => {
    const cutOff = response => response.writeHead(432, { 'content-length': 99 }).write('{', () => response.destroy())
    for (const step of [{ status: 432, body: '<html>No</html>' }, { status: 432, body: 'x'.repeat(3e6) }, cutOff]) {
      tavily.queue(step)
      await assert.rejects(search(), /Tavily answered HTTP 432\. The credits/)
    }
  })

  it('sends nothing to the target of a redirect', async t => {
    const target = await startTavily()
    t.after(target.close)
    for (const status of [301, 302, 303, 307, 308]) {
      tavily.queue({ status, headers: { location: `${target.url}/search` }, body: '' })
      await assert.rejects(search(), /Redirects are refused/)
    }
    assert.deepEqual(target.requests, [])
  })
})

describe('retries', () => {
  const gap = () => tavily.requests[1].at - tavily.requests[0].at

  it('back off, and give the result of the attempt that works', async () => {
    tavily.queue(refusal(502, 'Bad gateway', { 'retry-after': 'soon' }))
    assert.equal((await search()).length, 5)
    assert.ok(gap() > 190)
  })

  it('wait as long as Retry-After says', async () => {
    tavily.queue(refusal(429, 'Slow down', { 'retry-after': '1' }))
    await search()
    assert.ok(gap() > 990)
  })

  it('are given up at once if the wait, in seconds or as a date, is past the time limit', async () => {
    for (const header of ['600', new Date(Date.now() + 600_000).toUTCString()]) {
      tavily.queue(refusal(429, 'Slow down', { 'retry-after': header }))
      await assert.rejects(search(), /Try again in (600|5\d\d) s/)
    }
    assert.equal(tavily.requests.length, 2)
  })

  it('stop on a cancel, which leaves no listener', async () => {
    const controller = new AbortController()
    tavily.queue(refusal(429, 'Slow down', { 'retry-after': '25' }))
    const searching = search({}, controller.signal)
    await until(() => tavily.requests[0]?.isOpen === false)
    controller.abort(new Error('Stopped.'))
    await assert.rejects(searching, /Stopped\./)
    assert.deepEqual([tavily.requests.length, getEventListeners(controller.signal, 'abort')], [1, []])
  })
})

describe('a broken reply', () => {
  const CASES = {
    'a web page': [{ body: '<html>Sign in to the Wi-Fi</html>' }, /is not JSON/],
    nothing: [{ body: '' }, /is not JSON/],
    null: [{ body: 'null' }, /has no list of results/],
    'results of another type': [{ body: { results: {} } }, /has no list of results/],
    'results with no address': [{ results: [{ title: 'Only a title' }] }, /none with a web address/],
    'an endless body': [response => response.write('x'.repeat(3e6)), /larger than the limit of 1 MiB/],
    'a dropped connection': [response => response.destroy(), /connection to Tavily at http:\/\/127\.0\.0\.1:\d+ failed: (?!fetch failed)/],
    'half a body': [response => response.write('{"results":', () => response.destroy()), /connection to Tavily .* failed/],
  }
  for (const [name, [step, message]] of Object.entries(CASES)) {
    it(`is a clear error, and is not retried: ${name}`, async () => {
      tavily.queue(step)
      await assert.rejects(search(), message)
      assert.equal(tavily.requests.length, 1)
      await until(() => !tavily.requests[0].isOpen, 'the request to end')
    })
  }

  it('times out while its body stalls', async () => {
    tavily.script = () => response => response.write('{"results":')
    await assert.rejects(search({ timeoutMs: 100 }), /timed out after 100ms/)
  })
})
