import assert from 'node:assert/strict'
import { it } from 'node:test'
import { startHost, until } from '../host/index.js'

const MISSPELLINGS = [
  ['fieldkit-scout', { useMarkt: false }, 'useMarkt', 'useMarket'],
  ['fieldkit-agents-init', { provder: 'spawn' }, 'provder', 'provider'],
  ['fieldkit-tavily', { search_depth: 'basic' }, 'search_depth', 'searchDepth'],
  [
    'fieldkit-video',
    { meteringProfile: { imageCountTierEnabled: true } },
    'meteringProfile.imageCountTierEnabled',
    'imageCountTiersEnabled',
  ],
  ['fieldkit-feature-map', { maxbytes: 9000 }, 'maxbytes', 'maxBytes'],
]

for (const [id, config, wrong, right] of MISSPELLINGS) {
  it(`names the misspelled field ${wrong} of ${id}, and the right one`, async () => {
    const expected = `${id}: unknown config field "${wrong}". Did you mean "${right}"?`
    await assert.rejects(startHost({ patch: [{ id, config }] }), error => error.message.includes(expected))
  })
}

it('names a field of the wrong type', async () => {
  await assert.rejects(startHost({ patch: [{ id: 'fieldkit-scout', config: { limit: 'five' } }] }), /\$\.limit expected number/)
})

it('keeps the host and the row running when a live edit is misspelled', async t => {
  const host = await startHost()
  t.after(() => host.stop())
  host.savePatch([{ id: 'fieldkit-scout', config: { limt: 3 } }])
  await until(() => host.logs.some(line => line.includes('unknown config field "limt"')), 'the error to be logged')

  const conversation = await host.conversation()
  await until(async () => /Coverage/.test((await conversation.call('plugin_scout', { task: 'search the web' })).text), 'the scout')
})

it('passes {{ in configured text to the model as written', async t => {
  const hintText = 'Scout first, {{name}}, or {{ ask }}.'
  const host = await startHost({ patch: [{ id: 'fieldkit-scout', config: { hintText } }] })
  t.after(() => host.stop())
  assert.ok((await (await host.conversation()).say()).system.includes(hintText))
})
