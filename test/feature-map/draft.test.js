import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { after, before, describe, it } from 'node:test'
import { today } from '../../src/core/child/backup.ts'
import { holdChild, REPORT, runChild, textOf } from '../agents-init/child.js'
import { makeFolder, startHost } from '../host/index.js'

const METHOD = readFileSync(new URL('../../references/feature-map/method.md', import.meta.url), 'utf8').trim()
const SOURCES = { '.git/keep': '', 'src/auth/login.ts': 'login', 'src/auth/logout.ts': 'logout', 'src/billing/invoice.ts': 'invoice' }
const INDEX = '# Map\n\n| Feature | Doc | Read when |\n| --- | --- | --- |\n| Auth | [auth.md](auth.md) | signing in |\n'
const AUTH = '# Auth\n\n## Map\n\n- `src/auth/login.ts`: signs in.\n- `src/auth/logout.ts`: signs out.\n\nAsk Security first.\n'
const MAPPED = { ...SOURCES, 'docs/features/README.md': INDEX, 'docs/features/auth.md': AUTH }
const SURVEY = ['feature_map_survey', {}]
const READ_AUTH = ['read', { file_path: 'docs/features/auth.md' }]
const write = (file_path, content = '# Page\n') => ['write', { file_path, content }]
const edit = (file_path, old_string, new_string) => ['edit', { file_path, old_string, new_string }]

let host
before(async () => (host = await startHost()))
after(() => host.stop())

const open = (files, options) => host.conversation({ cwd: makeFolder(files), ...options })
const draft = (parent, steps, request = '') => runChild(host, parent, steps, `/featuremap ${request}`)
const mapFiles = parent => readdirSync(join(parent.cwd, 'docs/features')).sort()

function commitAll(cwd) {
  const git = (...args) => execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], { cwd })
  git('init', '-q')
  git('add', '-A')
  git('commit', '-qm', 'Start')
}

describe('/featuremap', () => {
  it('drafts a map in a child, and the parent pays only for the report', async () => {
    const parent = await open(SOURCES)
    const steps = [
      SURVEY,
      ['feature_map_init', { write: true, only: ['feature-map'] }],
      write('docs/features/auth.md', AUTH),
      ['feature_map_regen', { apply: true }],
      SURVEY,
    ]
    const { receipt, requests, results, woken } = await draft(parent, steps, 'start with auth')
    assert.match(receipt.text, /^Started a feature map subagent \(feature-map-\w+\)\.[^\n]+$/)
    assert.ok(textOf(requests[0]).includes(METHOD))
    assert.match(textOf(requests[0]), /open with "Report on the feature map of [^]*verbatim:\n\nstart with auth/)
    assert.match(results[0], /has no pages yet\. Found 3 source files[^]*files: src\/auth\/ login\.ts, logout\.ts/)
    assert.match(results[4], /names 2 of 3 source files[^]*No page is stale[^]*files: src\/billing\/ invoice\.ts$/)
    assert.equal(requests.length, steps.length + 1)
    assert.deepEqual(mapFiles(parent), ['README.md', 'auth.md'])
    assert.ok(textOf(woken).includes(REPORT))
    assert.doesNotMatch(JSON.stringify(woken.body), /feature_map_survey|Choose the features/)
  })

  it('answers --check and --help with no model, in a read-only conversation too', async () => {
    const calls = host.model.requests.length
    const parent = await open({ ...MAPPED, 'docs/features/auth.md': `${AUTH}- \`src/auth/token.ts\`\n` }, { sandbox: 'read-only' })
    assert.match((await parent.command('/featuremap --check')).text, /auth\.md:9 src\/auth\/token\.ts/)
    assert.match((await parent.command('/featuremap help')).text, /\/featuremap --check +list what is stale/)
    assert.match((await parent.command('/featuremap')).text, /read-only.*--check/)
    assert.match((await (await open(SOURCES)).command('/featuremap check')).text, /has no feature map.*Run \/featuremap/)
    assert.equal(host.model.requests.length, calls)
  })

  it('refuses at once where the sandbox would not let the child reach the map', async () => {
    const parent = await host.conversation({ cwd: join(makeFolder(SOURCES), 'src') })
    assert.match((await parent.command('/featuremap')).text, /writes in .*features, but .* Open a conversation at the project's root/)
  })

  it('refuses a map that is a link out of the project', async () => {
    const parent = await open(SOURCES)
    symlinkSync(makeFolder(), join(parent.cwd, 'docs'), 'junction')
    assert.match((await parent.command('/featuremap')).text, /leaves the project/)
  })

  it('runs beside /agentinit, but not beside itself', async () => {
    const parent = await open(SOURCES)
    const { release, finished } = await holdChild(host, parent, '/featuremap')
    assert.match((await parent.command('/featuremap')).text, /feature map subagent .* is already working/)
    await runChild(host, await host.conversation({ cwd: parent.cwd }))
    release()
    await finished
  })

  it('works with the other row off, and the reverse', async t => {
    t.after(() => host.setPatch([]))
    await host.setPatch([{ id: 'fieldkit-agents-init', disabled: true }])
    assert.match((await draft(await open(SOURCES), [SURVEY])).results[0], /no pages yet/)
    await host.setPatch([{ id: 'fieldkit-feature-map', disabled: true }])
    const parent = await open(SOURCES)
    assert.equal((await parent.command('/featuremap')).kind, undefined)
    assert.match((await runChild(host, parent, [['agents_md', { action: 'facts' }]])).results[0], /^Instruction files/)
  })
})

describe('the drafting child', () => {
  it('may write only Markdown in the map, with any tool', async () => {
    const parent = await open(MAPPED)
    mkdirSync(join(parent.cwd, 'docs/features/deep'))
    symlinkSync(join(parent.cwd, 'src'), join(parent.cwd, 'docs/features/deep/link'), 'junction')
    const refused = ['AGENTS.md', 'docs/other.md', 'docs/features/run.sh', 'docs/features/../x.md', 'docs/features/deep/link/a.md']
    const { results } = await draft(parent, [...refused.map(file => write(file)), ['feature_map_init', { write: true }]])
    for (const result of results) assert.match(result, /may write only Markdown files in docs\/features\//)
    for (const file of [...refused, 'HANDOFF.md', 'docs/SPEC.md']) assert.ok(!existsSync(join(parent.cwd, file)), file)
  })

  it('is shown what a person wrote and it removed, which is backed up unless git has it', async () => {
    const steps = [READ_AUTH, edit('docs/features/auth.md', 'Ask Security first.', ''), SURVEY]
    const uncommitted = await open(MAPPED)
    assert.match((await draft(uncommitted, steps)).results[2], /^Gone or changed in docs\/features\/auth\.md[^]*was line 8: Ask Security/)
    assert.equal(readFileSync(join(uncommitted.cwd, `docs/features/auth.md.bak-${today()}`), 'utf8'), AUTH)

    const committed = await open(MAPPED)
    commitAll(committed.cwd)
    assert.match((await draft(committed, steps)).results[2], /was line 8: Ask Security/)
    assert.deepEqual(mapFiles(committed), ['README.md', 'auth.md'])
  })

  it('is sent back while its own pages fail the check, but not for the faults of others', async () => {
    const parent = await open({ ...MAPPED, 'docs/features/auth.md': `${AUTH}- \`src/auth/token.ts\`\n` })
    const steps = [write('docs/features/billing.md', '# Billing\n\n- `src/billing/refund.ts`\n'), () => ({ text: 'Too early.' })]
    const { requests, woken } = await draft(parent, steps)
    const review = requests[2].messages.at(-1).content
    assert.match(review, /billing\.md: unlisted page: has no row\n.*billing\.md: line 3, dead path: src\/billing\/refund\.ts/)
    assert.doesNotMatch(review, /auth\.md/)
    assert.ok(!textOf(woken).includes('Too early.'))
  })

  it('is sent back if it leaves the map without an index', async () => {
    const { requests } = await draft(await open(SOURCES), [write('docs/features/auth.md', AUTH)])
    assert.match(requests[2].messages.at(-1).content, /has no index/)
  })
})
