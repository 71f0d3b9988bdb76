import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, it } from 'node:test'
import { runGit } from '../../src/core/git.ts'
import { parseMarkdown } from '../../src/core/markdown.ts'
import { checkMentions, openProject } from '../../src/doccheck/index.ts'
import { makeFolder, writeFiles } from '../host/folders.js'
import { empty } from './project.js'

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

const statuses = async (root, text) =>
  (await checkMentions(await openProject(root), parseMarkdown(text), { file: 'AGENTS.md' })).map(mention => mention.status)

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

describe('runGit', () => {
  it("starts no program that the repository's own config names", async () => {
    const { root, git } = repository(empty('a.ts'))
    git('config', 'core.fsmonitor', 'echo > ran #')
    assert.equal((await runGit(['status', '--short'], { cwd: root })).output, 'A  a.ts\n')
    assert.ok(!existsSync(join(root, 'ran')))
  })

  it('gives nothing without git, and a doubtful name then stays a warning', async t => {
    const root = makeFolder(empty('a.ts'))
    const { PATH } = process.env
    t.after(() => (process.env.PATH = PATH))
    process.env.PATH = ''
    assert.equal(await runGit(['status'], { cwd: root }), undefined)
    assert.deepEqual(await statuses(root, '`a.ts` and `state.json`'), ['ok', 'warn'])
  })
})
