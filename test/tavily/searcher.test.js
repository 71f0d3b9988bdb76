import assert from 'node:assert/strict'
import { after, beforeEach, describe, it } from 'node:test'
import { createSearcher } from '../../src/tavily/searcher.ts'
import { until } from '../host/loopback.js'
import { refusal, startTavily } from '../host/tavily.js'
import { configFor, KEY } from './support.js'

const NEW_KEY = { value: 'tvly-dev-another0123456789', origin: 'a test' }
const tavily = await startTavily({ keys: [KEY.value, NEW_KEY.value] })
after(tavily.close)
beforeEach(() => tavily.reset())

const HOST = { name: 'the-host', search: async () => ({ sources: [{ url: 'https://host.example/' }], truncated: false }) }

function searcherWith(config) {
  const searcher = createSearcher(configFor(tavily, config))
  return (query, { key = KEY, signal = new AbortController().signal, alternative = HOST, maxResults } = {}) =>
    searcher.search({ query, maxResults }, key, signal, alternative)
}

/** Holds every reply until the returned function is called. */
function holdReplies() {
  const release = Promise.withResolvers()
  tavily.script = () => release.promise
  return () => release.resolve({})
}

describe('identical searches', () => {
  it('cost one credit until the cache time is over', async t => {
    t.mock.timers.enable({ apis: ['Date'], now: Date.now() })
    const search = searcherWith({ cacheTtlMs: 1000 })
    await search('otters site:a.org site:b.org')
    t.mock.timers.tick(999)
    await search('site:b.org  otters site:a.org')
    assert.equal(tavily.credits, 1)
    t.mock.timers.tick(2)
    await search('otters site:a.org site:b.org')
    assert.equal(tavily.credits, 2)
  })

  it('share a request while they overlap, even with no cache', async () => {
    const search = searcherWith({ cacheTtlMs: 0 })
    await Promise.all([search('otters'), search('otters')])
    assert.equal(tavily.credits, 1)
    await search('otters')
    assert.equal(tavily.credits, 2)
  })

  it('are told apart by count, filter and key', async () => {
    const search = searcherWith()
    await Promise.all([
      search('otters'),
      search('otters', { maxResults: 3 }),
      search('otters -site:a.org'),
      search('otters', { key: NEW_KEY }),
    ])
    assert.equal(tavily.credits, 4)
  })

  it("outlive the first caller's cancel", async () => {
    const search = searcherWith()
    const release = holdReplies()
    const first = new AbortController()
    const [cancelled, kept] = [search('otters', { signal: first.signal }), search('otters')]
    await until(() => tavily.requests.length > 0)
    first.abort(new Error('Stopped.'))
    await assert.rejects(cancelled, /Stopped\./)
    release()
    assert.equal((await kept).sources.length, 8)
    assert.equal(tavily.requests.length, 1)
  })

  it('end with the last cancel, and a search made at that moment starts afresh', async () => {
    const search = searcherWith({ fallback: true })
    tavily.queue(() => {})
    const both = new AbortController()
    const searches = [search('otters', { signal: both.signal }), search('otters', { signal: both.signal })]
    await until(() => tavily.requests.length > 0)
    both.abort(new Error('Stopped.'))
    await Promise.all(searches.map(searching => assert.rejects(searching, /Stopped\./)))
    assert.equal((await search('otters')).sources.length, 8)
    await until(() => !tavily.requests[0].isOpen, 'the first request to end')
  })

  it('do not share a failure afterwards, or what a caller did to its result', async () => {
    const search = searcherWith()
    tavily.queue(refusal(400))
    await assert.rejects(search('otters'), /HTTP 400/)
    const { sources } = await search('otters')
    sources.pop().url = sources[0].url = 'changed'
    assert.doesNotMatch(JSON.stringify(await search('otters')), /changed/)
  })

  it('are remembered a hundred at most', async () => {
    const search = searcherWith()
    for (let index = 0; index <= 100; index++) await search(`query ${index}`)
    await search('query 1')
    assert.equal(tavily.credits, 101)
    await search('query 0')
    assert.equal(tavily.credits, 102)
  })
})

describe('fallback', () => {
  const now = { 'retry-after': '0' }

  it('covers spent credits and outages', async () => {
    const faults = [432, 433, 429, 500].map(status => refusal(status, 'No.', now))
    for (const fault of [...faults, { body: '<html>' }, response => response.destroy(), () => {}]) {
      tavily.script = () => fault
      const { content, sources } = await searcherWith({ fallback: true, timeoutMs: 300 })('otters')
      assert.match(content, /^Answered by the-host as the fallback\. .*Tavily/)
      assert.deepEqual(sources, [{ url: 'https://host.example/' }])
      await assert.rejects(searcherWith({ timeoutMs: 300 })('otters'), /`fallback: true`/)
    }
  })

  it('does not hide a wrong key, query or address', async () => {
    for (const status of [307, 400, 401, 403, 404, 422]) {
      tavily.script = () => refusal(status)
      await assert.rejects(searcherWith({ fallback: true })('otters'), new RegExp(`HTTP ${status}`))
      await assert.rejects(searcherWith()('otters'), error => !error.message.includes('fallback'))
    }
  })

  it('rests Tavily for three minutes, during which the cache still answers', async t => {
    t.mock.timers.enable({ apis: ['Date'] })
    const search = searcherWith({ fallback: true })
    await search('cached')
    tavily.queue(refusal(432))
    await search('spent')
    assert.equal((await search('cached')).content, undefined)
    t.mock.timers.tick(179_999)
    assert.match((await search('resting')).content, /fallback/)
    t.mock.timers.tick(1)
    assert.equal((await search('rested')).content, undefined)
    assert.deepEqual(
      tavily.requests.map(request => request.body.query),
      ['cached', 'spent', 'rested'],
    )
  })

  it('ends the rest for a new key', async () => {
    const search = searcherWith({ fallback: true })
    tavily.queue(refusal(432))
    await search('spent')
    assert.equal((await search('otters', { key: NEW_KEY })).content, undefined)
  })

  it('gives both reasons if the host fails too, and tries Tavily next time', async () => {
    const search = searcherWith({ fallback: true })
    tavily.queue(refusal(432))
    const alternative = { name: 'the-host', search: () => Promise.reject(new Error('It has no key.')) }
    await assert.rejects(search('spent', { alternative }), /HTTP 432.*fallback to the-host failed too: It has no key\./)
    assert.equal((await search('otters')).content, undefined)
  })

  it('says that the configured filters did not apply', async () => {
    tavily.queue(refusal(432))
    const { content } = await searcherWith({ fallback: true, timeRange: 'day', excludeDomains: ['a.org'] })('otters')
    assert.match(content, /without the configured timeRange \(day\), excludeDomains\./)
  })
})

it('explains an empty result that the config may have caused', async () => {
  tavily.queue({ results: [] })
  const { content } = await searcherWith({ topic: 'news' })('otters')
  assert.equal(content, "No results found.\n\nThe user's config narrows every search by topic (news).")
})

it('spends nothing on a search that cannot match', async () => {
  const { content, sources } = await searcherWith({ includeDomains: ['python.org'] })('otters site:a.org')
  assert.match(content, /^Nothing was searched.*allow only python\.org\.$/)
  assert.deepEqual([sources, tavily.requests], [[], []])
})
