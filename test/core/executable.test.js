import assert from 'node:assert/strict'
import { chmodSync } from 'node:fs'
import path, { join } from 'node:path'
import { it } from 'node:test'
import { executableName, findExecutable, pathFolders } from '../../src/core/executable.ts'
import { makeFolder } from '../host/folders.js'

it('leaves relative folders out of PATH, on either kind of system', () => {
  assert.deepEqual(pathFolders({ PATH: '/bin::.:tools:/usr/bin' }, path.posix), ['/bin', '/usr/bin'])
  assert.deepEqual(pathFolders({ Path: 'C:\\Tools;;.;"D:\\My Tools"' }, path.win32), ['C:\\Tools', 'D:\\My Tools'])
  assert.deepEqual([executableName('git', 'win32'), executableName('git', 'darwin')], ['git.exe', 'git'])
})

it('passes over folders and plain files, and finds a program that appears later', async () => {
  const root = makeFolder({ 'a/tool/inside': '', 'b/tool': '', 'c/tool': '' })
  const folders = ['missing', 'a', 'b', 'c'].map(name => join(root, name))
  assert.equal(await findExecutable('tool', folders), undefined)
  chmodSync(join(root, 'c/tool'), 0o755)
  assert.equal(await findExecutable('tool', folders), join(root, 'c/tool'))
})
