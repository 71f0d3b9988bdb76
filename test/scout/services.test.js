// The services that only DSH 0.2 has, as stand-in rows on the real host.
import assert from 'node:assert/strict'
import { after, it } from 'node:test'
import { parse } from 'yaml'
import { insertRow, startHost, until } from '../host/index.js'
import { CATALOG, entry, indexFile, listed, scoutConfig, standIn, stepFor, version } from './fixtures.js'

const bundle = (name, description, extra) => ({ name, description, enabled: true, availability: 'profile', rows: [], ...extra })
const unmet = { code: 'incompatible-version', incompatible: [{ runtimeVersion: '0.2.1', requirements: { 'engines.dsh': '^0.1.0' } }] }
const bundles = [
  bundle('@official/voice', undefined, {
    enabled: false,
    availability: 'installation',
    meta: {
      title: { en: 'Voice input', zh: '语音输入' },
      description: { en: 'Transcribes recordings.', zh: '在本机转写录音。' },
      icon: 'data:x',
    },
  }),
  bundle('@official/maps', 'Route planning.', { enabled: false, availability: 'missing', installTarget: { spec: '@official/maps@0.2.1' } }),
  bundle('dsh-old-tarot', 'Tarot readings.', { error: unmet }),
  bundle('dsh-chess', 'Play chess.'),
]
const row = (moduleName, description, extra) => ({ moduleName, meta: { description }, enabled: false, fiberPhase: null, ...extra })
const rows = [
  row('dsh-chess', 'Play chess.', { entryId: 'include:chess', patchId: 'chess' }),
  row('dsh-locked', 'Pomodoro timer.', { entryId: 'include:locked', readOnlyReason: 'unaddressable' }),
  row('dsh-failed', 'Weather forecast.', { entryId: 'include:failed', patchId: 'failed', enabled: true, fiberPhase: 'failed' }),
]
const padding = Array.from({ length: 730 }, (_, number) => entry(`dsh-pad-${number}`, 'Padding.'))
const indexes = {
  'https://one.example/': indexFile([...padding, ...CATALOG]),
  'https://two.example/': indexFile([
    entry('dsh-abacus', 'A calculator.', { versions: [version('2.0.0', { engines: { dsh: '^9' } }), version()] }),
  ]),
  'https://three.example/': indexFile([
    entry('dsh-future', 'QR codes.', { versions: [version('1.0.0', { engines: { dsh: '^9' } })] }),
    entry('dsh-private', 'Jira tickets.', { versions: [version('1.0.0', { source: { type: 'npm', registry: 'https://npm.example/' } })] }),
    ...CATALOG,
  ]),
  'https://broken.example/': 'no-such-file',
}
const services = (manager, market = indexes) => [
  insertRow('manager', standIn('manager'), { bundles, rows, ...manager }),
  insertRow('market', standIn('market'), { indexes: market }),
]

const host = await startHost({ patch: [...services({ tool: true }), scoutConfig({ indexes: [] })] })
after(() => host.stop())
const chat = await host.conversation()
const scout = async task => (await chat.call('plugin_scout', { task })).text

it('reads every market index whole, once, with no query text', async () => {
  const text = await scout('Kubernetes')
  assert.deepEqual(listed(text), ['dsh-helmsman'])
  assert.match(text, /4 bundles · 3 plugin rows · 745 market entries · https:\/\/one\.example\/: 736 of 736 · /)
  assert.match(text, /broken\.example\/: not searched, failed \(plugin-market\/fetch-failed\)/)
  await scout('spreadsheets')
  const queries = (await host.evaluate(ctx => ctx.get('pluginMarket').queries)).filter(({ url }) => url.includes('one'))
  assert.deepEqual(
    queries.map(query => query.offset),
    [0, 100, 200, 300, 400, 500, 600, 700],
  )
  assert.ok(queries.every(query => !('text' in query)) && queries.slice(1).every(query => query.fetchedAt))
})

it("installs a market entry's default version, from its registry", async () => {
  assert.equal(stepFor(await scout('calculator'), 'dsh-abacus'), 'plugin_manager { action: "install_bundle", target: "dsh-abacus@1.0.0" }')
  assert.match(stepFor(await scout('Jira'), 'dsh-private'), /target: "dsh-private@1.0.0", registry: "https:\/\/npm.example\/" }$/)
})

it('says why no step would help', async () => {
  assert.equal(stepFor(await scout('QR code'), 'dsh-future'), 'none; incompatible: it needs DSH ^9, and this is 0.2.1-rc.5')
  assert.equal(stepFor(await scout('tarot'), 'dsh-old-tarot'), 'none; incompatible: it needs DSH ^0.1.0, and this is 0.2.1')
  assert.match(stepFor(await scout('pomodoro'), 'dsh-locked'), /^none; the host does not let it be switched/)
  assert.match(stepFor(await scout('weather'), 'dsh-failed'), /^none; it is switched on but failed/)
})

it('prints plugin_manager calls that make a bundle, a catalog entry and a row active', async () => {
  const cases = [
    ['把开会录音转成文字纪要', '@official/voice', /^\d\. 语音输入 \[disabled, .* bundle .*\n {3}在本机转写录音。$/m],
    ['route planning', '@official/maps', /\[available, .* bundle /],
    ['chess', 'dsh-chess', /\[disabled, .* plugin [^]*An agent preset may already mount/],
  ]
  for (const [task, name, shape] of cases) {
    const text = await scout(task)
    assert.match(text, shape)
    const call = parse(stepFor(text, name).replace('plugin_manager ', ''))
    assert.equal((await chat.call('plugin_manager', call)).text, 'applied')
    assert.equal(stepFor(await scout(task), name), 'none; it is already active')
  }
})

it('gives commands and patch lines to an agent that lacks the plugin_manager tool', async () => {
  await host.setPatch(services({ tool: false }))
  assert.equal(stepFor(await scout('route planning'), '@official/maps'), 'dsh plugin --profile headless add @official/maps@0.2.1')
  assert.match(stepFor(await scout('chess'), 'dsh-chess'), /cordis\.patch\.yml .*: - {"id":"chess","disabled":false}$/)
})

it("counts a row as active when only the agent's own preset runs it", async () => {
  const presets = [
    { id: 'standard', rows: [{ moduleName: 'dsh-chess', enabled: 'conditional', fiberState: 2 }] },
    { id: 'other', rows: [{ moduleName: 'dsh-locked', enabled: true, fiberState: 2 }] },
  ]
  await host.setPatch([...services({ tool: true }), insertRow('presets', standIn('presets'), { presets })])
  const { text } = await chat.execute('plugin_scout', { task: 'chess' })
  assert.equal(stepFor(text, 'dsh-chess'), 'none; it is already active')
  const other = await chat.execute('plugin_scout', { task: 'pomodoro' })
  assert.match(stepFor(other.text, 'dsh-locked'), /^none; the host does not let it be switched/)
})

it('finds the profile on a host where reading ctx.root throws', async t => {
  const latest = await startHost({ patch: [insertRow('cordis-next', standIn('cordis-next'))] })
  t.after(() => latest.stop())
  const { text } = await (await latest.conversation()).execute('plugin_scout', { task: 'keep a todo list' })
  assert.match(text, /3 bundles[^]*dsh-tool-todo/)
})

it('answers from the loader when the manager fails, and without a market index that hangs', async () => {
  const market = { 'https://slow.example/': 'hang', 'https://two.example/': indexes['https://two.example/'] }
  await host.setPatch([...services({ broken: true }, market), scoutConfig({ indexWaitMs: 20 })])
  const text = await scout('keep a todo list')
  assert.equal(listed(text)[0], '@deepseek-ai/dsh-tool-todo')
  assert.match(text, /pluginManager failed \(operation-error\).*slow\.example\/: not searched, still loading/)
  await until(async () => listed(await scout('calculator')).includes('dsh-abacus'), 'the other index')
})
