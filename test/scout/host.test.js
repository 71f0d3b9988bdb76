import assert from 'node:assert/strict'
import { after, it } from 'node:test'
import { startHost } from '../host/index.js'
import { CATALOG, indexFile, scoutConfig } from './fixtures.js'

const host = await startHost({ patch: [scoutConfig({ indexes: [indexFile(CATALOG)] })] })
after(() => host.stop())
const chat = await host.conversation()

it('ranks the rows of the profile and the entries of an index', async () => {
  const market = await chat.call('plugin_scout', { task: 'inspect Kubernetes pods' })
  assert.match(market.text, /^1\. dsh-helmsman \[available, score \d+\] — market `dsh-helmsman`$/m)
  const local = await chat.call('plugin_scout', { task: 'keep a todo list with todo_write' })
  assert.match(local.text, /^1\. .* \[active, score \d+\] — plugin `@deepseek-ai\/dsh-tool-todo`$/m)
})
