import assert from 'node:assert/strict'
import { it } from 'node:test'
import { findRefusal } from '../../src/agents-init/guard.ts'
import { makeFolder } from '../host/index.js'

const root = makeFolder({ 'AGENTS.md': '# Notes\n', 'src/main.js': '' })

function refusalOf(...lines) {
  const input = ['*** Begin Patch', ...lines, '*** End Patch'].join('\r\n')
  return findRefusal({ place: { root, cwd: root }, mayWriteNotes: false }, root, 'apply_patch', { input })
}

it('lets through a patch of instruction files, whatever its lines say', async () => {
  assert.equal(await refusalOf('*** Update File: AGENTS.md', '+*** Delete File: src/main.js', '*** Add File: agents-docs/a.md'), undefined)
})

for (const header of ['*** Add File: b.js', '*** Update File: src/main.js', '*** Delete File: src/main.js', '*** Move to: README.md']) {
  it(`refuses a patch that also has "${header}"`, async () => {
    assert.match(await refusalOf('*** Update File: AGENTS.md', header), /may write only/)
  })
}
