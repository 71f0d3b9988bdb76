import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, win32 } from 'node:path'
import { after, before, describe, it } from 'node:test'
import { foldersAffected } from '../../src/agents-init/host/writable.ts'
import { today } from '../../src/core/child/backup.ts'
import { makeFolder, startHost, until } from '../host/index.js'
import { holdChild, REPORT, runChild, textOf } from './child.js'

const PACKAGE = { '.git/keep': '', 'package.json': '{"scripts":{"test":"node --test"}}', 'src/app.ts': '' }
const NOTES = '.dsh/agentinit-notes.md'
const RULES = '\uFEFF# Rules\r\n\r\nAsk before deploying.\r\nNever touch billing.\r\n'
const BACKUP = `AGENTS.md.bak-${today()}`
const READ = ['read', { file_path: 'AGENTS.md' }]
const LIST = ['bash', { command: 'ls', description: 'List' }]
const write = (file_path, content = 'text\n') => ['write', { file_path, content }]
const edit = (old_string, new_string) => ['edit', { file_path: 'AGENTS.md', old_string, new_string }]

let host
before(async () => (host = await startHost()))
after(() => host.stop())

const open = (files = PACKAGE, options) => host.conversation({ cwd: makeFolder(files), ...options })
const read = (parent, file) => readFileSync(join(parent.cwd, file), 'utf8')
const backupsOf = parent => readdirSync(parent.cwd).filter(name => name.includes('.bak'))

describe("the child's guard", () => {
  it('lets it write instruction files, agents-docs and the notes, and nothing else', async () => {
    const parent = await open()
    const allowed = ['AGENTS.md', 'src/AGENTS.md', 'agents-docs/release.md', NOTES]
    const refused = [
      'README.md',
      'agents-docs/../src/new.ts',
      'agents-docs/run.sh',
      '.dsh/other.md',
      BACKUP,
      join(makeFolder(), 'AGENTS.md'),
    ]
    const { results } = await runChild(host, parent, [
      ...[...allowed, ...refused].map(file => write(file)),
      ['edit', { file_path: 'package.json', old_string: 'node', new_string: 'x' }],
      ['str_replace_editor', { command: 'create', path: join(parent.cwd, 'other.txt'), file_text: 'x' }],
    ])
    for (const file of allowed) assert.equal(read(parent, file), 'text\n')
    for (const result of results.slice(allowed.length)) assert.match(result, /^Error: This run may write only/)
    for (const file of ['README.md', 'src/new.ts', 'other.txt']) assert.ok(!existsSync(join(parent.cwd, file)))
    assert.equal(read(parent, 'package.json'), PACKAGE['package.json'])
  })

  it("keeps it out of other people's folders: dependencies, nested repositories and what git ignores", async () => {
    const parent = await open({ '.gitignore': '/.venv\nout/\n.cursor/\n*.local.md\n', '.venv/lib/a.py': '', 'engine/.git': 'gitdir: x' })
    execFileSync('git', ['init', '-q'], { cwd: parent.cwd })
    const allowed = ['AGENTS.local.md', '.cursor/rules/a.mdc', 'web/AGENTS.md']
    const folders = ['node_modules/p', 'vendor', '.git', '.venv/lib', 'out', 'engine']
    const refused = folders.flatMap(folder => [`${folder}/AGENTS.md`, `${folder}/agents-docs/a.md`, `${folder}/${NOTES}`])
    await runChild(
      host,
      parent,
      [...allowed, ...refused].map(file => write(file)),
    )
    assert.deepEqual(
      [...allowed, ...refused].filter(file => existsSync(join(parent.cwd, file))),
      allowed,
    )
  })

  it("covers the child's own subagents, and backs up what they replace", async () => {
    const parent = await open({ ...PACKAGE, 'AGENTS.md': RULES })
    const delegated = [write('src/new.ts'), READ, write('AGENTS.md')]
    const steps = [['subagent', { description: 'Helper', prompt: 'DELEGATED' }]]
    const results = []
    host.model.script = request => {
      const isDelegate = request.messages.some(({ role, content }) => role === 'user' && String(content).startsWith('DELEGATED'))
      if (isDelegate) results.push(request.messages.at(-1).content)
      const call = (isDelegate ? delegated : steps).shift()
      return call && { calls: [call] }
    }
    await parent.command('/agentinit')
    await until(() => results.length > 3 && parent.requests().length > 0)
    assert.match(results[1], /may write only/)
    assert.ok(!existsSync(join(parent.cwd, 'src/new.ts')))
    assert.equal(read(parent, BACKUP), RULES)
  })

  it("covers the bundle's own writing tools", async () => {
    const files = { 'HANDOFF.md': 'Mine.\n', 'docs/features/README.md': '# Map\n', 'docs/features/auth.md': 'No title.\n' }
    const parent = await open({ ...PACKAGE, ...files })
    const { results } = await runChild(host, parent, [
      ['feature_map_init', { write: true, force: true, only: ['handoff', 'spec'] }],
      ['feature_map_regen', { apply: true }],
    ])
    for (const result of results) assert.match(result, /may write only/)
    for (const [file, text] of Object.entries(files)) assert.equal(read(parent, file), text)
    assert.deepEqual([...backupsOf(parent), ...readdirSync(join(parent.cwd, 'docs'))], ['features'])
  })

  it("leaves the parent's own writes alone while the child works", async () => {
    const parent = await open()
    const { release, finished } = await holdChild(host, parent)
    assert.equal((await parent.execute(...write('src/new.ts'))).isError, false)
    release()
    await finished
  })

  it('neither reads nor writes notes that are a link out of the project', async () => {
    const elsewhere = makeFolder({ 'agentinit-notes.md': 'Text from elsewhere.' })
    const parent = await open(PACKAGE, { sandbox: 'danger-full-access' })
    symlinkSync(elsewhere, join(parent.cwd, '.dsh'), 'junction')
    const { requests, results } = await runChild(host, parent, [write(NOTES)])
    assert.doesNotMatch(textOf(requests[0]), /Text from elsewhere/)
    assert.match(results[0], /may write only/)
  })

  it('spares the parent a second copy of the report', async () => {
    const { results, woken } = await runChild(host, await open(), [['report', { output: REPORT }]])
    assert.match(results[0], /final message/)
    assert.equal(textOf(woken).split(REPORT).length, 2)
  })
})

describe('a backup', () => {
  it('holds the exact text, is made once in a run, and never replaces an earlier one', async () => {
    const parent = await open({ ...PACKAGE, 'AGENTS.md': RULES, [BACKUP]: 'Earlier.\n' })
    await runChild(host, parent, [READ, edit('deploying', 'shipping'), write('AGENTS.md', 'One.\n'), write('AGENTS.md', 'Two.\n')])
    assert.equal(read(parent, 'AGENTS.md'), 'Two.\n')
    assert.deepEqual(
      backupsOf(parent).map(name => [name, read(parent, name)]),
      [
        [BACKUP, 'Earlier.\n'],
        [`${BACKUP}-2`, RULES],
      ],
    )
  })

  it('is not made for added lines, or for text that the child wrote itself', async () => {
    const parent = await open({ ...PACKAGE, 'AGENTS.md': RULES })
    const steps = [READ, edit('billing.', 'billing.\nA draft.'), edit('A draft.', 'Final.'), write('CLAUDE.md'), write('CLAUDE.md', 'b')]
    await runChild(host, parent, steps)
    assert.match(read(parent, 'AGENTS.md'), /billing\.\r?\nFinal\./)
    assert.deepEqual(backupsOf(parent), [])
  })

  it('saves what a person adds while the child works', async () => {
    const parent = await open({ ...PACKAGE, 'AGENTS.md': RULES })
    const personEdits = () => (writeFileSync(join(parent.cwd, 'AGENTS.md'), 'One.\nAdded meanwhile.\n'), { calls: [READ] })
    await runChild(host, parent, [READ, write('AGENTS.md', 'One.\n'), personEdits, LIST, write('AGENTS.md', 'Two.\n')])
    assert.equal(read(parent, `${BACKUP}-2`), 'One.\nAdded meanwhile.\n')
  })

  it('saves what a shell command replaced', async () => {
    const parent = await open({ ...PACKAGE, 'AGENTS.md': RULES }, { sandbox: 'danger-full-access' })
    await runChild(host, parent, [['bash', { command: 'echo New > AGENTS.md', description: 'Rewrite' }]])
    assert.equal(read(parent, 'AGENTS.md'), 'New\n')
    assert.equal(read(parent, BACKUP), RULES)
  })

  it('is named after the real file when AGENTS.md is a link', async () => {
    const parent = await open({ ...PACKAGE, 'CLAUDE.md': RULES })
    symlinkSync('CLAUDE.md', join(parent.cwd, 'AGENTS.md'))
    await runChild(host, parent, [READ, write('AGENTS.md')])
    assert.equal(read(parent, `CLAUDE.md.bak-${today()}`), RULES)
  })

  it('that cannot be made stops the write', async () => {
    const gbk = Buffer.from([0xb9, 0xe6, 0xd4, 0xf2])
    const parent = await open({ ...PACKAGE, 'AGENTS.md': gbk })
    const { results } = await runChild(host, parent, [write('AGENTS.md')])
    assert.match(results[0], /not UTF-8.*only after a backup/)
    assert.deepEqual(readFileSync(join(parent.cwd, 'AGENTS.md')), gbk)
  })
})

describe('the review before the report', () => {
  const finish = text => () => ({ text })
  const lastMessage = request => request.messages.at(-1).content

  it('sends back a child whose own lines fail the check, and the parent gets only the later report', async () => {
    const parent = await open({ ...PACKAGE, 'AGENTS.md': 'Run `npm run old`.\n' })
    const steps = [READ, edit('old`.', 'old`.\nRun `npm run tests`.'), finish('Too early.'), edit('tests', 'test')]
    const { requests, woken } = await runChild(host, parent, steps)
    assert.match(lastMessage(requests[3]), /^Your report was held back\.\n.*AGENTS\.md.*\n {2}line 2 missing: npm run tests[^\n]*\nFix/)
    assert.equal(requests.length, 5)
    assert.ok(textOf(woken).includes(REPORT) && !textOf(woken).includes('Too early.'))
  })

  it('shows lost lines and their backup to a child that has not seen them', async () => {
    const rewrite = [READ, write('AGENTS.md', '# Rules\n')]
    const unaware = await runChild(host, await open({ ...PACKAGE, 'AGENTS.md': RULES }), rewrite)
    assert.match(lastMessage(unaware.requests[3]), /backup.*AGENTS\.md\.bak[^]*was line 4: Never touch billing\./)
    const aware = await runChild(host, await open({ ...PACKAGE, 'AGENTS.md': RULES }), [...rewrite, ['agents_md', { action: 'check' }]])
    assert.equal(aware.requests.length, 4)
  })

  it('lets a child stand by a finding', async () => {
    const { requests } = await runChild(host, await open(), [write('AGENTS.md', 'Run `npm run tests`.\n')])
    assert.equal(requests.length, 3)
  })
})

describe('the write guard on Windows', () => {
  const rules = { place: { root: 'C:\\Work\\app', cwd: 'C:\\Work\\app' }, mayWriteNotes: true }
  const allows = (named, real = named) => foldersAffected(rules, named, real, win32) !== undefined

  it('reads drive letters and backslashes', () => {
    const allowed = ['c:\\work\\app\\AGENTS.md', 'C:\\Work\\app\\agents-docs\\a.md', 'C:\\Work\\app\\.dsh\\agentinit-notes.md']
    const refused = ['D:\\Work\\app\\AGENTS.md', 'C:\\Work\\app2\\AGENTS.md', 'C:\\Work\\app\\Node_Modules\\x\\AGENTS.md']
    assert.deepEqual(
      [...allowed, ...refused].filter(file => allows(file)),
      allowed,
    )
  })

  it('follows an instruction file to a document of the project, and never to the installed method', () => {
    assert.ok(allows('C:\\Work\\app\\AGENTS.md', 'C:\\Work\\app\\docs\\agents.md'))
    assert.ok(!allows('C:\\Work\\app\\AGENTS.md', 'C:\\Work\\app\\node_modules\\dsh-fieldkit\\references\\methodology.md'))
    assert.ok(!allows('C:\\Work\\app\\.dsh\\agentinit-notes.md', 'C:\\Work\\app\\README.md'))
  })
})
