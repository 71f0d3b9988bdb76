// Profiles and installs other than the headless one from a tarball.
import assert from 'node:assert/strict'
import { after, beforeEach, it } from 'node:test'
import { dsh, installedHome, ROOT } from '../host/dsh.js'
import { makeFolder, startHost, writeFiles } from '../host/index.js'
import { refusal, startTavily, TAVILY_KEY } from '../host/tavily.js'
import { repatch, rowPatch, standIn, statusOf, storeKey } from './support.js'

const tavily = await startTavily()
after(tavily.close)
beforeEach(() => tavily.reset())

async function boot(t, { config, patch = [], ...options }) {
  const host = await startHost({ patch: [rowPatch(tavily, config), ...patch], ...options })
  t.after(() => host.stop())
  const chat = await host.conversation()
  return { host, chat, search: options => chat.execute('web_search', { queries: ['otters'] }, options) }
}

it("answers the standard preset's web_search in the web profile", async t => {
  const { chat } = await boot(t, { profile: 'web', env: { TAVILY_API_KEY: TAVILY_KEY } })
  assert.match((await chat.call('web_search', { queries: ['otters'] })).text, /tavily-result\.example/)
})

it("throws the host's own error class from a linked checkout, which has another copy", async t => {
  const home = makeFolder()
  await dsh(home, ['plugin', '--profile', 'headless', 'add', ROOT])
  const { search } = await boot(t, { home, config: { apiKey: TAVILY_KEY } })
  tavily.queue(refusal(400))
  assert.deepEqual((await search()).error.info, { name: 'WebError', code: 'WEB_PROVIDER_ERROR' })
})

it('reads the launch environment in a profile with no credentials service', async t => {
  const patch = [{ id: 'credentials', disabled: true }]
  const { host, chat, search } = await boot(t, { patch, config: { apiKeyEnv: 'MY_KEY' }, env: { MY_KEY: `${TAVILY_KEY}\r\n` } })
  assert.equal((await search()).value.sources.length, 8)
  assert.match(await statusOf(chat), /Key: MY_KEY in the launch environment/)
  await repatch(host, rowPatch(tavily, { select: 'always' }), ...patch)
  assert.match((await search()).text, /then set TAVILY_API_KEY in the environment that starts DSH\.$/)
})

it("takes a key from the home's .env file, after a stored one and a literal one", async t => {
  const home = await installedHome()
  writeFiles(home, { '.env': 'TAVILY_API_KEY=tvly-from-dotenv\n' })
  const { host, search } = await boot(t, { home })
  assert.match((await search()).text, /replace TAVILY_API_KEY in the DSH home's \.env file/)
  await storeKey(host, 'tvly-from-store')
  await search()
  await repatch(host, rowPatch(tavily, { apiKey: 'tvly-from-config' }))
  await search()
  assert.deepEqual(
    tavily.requests.map(request => request.key),
    ['tvly-from-dotenv', 'tvly-from-store', 'tvly-from-config'],
  )
})

it('fits a later credentials service, also when it fails or hangs', async t => {
  const patch = [{ id: 'credentials', disabled: true }, standIn('credentials-next')]
  const { host, search } = await boot(t, { patch, config: { select: 'always' } })
  assert.match((await search()).text, /set TAVILY_API_KEY in the environment/)

  await host.evaluate(ctx => void (ctx.get('credentials').lookUp = () => Promise.reject(new Error('the keychain is locked'))))
  const { text, error } = await search()
  assert.match(text, /could not look up TAVILY_API_KEY: the keychain is locked/)
  assert.equal(error.info.code, 'WEB_PROVIDER_ERROR')

  const code = await host.evaluate(ctx => {
    ctx.get('credentials').lookUp = () => new Promise(() => {})
    return ctx
      .get('web')
      .search({ query: 'otters' }, AbortSignal.timeout(20))
      .catch(failure => failure.code)
  })
  assert.equal(code, 'WEB_ABORTED')
})
