import assert from 'node:assert/strict'
import { symlinkSync } from 'node:fs'
import { join, win32 } from 'node:path'
import { describe, it } from 'node:test'
import { loadMap } from '../../src/feature-map/job/map/load.ts'
import { spelling } from '../../src/feature-map/job/read/file.ts'
import { makeFolder } from '../host/folders.js'
import { check, INDEX, only, project, read } from './maps.js'

describe('paths on Windows and macOS', () => {
  it("takes a file in the disk's own case, but keeps the name of a link", () => {
    const spell = (given, onDisk) => spelling({ root: 'c:\\app', file: given }, { root: 'C:\\App', file: onDisk }, win32)
    assert.equal(spell('c:\\app\\SRC\\a.TS', 'C:\\App\\src\\A.ts'), 'src/A.ts')
    assert.equal(spell('c:\\app\\link.ts', 'C:\\App\\src\\a.ts'), 'link.ts')
    assert.equal(spell('S:\\src\\a.ts', 'C:\\App\\src\\a.ts'), 'src/a.ts')
    assert.equal(spell('D:\\app\\a.ts', 'D:\\app\\a.ts'), undefined)
  })

  it('finds a file whether it or the project is named through a link', async () => {
    const [root, alias] = [project(), join(makeFolder(), 'alias')]
    symlinkSync(root, alias, 'junction')
    assert.equal((await read(alias, { file: join(root, 'src/auth/session.ts') })).kind, 'file')
    assert.equal((await read(root, { file: join(alias, 'src/auth/session.ts#L3-L9') })).kind, 'file')
  })

  it('links a page whose accent the disk stores apart from its letter', async () => {
    assert.ok((await check(only({ 'README.md': '# Features\n\n- [Café](caf\u00e9.md)\n', 'cafe\u0301.md': '# Café\n' }))).clean)
  })

  it('knows the index in any case', async () => {
    const root = project({ 'README.md': null, 'ReadMe.MD': INDEX })
    assert.equal((await loadMap({ root, boundary: root, hasMap: true })).index.path, 'ReadMe.MD')
  })
})
