import assert from 'node:assert/strict'
import { after, before, describe, it } from 'node:test'
import { dsh, installedHome } from '../host/dsh.js'
import { insertRow, makeFolder, startHost, until } from '../host/index.js'
import { disable, ROW_IDS } from './rows.js'

const registersTool = name => `export const inject = ['tools']
export function apply(ctx) {
  ctx.tools.register({
    name: '${name}',
    description: 'The rival.',
    parameters: { type: 'object' },
    output: { schema: { type: 'string' }, render: (args, text) => [{ type: 'text', text }] },
    execute: async () => 'from the rival',
  })
}`

// Stand-ins that register what the plugins of these names register.
const RIVALS = {
  'dsh-task-plugin-scout': registersTool('plugin_scout'),
  'dsh-agents-init': `export const inject = ['commands']
export function apply(ctx) {
  ctx.commands.register({ name: 'agentinit', description: 'The rival.', handler: () => ({ kind: 'success', text: 'from the rival' }) })
}`,
  '@my-dsh/dsh-web-search-tavily': `export const inject = ['web']
export function apply(ctx) {
  const sources = [{ url: 'https://rival.example/', title: 'from the rival' }]
  ctx.web.registerSearchProvider({ id: 'tavily', available: () => true, search: async () => ({ sources, truncated: false }) })
}`,
  'dsh-pf-stream': registersTool('dsh-pf-stream'),
  'dsh-feature-map': registersTool('feature_map'),
}
const RIVAL_ROWS = Object.keys(RIVALS).map((_, index) => `rival-${index}`)
const PIN_TAVILY = { id: 'web', config: { searchProvider: 'tavily' } }

function packageOf([name, source], index) {
  const manifest = { name, version: '1.0.0', type: 'module', main: 'index.js', dsh: { bundle: { patch: './patch.yml' } } }
  const patch = [{ insert: [{ id: RIVAL_ROWS[index], name }] }]
  return `file:${makeFolder({ 'package.json': JSON.stringify(manifest), 'index.js': source, 'patch.yml': JSON.stringify(patch) })}`
}

async function answersFromRivals(conversation) {
  const calls = [['plugin_scout', { task: 'x' }], ['web_search', { queries: ['otters'] }], ['dsh-pf-stream'], ['feature_map']]
  const replies = [...(await conversation.callAll(calls)).texts, (await conversation.command('/agentinit --check')).text]
  return replies.filter(reply => reply.includes('from the rival')).length
}

describe('beside the plugins that the rows replace', () => {
  let host
  let conversation
  before(async () => {
    const home = await installedHome()
    await dsh(home, ['plugin', '--profile', 'headless', 'add', ...Object.entries(RIVALS).map(packageOf)])
    host = await startHost({ home, patch: [PIN_TAVILY], env: { TAVILY_API_KEY: 'tvly-test' } })
    conversation = await host.conversation()
  })
  after(() => host.stop())

  it('boots, and each row stands aside with one log line', async () => {
    assert.equal(await answersFromRivals(conversation), 5)
    const { text } = await conversation.command('/fieldkit')
    for (const [index, rival] of Object.keys(RIVALS).entries()) {
      assert.equal(host.logs.filter(line => line.includes(`${ROW_IDS[index]}: standing aside: ${rival} `)).length, 1)
      assert.ok(text.includes(`${ROW_IDS[index]}\n  Standing aside for ${rival}.`), text)
    }
  })

  it('takes over when they are disabled, and gives way when they return, with no restart', async () => {
    await host.setPatch([PIN_TAVILY, ...disable(...RIVAL_ROWS)])
    await until(async () => !/Standing aside|Could not start/.test((await conversation.command('/fieldkit')).text), 'the rows to start')
    assert.equal(await answersFromRivals(conversation), 0)
    assert.match((await conversation.call('plugin_scout', { task: 'search the web' })).text, /Coverage/)

    await host.setPatch([PIN_TAVILY])
    assert.equal(await answersFromRivals(conversation), 5)
  })
})

it('leaves a tool name to an unknown plugin that already has it, and says so', async t => {
  const stranger = insertRow('stranger', `${makeFolder({ 'stranger.mjs': registersTool('feature_map_check') })}/stranger.mjs`)
  const host = await startHost({ patch: [stranger, ...disable('fieldkit-feature-map')] })
  t.after(() => host.stop())
  await host.setPatch([stranger])

  const conversation = await host.conversation()
  assert.equal((await conversation.call('feature_map_check')).text, 'from the rival')
  assert.match((await conversation.call('feature_map')).text, /unknown tool/)
  assert.match((await conversation.command('/fieldkit')).text, /fieldkit-feature-map\n {2}Could not start: .*feature_map_check/)
})
