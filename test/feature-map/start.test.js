// Init and adopt.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, it } from 'node:test'
import { ROOT } from '../host/dsh.js'
import { makeFolder, writeFiles } from '../host/folders.js'
import { adopt, AUTH, check, INDEX, init, nextArgs, pageText, project, read, regen } from './maps.js'

const DOCUMENTS = ['AGENTS.md', 'docs/features/README.md', 'docs/SPEC.md', 'HANDOFF.md']
const text = (root, name) => readFileSync(join(root, name), 'utf8')
const cli = (cwd, ...args) => spawnSync(process.execPath, [join(ROOT, 'lib/cli.js'), ...args, '--json'], { cwd, encoding: 'utf8' })

describe('init', () => {
  it('returns the four documents, and writes them only on request', async () => {
    const root = makeFolder()
    const preview = await init(root, { project: 'Otter $& {{date}}', summary: 'Counts otters.' })
    assert.deepEqual(preview.text.match(/(?<=^===== )\S+/gm), DOCUMENTS)
    assert.deepEqual(readdirSync(root), [])
    const { wrote, text: reply } = await init(root, nextArgs(preview.text))
    assert.deepEqual(wrote, DOCUMENTS)
    assert.match(reply, /no pages yet\. Tell the user to run \/featuremap/)
    assert.match(text(root, 'AGENTS.md'), /^# Otter \$& \{\{date\}\}\n\nCounts otters\./)
    assert.doesNotMatch(text(root, 'AGENTS.md'), /Layout|├/)
  })

  for (const only of [[], ['agents'], ['agents', 'spec'], ['agents', 'feature-map']]) {
    it(`writes documents that pass the checkers, with only: [${only.join(', ')}]`, async () => {
      const root = makeFolder()
      const { wrote } = await init(root, { write: true, only })
      for (const name of wrote) {
        const { status, stdout } = cli(root, 'agents-md', 'check', name, '--root', '.')
        assert.deepEqual([status, JSON.parse(stdout).checked.filter(mention => mention.status !== 'ok')], [0, []])
      }
      if (wrote.includes(DOCUMENTS[1])) assert.equal(cli(root, 'map', 'check', '--strict').status, 0)
    })
  }

  it('holds a page template that needs no mending', async () => {
    const root = makeFolder()
    await init(root, { write: true })
    const template = (await read(root, nextArgs((await read(root)).text))).text.match(/^ {4}.*/gm).map(line => line.trim())
    writeFiles(root, { 'docs/features/new.md': template.join('\n\n') })
    assert.deepEqual((await regen(root, { apply: true })).wrote, ['docs/features/README.md'])
    assert.equal((await check(root)).clean, true)
  })

  it('keeps an AGENTS.md that was there first, and gives the line that it lacks', async () => {
    const root = makeFolder({ 'AGENTS.md': '# Mine\n' })
    const reply = await init(root, { write: true })
    assert.deepEqual([reply.skipped, text(root, 'AGENTS.md')], [['AGENTS.md'], '# Mine\n'])
    assert.match(reply.text, /Add this line to AGENTS\.md: .*docs\/features\/README\.md/)
  })

  it('copies a file before force replaces it, and leaves one that it cannot copy', async () => {
    const root = makeFolder({ 'AGENTS.md': '\uFEFFmine\r\n', 'AGENTS.md.bak': 'older', 'HANDOFF.md': Buffer.from([0xff]) })
    const reply = await init(root, { write: true, force: true })
    assert.deepEqual([text(root, 'AGENTS.md.bak'), text(root, 'AGENTS.md.2.bak')], ['older', '\uFEFFmine\r\n'])
    assert.match(text(root, 'AGENTS.md'), /## Read first/)
    assert.match(reply.text, /HANDOFF\.md: it is not UTF-8/)
  })

  it('does not write through a link that leaves the project', async () => {
    const [root, outside] = [makeFolder(), makeFolder({ 'a.md': 'theirs' })]
    symlinkSync(join(outside, 'a.md'), join(root, 'AGENTS.md'))
    symlinkSync(join(outside, 'absent.md'), join(root, 'HANDOFF.md'))
    const { refused } = await init(root, { write: true, force: true })
    assert.deepEqual(
      refused.map(({ name }) => name),
      ['AGENTS.md', 'HANDOFF.md'],
    )
    assert.deepEqual([readdirSync(outside), text(outside, 'a.md')], [['a.md'], 'theirs'])
  })

  it('does not replace the file that a document is a link to, and names it', async () => {
    const root = makeFolder({ 'CLAUDE.md': 'mine' })
    symlinkSync('CLAUDE.md', join(root, 'AGENTS.md'))
    assert.match((await init(root, { write: true, force: true })).text, /AGENTS\.md: it is a link to CLAUDE\.md/)
    assert.equal(text(root, 'CLAUDE.md'), 'mine')
  })

  it('does not start a second map from a subfolder', async () => {
    const root = project()
    assert.deepEqual((await init(join(root, 'src'), { write: true })).wrote, ['AGENTS.md', 'docs/SPEC.md', 'HANDOFF.md'])
    assert.equal(pageText(root, 'README.md'), INDEX)
  })
})

describe('adopt', () => {
  it('points a project with no docs at init', async () => {
    const root = makeFolder({ 'README.md': 'x' })
    assert.match((await adopt(root, { apply: true })).text, /nothing to adopt\.\n.*\/featuremap[^]*\nnext: feature_map_init/)
    assert.deepEqual(readdirSync(root), ['README.md'])
  })

  it('reports each kind of gap, and who can close it', async () => {
    const pages = {
      'README.md': `${INDEX}| Gone | [x](gone.md) | |\n`,
      'auth.md': AUTH.replace(/Status.*/, '').replace('## Map', '## Files'),
      'new.md': '# New',
    }
    const { text: plan, summary } = await adopt(
      project(pages, { 'AGENTS.md': '# P\n\n## Build commands\n\n## Workflow', 'docs/old/guide.md': 'x' }),
    )
    assert.deepEqual(summary, { index: 2, pages: 3, sizes: 0, agents: 3, candidates: 1 })
    for (const item of [
      '[deterministic] add a row for new.md',
      '[judgment] the row "Gone"',
      '[deterministic] auth.md: add "Map", the "Read when:" trigger from its row',
      '[judgment] new.md: write a "Read when:" trigger',
      '[judgment] add the block "Hard rules"',
      '## Read first',
      '[judgment] docs/old/guide.md',
    ]) {
      assert.ok(plan.includes(item), item)
    }
    assert.doesNotMatch(plan, /Layout/)
  })

  it('leaves a dead row to an author only if regen cannot tell which page it means', async () => {
    const rows = '| Auth | [auth.md](old/auth.md) | x |\n| Gone | [gone.md](gone.md) | x |\n'
    const { text } = await adopt(project({ 'README.md': `# Features\n\n| Feature | Doc | Read when |\n| - | - | - |\n${rows}` }), {})
    assert.match(text, /\[deterministic\] the row "Auth".*\n- \[judgment\] the row "Gone"/)
  })

  it('lists ten items of a part, and all of them in focus', async () => {
    const root = makeFolder(Object.fromEntries(Array.from({ length: 14 }, (_, number) => [`docs/${number}.md`, 'x'])))
    assert.match((await adopt(root)).text, /- and 4 more: feature_map_adopt \{"focus":"candidates"\}/)
    assert.equal((await adopt(root, { focus: 'candidates' })).text.match(/^- /gm).length, 14)
  })

  it('writes no empty index and no placeholder for a project with docs but no pages, and points at drafting', async () => {
    const root = makeFolder({ 'docs/guide.md': '# Guide' })
    for (const args of [{}, { apply: true }]) assert.match((await adopt(root, args)).text, /run \/featuremap[^]*next: feature_map_init/)
    assert.deepEqual([readdirSync(root), readdirSync(join(root, 'docs'))], [['docs'], ['guide.md']])
  })

  it('creates only an index of the pages that exist', async () => {
    const root = project({ 'README.md': null }, { 'AGENTS.md': 'mine' })
    assert.deepEqual((await adopt(root, { apply: true })).wrote, [DOCUMENTS[1]])
    assert.deepEqual([text(root, 'AGENTS.md'), pageText(root, 'auth.md')], ['mine', AUTH])
    assert.match(
      pageText(root, 'README.md'),
      /--- \|\n\| Auth \| \[auth\.md\]\(auth\.md\) \| changing login, logout or cookies \|\n\| Billing .*\n\n## Doc template/,
    )
    assert.equal((await check(root)).clean, true)
  })
})
