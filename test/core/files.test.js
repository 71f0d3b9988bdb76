import assert from 'node:assert/strict'
import { symlinkSync } from 'node:fs'
import { join, win32 } from 'node:path'
import { it } from 'node:test'
import { ancestors, findProjectRoot, isInside, readText, readTextSync, relativePath, staysInside } from '../../src/core/files.ts'
import { makeFolder } from '../host/folders.js'

for (const reader of [readText, readTextSync]) {
  it(`${reader.name} reads strict UTF-8 up to the limit, and names the cause of every failure`, async () => {
    const root = makeFolder({ bom: '\uFEFF字', latin: Buffer.from([0xe9]), 'folder/a': '' })
    const read = async (name, options) => reader(join(root, name), { maxBytes: 6, label: name, ...options })
    assert.deepEqual([await read('bom'), await read('bom', { keepBom: true })], ['字', '\uFEFF字'])
    await assert.rejects(read('bom', { maxBytes: 5 }), { message: 'bom is 6 bytes, over the limit of 5.' })
    await assert.rejects(read('latin'), /latin is not UTF-8/)
    assert.equal(await read('latin', { lenient: true }), '\uFFFD')
    await assert.rejects(read('folder'), /folder is not a regular file/)
    await assert.rejects(read('absent'), /absent does not exist/)
  })

  it(`${reader.name} follows links only inside the project`, async () => {
    const outside = makeFolder({ secret: 'secret' })
    const inside = makeFolder({ own: 'own' })
    symlinkSync(join(inside, 'own'), join(inside, 'alias'))
    symlinkSync(join(outside, 'secret'), join(inside, 'file'))
    symlinkSync(outside, join(inside, 'folder'), 'junction')
    const read = async name => reader(name, { maxBytes: 10, inside })
    assert.equal(await read('alias'), 'own')
    for (const name of ['file', 'folder/secret', join(outside, 'secret')]) await assert.rejects(read(name), { reason: 'outside' })
    await assert.rejects(read('absent'), { reason: 'missing' })
  })
}

it('finds the project root at a .git folder or file', async () => {
  const root = makeFolder({ '.git/HEAD': '', 'a/b/c': '', 'worktree/.git': '', 'worktree/d/e': '' })
  assert.deepEqual(
    [await findProjectRoot(join(root, 'a/b')), await findProjectRoot(join(root, 'worktree/d'))],
    [root, join(root, 'worktree')],
  )
})

it('finds the root of a project without git at its nearest manifest', async () => {
  const root = makeFolder({ 'app/go.mod': '', 'app/a/b': '', 'loose/c': '' })
  assert.equal(await findProjectRoot(join(root, 'app/a')), join(root, 'app'))
  assert.equal(await findProjectRoot(join(root, 'loose')), join(root, 'loose'))
})

it('tells whether a path stays inside a folder once links are followed', async () => {
  const root = makeFolder({ 'real/a': '' })
  symlinkSync(join(root, 'real'), join(root, 'in'), 'junction')
  symlinkSync(makeFolder(), join(root, 'out'), 'junction')
  symlinkSync(join(root, 'absent'), join(root, 'dangling'))
  const expected = { 'in/a': true, 'new/deep': true, '..dots': true, 'out/new': false, dangling: false, '..': false }
  for (const [name, inside] of Object.entries(expected)) assert.equal(await staysInside(root, join(root, name)), inside, name)
})

it('handles Windows drives, case and separators', () => {
  assert.deepEqual([...ancestors('C:\\a\\b', win32)], ['C:\\a\\b', 'C:\\a', 'C:\\'])
  assert.deepEqual(
    ['c:/A/b', 'C:\\ab', 'D:\\a\\b'].map(file => isInside('C:\\a', file, win32)),
    [true, false, false],
  )
  assert.equal(relativePath('C:\\a', 'C:\\a\\b\\c.md', win32), 'b/c.md')
})
