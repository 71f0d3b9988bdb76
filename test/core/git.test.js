import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import {
  chownSync,
  existsSync,
  globSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, it } from 'node:test'
import { listChangedFiles, runGit, runGitBytes } from '../../src/core/git.ts'
import { makeFolder, writeFiles } from '../host/folders.js'

const IDENTITY = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', '-c', 'protocol.file.allow=always']
const posixOnly = { skip: process.platform === 'win32' }

function repository(files) {
  const root = makeFolder(files)
  const git = (...args) => execFileSync('git', [...IDENTITY, ...args], { cwd: root, encoding: 'utf8', stdio: 'pipe' })
  const commit = message => [git('add', '-A'), git('commit', '-qm', message)]
  git('init', '-qb', 'main')
  commit('First')
  return { root, git, commit }
}

/** A program that leaves a mark when it is run. */
function tripwire() {
  const folder = makeFolder()
  const program = join(folder, 'program')
  writeFileSync(program, `#!/bin/sh\ntouch '${folder}/ran'\n`, { mode: 0o755 })
  return { folder, program, ran: () => existsSync(join(folder, 'ran')) }
}

function link(file, target) {
  rmSync(file, { recursive: true, force: true })
  symlinkSync(target, file)
}

function snapshot(folder) {
  const files = globSync('**', { cwd: folder }).filter(name => statSync(join(folder, name)).isFile())
  return Object.fromEntries(files.map(name => [name, readFileSync(join(folder, name), 'hex')]))
}

async function readEverything(cwd) {
  const commands = [
    ['status', '--porcelain'],
    ['diff', 'HEAD'],
    ['diff-index', '-p', 'HEAD'],
    ['log', '-p'],
    ['show'],
    ['blame', '--porcelain', '--', 'a.ts'],
    ['grep', '-e', 'one', 'HEAD'],
    ['grep', '--no-index', '-e', 'one'],
    ['ls-files', '--modified', '--others'],
  ]
  const results = []
  for (const args of commands) results.push(await runGit(args, { cwd }))
  return results
}

describe("a repository's own config", posixOnly, () => {
  const settings = [
    'filter.x.clean',
    'filter.x.process',
    'core.fsmonitor',
    'core.pager',
    'diff.external',
    'diff.x.command',
    'diff.x.textconv',
  ]

  for (const included of [false, true]) {
    it(`runs no program and changes nothing in .git, ${included ? 'through an include' : 'directly'}`, async () => {
      const { root, git } = repository({ 'a.ts': 'one\n', 'b.ts': 'b\n', '.gitattributes': '*.ts filter=x diff=x\n' })
      const { folder, program, ran } = tripwire()
      const file = included ? join(folder, 'config') : join(root, '.git/config')
      for (const key of settings) git('config', '--file', file, key, program)
      git('config', '--file', file, 'filter.x.required', 'true')
      if (included) git('config', 'include.path', file)
      symlinkSync(program, join(root, '.git/hooks/post-index-change'))
      writeFiles(root, { 'a.ts': 'two\n' })
      utimesSync(join(root, 'b.ts'), 1, 1)
      const before = snapshot(join(root, '.git'))

      for (const { exitCode, problem } of await readEverything(root)) assert.ok(exitCode <= 1, problem)
      assert.deepEqual(await listChangedFiles('main', { cwd: root }), ['a.ts'])
      assert.equal(ran(), false)
      assert.deepEqual(snapshot(join(root, '.git')), before)
    })
  }

  it("runs no filter of a submodule's", async () => {
    const inner = repository({ 'a.ts': 'one\n', '.gitattributes': '*.ts filter=y\n' })
    const { root, git, commit } = repository({ 'a.ts': 'one\n' })
    const { program, ran } = tripwire()
    git('submodule', 'add', inner.root, 'inner')
    commit('Add a submodule')
    git('-C', 'inner', 'config', 'filter.y.clean', program)
    git('config', 'submodule.inner.ignore', 'none')
    writeFiles(root, { 'inner/a.ts': 'two\n' })
    await readEverything(root)
    assert.equal(ran(), false)
    assert.deepEqual(await listChangedFiles('HEAD', { cwd: join(root, 'inner') }), ['a.ts'])
    assert.equal(ran(), false)
  })

  it('stands down before a filter whose name cannot be overridden', async () => {
    const { root, git } = repository({ 'a.ts': 'one\n', '.gitattributes': '*.ts filter=a=b\n' })
    const { program, ran } = tripwire()
    git('config', 'filter.a=b.clean', program)
    writeFiles(root, { 'a.ts': 'two\n' })
    await assert.rejects(listChangedFiles('HEAD', { cwd: root }), /"filter.a=b.clean" cannot be switched off/)
    assert.equal(ran(), false)
  })

  it('fetches nothing that a partial clone lacks', async () => {
    const origin = repository({ 'a.ts': 'one\n' })
    origin.git('config', 'uploadpack.allowFilter', 'true')
    const clone = makeFolder()
    const { program, ran } = tripwire()
    origin.git('clone', '--no-checkout', '--filter=blob:none', pathToFileURL(origin.root).href, clone)
    origin.git('-C', clone, 'config', 'remote.origin.uploadpack', program)
    origin.git('-C', clone, 'config', 'protocol.file.allow', 'always')
    assert.equal((await runGit(['show', 'HEAD:a.ts'], { cwd: clone })).exitCode, 128)
    assert.equal(ran(), false)
  })

  it('shows nothing from outside the project', async () => {
    const outside = makeFolder({ 'SECRET.txt': 'one SECRET\n', mailmap: 'SECRET <test@example.invalid>\n' })
    const { root, git } = repository({ 'a.ts': 'one\n' })
    git('config', 'blame.ignoreRevsFile', join(outside, 'SECRET.txt'))
    git('config', 'mailmap.file', join(outside, 'mailmap'))
    git('config', 'core.worktree', outside)
    const results = await readEverything(root)
    assert.doesNotMatch(JSON.stringify(results), /SECRET/)
    for (const { exitCode, problem } of results) assert.equal(exitCode, 0, problem)
  })
})

describe("another project's repository", posixOnly, () => {
  const other = repository({ 'SECRET.txt': 'one SECRET\n' })
  const theirs = join(other.root, '.git')
  const head = other.git('rev-parse', 'HEAD')
  const spare = makeFolder()
  other.git('worktree', 'add', '--detach', join(spare, 'worktree'))
  other.git('clone', '--bare', other.root, join(spare, 'bare.git'))
  other.git('submodule', 'add', other.root, 'inner')
  const share = ours => writeFiles(ours, { 'objects/info/alternates': `${theirs}/objects\n` })
  const point = (ours, text) => [rmSync(ours, { recursive: true }), writeFileSync(ours, `gitdir: ${text}\n`)]

  /** Each rearranges a project's own `.git` so that plain git shows the other's files. */
  const routes = {
    'a linked index': ours => link(join(ours, 'index'), join(theirs, 'index')),
    'linked objects': ours => [link(join(ours, 'objects'), join(theirs, 'objects')), writeFiles(ours, { HEAD: head })],
    'alternates and linked refs': ours => [share(ours), link(join(ours, 'refs'), join(theirs, 'refs'))],
    'alternates and a ref that leads through linked hooks': ours => {
      share(ours)
      link(join(ours, 'hooks'), theirs)
      writeFiles(ours, { 'refs/heads/main': 'ref: hooks/refs/heads/main\n' })
    },
    "a pointer to its worktree's folder": ours => point(ours, join(theirs, 'worktrees/worktree')),
    "a pointer to its submodule's folder": ours => point(ours, join(theirs, 'modules/inner')),
    'a pointer to a bare repository': ours => point(ours, join(spare, 'bare.git')),
    'a pointer that passes through a link and back': ours => [link(join(ours, '../l'), join(theirs, 'refs')), point(ours, 'l/..')],
    'a pointer of two lines': ours => [link(join(ours, '../a.ts\nb'), theirs), point(ours, 'a.ts\nb')],
  }

  for (const [route, arrange] of Object.entries(routes)) {
    it(`is not read through ${route}`, async () => {
      const { root, git } = repository({ 'a.ts': 'one\n' })
      arrange(join(root, '.git'))
      const list = route === 'a linked index' ? ['ls-files'] : ['ls-tree', 'HEAD']
      assert.match(git(...list), /SECRET/)
      const { output, problem } = await runGit(list, { cwd: root })
      assert.equal(output.includes('SECRET'), false)
      assert.match(problem, /repository/)
    })
  }

  it('is not found above a .git that is no repository', async () => {
    const { root } = repository({ 'sub/a.ts': '' })
    writeFiles(root, { 'sub/.git/HEAD': '' })
    assert.equal((await runGit(['log'], { cwd: join(root, 'sub') })).exitCode, 128)
  })

  it('has no line of a linked file quoted in an error', async () => {
    const { root } = repository({ 'a.ts': '' })
    link(join(root, '.git/packed-refs'), join(other.root, 'SECRET.txt'))
    await assert.rejects(listChangedFiles('main', { cwd: root }), ({ message }) => !message.includes('SECRET'))
  })
})

describe('runGit', () => {
  it("reads a worktree, but not another project's repository through a pointer", async () => {
    const { root, git } = repository({ 'a.ts': '' })
    const worktree = makeFolder()
    git('worktree', 'add', '--detach', worktree)
    assert.equal((await runGit(['log', '--format=%s'], { cwd: worktree })).output, 'First\n')
    for (const files of [
      { '.git': `gitdir: ${root}/.git\n` },
      { '.git/HEAD': 'ref: refs/heads/main\n', '.git/commondir': `${root}/.git\n` },
    ]) {
      const { output, problem } = await runGit(['log'], { cwd: makeFolder(files) })
      assert.equal(output, '')
      assert.match(problem, /another project's repository/)
    }
  })

  it('reads a shared clone, a moved worktree, a separate git folder and a repository with linked hooks', posixOnly, async () => {
    const { root, git } = repository({ 'a.ts': '', 'hook.sh': '' })
    const [shared, separate, parent] = [makeFolder(), makeFolder(), makeFolder()]
    git('clone', '--shared', root, shared)
    symlinkSync('../../hook.sh', join(shared, '.git/hooks/pre-commit'))
    git('clone', `--separate-git-dir=${join(parent, 'store')}`, root, separate)
    git('worktree', 'add', '--detach', join(parent, 'before'))
    renameSync(join(parent, 'before'), join(parent, 'after'))
    link(join(root, '.git/hooks'), makeFolder())
    for (const cwd of [root, shared, separate, join(parent, 'after')]) {
      const { output, problem } = await runGit(['log', '--format=%s'], { cwd })
      assert.equal(output, 'First\n', problem)
    }
  })

  it("honours the user's own ignore file", async () => {
    const { root, git } = repository({ 'a.ts': '' })
    git('config', 'core.excludesFile', join(makeFolder({ ignore: '*.swp\n' }), 'ignore'))
    writeFiles(root, { 'a.swp': '', 'b.ts': '' })
    assert.deepEqual(await listChangedFiles('HEAD', { cwd: root }), ['b.ts'])
  })

  it('takes input, and gives bytes', async () => {
    const { root } = repository({ 'a.bin': Buffer.from([0xff, 0]), '.gitignore': 'out/\n' })
    const { output } = await runGitBytes(['cat-file', '--batch'], { cwd: root, input: 'HEAD:a.bin\n' })
    assert.deepEqual([...output.subarray(-3)], [0xff, 0, 10])
    assert.equal((await runGit(['check-ignore', '--stdin', '-z'], { cwd: root, input: 'a.bin\0out/字\0' })).output, 'out/字\0')
  })

  it('refuses a command that could write', async () => {
    await assert.rejects(runGit(['fetch'], { cwd: makeFolder() }), /not one of the read-only commands/)
  })

  it('names a pipe that git would wait on', posixOnly, async () => {
    const { root } = repository({ 'src/a.ts': '' })
    execFileSync('mkfifo', [join(root, 'src/.gitignore')])
    const { problem } = await runGit(['ls-files', '--others', '--exclude-standard'], { cwd: root })
    assert.match(problem, /^"src\/.gitignore" is a named pipe/)
  })

  for (const key of ['core.excludesFile', 'core.attributesFile', 'include.path']) {
    it(`names a pipe that ${key} leads to`, posixOnly, async () => {
      const { root, git } = repository({ 'a.ts': '' })
      const pipe = join(makeFolder(), 'pipe')
      git('config', key, pipe)
      execFileSync('mkfifo', [pipe])
      utimesSync(join(root, 'a.ts'), 1, 1)
      await assert.rejects(listChangedFiles('HEAD', { cwd: root }), /pipe" is a named pipe/)
    })
  }

  it('names a pipe among the objects', posixOnly, async () => {
    const { root } = repository({ 'a.ts': '' })
    execFileSync('mkfifo', [join(root, '.git/objects/info/alternates')])
    assert.match((await runGit(['log'], { cwd: root })).problem, /^".git\/objects\/info\/alternates" is a named pipe/)
  })

  it("says what to do about another user's repository", { skip: process.getuid?.() !== 0 }, async () => {
    const { root } = repository({ 'a.ts': '' })
    chownSync(root, 4242, 4242)
    assert.match((await runGit(['log'], { cwd: root })).problem, /belongs to another user.*safe\.directory/)
  })
})

it('lists the files that changed since a commit, from a subfolder too', async () => {
  const names = ['committed', 'staged', 'edited', 'deleted', 'moved', 'touched']
  const { root, git, commit } = repository({ ...Object.fromEntries(names.map(name => [`包/${name}`, name])), '.gitignore': 'ignored\n' })
  git('tag', 'base')
  writeFiles(root, { '包/committed': 'new', top: 'new' })
  commit('Second')
  writeFiles(root, { '包/staged': 'new' })
  git('add', '.')
  git('mv', '包/moved', '包/renamed')
  writeFiles(root, { '包/edited': 'new', '包/new/a b': '', '包/ignored': '' })
  rmSync(join(root, '包/deleted'))
  utimesSync(join(root, '包/touched'), 1, 1)
  const changed = await listChangedFiles('base', { cwd: join(root, '包') })
  assert.deepEqual(changed.toSorted(), ['committed', 'deleted', 'edited', 'moved', 'new/a b', 'renamed', 'staged'])
})
