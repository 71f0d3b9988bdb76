// The prompt section and the workspace, through a small row on the real host.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, before, it } from 'node:test'
import { insertRow, makeFolder, startHost } from '../host/index.js'

let host
before(async () => (host = await startHost({ patch: [insertRow('seams', join(import.meta.dirname, 'stand-ins/seams-row.ts'))] })))
after(() => host.stop())

it('keeps {{ in a prompt section as text, and hides a section from an agent without its tool', async () => {
  const { system } = await (await host.conversation()).say()
  assert.match(system, /Shown, with \{\{unknown\}\}\./)
  assert.doesNotMatch(system, /Hidden\./)
})

it('creates a file only if there is none, and replaces one only if it is as expected', async () => {
  const chat = await host.conversation({ cwd: makeFolder() })
  const path = join(chat.cwd, 'new/a.md')
  const write = async args => (await chat.execute('write_file', { path, ...args })).text
  assert.equal(await write({ content: '\uFEFFone\r\n' }), 'written')
  assert.equal(await write({ content: 'two' }), 'it already exists')
  for (const replaces of ['one\r\n', '\uFEFFtwo\r\n', ''])
    assert.equal(await write({ content: 'two', replaces }), 'it changed after it was read')
  assert.equal(await write({ content: 'two', replaces: '\uFEFFone\r\n' }), 'written')
  assert.equal(readFileSync(path, 'utf8'), 'two')
})

it('follows a conversation that moves, on a host that lets it', async () => {
  const chat = await host.conversation()
  const moved = makeFolder({ 'docs/features/README.md': '# Moved here' })
  assert.equal((await chat.execute('feature_map')).value.kind, 'absent')
  await host.evaluate(
    (ctx, { id, moved }) => void ctx.provide('workingDirectory', { get: session => (session.id === id ? moved : undefined) }),
    { id: chat.id, moved },
  )
  assert.match((await chat.execute('feature_map')).text, /# Moved here/)
})
