import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { mkdirSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, it } from 'node:test'
import { openProject } from '../../src/doccheck/index.ts'
import { makeFolder, writeFiles } from '../host/folders.js'
import { checkText, empty } from './project.js'

const FILES = {
  ...empty('a.ts 文档/说明.md debug.log keep.log out/a.js src/out/b.js src/cache/c.js src/deep/cache/d.js src/a.pyc docs/x/y/draft.md'),
  '.gitignore': '# comment\r\n*.log\r\n!keep.log\r\n/out\r\n*.py[cod]\r\ndocs/**/draft.md\r\n',
  'src/.gitignore': 'cache/\n',
}

function repository(files) {
  const root = makeFolder(files)
  const git = (...args) => execFileSync('git', args, { cwd: root })
  git('init', '-q')
  git('add', '.')
  return { root, git }
}

const statuses = async (root, text) => (await checkText(await openProject(root), text)).map(mention => mention.status)

describe("a project's listing", () => {
  it('is the same with and without a repository', async () => {
    const expected = new Set(['.gitignore', 'a.ts', 'keep.log', 'src/.gitignore', 'src/out/b.js', '文档/说明.md'])
    assert.deepEqual(new Set((await openProject(makeFolder(FILES))).files), expected)
    assert.deepEqual(new Set((await openProject(repository(FILES).root)).files), expected)
  })

  it('follows the working tree, not the index', async () => {
    const { root } = repository(empty('src/kept.ts src/deleted.ts'))
    rmSync(join(root, 'src/deleted.ts'))
    writeFiles(root, empty('src/added.ts'))
    assert.deepEqual(await statuses(root, '`src/deleted.ts` `added.ts`'), ['missing', 'ok'])
  })

  it('cannot see into a submodule that is not checked out', async () => {
    const { root, git } = repository(empty('libs/a.ts'))
    git('update-index', '--add', '--cacheinfo', `160000,${'1'.repeat(40)},libs/engine`)
    mkdirSync(join(root, 'libs/engine'))
    assert.deepEqual(await statuses(root, '`libs/engine/` `libs/engine/src/core.ts`'), ['ok', 'unverifiable'])
  })

  it('stops when it is cancelled', async () => {
    await assert.rejects(openProject(makeFolder(FILES), AbortSignal.abort()), { name: 'AbortError' })
  })
})

describe("a project's files are data", () => {
  const LATIN_1 = text => Buffer.from(`# caf\u00e9\n${text}`, 'latin1')

  it('a manifest that is not UTF-8 is still read', async () => {
    const root = makeFolder({
      'src/a.ts': '',
      Makefile: LATIN_1('build:\n'),
      justfile: LATIN_1('lint:\n'),
      '.gitignore': LATIN_1('*.db\n'),
    })
    assert.deepEqual(await statuses(root, '`make build` `just lint` `src/a.db` `make gone`'), ['ok', 'ok', 'unverifiable', 'missing'])
  })

  it('a manifest that is too large is not taken for an empty one', async () => {
    assert.deepEqual(await statuses(makeFolder({ Makefile: `build:\n${'#'.repeat(4_000_001)}` }), '`make build`'), ['unverifiable'])
  })

  it('a manifest that git ignores is the one that make would load', async () => {
    assert.deepEqual(await statuses(repository({ Makefile: 'build:\n', '.gitignore': 'Makefile\n' }).root, '`make build`'), ['ok'])
  })

  it("ranges and the repository's own excludes are honoured", async () => {
    const { root } = repository({ 'data/a.json': '', '.gitignore': 'data/shard-[1-8].json\n' })
    writeFiles(root, { '.git/info/exclude': 'data/mine.json\n' })
    assert.deepEqual(await statuses(root, '`data/shard-3.json` `data/mine.json` `data/shard-9.json`'), [
      'unverifiable',
      'unverifiable',
      'missing',
    ])
  })

  it('a dead path is found where only chosen files are not ignored', async () => {
    const root = makeFolder({ 'src/a.ts': '', '.gitignore': '*\n!*/\n!*.ts\n' })
    assert.deepEqual(await statuses(root, '`src/gone.ts` `src/notes.txt`'), ['missing', 'unverifiable'])
  })

  it('nothing outside is read, listed or searched through a link', async () => {
    const outside = makeFolder({ Makefile: 'secret-target:\n', 'code.ts': 'secretName', 'inner/secret.ts': '' })
    const root = makeFolder({ 'shared/guide.md': '' })
    for (const name of ['Makefile', 'code.ts', 'inner']) symlinkSync(join(outside, name), join(root, name))
    symlinkSync('shared', join(root, 'docs'))
    const text = '`make secret-target` `inner/secret.ts` `secretName` `docs/guide.md`'
    assert.deepEqual(await statuses(root, text), ['unverifiable', 'unverifiable', 'warn', 'ok'])
    assert.equal(await (await openProject(root)).read('Makefile'), '')
  })

  it('a .gitignore that is a pipe is passed over', async () => {
    const { root } = repository(empty('src/a.ts'))
    execFileSync('mkfifo', [join(root, 'src/.gitignore')])
    assert.deepEqual(await statuses(root, '`src/a.ts` `src/b.ts`'), ['ok', 'missing'])
  })

  it('a document with UTF-16 in it is refused', async () => {
    await assert.rejects(statuses(makeFolder(), `# Notes\n${Buffer.from('`src/a.ts`', 'utf16le').toString()}`), /Save it as UTF-8/)
  })

  it('a check stops when it is cancelled', async () => {
    const controller = new AbortController()
    const project = await openProject(makeFolder(FILES), controller.signal)
    const check = checkText(project, '`src/gone.ts` `goneName`')
    controller.abort()
    await assert.rejects(check, { name: 'AbortError' })
  })
})

it('checks a project when git is not installed', async t => {
  const root = makeFolder({ 'src/a.ts': 'openStore' })
  const { PATH } = process.env
  t.after(() => (process.env.PATH = PATH))
  process.env.PATH = ''
  assert.deepEqual(await statuses(root, '`src/a.ts` `openStore` `src/b.ts`'), ['ok', 'ok', 'missing'])
})
