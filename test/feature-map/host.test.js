import assert from 'node:assert/strict'
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { after, before, describe, it } from 'node:test'
import { makeFolder, startHost, writeFiles } from '../host/index.js'
import { AUTH, nextArgs, only, pageText, project } from './maps.js'

const INSTRUCTION = /Work from the map before the source/
const REFUSED = /was not run/
const TOOLS = ['feature_map', 'feature_map_adopt', 'feature_map_check', 'feature_map_init', 'feature_map_regen']
const SESSION = { file_path: 'src/auth/session.ts' }
const ours = request => request.tools.filter(tool => tool.name.startsWith('feature_map'))

let host
before(async () => (host = await startHost()))
after(() => host.stop())

const open = (cwd = project(), options = {}) => host.conversation({ cwd, ...options })

describe('what the model is given', () => {
  it('is the instruction and five tools, within 4,200 bytes', async () => {
    const request = await (await open()).say()
    assert.deepEqual(
      ours(request)
        .map(tool => tool.name)
        .sort(),
      TOOLS,
    )
    const instruction = request.system.split('\n').find(line => INSTRUCTION.test(line))
    const tools = request.body.tools.filter(tool => TOOLS.includes(tool.function.name))
    assert.ok(Buffer.byteLength(JSON.stringify([instruction, tools])) <= 4200)
  })

  it('leaves the instruction out for an agent whose file tools are restricted away', async () => {
    const chat = await open()
    await host.evaluate((ctx, id) => void ctx.agents.get(id).ctx.tools.restrict({ deny: ['read', 'grep', 'glob'] }), chat.id)
    assert.doesNotMatch((await chat.say()).system, INSTRUCTION)
  })

  it('answers a topic from the map, from a subfolder too, and shows an edit on the next call', async () => {
    const root = project()
    const chat = await open(join(root, 'src/auth'))
    assert.match((await chat.call('feature_map', { topic: 'token replay' })).text, /revokes the whole family/)
    writeFiles(root, { 'docs/features/auth.md': AUTH.replace('whole family', 'whole branch') })
    assert.match((await chat.call('feature_map', { topic: 'token replay' })).text, /revokes the whole branch/)
  })

  it('names a misspelled argument', async () => {
    assert.match((await (await open()).call('feature_map', { topics: 'x' })).text, /Did you mean "topic"/)
  })

  it('says in /fieldkit where the map is, or how to start one', async () => {
    assert.match((await (await open()).command('/fieldkit')).text, /Map at .*features: 2 pages\.\n.*stopped once/)
    assert.match((await (await open(makeFolder())).command('/fieldkit')).text, /No map pages in .*\/featuremap/)
  })
})

describe('the guard', () => {
  /** Another conversation loads the map first, so that the guard has its answer in time on a busy machine. */
  async function openWarm(root = project()) {
    await (await open(root)).execute('feature_map', { topic: 'anything' })
    return open(root)
  }

  it('refuses without page names when the map is too slow to consult', async () => {
    const slow = `# Slow\n\n\`src/auth/session.ts\`\n\n${'- a\n'.repeat(200_000)}`
    const chat = await open(project(Object.fromEntries([1, 2, 3, 4, 5].map(number => [`slow${number}.md`, slow]))))
    const { text } = await chat.call('read', SESSION)
    assert.match(text, /was not run.*\nThis happens only once/)
    assert.deepEqual(nextArgs(text), { file: 'src/auth/session.ts' })
    assert.match((await chat.call('read', SESSION)).text, /export const marker/)
  })

  it('refuses the first source read with the sections that name the file, and lets the retry run', async () => {
    const chat = await openWarm()
    const { text } = await chat.call('read', SESSION)
    assert.match(text, /read of "src\/auth\/session.ts" was not run/)
    assert.match(text, /auth\.md#map/)
    assert.deepEqual(nextArgs(text), { file: 'src/auth/session.ts' })
    assert.match((await chat.call('read', SESSION)).text, /export const marker/)
    assert.doesNotMatch((await chat.call('grep', { pattern: 'marker' })).text, REFUSED)
  })

  it('refuses a search of the whole project, with the sections that match its pattern', async () => {
    const { text } = await (await openWarm()).call('grep', { pattern: '\\bbuildInvoice\\(', path: '.' })
    assert.match(text, /billing\.md#map/)
    assert.deepEqual(nextArgs(text), { topic: 'buildInvoice' })
  })

  it('offers the matches for the name of a file that no page names, or else the pages', async () => {
    const root = project({ 'wide.md': '# Wide\n\nAll is in `src/`.' }, { 'src/lockout/index.ts': '' })
    assert.match(
      (await (await openWarm(root)).call('read', { file_path: 'src/lockout/index.ts' })).text,
      /matches for "lockout": auth\.md#how-why#lockout/,
    )
    assert.match(
      (await (await openWarm(root)).call('read', { file_path: 'src/other.ts' })).text,
      /It has 3 pages: auth\.md, billing\.md, wide\.md/,
    )
  })

  it('refuses one call of a parallel batch, and each agent once', async () => {
    const root = project()
    for (const chat of [await open(root), await open(root)]) {
      const { texts } = await chat.callAll([
        ['read', SESSION],
        ['glob', { pattern: '**/*.ts' }],
        ['read', { file_path: 'src/other.ts' }],
      ])
      assert.equal(texts.filter(text => REFUSED.test(text)).length, 1)
    }
    const racing = await open(root)
    const results = await Promise.all([1, 2, 3].map(() => racing.execute('read', SESSION)))
    assert.equal(results.filter(result => result.isError).length, 1)
  })

  for (const [tool, args] of Object.entries({
    feature_map: { page: 'no such page' },
    read: { file_path: 'docs/features/auth.md' },
    grep: { pattern: 'token', path: 'docs/features' },
    bash: { command: 'cat docs/features/auth.md', description: 'Read a page' },
  })) {
    it(`does not refuse an agent that has read the map with ${tool}`, async () => {
      const chat = await open()
      assert.doesNotMatch((await chat.execute(tool, args)).text, REFUSED)
      assert.match((await chat.execute('read', SESSION)).text, /export const marker/)
    })
  }

  it('lets documents, missing files and outside files pass, and stays armed', async () => {
    const root = project({}, { 'src/README.md': 'x', 'docs/guide.md': 'x', 'README.md.bak': 'x' })
    const chat = await open(join(root, 'src'))
    for (const [tool, args] of [
      ['read', { file_path: 'README.md' }],
      ['read', { file_path: '../docs/guide.md' }],
      ['grep', { pattern: 'x', path: '../docs' }],
      ['glob', { pattern: 'docs/features/*.md', path: root }],
      ['read', { file_path: 'absent.ts' }],
      ['read', { file_path: join(makeFolder({ 'a.ts': 'x' }), 'a.ts') }],
      ['feature_map_check', {}],
    ]) {
      assert.doesNotMatch((await chat.execute(tool, args)).text, REFUSED)
    }
    assert.match((await chat.execute('read', { file_path: '../README.md.bak' })).text, REFUSED)
  })

  it('is silent with no map, with no pages, and for an agent that lacks the tool', async () => {
    const blind = await open()
    await host.evaluate((ctx, id) => void ctx.agents.get(id).ctx.tools.restrict({ deny: ['feature_map'] }), blind.id)
    for (const chat of [await open(project({ 'README.md': null })), await open(only({})), blind]) {
      assert.match((await chat.call('read', SESSION)).text, /export const marker/)
    }
  })

  it('lets the call run when the map cannot be read', async () => {
    const root = makeFolder({ '.git/keep': '', 'src/auth/session.ts': 'export const marker = 1' })
    symlinkSync(join(project(), 'docs'), join(root, 'docs'), 'junction')
    assert.match((await (await open(root)).call('read', SESSION)).text, /export const marker/)
  })
})

describe('writes', () => {
  it('start a map that check calls empty, and that the agent may edit without reading it first', async () => {
    const chat = await open(makeFolder())
    assert.match((await chat.call('feature_map_init', { write: true })).text, /^Wrote 4 files[^]*run \/featuremap/)
    assert.match((await chat.call('feature_map_check', {})).text, /^The map is empty: .*\/featuremap/)
    await chat.call('edit', { file_path: 'HANDOFF.md', old_string: '## State', new_string: '## State now' })
    assert.match(readFileSync(join(chat.cwd, 'HANDOFF.md'), 'utf8'), /## State now/)
  })

  it('name every file that a read-only conversation refuses, and create no folder', async () => {
    const chat = await open(makeFolder(), { sandbox: 'read-only' })
    const { text } = await chat.call('feature_map_init', { write: true })
    assert.equal(text.match(/^- \S+\.md: this conversation's sandbox is read-only$/gm).length, 4)
    assert.deepEqual(readdirSync(chat.cwd), [])
  })

  it('stay below the working directory under workspace-write', async () => {
    // The sandbox always allows the system's temporary folder, so this project lies elsewhere.
    const root = project({ 'new.md': '# New\n' }, {}, homedir())
    const below = await open(join(root, 'src'), { sandbox: 'workspace-write' })
    assert.match(
      (await below.call('feature_map_regen', { apply: true })).text,
      /docs\/features\/new\.md: .*only below its working directory/,
    )
    assert.equal(pageText(root, 'new.md'), '# New\n')
    const atRoot = await open(root, { sandbox: 'workspace-write' })
    assert.match((await atRoot.call('feature_map_regen', { apply: true })).text, /^Wrote 2 files/)
  })

  it('keep a byte order mark and CRLF', async () => {
    const root = project({ 'new.md': '\uFEFF# New\r\n\r\nText.\r\n' })
    await (await open(root)).call('feature_map_regen', { apply: true })
    assert.match(pageText(root, 'new.md'), /^\uFEFF# New\r\n\r\nStatus: /)
    assert.doesNotMatch(pageText(root, 'new.md'), /(?<!\r)\n/)
  })

  it('refuse a page that was edited after the plan was shown, and write the rest', async () => {
    const root = project({ 'new.md': '# New\n' })
    const chat = await open(root)
    const plan = await chat.call('feature_map_regen', {})
    writeFiles(root, { 'docs/features/new.md': '# New\n\nAn edit.\n' })
    const { value } = await chat.execute('feature_map_regen', nextArgs(plan.text))
    assert.deepEqual(value.refused, [{ name: 'docs/features/new.md', reason: 'it changed after the plan was shown' }])
    assert.deepEqual(value.wrote, ['docs/features/README.md'])
    assert.equal(pageText(root, 'new.md'), '# New\n\nAn edit.\n')
    await chat.call('feature_map_regen', { apply: true })
    assert.match(pageText(root, 'new.md'), /Status: [^]*An edit\./)
  })

  it('refuse a page that is edited while the same call is writing others', async () => {
    const root = project({ 'new.md': '# New\n' })
    await host.evaluate(
      (ctx, file) => {
        const stop = ctx.on('fs/observed', () => {
          stop()
          process.getBuiltinModule('node:fs').writeFileSync(file, '# Old\n')
        })
      },
      join(root, 'docs/features/new.md'),
    )
    assert.match((await (await open(root)).call('feature_map_regen', { apply: true })).text, /new\.md: it changed after it was read/)
    assert.equal(pageText(root, 'new.md'), '# Old\n')
  })

  it('take root from the working directory, and refuse one that leaves the project', async () => {
    const [root, outside] = [project(), makeFolder()]
    mkdirSync(join(root, 'packages/web'), { recursive: true })
    symlinkSync(outside, join(root, 'way-out'), 'junction')
    const chat = await open(root, { sandbox: 'danger-full-access' })
    for (const given of [outside, '..', 'way-out', 'way-out/deeper']) {
      assert.match((await chat.call('feature_map_init', { root: given, write: true })).text, /leads outside the project/)
    }
    assert.deepEqual(readdirSync(outside), [])
    await chat.call('feature_map_init', { root: 'packages/web', write: true })
    assert.ok(existsSync(join(root, 'packages/web/docs/features/README.md')))
  })
})

describe('config', () => {
  const configure = config => host.setPatch([{ id: 'fieldkit-feature-map', config }])

  it('gives the instruction but no refusal in prompt mode', async () => {
    await configure({ mode: 'prompt' })
    const chat = await open()
    assert.match((await chat.call('read', SESSION)).text, /export const marker/)
    assert.match(chat.requests().at(-1).system, INSTRUCTION)
  })

  it('gives only the tools in off mode, with no budget at maxBytes 0', async () => {
    await configure({ mode: 'off', maxBytes: 0 })
    const chat = await open(project({ 'long.md': `# Long\n\n${'word '.repeat(4000)}end` }))
    assert.match((await chat.call('read', SESSION)).text, /export const marker/)
    assert.doesNotMatch(chat.requests().at(-1).system, INSTRUCTION)
    assert.match((await chat.call('feature_map', { page: 'long', full: true })).text, /word end$/)
  })

  it('follows sourceTools and exemptPaths, and does not refuse twice across a config edit', async () => {
    await configure({ sourceTools: ['read'], exemptPaths: ['src/billing'] })
    const chat = await open()
    assert.doesNotMatch((await chat.execute('grep', { pattern: 'marker' })).text, REFUSED)
    assert.doesNotMatch((await chat.execute('read', { file_path: 'src/billing/invoice.ts' })).text, REFUSED)
    assert.match((await chat.execute('read', SESSION)).text, REFUSED)
    await configure({})
    assert.doesNotMatch((await chat.execute('read', SESSION)).text, REFUSED)
  })

  it('leaves nothing behind when the row is disabled', async () => {
    await host.setPatch([{ id: 'fieldkit-feature-map', disabled: true }])
    const chat = await open()
    assert.match((await chat.call('read', SESSION)).text, /export const marker/)
    assert.deepEqual(ours(chat.requests().at(-1)), [])
    assert.doesNotMatch(chat.requests().at(-1).system, INSTRUCTION)
  })
})
