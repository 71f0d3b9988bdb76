import assert from 'node:assert/strict'
import { chmodSync } from 'node:fs'
import path, { join } from 'node:path'
import { it } from 'node:test'
import { executableName, isExecutable, pathFolders } from '../../src/core/executable.ts'
import { makeFolder } from '../host/folders.js'

it('leaves relative folders out of PATH, on either kind of system', () => {
  assert.deepEqual(pathFolders({ PATH: '/bin::.:tools:/usr/bin' }, path.posix), ['/bin', '/usr/bin'])
  assert.deepEqual(pathFolders({ Path: 'C:\\Tools;;.;"D:\\My Tools"' }, path.win32), ['C:\\Tools', 'D:\\My Tools'])
  assert.deepEqual([executableName('git', 'win32'), executableName('git', 'darwin')], ['git.exe', 'git'])
})

it('takes no folder, plain file or missing file for a program', async () => {
  const root = makeFolder({ 'folder/inside': '', plain: '', program: '' })
  chmodSync(join(root, 'program'), 0o755)
  const verdicts = await Promise.all(['missing', 'folder', 'plain', 'program'].map(name => isExecutable(join(root, name))))
  assert.deepEqual(verdicts, [false, false, false, true])
})
