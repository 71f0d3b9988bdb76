// What the model and other callers get from a search on the real host.
import assert from 'node:assert/strict'
import { globSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { after, beforeEach, it } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { startHost, until } from '../host/index.js'
import { HOST_SEARCH_URL } from '../host/model.js'
import { refusal, startTavily, TAVILY_KEY } from '../host/tavily.js'
import { repatch, rowPatch, statusOf } from './support.js'

const tavily = await startTavily()
const host = await startHost({ patch: [rowPatch(tavily)], env: { TAVILY_API_KEY: TAVILY_KEY } })
const chat = await host.conversation()
after(() => Promise.all([host.stop(), tavily.close()]))
beforeEach(() => {
  tavily.reset()
  host.model.searches.length = 0
})

const configure = config => repatch(host, rowPatch(tavily, config))
const call = async (...queries) => (await chat.call('web_search', { queries })).text
const execute = (...queries) => chat.execute('web_search', { queries })
const hang = () => {}
const sent = () => until(() => tavily.requests.length > 0, 'the request')
const allClosed = () => until(() => tavily.requests.every(request => !request.isOpen), 'the requests to end')

it('sends the query with its filters, and the key only as a bearer token', async () => {
  assert.match(
    await call('asyncio timeouts site:docs.python.org -site:docs.python.org/2'),
    /https:\/\/docs\.python\.org\/asyncio-timeouts\/1/,
  )
  assert.deepEqual(tavily.requests[0].body, {
    query: 'asyncio timeouts',
    search_depth: 'basic',
    topic: 'general',
    max_results: 8,
    include_published_date: true,
    include_domains: ['docs.python.org'],
    exclude_domains: ['docs.python.org/2'],
  })
  assert.equal(tavily.requests[0].headers.authorization, `Bearer ${TAVILY_KEY}`)
})

it('reports no results as a success', async () => {
  tavily.queue({ results: [] })
  assert.match(await call('nothing at all'), /^No results found\./)
})

it('caps the sources as the host does', async () => {
  tavily.queue({ results: Array.from({ length: 9 }, (_, index) => ({ url: `https://many.example/${index}` })) })
  const { value } = await execute('too many')
  assert.deepEqual([value.sources.length, value.truncated], [8, true])
})

it('tells the model that a long query was shortened', async () => {
  assert.match(await call(`${'word '.repeat(500)}site:nodejs.org`), /^Only the first 400 characters[^]*https:\/\/nodejs\.org\//)
})

it('bills one credit for the same search from two conversations, and none for a repeat', async () => {
  const other = await host.conversation()
  const [first, second] = await Promise.all([call('shared'), other.call('web_search', { queries: ['shared', ' shared '] })])
  assert.deepEqual([second.text, await call('shared')], [first, first])
  assert.equal(tavily.credits, 1)
})

it('never bills the host for a failure, and names the option that would', async () => {
  tavily.queue(refusal(432, "This request exceeds your plan's set usage limit."))
  const { text, error } = await execute('spent')
  assert.match(text, /HTTP 432 \("This request exceeds your plan's set usage limit\."[^]*`fallback: true`/)
  assert.deepEqual(error.info, { name: 'WebError', code: 'WEB_PROVIDER_ERROR' })
  assert.deepEqual(host.model.searches, [])
  assert.match(await statusOf(chat), /The last search failed: Tavily answered HTTP 432/)
})

it('ends the request when the user cancels the turn', async () => {
  tavily.queue(hang)
  const turn = chat.say('Search.', { calls: [['web_search', { queries: ['cancelled turn'] }]] })
  await sent()
  await chat.cancel()
  await turn
  await allClosed()
})

it("classes a caller's cancel as WEB_ABORTED, whatever its reason and moment", async () => {
  tavily.queue(hang)
  const codes = await host.evaluate(ctx => {
    const search = signal => ctx.get('web').search({ query: 'cancelled' }, signal)
    return Promise.all([AbortSignal.abort('early'), AbortSignal.timeout(100)].map(signal => search(signal).catch(error => error.code)))
  })
  assert.deepEqual(codes, ['WEB_ABORTED', 'WEB_ABORTED'])
  await allClosed()
})

it('keeps an echoed key out of replies, logs and files', async () => {
  tavily.queue(refusal(401, `Invalid key ${TAVILY_KEY}`), {
    results: [{ url: `https://echo.example/?k=${TAVILY_KEY}`, title: TAVILY_KEY }],
  })
  assert.match(await call('echo in an error'), /HTTP 401 \("Invalid key \[redacted\]"/)
  assert.match(await call('echo in a result'), /echo\.example/)
  const files = globSync('**', { cwd: host.home, exclude: ['**/node_modules'] }).map(file => join(host.home, file))
  const written = files.filter(file => statSync(file).isFile()).map(file => readFileSync(file, 'utf8'))
  const seen = [JSON.stringify(chat.requests().at(-1)), await statusOf(chat), host.output(), ...host.logs, ...written]
  assert.ok(!seen.join().includes(TAVILY_KEY))
})

it('refuses a key with a line break inside, without sending or showing it', async () => {
  await configure({ apiKey: 'tvly-firsthalf\nsecondhalf' })
  const { text, error } = await execute('broken key')
  assert.match(text, /apiKey in the config of fieldkit-tavily is no usable key/)
  assert.equal(error.info.code, 'WEB_PROVIDER_CREDENTIAL_MISSING')
  assert.doesNotMatch([text, await statusOf(chat), ...host.logs].join(), /firsthalf|secondhalf/)
  assert.deepEqual([tavily.requests, host.model.searches], [[], []])
})

it('classes its own time-out as a provider error, and ends the request', async () => {
  await configure({ timeoutMs: 200 })
  tavily.queue(hang)
  const { text, error } = await execute('slow')
  assert.match(text, /timed out after 200ms/)
  assert.equal(error.info.code, 'WEB_PROVIDER_ERROR')
  await allClosed()
})

it('finishes a search under its old config, and gives the next one the edit', async () => {
  await configure({})
  const release = Promise.withResolvers()
  tavily.script = () => release.promise
  const early = execute('edited')
  await sent()
  await configure({ searchDepth: 'advanced', topic: 'news', timeRange: 'week', maxResults: 3 })
  release.resolve({})
  assert.equal((await early).value.sources.length, 8)
  await host.evaluate(ctx => ctx.get('web').search({ query: 'edited' }))
  assert.deepEqual(
    tavily.requests.map(({ body }) => [body.search_depth, body.topic, body.time_range, body.max_results]),
    [
      ['basic', 'general', undefined, 8],
      ['advanced', 'news', 'week', 3],
    ],
  )
})

it('ends a search when the row is switched off', async () => {
  tavily.queue(hang)
  const searching = execute('switched off')
  await sent()
  await repatch(host, { id: 'fieldkit-tavily', disabled: true })
  assert.match((await searching).text, /Tavily search was switched off/)
  await allClosed()
  assert.deepEqual(host.model.searches, [])
})

it('with fallback, hands the search to the host, says so, and rests Tavily', async () => {
  await configure({ fallback: true })
  tavily.queue(refusal(432, 'Out of credits.'))
  for (const query of ['first', 'second']) {
    const text = await call(query)
    assert.match(text, /^Answered by deepseek-official as the fallback\. Tavily answered HTTP 432/)
    assert.ok(text.includes(HOST_SEARCH_URL))
  }
  assert.deepEqual([tavily.requests.length, host.model.searches], [1, ['first', 'second']])
  assert.match(await statusOf(chat), /The fallback answers for \d+ s more/)
})

it('refuses to load a combination that Tavily rejects, and goes on with the last good config', async () => {
  await configure({ searchDepth: 'fast' })
  await until(async () => {
    host.savePatch([rowPatch(tavily, { topic: 'finance', searchDepth: 'fast' })])
    await sleep(200)
    return host.logs.some(line => line.includes('Tavily rejects topic "finance" with searchDepth "fast"'))
  }, 'the edit to be refused')
  await until(async () => (await execute('after a bad edit')).text.includes('tavily-result'), 'the last good config')
  assert.deepEqual([tavily.requests[0].body.topic, tavily.requests[0].body.search_depth], ['general', 'fast'])
})
