import assert from 'node:assert/strict'
import { after, it } from 'node:test'
import { startHost } from '../host/index.js'
import { listed, stepFor } from './fixtures.js'

const host = await startHost({ profile: 'web' })
after(() => host.stop())
const chat = await host.conversation()
const scout = async task => (await chat.call('plugin_scout', { task })).text

it('counts a row as active when the profile disables it but the preset mounts it', async () => {
  const text = await scout('keep a todo list')
  assert.deepEqual(listed(text), ['@deepseek-ai/dsh-tool-todo'])
  assert.equal(stepFor(text, '@deepseek-ai/dsh-tool-todo'), 'none; it is already active')
})

it('offers no patch for a row that a patch cannot switch on', async () => {
  assert.match(stepFor(await scout('delegate to a Codex subagent'), '@deepseek-ai/dsh-tool-subagent'), /^none; .* by an agent preset/)
  assert.match(stepFor(await scout('OpenTelemetry'), '@deepseek-ai/dsh-session-telemetry-otel'), /^none; .* by DSH_TELEMETRY_DISABLED/)
})

it('still boots with every row switched on that it offers a patch for', async t => {
  const bare = await startHost({ profile: 'web' })
  t.after(() => bare.stop())
  const names = await bare.evaluate(ctx => [...ctx.get('loader').entries()].filter(row => row.disabled).map(row => row.options.name))
  // With no agent, no preset has mounted any of them.
  const steps = new Map()
  for (const task of names) {
    const { value } = await bare.execute(undefined, 'plugin_scout', { task })
    steps.set(task, value.candidates.find(({ name }) => name === task)?.next)
  }
  assert.match(steps.get('@deepseek-ai/dsh-command-compact').text, /^none; first switch on what provides the service compaction;/)
  const patch = [...steps.values()].flatMap(step => step?.patch ?? [])
  assert.ok(patch.length > 10)
  await (await startHost({ profile: 'web', patch })).stop()
})
