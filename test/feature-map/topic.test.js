import assert from 'node:assert/strict'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, it } from 'node:test'
import { writeFiles } from '../host/folders.js'
import { AUTH, BILLING, INDEX, nextArgs, only, project, read } from './maps.js'

const root = project()
const quoted = async (folder, topic) => (await read(folder, { topic })).sections.map(id => id.replace('docs/features/', ''))
const step = async (folder, args) => nextArgs((await read(folder, args)).text)

describe('what a topic reply quotes', () => {
  it('gives the standard section that the wording asks for', async () => {
    const expected = {
      'gotchas in billing': 'billing.md#how-why',
      'how does billing work': 'billing.md#how-why',
      'billing 为什么': 'billing.md#how-why',
      'env vars for billing': 'billing.md#config-keys-ui',
      'where is rounding': 'billing.md#map',
      'is rounding tested': 'billing.md#tests-that-pin-it',
    }
    for (const [topic, id] of Object.entries(expected)) assert.ok((await quoted(root, topic)).includes(id), topic)
    for (const topic of ['billing gotchas', 'billing env vars']) assert.doesNotMatch((await read(root, { topic })).text, /No page mentions/)
    assert.deepEqual(await quoted(root, 'why lockout'), ['auth.md#how-why#lockout'])
  })

  it('puts every close match before the overview of a page that the topic names', async () => {
    const twins = project({ 'credit.md': BILLING.replace('Billing', 'Credit') })
    assert.deepEqual((await quoted(twins, 'refunds')).slice(0, 2).sort(), ['billing.md#map', 'credit.md#map'])
  })

  it('forgives one wrong letter in a long word, and none in a short one', async () => {
    for (const topic of ['biilling', 'invocies', 'refundes', 'invoises'])
      assert.match((await quoted(root, topic))[0], /^billing\.md/, topic)
    assert.equal((await read(root, { topic: 'logic' })).kind, 'no-topic-match')
  })

  it('neither quotes nor offers a section that only says "None."', async () => {
    const root = only({ 'pager.md': '# Pager\n\n## Map\n\nScrolls.\n\n## How & why\n\nNone.\n\n## Tests that pin it\n\nN/A\n' })
    assert.doesNotMatch((await read(root, { topic: 'how does the pager work' })).text, /None|N\/A|next:/)
  })

  it('offers no section that matches only words which frame the question', async () => {
    const root = only({ 'a.md': '# A\n\nThe header is stripped.\n', 'b.md': '# B\n\nThe folder, not the file.\n' })
    assert.doesNotMatch((await read(root, { topic: 'header is not stripped' })).text, /b\.md/)
  })

  it('does not warn of the words that make a question casual', async () => {
    const root = only({ 'a.md': '# Images\n\n## Performance\n\nA slow render blocks.\n', 'b.md': '# 风格\n\n每个项目可以切换风格。\n' })
    for (const topic of ["ok so why doesn't anything render", '渲染太慢了怎么办', '我想给这个项目换个风格'])
      assert.doesNotMatch((await read(root, { topic })).text, /may not cover|No page mentions/, topic)
  })

  it('leaves the anchor and emoji of a heading out of its name', async () => {
    const root = only({ 'a.md': '# A\n\n## ⚙️ Retries {#transport-retries}\n\nTwice.\n' })
    assert.deepEqual((await read(root, { topic: 'retries' })).sections, ['docs/features/a.md#retries'])
  })

  it('names a planned row when no page matches', async () => {
    const { text } = await read(project({ 'README.md': `${INDEX}| Wishlist | planned | saving items |\n` }), { topic: 'wishlist' })
    assert.match(text, /^Only the index matches "wishlist", in rows that have no page yet: Wishlist planned saving items\./)
  })

  it('ranks a large map as one, and follows each change to it', async () => {
    const pages = Array.from({ length: 600 }, (_, number) => [`p${number}.md`, `# P\n\n## Notes\n\nA ${number % 100 ? 'horse' : 'zebra'}.`])
    const large = only(Object.fromEntries(pages))
    const zebras = async () =>
      (await read(large, { topic: 'zebra horse' }, { sectionsPerTopic: 50 })).pages.map(path => path.match(/\d+/)[0])
    assert.deepEqual(await zebras(), ['0', '100', '200', '300', '400', '500'])
    writeFiles(large, { 'docs/features/p599.md': pages[0][1], 'docs/features/p600.md': pages[0][1], 'docs/features/p200.md': pages[1][1] })
    rmSync(join(large, 'docs/features/p400.md'))
    assert.deepEqual(await zebras(), ['0', '100', '300', '500', '599', '600'])
  })
})

describe('the answer to a topic', () => {
  const first = async (pages, topic) => (await quoted(only(pages), topic))[0]

  it('is the heading that is the topic, not an identifier that holds its words', async () => {
    const option = '## LD_DISABLE_BACKGROUND_TASKS\n\nSet `LD_DISABLE_BACKGROUND_TASKS` to stop background tasks.'
    const pages = { 'a.md': `# A\n\n${option}`, 'b.md': '# B\n\n## Background tasks\n\nA worker takes them from a queue, one at a time.' }
    assert.equal(await first(pages, 'background tasks'), 'b.md#background-tasks')
  })

  it('comes with the ### part that a lead-in introduces', async () => {
    const page = '# A\n\n## Backups\n\nThere is one way to make backups.\n\n### With the script\n\nRun it at night.\n\n## Other\n\nx'
    assert.match((await read(only({ 'a.md': page }), { topic: 'backups' })).text, /Run it at night/)
  })

  const page =
    '# A\n\n## Fonts\n\nTurn the dial for a font size.\n\n## Sync\n\nTo disable sync, remove the key.\n\n## Sync speed\n\nIt is slow.'

  it('is found by a synonym, a phrase or a Chinese question', async () => {
    for (const topic of ['turn off sync', 'turn sync off', 'deactivate sync', '怎么关闭同步'])
      assert.equal(await first({ 'a.md': page }, topic), 'a.md#sync', topic)
    assert.equal(await first({ 'a.md': page }, '如何调整字体的大小'), 'a.md#fonts')
  })

  it("is found by a Chinese word of the project's own field, simplified or traditional", async () => {
    const pages = { 'a.md': '# A\n\n## Piano\n\nIt has 88 keys.\n\n## Violin\n\nIt has four strings.' }
    assert.deepEqual([await first(pages, '小提琴怎么样'), await first(pages, '鋼琴')], ['a.md#violin', 'a.md#piano'])
  })

  it('opens with a warning when the map lacks the topic, even if it has each word somewhere', async () => {
    const map = only({ 'a.md': page })
    for (const topic of ['sync calendar', 'dial key speed', '日历同步'])
      assert.match((await read(map, { topic })).text, /^The map may not cover/, topic)
    assert.match((await read(map, { topic: 'what happens when I disable sync' })).text, /^# A/)
  })

  it('tells C, C++ and C# apart, as an outline does', async () => {
    const map = only({ 'a.md': '# A\n\n## C\n\ngcc\n\n## C++\n\nclang\n\n## C#\n\ndotnet\n\n## Notes\n\nx\n\n## Notes\n\ny' })
    assert.deepEqual((await read(map, { page: 'a' })).text.match(/(?<=^- ).*(?= \()/gm), [
      'C',
      'C++',
      'C#',
      'Notes [notes]',
      'Notes [notes-2]',
    ])
    assert.deepEqual(
      [await quoted(map, 'C++'), await quoted(map, 'c#'), await quoted(map, 'C')],
      [['a.md#cpp'], ['a.md#csharp'], ['a.md#c']],
    )
  })
})

describe('the step after a quote', () => {
  it('is the traps, once the files are known', async () => {
    for (const args of [{ topic: 'auth' }, { file: 'src/auth/session.ts' }, { topic: 'refreshToken createSession' }])
      assert.deepEqual(await step(project({ 'auth.md': AUTH.replaceAll(/ ?(?:refresh )?token /gi, ' ') }), args), {
        page: 'auth.md',
        section: 'how-why',
      })
  })

  it('is the tests, once the traps are known too', async () => {
    assert.deepEqual(await step(root, { topic: 'billing gotchas' }), { page: 'billing.md', section: 'tests-that-pin-it' })
  })

  it('is the whole page when no other section is known to matter', async () => {
    const plain = only({
      'a.md': '# A\n\nAn opening.\n\n## History\n\nOld.\n\n## Stripes\n\nA zebra.\n\n## How & why\n\n<!-- to be written -->',
    })
    assert.deepEqual(await step(plain, { topic: 'zebra' }), { page: 'a.md', full: true })
  })

  it('is absent when all that is left is empty', async () => {
    const bare = only({ 'a.md': '# A\n\n## Map\n\n<!-- to be written -->\n\n## Stripes\n\nA zebra.', 'b.md': '# B\n' })
    for (const args of [{ topic: 'zebra' }, { page: 'b' }]) assert.doesNotMatch((await read(bare, args)).text, /^next:/m)
  })
})
