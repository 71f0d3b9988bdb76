import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { after, before, it } from 'node:test'
import { startHost, until } from '../host/index.js'
import { runChild } from './child.js'

let host
before(async () => (host = await startHost({ profile: 'web' })))
after(() => host.stop())

it("equips and guards the child in the web profile, where the file tools belong to the parent's preset", async () => {
  const parent = await host.conversation({ preset: 'standard' })
  const { results } = await runChild(host, parent, [
    ['write', { file_path: 'AGENTS.md', content: 'Run `make test`.\n' }],
    ['write', { file_path: 'Makefile', content: 'test:\n' }],
    ['agents_md', { action: 'check' }],
  ])
  assert.match(results[1], /may write only/)
  assert.match(results[2], /1 missing/)
})

it('gives a Code Mode child the findings as a value, and guards its nested calls', async () => {
  const parent = await host.conversation({ preset: 'code' })
  const code = `
    await tools.write({ file_path: 'AGENTS.md', content: 'Run \`make test\`.' })
    const refusal = await tools.write({ file_path: 'Makefile', content: '' }).catch(error => error.message)
    return [refusal, (await tools.agents_md({ action: 'check' })).checked[0].status]`
  const steps = [{ calls: [['run_code', { code, description: 'Write and check' }]] }]
  host.model.script = () => steps.shift()
  await parent.command('/agentinit')
  await until(() => parent.requests().length > 0)
  const result = host.model.requests.at(-2).messages.findLast(message => message.role === 'tool').content
  assert.match(result, /may write only[^]*missing/)
  assert.ok(!existsSync(join(parent.cwd, 'Makefile')))
  assert.doesNotMatch(JSON.stringify(parent.requests()[0].body), /agents_md/)
})
