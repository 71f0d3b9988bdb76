import assert from 'node:assert/strict'
import { appendFileSync, renameSync, rmSync, statSync, symlinkSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { describe, it } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { makeFolder, writeFiles } from '../host/folders.js'
import { seededRandom } from '../host/random.js'
import { AUTH, BILLING, check, commitAll, git, only, project, read, repository } from './maps.js'

const MAP = { page: 'auth', section: 'map' }
const behind = async (root, args) => (await check(root, args)).behind.map(({ page, files }) => `${page.slice(14)}: ${files.join(', ')}`)

/** Moves a file's time, as if it had been saved that many seconds from now. */
function savedIn(root, name, seconds) {
  const time = Date.now() / 1000 + seconds
  utimesSync(join(root, name), time, time)
}

describe('a read of a page whose code has moved', () => {
  const { root } = repository()
  git(root, 'mv', 'src/auth/session.ts', 'src/auth/sessions.ts')
  commitAll(root)

  for (const args of [MAP, { topic: 'auth' }, { file: 'src/auth/password.ts' }, { page: 'auth', full: true }]) {
    it(`marks the dead path on its own line, with its successor, for ${JSON.stringify(args)}`, async () => {
      const { text, card } = await read(root, args)
      assert.match(text, /^- `src\/auth\/session\.ts`.* \[STALE src\/auth\/session\.ts: .*src\/auth\/sessions\.ts.*\]$/m)
      assert.match(text, /^- `src\/auth\/password\.ts`: hashing$/m)
      assert.match(text, /^May be stale: src\/auth\/session\.ts changed after this page last did\.$/m)
      const section = card.sections.find(({ markdown }) => markdown.includes('session.ts'))
      assert.deepEqual([section.stale.length, section.markdown.includes('STALE')], [2, false])
    })
  }

  it('finds the file by its new name', async () => {
    assert.match((await read(root, { file: 'src/auth/sessions.ts' })).text, /^The map knows .* only by its old name[^]*createSession/)
  })

  it('marks a symbol that was renamed, as check reports it', async () => {
    const { root: other } = repository({}, { 'src/auth/session.ts': 'export function createSession(user) {}\nrefreshToken()\n' })
    writeFiles(other, { 'src/auth/session.ts': 'export function openSession(user) {}\nrefreshToken()\n' })
    commitAll(other)
    assert.match((await read(other, MAP)).text, /`refreshToken` \[STALE createSession: [^\]]*openSession[^,]*\]$/m)
    assert.deepEqual(
      (await check(other)).deadSymbols.map(({ ref, line }) => [ref, line]),
      [['createSession', 11]],
    )
  })

  it('finds a file by its new name after its folder was renamed', async () => {
    const { root: other } = repository({ 'billing.md': '# Billing\n\n## Map\n\n- `src/billing/`: all of it\n' })
    git(other, 'mv', 'src/billing', 'src/payments')
    commitAll(other)
    assert.match((await read(other, { file: 'src/payments/invoice.ts' })).text, /only by its old name[^]*all of it/)
  })

  for (const isCommitted of [true, false]) {
    it(`marks a symbol that left the file on its line, ${isCommitted ? 'committed' : 'not committed'}`, async () => {
      const { root: other } = repository({}, { 'dist/all.js': 'createSession refreshToken', 'src/caller.ts': 'refreshToken()' })
      writeFiles(other, { 'src/auth/session.ts': 'openSession', 'src/auth/token.ts': 'function refreshToken() {}' })
      if (isCommitted) commitAll(other)
      const [line] = (await read(other, MAP)).text.match(/\[STALE.*/)
      assert.match(
        line,
        /STALE createSession: [^\]]*\] \[STALE refreshToken: not in src\/auth\/session\.ts; moved to src\/auth\/token\.ts\]$/,
      )
      assert.equal((await check(other)).deadSymbols.length, 2)
    })
  }

  it('keeps the mark on a moved symbol when another line of the page is edited', async () => {
    const { root: other } = repository()
    writeFiles(other, { 'src/auth/session.ts': 'createSession', 'src/token.ts': 'refreshToken', 'docs/features/auth.md': `${AUTH}\nMore.` })
    commitAll(other)
    assert.match((await read(other, MAP)).text, /\[STALE refreshToken: .*moved to src\/token\.ts\]/)
  })

  it('doubts a moved symbol on a page that was never committed', async () => {
    const { root: other } = repository({ 'auth.md': null })
    writeFiles(other, { 'docs/features/auth.md': AUTH, 'src/auth/session.ts': 'createSession', 'src/token.ts': 'refreshToken' })
    savedIn(other, 'src/auth/session.ts', 10)
    assert.match((await read(other, MAP)).text, /\[DOUBTFUL refreshToken: not in src\/auth\/session\.ts, which changed after this page\]/)
  })

  it('does not mark a symbol that the file on its line never held', async () => {
    const { root: other } = repository({ 'auth.md': '# Auth\n\n## Map\n\n- `src/auth/password.ts`: called by `createSession`\n' })
    writeFiles(other, { 'src/auth/password.ts': 'changed' })
    assert.doesNotMatch((await read(other, MAP)).text, /STALE/)
  })

  it('marks nothing on another page', async () => {
    assert.doesNotMatch((await read(root, { page: 'billing', full: true })).text, /stale/i)
  })

  it('marks the right line of a page with CRLF and front matter, and of a passage', async () => {
    const filler = 'Nothing to see here.\n\n'.repeat(200)
    const page = `\uFEFF---\nid: 1\n---\n# A\n\n## Long\n\n${filler}A zebra lives in \`src/auth/gone.ts\`.\nIt is striped.\n\n${filler}`
    const { text } = await read(only({ 'a.md': page.replaceAll('\n', '\r\n') }), { topic: 'zebra' })
    assert.match(text, /^A zebra lives in .* \[(?:STALE|DOUBTFUL) src\/auth\/gone\.ts: .*\]\nIt is striped\.$/m)
  })

  it('marks a dead link of the index', async () => {
    assert.match((await read(project({ 'billing.md': null }))).text, /dunning emails \| \[\w+ billing\.md: /)
  })
})

describe('a warm read', () => {
  it('shows an edit, a deletion and a commit of the code at once', async () => {
    const { root } = repository()
    const warmText = async () => {
      // Long enough for the project's state to be trusted and kept.
      await sleep(120)
      return (await read(root, MAP)).text
    }
    assert.doesNotMatch(await warmText(), /stale/i)
    writeFiles(root, { 'src/auth/password.ts': 'changed' })
    assert.match(await warmText(), /May be stale: src\/auth\/password\.ts changed/)
    appendFileSync(join(root, 'docs/features/auth.md'), '\nReviewed.\n')
    commitAll(root)
    assert.doesNotMatch(await warmText(), /stale/i)
    rmSync(join(root, 'src/auth/session.ts'))
    assert.match((await read(root, MAP)).text, /\[STALE src\/auth\/session\.ts/)
  })

  it('follows a symbol through edits of files that the page does not name', async () => {
    const { root } = repository({ 'auth.md': `${AUTH}\nUses \`hashSecret\`.\n` }, { 'src/other.ts': 'hashSecret ttlMinutes currency' })
    const isMarked = async () => {
      await sleep(120)
      return /STALE hashSecret/.test((await read(root, { page: 'auth', full: true })).text)
    }
    assert.equal(await isMarked(), false)
    writeFiles(root, { 'src/other.ts': 'ttlMinutes currency' })
    assert.equal(await isMarked(), true)
    writeFiles(root, { 'src/billing/invoice.ts': 'buildInvoice hashSecret' })
    assert.equal(await isMarked(), false)
  })

  it('says what a cold read says, whatever was edited in between', async () => {
    const symbols = ['createSession', 'refreshToken', 'buildInvoice', 'ttlMinutes', 'Ledger']
    const files = ['src/auth/session.ts', 'src/auth/password.ts', 'src/billing/invoice.ts', 'src/other.ts']
    const { root } = repository({ 'billing.md': `${BILLING}\nIt fills the \`Ledger\`.\n` }, { 'src/other.ts': 'ttlMinutes Ledger' })
    const random = seededRandom(3)
    const pick = list => list[Math.floor(random() * list.length)]
    for (let step = 0; step < 12; step++) {
      const [file, held] = [pick(files), symbols.filter(() => random() < 0.3)]
      writeFiles(root, { [file]: held.join(' ') })
      await sleep(60)
      // The caches go by the root's path, so a link to it is read cold.
      const link = join(makeFolder(), 'link')
      symlinkSync(root, link, 'junction')
      const args = { page: pick(['auth', 'billing']), full: true }
      assert.equal((await read(root, args)).text, (await read(link, args)).text, `step ${step}`)
      await read(root, args)
    }
  })

  it('shows an edit below a folder that a page names, made before that page was first read', async () => {
    const { root } = repository({ 'billing.md': `${BILLING}\nSee \`src/mail/\`.\n` }, { 'src/mail/deep/send.ts': '' })
    await sleep(120)
    await read(root, MAP)
    writeFiles(root, { 'src/mail/deep/send.ts': 'changed' })
    assert.match((await read(root, { page: 'billing' })).text, /May be stale: src\/mail\/deep\/send\.ts/)
  })
})

describe('pages behind their files', () => {
  it('are found with no ref, until the page changes too or the change is reverted', async () => {
    const { root, first } = repository()
    writeFiles(root, { 'src/auth/session.ts': 'changed', 'src/billing/invoice.ts': 'changed', 'src/other.ts': 'changed' })
    commitAll(root)
    assert.deepEqual(await behind(root), ['auth.md: src/auth/session.ts', 'billing.md: src/billing/invoice.ts'])
    assert.match((await check(root)).text, new RegExp(`^Found .*2 outdated pages[^]*page last changed in ${first.slice(0, 8)}`))
    git(root, 'checkout', first, '--', 'src/billing/invoice.ts')
    writeFiles(root, { 'docs/features/auth.md': `${AUTH}\nMore.` })
    commitAll(root)
    assert.deepEqual(await behind(root), [])
  })

  it('include a page that is not committed yet, if a file changed after it was saved', async () => {
    const { root } = repository({ 'auth.md': null })
    writeFiles(root, { 'src/auth/password.ts': 'changed before', 'docs/features/auth.md': AUTH })
    savedIn(root, 'docs/features/auth.md', 5)
    savedIn(root, 'test/auth.test.ts', 10)
    assert.deepEqual(await behind(root), [])
    writeFiles(root, { 'src/auth/session.ts': 'changed after' })
    savedIn(root, 'src/auth/session.ts', 10)
    assert.deepEqual(await behind(root), ['auth.md: src/auth/session.ts'])
  })

  it('are judged by file times without git, beyond the spread of a copy', async () => {
    const root = project()
    savedIn(root, 'src/auth/password.ts', 5)
    savedIn(root, 'src/billing/invoice.ts', 600)
    assert.deepEqual(await behind(root), ['billing.md: src/billing/invoice.ts'])
  })

  it('are not every page that names the folder with most of the source', async () => {
    const sources = Object.fromEntries(Array.from({ length: 40 }, (_, number) => [`shop/part${number}.py`, '']))
    const { root } = repository({ 'billing.md': `${BILLING}\nAll is in \`shop/\`.` }, sources)
    writeFiles(root, { 'shop/part1.py': 'changed' })
    assert.deepEqual(await behind(root), [])
  })

  it('are not those that only link a document that changed', async () => {
    const page = `${BILLING}\n[Guide](../guide.md), [rates](../../src/other.ts) and \`prompts/mail.md\`.`
    const { root } = repository({ 'billing.md': page }, { 'docs/guide.md': '', 'prompts/mail.md': '' })
    writeFiles(root, { 'docs/guide.md': 'changed', 'prompts/mail.md': 'changed', 'src/other.ts': 'changed' })
    assert.deepEqual(await behind(root), ['billing.md: src/other.ts, prompts/mail.md'])
  })

  it('are found for a map below the top of the repository', async () => {
    const files = { 'web/docs/features/README.md': '[A](a.md)', 'web/docs/features/a.md': '# A\n\n`lib/a.ts`', 'web/lib/a.ts': '' }
    const { root } = repository({}, files)
    writeFiles(root, { 'web/lib/a.ts': 'changed' })
    commitAll(root)
    assert.deepEqual(await behind(join(root, 'web')), ['a.md: lib/a.ts'])
  })

  it('are what since gives for the branch that is checked out', async () => {
    const { root } = repository()
    writeFiles(root, { 'src/auth/session.ts': 'changed' })
    commitAll(root)
    const { text, stalePages } = await check(root, { since: git(root, 'branch', '--show-current').trim() })
    assert.deepEqual(stalePages[0].files, ['src/auth/session.ts'])
    assert.match(text, /is the current branch/)
    assert.doesNotMatch(text, /No page has fallen behind/)
  })
})

describe('git', () => {
  it('gives no all-clear in a shallow clone that lacks the fork', async () => {
    const { root } = repository()
    git(root, 'branch', 'work')
    git(root, 'branch', '-m', 'base')
    writeFiles(root, { 'docs/features/auth.md': `${AUTH}\nMore.` })
    commitAll(root)
    git(root, 'checkout', '-q', 'work')
    writeFiles(root, { 'src/auth/session.ts': 'changed' })
    commitAll(root)
    const clone = makeFolder()
    git(clone, 'clone', '-q', '--depth=1', '--no-single-branch', pathToFileURL(root).href, '.')
    await assert.rejects(check(clone, { since: 'origin/base' }), /cannot find where this branch left.*git fetch --unshallow/)
    assert.match((await check(clone)).text, /shallow clone/)
  })

  it('runs no filter and leaves the index as it is', async () => {
    const { root, first } = repository({}, { '.gitattributes': '*.ts filter=probe\n' })
    git(root, 'config', 'filter.probe.clean', 'touch ran; cat')
    writeFiles(root, { 'src/auth/session.ts': 'export const marker = 2\n' })
    savedIn(root, 'src/other.ts', 5)
    const indexTime = () => statSync(join(root, '.git/index')).mtimeMs
    const before = indexTime()
    assert.deepEqual(await behind(root, { since: first }), ['auth.md: src/auth/session.ts'])
    assert.deepEqual([indexTime(), statSync(join(root, 'ran'), { throwIfNoEntry: false })], [before, undefined])
  })
})

describe('check', () => {
  it('names the topmost source folders that no page names, largest first', async () => {
    const files = ['src/mail/a.ts', 'src/jobs/deep/a.py', 'src/jobs/b.py', 'src/auth/new.ts', 'assets/a.png', 'vendor/x/a.go', 'e2e/a.ts']
    const { uncovered, text } = await check(project({}, Object.fromEntries(files.map(name => [name, '']))))
    assert.deepEqual(uncovered, [
      { folder: 'src/jobs', files: 2 },
      { folder: 'src/mail', files: 1 },
    ])
    assert.match(text, /^Found 2 unmapped folders/)
  })

  it('takes neither a committed build nor declared generated code for source', async () => {
    const built = ['lib/other.js', 'lib/auth/session.js', 'lib/auth/session.d.ts', 'lib/chunk.js', 'api/client.go', 'ext/zlib.c']
    const written = ['tools/lib/release.js', 'tools/src/main.js', 'sdk/main.go']
    const attributes = 'api/** linguist-generated\next/** linguist-vendored=true\nsdk/** linguist-generated=false\n'
    const { root } = repository({}, { ...Object.fromEntries([...built, ...written].map(name => [name, ''])), '.gitattributes': attributes })
    assert.deepEqual((await check(root)).uncovered, [
      { folder: 'tools', files: 2 },
      { folder: 'sdk', files: 1 },
    ])
  })

  it('says how to get an index for pages that have none, which reads still serve', async () => {
    const root = project({ 'README.md': null })
    assert.match((await check(root)).text, /has 2 pages but no index.*\nnext: feature_map_adopt \{"apply":true\}/)
    assert.match((await read(root, { topic: 'lockout' })).text, /Five wrong guesses/)
    assert.match((await read(root)).text, /no index[^]*^- billing\.md: Billing/m)
  })

  it('gives each finding by file and line, and does not open with "clean" above them', async () => {
    const { root } = repository()
    renameSync(join(root, 'src/auth/password.ts'), join(root, 'src/auth/hash.ts'))
    commitAll(root)
    const { text, card, clean } = await check(root)
    assert.match(text, /^Found 1 dead path, 1 outdated page in /)
    assert.deepEqual(
      card.findings.map(({ file, line, rule }) => [file, line, rule]),
      [
        ['docs/features/auth.md', 12, 'dead-path'],
        ['docs/features/auth.md', undefined, 'behind'],
      ],
    )
    assert.equal(clean, true)
  })

  const fences = async body =>
    (await check(only({ 'a.md': `# A\n\n${body}` }))).unclosedFences.map(({ line, swallows }) => [line, ...swallows])

  it('names a fence that swallows sections, wherever it comes to an end', async () => {
    for (const rest of ['', '\n```js\ny\n```\n', '\n```\ny\n```\n'])
      assert.deepEqual(await fences(`\`\`\`sh\nx\n\n## Lost\n${rest}`), [[3, '## Lost']])
  })

  it('names no fence that is closed, or that hides no section', async () => {
    for (const body of ['```md\n## Example\n```', '````\n```sh\n## Example\n```\n````\n', '## Last\n\n```sh\nx'])
      assert.deepEqual(await fences(body), [])
  })
})
