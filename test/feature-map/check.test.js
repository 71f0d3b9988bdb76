import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, it } from 'node:test'
import { ROOT } from '../host/dsh.js'
import { makeFolder, writeFiles } from '../host/folders.js'
import { AUTH, BILLING, check, commitAll, git, INDEX, project, read, repository } from './maps.js'

describe('check', () => {
  it('says in one line that a healthy map is clean', async () => {
    assert.equal((await check(repository().root)).text, 'The index is clean in docs/features/ (2 pages, 2 index rows).')
  })

  it('is not clean with no map', async () => {
    assert.equal((await check(makeFolder())).clean, false)
  })

  it('reports unlisted pages, broken rows, untitled pages and unreadable files, each once', async () => {
    const rows = '| Gone | [x](gone.md) | |\n| Case | [x](Auth.md) | |\n| Out | [x](../gone.md) | |\n'
    const report = await check(project({ 'README.md': INDEX + rows, 'new.md': 'No title.', 'bad.md': Buffer.from([0xff]) }))
    assert.deepEqual(
      report.brokenRows.map(row => row.target),
      ['gone.md', 'Auth.md', '../gone.md'],
    )
    assert.deepEqual([report.unlisted, report.untitled, report.deadPaths], [['docs/features/new.md'], ['docs/features/new.md'], []])
    assert.match(report.text, /^Drift: 6 problems[^]*bad\.md is not UTF-8[^]*next: feature_map_regen/)
  })

  it('blames an unreadable index, and not the pages', async () => {
    assert.match((await check(project({ 'README.md': Buffer.from([0xff]) }))).text, /^Drift: 1 problem [^]*README\.md is not UTF-8/)
  })

  it('notes long sections without calling them drift, and says which divide at ###', async () => {
    const long = 'word '.repeat(300)
    const auth = AUTH.replace('Five', long).replace('A refresh', long)
    const report = await check(project({ 'auth.md': auth, 'billing.md': BILLING.replace('Sends', long + long) }))
    assert.equal(report.clean, true)
    assert.deepEqual(
      report.oversized.map(({ heading, chunks, addressable }) => [heading, chunks, addressable]),
      [
        ['How & why', 3, true],
        ['What it does', 0, false],
      ],
    )
    assert.match(report.text, /billing\.md "What it does" \(3\.0 KB, not divided\)[^]*already divided.*auth\.md "How & why"/)
  })

  it('notes paths and page links that no longer exist, apart from drift', async () => {
    const root = project({ 'auth.md': AUTH.replace('session.ts', 'sesion.ts').replace('(billing.md)', '(payments.md)') })
    const report = await check(root)
    assert.equal(report.clean, true)
    assert.deepEqual(
      report.deadPaths.map(({ ref }) => ref),
      ['src/auth/sesion.ts', 'payments.md'],
    )
    assert.match(report.text, /auth\.md:11 src\/auth\/sesion\.ts \(not found; did you mean src\/auth\/session\.ts\?\)/)
  })
})

describe('check since a git ref', () => {
  const stale = async (root, since) =>
    (await check(root, { since })).stalePages.map(({ page, files }) => `${page.slice(14)}: ${files.join(', ')}`)

  it('lists a page whose files changed, committed or not, until the page changes too', async () => {
    const { root, first } = repository()
    assert.match((await check(root, { since: first })).text, /No page has fallen behind/)
    writeFiles(root, { 'src/auth/session.ts': 'changed', 'src/other.ts': 'changed' })
    commitAll(root)
    rmSync(join(root, 'src/billing/invoice.ts'))
    assert.deepEqual(await stale(root, first), ['auth.md: src/auth/session.ts', 'billing.md: src/billing/invoice.ts'])
    writeFiles(root, { 'docs/features/auth.md': `${AUTH}\nMore.` })
    assert.deepEqual(await stale(root, first), ['billing.md: src/billing/invoice.ts'])
  })

  it('counts a new file in a named folder, but not one under a top folder', async () => {
    const { root } = repository({ 'a.md': '# A\n\n`src/auth/`', 'b.md': '# B\n\n`src/`' })
    writeFiles(root, { 'src/auth/新.ts': '' })
    assert.deepEqual(await stale(root, 'HEAD'), ['a.md: src/auth/新.ts'])
  })

  it('leaves out what the other branch did after the fork', async () => {
    const { root, first } = repository()
    writeFiles(root, { 'src/auth/session.ts': 'changed' })
    const ahead = commitAll(root)
    git(root, 'checkout', '-q', first)
    assert.deepEqual(await stale(root, ahead), [])
  })

  it('works for a map below the top of the repository', async () => {
    const { root } = repository(
      {},
      { 'web/docs/features/README.md': '[A](a.md)', 'web/docs/features/a.md': '# A\n\n`lib/a.ts`', 'web/lib/a.ts': '' },
    )
    writeFiles(root, { 'web/lib/a.ts': 'changed' })
    assert.deepEqual(await stale(join(root, 'web'), 'HEAD'), ['a.md: lib/a.ts'])
  })

  it('names a ref that is none, or the lack of a repository', async () => {
    const { root } = repository()
    for (const since of ['nope', '--output=x']) await assert.rejects(check(root, { since }), /is not a commit, branch or tag/)
    await assert.rejects(check(project(), { since: 'HEAD' }), /needs a git repository/)
  })
})

describe('dsh-fieldkit map check', () => {
  const run = (cwd, ...args) => spawnSync(process.execPath, [join(ROOT, 'lib/cli.js'), 'map', ...args], { cwd, encoding: 'utf8' })

  it('exits 0 when clean and 1 on drift', () => {
    assert.equal(run(join(project(), 'src'), 'check', '--strict').status, 0)
    const { status, stdout } = run(ROOT, 'check', '--root', project({ 'new.md': '# New' }))
    assert.deepEqual([status, stdout.includes('docs/features/new.md')], [1, true])
  })

  it('fails on a dead path only with --strict, and prints JSON', () => {
    const { root } = repository()
    rmSync(join(root, 'src/auth/password.ts'))
    assert.equal(run(root, 'check').status, 0)
    const { status, stdout } = run(root, 'check', '--strict', '--json', '--since', 'HEAD')
    const { deadPaths, stalePages } = JSON.parse(stdout)
    assert.deepEqual([status, deadPaths[0].ref, stalePages[0].page], [1, 'src/auth/password.ts', 'docs/features/auth.md'])
  })

  it('exits 2, with the cause, when it cannot run', () => {
    const root = project()
    const failures = {
      'There is no docs/features/README.md': run(makeFolder(), 'check'),
      'is not a folder': run(root, 'check', '--root', 'nope'),
      Usage: run(root, 'chek'),
      '--strct': run(root, 'check', '--strct'),
      '--since': run(root, 'check', '--since', ''),
    }
    for (const [cause, { status, stderr }] of Object.entries(failures)) assert.deepEqual([status, stderr.includes(cause)], [2, true], cause)
  })
})

describe('a page that names too many paths to check', () => {
  const root = project({ 'auth.md': `# Auth\n\n${'- `session.ts`\n'.repeat(5001)}`, 'billing.md': '# Billing\n\n`src/billing/gone.ts`\n' })

  it('is named, and the other pages are still checked', async () => {
    const { text, deadPaths } = await check(root)
    assert.match(text, /were not checked:\n- docs\/features\/auth\.md has 5001 paths/)
    assert.deepEqual(
      deadPaths.map(({ ref }) => ref),
      ['src/billing/gone.ts'],
    )
  })

  it('is still found by file', async () => assert.equal((await read(root, { file: 'src/auth/session.ts' })).kind, 'file'))
})
