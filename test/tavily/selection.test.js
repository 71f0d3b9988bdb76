import assert from 'node:assert/strict'
import { after, beforeEach, describe, it } from 'node:test'
import { startHost } from '../host/index.js'
import { HOST_SEARCH_URL } from '../host/model.js'
import { refusal, startTavily, TAVILY_KEY } from '../host/tavily.js'
import { repatch, rowPatch, standIn, statusOf, storeKey } from './support.js'

const SECOND_KEY = 'tvly-dev-second0123456789'
const OFF = { id: 'fieldkit-tavily', disabled: true }

const tavily = await startTavily({ keys: [TAVILY_KEY, SECOND_KEY] })
const host = await startHost({ patch: [rowPatch(tavily)] })
const chat = await host.conversation()
after(() => Promise.all([host.stop(), tavily.close()]))
beforeEach(() => tavily.reset())

const web = searchProvider => ({ id: 'web', config: { searchProvider } })
const configure = (config, ...more) => repatch(host, rowPatch(tavily, config), ...more)

let searches = 0
const search = () => chat.execute('web_search', { queries: [`question ${++searches}`] })

/** The host name of the first source, or the error's code. */
async function answerer() {
  const { value, error } = await search()
  return value ? new URL(value.sources[0].url).hostname.replace('.example', '') : error.info.code
}

describe('select: auto', () => {
  it('leaves search to the host until a key is stored, and again once it is removed', async () => {
    assert.ok((await chat.call('web_search', { queries: ['otters'] })).text.includes(HOST_SEARCH_URL))
    assert.match(await statusOf(chat), /goes to deepseek-official until Tavily has a key.*\n.*store it as TAVILY_API_KEY/)

    await storeKey(host, TAVILY_KEY)
    const { text } = await chat.call('web_search', { queries: ['otters'] })
    assert.ok(
      text.includes('- [Result 1 for otters](https://tavily-result.example/otters/1) — A scripted excerpt about otters. (2026-08-20T'),
    )
    assert.match(await statusOf(chat), /goes to Tavily.*\n.*Key: TAVILY_API_KEY in the credential file/)

    await storeKey(host, SECOND_KEY)
    await chat.call('web_search', { queries: ['otters'] })
    assert.deepEqual(
      tavily.requests.map(request => request.key),
      [TAVILY_KEY, SECOND_KEY],
    )

    await storeKey(host, undefined)
    assert.ok((await chat.call('web_search', { queries: ['otters'] })).text.includes(HOST_SEARCH_URL))
    assert.deepEqual(host.model.searches, ['otters', 'otters'])
  })

  it('follows the row being switched off and on, and leaves the service as it found it', async () => {
    await storeKey(host, TAVILY_KEY)
    await repatch(host, OFF)
    assert.equal(await answerer(), 'host-search')
    const traces = await host.evaluate(ctx => {
      const service = ctx.get('web')
      return [...['search', 'registerSearchProvider'].filter(name => Object.hasOwn(service, name)), ...service.searchProviders.keys()]
    })
    assert.deepEqual(traces, ['deepseek-official'])
    await configure({})
    assert.equal(await answerer(), 'tavily-result')
  })

  it('leaves a chosen third-party provider alone, which only `always` overrides', async () => {
    await configure({}, standIn('provider', { id: 'other' }), web('other'))
    assert.equal(await answerer(), 'other')
    assert.match(await statusOf(chat), /goes to other, as you chose/)
    await configure({ select: 'always' }, standIn('provider', { id: 'other' }), web('other'))
    assert.equal(await answerer(), 'tavily-result')
  })

  it('does not make search ambiguous in a profile that names no provider', async () => {
    await configure({}, web(undefined), standIn('provider', { id: 'other' }), { id: 'web-search-deepseek', disabled: true })
    assert.equal(await answerer(), 'other')
    await configure({}, web(undefined))
    assert.equal(await answerer(), 'tavily-result')
    await storeKey(host, undefined)
    assert.equal(await answerer(), 'host-search')
  })
})

describe('the other modes', () => {
  it('`always` with no key gives the remedy', async () => {
    await storeKey(host, undefined)
    await configure({ select: 'always', fallback: true })
    const { text, error } = await search()
    assert.deepEqual(error.info, { name: 'WebError', code: 'WEB_PROVIDER_CREDENTIAL_MISSING' })
    assert.match(text, /set TAVILY_API_KEY in the environment/)
  })

  it('`never` only registers', async () => {
    await configure({ select: 'never', apiKey: TAVILY_KEY })
    assert.equal(await answerer(), 'host-search')
    assert.match(await statusOf(chat), /select: never/)
    await configure({ select: 'never', apiKey: TAVILY_KEY }, web(undefined), { id: 'web-search-deepseek', disabled: true })
    assert.equal(await answerer(), 'tavily-result')
  })

  for (const select of ['auto', 'always', 'never']) {
    it(`\`searchProvider: tavily\` works with select: ${select}, fallback included`, async () => {
      await configure({ select, fallback: true }, web('tavily'))
      await storeKey(host, undefined)
      assert.equal(await answerer(), 'WEB_PROVIDER_CREDENTIAL_MISSING')
      await storeKey(host, TAVILY_KEY)
      assert.equal(await answerer(), 'tavily-result')
      tavily.queue(refusal(432))
      assert.equal(await answerer(), 'host-search')
    })
  }
})

describe('beside other plugins', () => {
  const rival = standIn('provider', { id: 'tavily', site: 'rival' })

  it('gives up the id to an unknown plugin that comes later, and takes it back', async () => {
    await configure({ apiKey: TAVILY_KEY }, web('tavily'))
    await configure({ apiKey: TAVILY_KEY }, web('tavily'), rival)
    assert.equal(await answerer(), 'rival')
    assert.match(await statusOf(chat), /Standing aside: another plugin registers/)
    assert.equal(host.logs.filter(line => line.includes('another plugin registers the search provider "tavily"')).length, 1)
    await configure({ apiKey: TAVILY_KEY }, web('tavily'))
    assert.equal(await answerer(), 'tavily-result')
  })

  it('stands aside for an unknown plugin that came first', async () => {
    await repatch(host, OFF, rival)
    await configure({ apiKey: TAVILY_KEY }, rival)
    assert.equal(await answerer(), 'host-search')
    await configure({ apiKey: TAVILY_KEY })
    assert.equal(await answerer(), 'tavily-result')
  })

  it('boots beside an unknown plugin that registers the id after this row has', async t => {
    const late = standIn('provider', { id: 'tavily', site: 'rival', waitsForId: true })
    const other = await startHost({ patch: [rowPatch(tavily), web('tavily'), late] })
    t.after(() => other.stop())
    assert.match((await (await other.conversation()).call('web_search', { queries: ['otters'] })).text, /rival\.example/)
  })

  it('can be switched off and on under another plugin that wraps search', async () => {
    await configure({ apiKey: TAVILY_KEY }, standIn('wrapper'))
    assert.match((await search()).text, /^Wrapped\.[^]*tavily-result/)
    await repatch(host, OFF, standIn('wrapper'))
    assert.match((await search()).text, /^Wrapped\.[^]*host-search/)
    await configure({ apiKey: TAVILY_KEY }, standIn('wrapper'))
    assert.equal(await answerer(), 'tavily-result')
    await repatch(host, OFF, standIn('wrapper'))
    assert.match((await search()).text, /^Wrapped\.[^]*host-search/)
  })
})
