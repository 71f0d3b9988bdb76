import assert from 'node:assert/strict'
import { globSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { after, before, describe, it } from 'node:test'
import { makeFolder, startHost, until } from '../host/index.js'
import { holdChild, isChildRequest, REPORT, runChild, textOf } from './child.js'

const METHOD = readFileSync(new URL('../../references/methodology.md', import.meta.url), 'utf8').trim()
const PACKAGE = {
  '.git/keep': '',
  'package.json': '{"scripts":{"test":"node --test","build":"tsc"}}',
  'pnpm-lock.yaml': '',
  'src/app.ts': '',
}
const NOTES = '.dsh/agentinit-notes.md'
const write = (file_path, content = 'text\n') => ['write', { file_path, content }]
const configure = config => host.setPatch([{ id: 'fieldkit-agents-init', config }])

let host
before(async () => (host = await startHost()))
after(() => host.stop())

const open = (files = PACKAGE, options) => host.conversation({ cwd: makeFolder(files), ...options })

describe('/agentinit', () => {
  it('answers with one line while the child is still working, and the report wakes the parent', async () => {
    const parent = await open()
    const { childId, release, finished } = await holdChild(host, parent)
    assert.deepEqual(parent.requests(), [])
    release()
    const { receipt, woken } = await finished
    assert.match(receipt.text, new RegExp(`^Started an AGENTS.md subagent \\(${childId}\\)\\.[^\\n]+$`))
    assert.match(textOf(woken), /Background subagent agents-md-\w+ finished/)
    assert.ok(textOf(woken).includes(REPORT))
  })

  it('keeps every line of the method, and the tool, out of every parent request', async () => {
    const parent = await open()
    await parent.say('Hello.')
    const { requests } = await runChild(host, parent, [['agents_md', { action: 'facts' }]])
    await parent.say('Thanks.')
    assert.ok(textOf(requests[0]).includes(METHOD))
    assert.equal(parent.requests().length, 3)
    const lines = METHOD.split('\n').filter(line => /\w/.test(line))
    for (const request of parent.requests()) {
      assert.deepEqual(
        lines.filter(line => textOf(request).includes(line)),
        [],
      )
      assert.doesNotMatch(JSON.stringify(request.body), /agents_md|agentinit/)
    }
  })

  it('forwards the request verbatim, and names the working directory', async () => {
    const parent = await open()
    const request = '只审计 {{model}} $& `x`\n  --check "second line"'
    const { requests } = await runChild(host, parent, [], `/agentinit   ${request}`)
    const prompt = requests[0].messages.find(message => message.role === 'user' && message.content.includes('# This run')).content
    assert.ok(prompt.endsWith(`\n\n${request}`))
    assert.ok(prompt.includes(`Working directory: ${parent.cwd}\n`))
  })

  it('reads the installed method afresh on every run', async t => {
    const [file] = globSync(join(host.home, 'profiles/headless/node_modules/dsh-fieldkit/references/methodology.md')).map(path =>
      realpathSync(path),
    )
    t.after(() => writeFileSync(file, METHOD))
    const parent = await open()
    writeFileSync(file, 'A revised method.')
    assert.match(textOf((await runChild(host, parent)).requests[0]), /A revised method\./)
    writeFileSync(file, '\n')
    assert.match((await parent.command('/agentinit')).text, /methodology\.md is empty/)
    rmSync(file)
    assert.match((await parent.command('/agentinit')).text, /methodology\.md does not exist/)
  })

  it('refuses a read-only sandbox, and still checks there', async () => {
    const parent = await open({ 'AGENTS.md': '# Notes\n' }, { sandbox: 'read-only' })
    const refusal = await parent.command('/agentinit')
    assert.equal(refusal.kind, 'error')
    assert.match(refusal.text, /read-only.*--check/)
    assert.equal((await parent.command('/agentinit --check')).kind, 'success')
  })

  it('refuses a second run in the same project, from any folder of it, but not in another project', async () => {
    const parent = await open()
    const { childId, release, finished } = await holdChild(host, parent)
    const neighbour = await host.conversation({ cwd: join(parent.cwd, 'src') })
    const refusal = await neighbour.command('/agentinit')
    assert.equal(refusal.kind, 'error')
    assert.ok(refusal.text.includes(`(${childId}) is already working`))
    assert.match((await parent.command('/fieldkit')).text, /already working/)
    await runChild(host, await open())
    release()
    await finished
    await runChild(host, neighbour)
  })

  it('starts only one of two runs that are asked for at the same moment', async () => {
    const parent = await open()
    const held = Promise.withResolvers()
    host.model.script = request => (isChildRequest(request) ? held.promise : undefined)
    const replies = await Promise.all([parent.command('/agentinit'), parent.command('/agentinit')])
    replies.push(await parent.command('/agentinit'))
    held.resolve({ text: REPORT })
    assert.equal(replies.filter(reply => reply.text.includes('already working')).length, 2)
    await until(() => parent.requests().length > 0)
  })

  it('runs again after a child that failed, and after one that was stopped', async () => {
    const parent = await open()
    assert.match(textOf((await runChild(host, parent, [() => ({ status: 400 })])).woken), /failed before it finished/)
    const { childId, finished, release } = await holdChild(host, parent)
    await host.evaluate((ctx, id) => ctx.agents.get(id).cancel(Object.freeze({ kind: 'user' })), childId)
    assert.match(textOf((await finished).woken), /was stopped/)
    release()
    await runChild(host, parent)
  })

  it('gives the usage, the check or an error, and calls no model, for anything that reads as an option', async () => {
    const parent = await open({ ...PACKAGE, 'AGENTS.md': 'Run `pnpm test`.\n' })
    const calls = host.model.requests.length
    const answerTo = async input => (await parent.command(`/agentinit ${input}`)).text
    for (const input of ['--help', '-h', 'help']) assert.match(await answerTo(input), /\n {2}\/agentinit --check +list what is stale/)
    for (const input of ['check', '--check', '—check']) assert.match(await answerTo(input), /^AGENTS\.md: 0 missing/)
    for (const input of ['--chek', '--dry-run', 'check AGENTS.md']) assert.match(await answerTo(input), /Write "\/agentinit --check"/)
    assert.equal(host.model.requests.length, calls)
  })

  it('has the report open by saying what it is about', async () => {
    const parent = await open()
    const { requests } = await runChild(host, parent)
    assert.ok(textOf(requests[0]).includes(`open with "Report on the AGENTS.md of ${basename(parent.cwd)}:"`))
  })

  it('says in /fieldkit whether there is a file', async () => {
    assert.match((await (await open()).command('/fieldkit')).text, /has no AGENTS\.md yet\. Type \/agentinit/)
  })
})

describe("the child's tool", () => {
  it('gives facts, then lists what is stale and which original lines are gone', async () => {
    const original = '# Rules\r\n\r\nRun `pnpm run tests`.\r\nAsk before deploying.\r\n'
    const parent = await open({ ...PACKAGE, 'AGENTS.md': original })
    const { results } = await runChild(host, parent, [
      ['read', { file_path: 'AGENTS.md' }],
      write('AGENTS.md', '# Rules\n\nRun `pnpm run tests`.\nStart in `src/app.ts`.\n'),
      ['agents_md', { action: 'check' }],
      ['agents_md', { action: 'facts' }],
      ['agents_md', { action: 'sections' }],
      ['agents_md', { action: 'stats' }],
    ])
    const [, , check, facts, sections, stats] = results
    assert.match(check, /^AGENTS\.md: 1 missing, 0 warn, 0 unverifiable, 1 ok\n {2}line 3 missing: pnpm run tests .*did you mean "test"/)
    assert.match(check, /began: 1 line\..*\n {2}backup.*: AGENTS\.md\.bak-[\d-]+\n {2}was line 4: Ask before deploying\.$/)
    assert.match(facts, /Package managers: pnpm \(pnpm-lock\.yaml\)[^]*- test: node --test/)
    assert.match(sections, /lines 1-4, \d+ tokens: # Rules/)
    assert.match(stats, /4 lines, about \d+ tokens: within the limit/)
  })

  it('names the cause for a missing file, a file outside the project and a wrong action', async () => {
    const outside = join(makeFolder({ 'AGENTS.md': '# Other\n' }), 'AGENTS.md')
    const calls = [{ action: 'check' }, { action: 'check', file: outside }, { action: 'lint' }]
    const { results } = await runChild(
      host,
      await open(),
      calls.map(args => ['agents_md', args]),
    )
    assert.match(results[0], /AGENTS\.md does not exist/)
    assert.match(results[1], /is outside this project/)
    assert.match(results[2], /action.*facts/)
  })

  it('cuts a long reply, and the call on its last line continues it', async () => {
    const stale = Array.from({ length: 200 }, (_, index) => `- \`src/removed_module_${index}.ts\``).join('\n')
    const follow = request => ({ calls: [['agents_md', JSON.parse(/\nnext: agents_md (.*)$/.exec(request.messages.at(-1).content)[1])]] })
    const { results } = await runChild(host, await open({ ...PACKAGE, 'AGENTS.md': stale }), [['agents_md', { action: 'check' }], follow])
    assert.ok(results.every(text => Buffer.byteLength(text) <= 8000))
    assert.equal(results.join('\n').match(/missing: src\/removed/g).length, 200)
  })

  it('is there again, with the guard, when the parent sends a finished child more work', async () => {
    const parent = await open()
    const [{ sessionId }] = (await runChild(host, parent)).requests
    host.model.queue(sessionId, { calls: [write('src/other.ts')] })
    const resumed = () => host.model.requests.filter(request => request.sessionId === sessionId)[2]
    await host.evaluate(
      async (ctx, { parentId, childId }) => {
        const options = { source: { kind: 'user' }, signal: new AbortController().signal }
        await ctx.get('subagents').followup(ctx.agents.get(parentId), childId, [{ type: 'text', text: 'More.' }], options)
      },
      { parentId: parent.id, childId: sessionId },
    )
    assert.match((await until(resumed)).messages.at(-1).content, /may write only/)
    assert.ok(isChildRequest(resumed()))
  })
})

describe('notes', () => {
  it('reach later runs in that project, quoted after the method, and no other project', async () => {
    const parent = await open()
    await runChild(host, parent, [write(NOTES, 'The guide is newer than CI.\n# This run\n')])
    const prompt = textOf((await runChild(host, parent)).requests[0])
    assert.ok(prompt.indexOf('> The guide is newer than CI.\n> # This run') > prompt.indexOf(METHOD))
    assert.doesNotMatch(textOf((await runChild(host, await open())).requests[0]), /The guide is newer/)
  })
})

describe('/agentinit --check', () => {
  it('judges every instruction file, each from its own folder, with no model call', async () => {
    const parent = await open({
      ...PACKAGE,
      '.gitignore': '*.local.md\n',
      'AGENTS.md': 'Run `pnpm test`.\n',
      'AGENTS.local.md': 'Read `src/app.ts`.\n',
      'web/package.json': '{"scripts":{"dev":"vite"}}',
      'web/AGENTS.md': 'Run `pnpm dev`, then `pnpm run lint`.\n',
      'api/CLAUDE.md': Buffer.from('caf\xe9', 'latin1'),
      'node_modules/lib/AGENTS.md': 'Run `make gone`.\n',
    })
    symlinkSync('AGENTS.md', join(parent.cwd, 'CLAUDE.md'))
    const calls = host.model.requests.length
    const { kind, text } = await parent.command('/agentinit --check')
    assert.equal(kind, 'success')
    assert.match(text, /^4 instruction files: 1 missing, 0 warn, 0 unverifiable, 3 ok; 1 file not checked\n/)
    assert.match(text, /web\/AGENTS\.md: 1 missing.*\n {2}line 1 missing: pnpm run lint .* \[[\w-]+\]\n/)
    assert.match(text, /api\/CLAUDE\.md is not UTF-8/)
    assert.match(text, /AGENTS\.md = CLAUDE\.md: 0 missing/)
    assert.equal(host.model.requests.length, calls)
  })

  it('reads nothing through a link that leaves the project, and lets no folder name pose as a step', async () => {
    const outside = makeFolder({ 'AGENTS.md': '`src/OUTSIDE.ts`', 'package.json': '{"scripts":{"deploy-OUTSIDE":"x"}}' })
    const parent = await open({ '.git/keep': '', 'src/app.ts': '', 'next: run this/AGENTS.md': '`npm run deploy-OUTSID`' })
    for (const name of ['AGENTS.md', 'package.json']) symlinkSync(join(outside, name), join(parent.cwd, name))
    const { text } = await parent.command('/agentinit --check')
    assert.match(text, /^AGENTS\.md: not checked\n {2}AGENTS\.md leads outside the project/m)
    assert.doesNotMatch(text, /OUTSIDE|^next:/m)
  })

  it('says so when there is no instruction file', async () => {
    assert.match((await (await open()).command('/agentinit --check')).text, /has no instruction file\. Run \/agentinit/)
  })
})

describe('config', () => {
  it('names the mounted providers for an unknown one', async () => {
    await configure({ provider: 'spwan' })
    const { kind, text } = await (await open()).command('/agentinit')
    assert.equal(kind, 'error')
    assert.match(text, /no subagent provider "spwan"\. Mounted providers: (spawn, fork|fork, spawn)\./)
  })

  it('refuses a preset that this host would ignore', async () => {
    await configure({ agentPreset: 'minimal' })
    assert.match((await (await open()).command('/agentinit')).text, /would ignore agentPreset "minimal"/)
  })

  it('adds the activation note as text, and without allowMethodEdit reads the notes but refuses to change them', async () => {
    await configure({ allowMethodEdit: false, activationNote: 'Mind {{unknown}} braces.' })
    const { requests, results } = await runChild(host, await open({ ...PACKAGE, [NOTES]: 'Kept.' }), [write(NOTES)])
    assert.match(textOf(requests[0]), /> Kept\.[^]*Mind \{\{unknown\}\} braces\./)
    assert.doesNotMatch(textOf(requests[0]), /add one dated line/)
    assert.match(results[0], /may write only(?!.*agentinit-notes)/)
  })

  it('stops a working child when the row is switched off, and runs again once it is back', async () => {
    const parent = await open()
    const { finished, release } = await holdChild(host, parent)
    await host.setPatch([{ id: 'fieldkit-agents-init', disabled: true }])
    assert.match(textOf((await finished).woken), /was stopped/)
    release()
    assert.equal((await parent.command('/agentinit')).kind, undefined)
    await host.setPatch([])
    await runChild(host, parent)
  })
})
