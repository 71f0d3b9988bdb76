import assert from 'node:assert/strict'
import { join } from 'node:path'
import { after, before, describe, it } from 'node:test'
import { REPORT, runChild, textOf } from '../agents-init/child.js'
import { insertRow, startHost, until } from '../host/index.js'

let host
before(async () => (host = await startHost()))
after(() => host.stop())

async function conversationOn(shape, config = {}) {
  await host.setPatch([
    insertRow('activation', join(import.meta.dirname, 'stand-ins/activation-host.ts'), { shape }),
    { id: 'fieldkit-agents-init', config },
  ])
  host.logs.length = 0
  return host.conversation()
}

const logged = text => until(() => host.logs.some(line => line.includes(text)), text)

describe('on a host with startActivation', () => {
  it('starts an equipped child through the nested form, and outlives a result that rejects', async () => {
    const { woken, results } = await runChild(host, await conversationOn('nested'), [['agents_md', { action: 'facts' }]])
    await logged('activated with preset undefined')
    assert.match(results[0], /^Instruction files/)
    assert.ok(textOf(woken).includes(REPORT))
  })

  it("starts one through the flat form, with the preset, and shows the host's name for it", async () => {
    const { receipt, woken } = await runChild(host, await conversationOn('flat', { agentPreset: 'minimal' }))
    await logged('activated with preset minimal')
    assert.match(receipt.text, /subagent \(agents-md\)/)
    assert.ok(textOf(woken).includes(REPORT))
  })

  it('refuses a preset that the provider cannot set', async () => {
    const parent = await conversationOn('nested', { provider: 'fork', agentPreset: 'minimal' })
    assert.match((await parent.command('/agentinit')).text, /"fork" on this host would ignore agentPreset/)
  })

  it('names the usual provider where the host cannot list them', async () => {
    const parent = await conversationOn('flat', { provider: 'nope' })
    assert.match((await parent.command('/agentinit')).text, /no subagent provider "nope"\. The usual one is "spawn"/)
  })

  it('ends a child that runs outside the host, and is free to try again', async () => {
    const parent = await conversationOn('nested', { provider: 'external' })
    for (let attempt = 0; attempt < 2; attempt++) assert.match((await parent.command('/agentinit')).text, /outside this host/)
    await logged('disposed a child')
  })
})
