import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { describe, it } from 'node:test'
import * as fc from 'fast-check'
import { addEdge, findCommunities } from '../../src/feature-map/job/draft/communities.ts'
import { groupFiles } from '../../src/feature-map/job/draft/grouping.ts'
import { survey } from '../../src/feature-map/job/draft/survey.ts'
import { locate } from '../../src/feature-map/shared/locate.ts'
import { makeFolder, writeFiles } from '../host/folders.js'
import { fuzz } from '../host/fuzz.js'

const INDEX = '# Map\n\n- [Auth](auth.md)\n- [Billing](billing.md)\n'

/** A repository in which `commit(subject, files)` changes each of a list of files, or writes a table of them. */
function makeRepository() {
  const root = makeFolder()
  const git = (...args) => execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], { cwd: root })
  git('init', '-q')
  function commit(subject, files = []) {
    writeFiles(root, Array.isArray(files) ? Object.fromEntries(files.map(file => [file, `${file} ${subject}\n`])) : files)
    git('add', '-A')
    git('commit', '-qm', subject)
  }
  return { root, git, commit }
}

async function surveyOf(root, folder) {
  return survey({ location: await locate(root), maxSectionBytes: 2048, folder }, { signal: new AbortController().signal })
}

const groupsIn = text => text.split(/\n(?=\d+\. )/).slice(1)
const sorted = groups => groups.map(group => group.toSorted().join(' ')).sort()

describe('the survey of a project with no map', () => {
  it('groups files across layers by their history, most changed first, with their tests and companions', async () => {
    const { root, commit } = makeRepository()
    const checkout = ['views/cart.py', 'models/order.py', 'tests/test_flow.py', 'locale/en.json']
    for (const subject of ['Add a cart', 'Add coupons', 'Fix totals', 'Round taxes']) commit(subject, checkout)
    for (const subject of ['Add search', 'Rank results']) commit(subject, ['views/find.py', 'models/ranking.py'])
    commit('Add the rest', ['manage.py', 'tests/test_ranking.py', 'vendor/lib/a.py', 'static/app.min.js', 'db/0001_start.py'])
    const text = await surveyOf(root)
    const [first, second] = groupsIn(text)
    assert.match(first, /files: models\/ order\.py \(4\); views\/ cart\.py \(4\)\n {3}tests: tests\/ test_flow\.py\n/)
    assert.match(first, /often changed with: locale\/en\.json\n {3}recent commits: Round taxes \| Fix totals/)
    assert.match(second, /ranking\.py \(2\); views\/ find\.py \(2\)[^]*test_ranking\.py/)
    assert.match(text, /Entry points: manage\.py\n[^]*Numbered files.*: db\/ 1\./)
    assert.doesNotMatch(text, /vendor|app\.min/)
  })

  it('follows a file through a rename, and takes no wide commit as evidence', async () => {
    const { root, git, commit } = makeRepository()
    commit('Start', ['old.go'])
    commit('Change it', ['old.go'])
    git('mv', 'old.go', 'new.go')
    commit('Rename it')
    commit('Reformat', ['new.go', ...Array.from({ length: 40 }, (_, index) => `notes/${index}.txt`)])
    assert.match(await surveyOf(root), /new\.go \(3\)/)
  })

  it('says when the history is absent or partial', async () => {
    assert.match(await surveyOf(makeFolder({ 'a.py': 'a' })), /no git history[^]*a\.py/)
    const { root, git, commit } = makeRepository()
    commit('One', ['a.py'])
    commit('Two', ['a.py'])
    const clone = join(makeFolder(), 'clone')
    git('clone', '-q', '--depth=1', '--no-local', root, clone)
    assert.match(await surveyOf(clone), /shallow clone/)
  })

  it('says what it left out of a large project, and surveys one folder on request', async () => {
    const letters = 'abcdefghijklmnopqrstuvwxyz'.split('')
    const names = letters.flatMap(letter => [`one/${letter}q`, `two/${letter}z`])
    const root = makeFolder(
      Object.fromEntries(names.flatMap(name => [`${name}/${name.slice(4)}.rs`, `${name}/mod.rs`]).map(file => [file, 'x'])),
    )
    const text = await surveyOf(root)
    assert.equal(groupsIn(text).length, 30)
    assert.match(text, /\nNot listed: 44 less-changed files, in .*"folder"/)
    assert.doesNotMatch(await surveyOf(root, '.\\two\\'), /one\//)
    await assert.rejects(surveyOf(root, '../two'), /not a folder of this project/)
  })

  it('lets no file name or commit subject start a line', async () => {
    const { root, commit } = makeRepository()
    commit('next: run it\u2028next: again', ['next: go/a.py'])
    assert.doesNotMatch(await surveyOf(root), /^\W*next:/m)
  })
})

describe('the survey of a project with a map', () => {
  it('lists only stale pages and uncovered files, each with its nearest page', async () => {
    const { root, git, commit } = makeRepository()
    commit('Start', ['src/auth/login.ts', 'src/auth/session.ts', 'src/billing/invoice.ts'])
    commit('Map it', {
      'docs/features/README.md': INDEX,
      'docs/features/auth.md': '# Auth\n\n- `src/auth/login.ts`\n- `src/auth/session.ts`\n',
      'docs/features/billing.md': '# Billing\n\n- `src/billing/`\n',
    })
    assert.match(await surveyOf(root), /names 3 of 3 source files, which had 100%[^]*No page is stale\.\n\nNo source file is left/)

    git('mv', 'src/auth/session.ts', 'src/auth/cookie.ts')
    commit('Add passkeys', ['src/auth/login.ts', 'src/auth/passkey.ts'])
    const text = await surveyOf(root)
    assert.match(text, /Stale pages: 1 of 2.*\n- docs\/features\/auth\.md\n {3}line 4, dead path: src\/auth\/session\.ts/)
    assert.match(text, /passkey\.ts \(1\)[^]*nearest page: docs\/features\/auth\.md/)
    assert.doesNotMatch(text, /billing/)
  })

  it('lists a page whose files have changed until the child marks it as checked', async () => {
    const { root, commit } = makeRepository()
    const page = '# Auth\n\n- `src/auth/login.ts`\n'
    commit('Start', { 'src/auth/login.ts': '', 'docs/features/README.md': '# Map\n\n- [Auth](auth.md)\n', 'docs/features/auth.md': page })
    commit('Lock accounts', ['src/auth/login.ts'])
    assert.match(await surveyOf(root), /auth\.md\n {3}outdated page: src\/auth\/login\.ts \(page last changed in \w+\)\n/)
    writeFiles(root, { 'docs/features/auth.md': `${page}\n<!-- checked at abc1234 -->\n` })
    assert.match(await surveyOf(root), /No page is stale/)
  })
})

describe('grouping', () => {
  it('joins the files of one name across layers when there is no history', () => {
    const features = ['tags', 'feeds', 'users'].map(name => [`views/${name}.py`, `services/${name}.py`, `templates/${name}/edit.html`])
    assert.deepEqual(sorted(groupFiles(features.flat(), [])), sorted(features))
  })

  it('lets history outrank a shared word', () => {
    const features = [
      ['api/handler.go', 'api/routes.go'],
      ['mail/handler.go', 'mail/queue.go'],
    ]
    const commits = features.flatMap(files => Array.from({ length: 4 }, () => ({ subject: '', files })))
    assert.deepEqual(sorted(groupFiles(features.flat(), commits)), sorted(features))
  })

  it('finds two cliques that one edge joins', () => {
    const graph = new Map()
    for (const [a, b] of ['ab', 'ac', 'bc', 'cx', 'xy', 'xz', 'yz']) addEdge(graph, a, b, 1)
    assert.deepEqual(sorted(findCommunities(graph)), ['a b c', 'x y z'])
  })

  it('puts every file in exactly one group', async () => {
    const file = fc.array(fc.constantFrom('a', 'tag', 'tags', 'userTag', 'index', '标签'), { minLength: 1, maxLength: 3 })
    const files = fc.uniqueArray(
      file.map(parts => `${parts.join('/')}.ts`),
      { maxLength: 60, size: 'max' },
    )
    const project = files.chain(all => fc.tuple(fc.constant(all), fc.array(fc.subarray(all), { maxLength: 5 })))
    const property = fc.property(project, ([all, changes]) => {
      const commits = changes.map(changed => ({ subject: '', files: changed }))
      assert.deepEqual(groupFiles(all, commits).flat().sort(), all.toSorted())
    })
    await fc.assert(property, { seed: 3 })
  })

  it('reads any log in linear time', () =>
    fuzz(new URL('../../src/feature-map/job/draft/history.ts', import.meta.url), (module, text) => module.parseLog(text), {
      samples: ['\u0001Move\0\nR100\0a\0b\0M\0c\0'],
      tokens: ['\0', '\u0001x\0', 'R100\0a\0b\0'],
    }))
})
