import assert from 'node:assert/strict'
import { it } from 'node:test'
import { startHost } from '../host/index.js'
import { repository } from './project.js'

it('tells a person what was renamed, in which commit, and what is only a doubt', async t => {
  const store = 'export function openStore(path) {}\n'
  const { root, ids } = repository(
    { 'src/store.ts': store, 'go.mod': 'go 1.22\n' },
    { 'AGENTS.md': 'The todo store is in `src/store.ts`.\n\nIt needs Go 1.22.\n\nThere is no `src/config.ts`.\n' },
    { 'src/store.ts': null, 'src/db.ts': store, 'go.mod': 'go 1.24\n' },
  )
  const host = await startHost()
  t.after(() => host.stop())
  const { text } = await (await host.conversation({ cwd: root })).command('/agentinit --check')
  assert.match(text, new RegExp(`missing: src/store.ts \\(not found; renamed to src/db.ts in ${ids[2]}\\)`))
  assert.match(text, /missing: Go 1\.22 \(go\.mod has 1\.24/)
  assert.match(text, /warn: src\/config\.ts/)
})
