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
