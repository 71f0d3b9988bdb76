import assert from 'node:assert/strict'
import { win32 } from 'node:path'
import { describe, it } from 'node:test'
import { isSource, readsMap, targetOf } from '../../src/feature-map/shared/lookup.ts'

describe('a lookup on Windows', () => {
  const root = 'C:\\Work\\App'

  it('starts at the working directory and goes down to the fixed part of a glob', () => {
    assert.equal(targetOf('read', { file_path: '..\\lib/a.ts' }, `${root}\\src`, win32).path, `${root}\\lib\\a.ts`)
    assert.equal(targetOf('glob', { pattern: 'src/auth/**/*.ts' }, root, win32).path, `${root}\\src\\auth`)
    assert.equal(targetOf('grep', { pattern: 'docs/features', include: '*.ts' }, root, win32).path, root)
    for (const args of [null, 'text', { file_path: 7 }]) assert.equal(targetOf('read', args, root, win32), undefined)
  })

  it('is exempt by whole names, in any case, and never on another drive', () => {
    const expected = {
      'c:\\work\\app\\src\\a.ts': true,
      'C:\\Work\\App': true,
      'C:\\Work\\App\\docs-site\\a.ts': true,
      'C:\\Work\\App\\README.md.bak': true,
      'C:\\Work\\App\\Docs\\guide.md': false,
      'C:\\Work\\App\\src\\readme.md': false,
      'D:\\Work\\App\\src\\a.ts': false,
    }
    for (const [file, source] of Object.entries(expected)) assert.equal(isSource(file, root, ['docs/', 'README.md'], win32), source, file)
  })

  it('reads the map through a file tool or a shell, but not by writing its name in a file', () => {
    assert.ok(readsMap('read', { file_path: 'auth.md' }, `${root}\\docs\\features`, win32))
    assert.ok(readsMap('pwsh', { command: 'Get-Content .\\docs\\features\\auth.md' }, root, win32))
    assert.ok(!readsMap('write', { file_path: 'a.ts', content: 'see docs/features/' }, root, win32))
    assert.ok(!readsMap('read', { file_path: 'docs/features-old/a.md' }, root, win32))
  })
})
