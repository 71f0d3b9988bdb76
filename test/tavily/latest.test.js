// The web service of late DSH 0.2, as a stand-in on the real host.
import assert from 'node:assert/strict'
import { after, beforeEach, it } from 'node:test'
import { startHost } from '../host/index.js'
import { refusal, startTavily, TAVILY_KEY } from '../host/tavily.js'
import { repatch, rowPatch, standIn, statusOf, storeKey } from './support.js'

const nextWeb = config => [
  ...['web', 'web-search-deepseek'].map(id => ({ id, disabled: true })),
  standIn('web-next', config),
  standIn('provider', { id: 'other' }),
]
const tavily = await startTavily()
const host = await startHost({ patch: [rowPatch(tavily), ...nextWeb()] })
const chat = await host.conversation()
after(() => Promise.all([host.stop(), tavily.close()]))
beforeEach(async () => {
  tavily.reset()
  await choose(undefined)
})

let searches = 0
const choose = id => host.evaluate((ctx, selected) => void (ctx.get('web').selected = selected), id)
const isReady = () => host.evaluate(ctx => ctx.get('web').searchReady('another-model'))
const openChatHasSearch = () => host.evaluate(ctx => ctx.get('web').cachedReadiness)

async function answerer(llmProvider) {
  const { sources } = await host.evaluate((ctx, request) => ctx.get('web').search(request), { query: `query ${++searches}`, llmProvider })
  return new URL(sources[0].url).hostname.replace('.example', '')
}

it('keeps web_search on offer only while Tavily has a key', async t => {
  // The later tests need the key even if this one fails.
  t.after(() => storeKey(host, TAVILY_KEY))
  assert.equal(await isReady(), false)
  await choose('tavily')
  assert.equal(await isReady(), false)
  await storeKey(host, TAVILY_KEY)
  assert.equal(await isReady(), true)
  await choose(undefined)
  assert.equal(await isReady(), true)
})

it('keeps web_search in open conversations when the row is edited, and takes it away with the row', async () => {
  await repatch(host, rowPatch(tavily, { searchDepth: 'advanced' }), ...nextWeb())
  assert.equal(await openChatHasSearch(), true)
  await repatch(host, { id: 'fieldkit-tavily', disabled: true }, ...nextWeb())
  assert.equal(await openChatHasSearch(), false)
  await repatch(host, rowPatch(tavily, { fallback: true, cacheTtlMs: 0 }), ...nextWeb())
  assert.equal(await openChatHasSearch(), true)
})

it("answers in place of the automatic choice, and leaves alone what the user picked in the host's menu", async () => {
  assert.equal(await answerer(), 'tavily-result')
  for (const id of ['deepseek-official', 'deepseek-search-api', 'other']) {
    await choose(id)
    assert.equal(await answerer(), id)
    assert.match(await statusOf(chat), new RegExp(`goes to ${id}, as you chose`))
  }
  assert.equal(tavily.credits, 1)
})

it('has a name and a description in that menu', async () => {
  const { title, description } = await host.evaluate(ctx => JSON.parse(JSON.stringify(ctx.get('web').searchProviders.get('tavily'))))
  assert.equal(title, 'Tavily')
  assert.match(description.en, /credits/)
  assert.match(description.zh, /额度/)
})

it("falls back to the provider that the host would use for the model's route", async () => {
  await choose('tavily')
  tavily.script = () => refusal(432)
  assert.equal(await answerer('deepseek-account'), 'deepseek-official')
  assert.equal(await answerer('another-model'), 'deepseek-search-api')
})

it('takes the provider that the base bundle pins for a default, not a choice', async () => {
  await repatch(host, rowPatch(tavily), ...nextWeb({ shipped: 'deepseek-search-api' }))
  assert.equal(await answerer(), 'tavily-result')
  await choose('deepseek-official')
  assert.equal(await answerer(), 'deepseek-official')
})

it('leaves search alone, and says so, when it cannot read the selection', async () => {
  await host.evaluate(ctx => void (ctx.get('web').config = {}))
  assert.equal(await answerer(), 'deepseek-search-api')
  assert.match(await statusOf(chat), /does not show which search provider you chose/)
})

it('asks Tavily to enforce a time range, which it otherwise only prefers', async () => {
  await repatch(host, rowPatch(tavily, { select: 'always', timeRange: 'week' }), ...nextWeb())
  await answerer()
  const [{ body }] = tavily.requests
  assert.deepEqual([body.time_range, body.filter_by_published_date], ['week', true])
})
