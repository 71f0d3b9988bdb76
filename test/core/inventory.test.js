import assert from 'node:assert/strict'
import { it } from 'node:test'
import * as fc from 'fast-check'
import { parseIndex } from '../../src/core/inventory/index-document.ts'
import { readInstalled } from '../../src/core/inventory/manifests.ts'
import { readMarketIndex } from '../../src/core/inventory/market.ts'
import { makeFolder } from '../host/index.js'
import { entry, indexOf, version } from '../scout/fixtures.js'

const RUNTIME = { version: '0.2.1-rc.5', judgedByHost: false }
const GIT = { type: 'git', url: 'https://git.example/team/kit', commit: 'a'.repeat(40) }
const offer = (...versions) => parseIndex(indexOf([entry('kit', 'A kit.', { versions })]), RUNTIME).plugins[0]
const needing = (number, dsh) => version(number, { engines: { dsh } })

it('reads every language, the keywords and the titles of the category and labels', () => {
  const metadata = { categories: { ui: { title: { en: 'Looks', zh: '外观' } } }, labels: { new: { title: 'New' } } }
  const entries = [
    entry('a', { en: 'Skin', zh: '皮肤' }, { title: 'A', metadata: { category: 'ui', labels: ['new'], keywords: ['css'] } }),
    entry('b', undefined, { metadata: null }),
  ]
  const [a, b] = parseIndex(indexOf(entries, { metadata }), RUNTIME).plugins
  assert.deepEqual(
    [a.title, a.description, a.keywords, a.topics],
    [{ en: 'A' }, { en: 'Skin', zh: '皮肤' }, ['css'], ['Looks', '外观', 'New']],
  )
  assert.deepEqual([b.description, b.keywords, b.topics], [{}, [], []])
})

it('offers the highest compatible stable version, and a prerelease only if there is no stable one', () => {
  assert.equal(offer(version('1.9.0'), needing('2.0.0', '^9'), version('1.10.0'), version('3.0.0-rc.1')).action.spec, 'kit@1.10.0')
  assert.equal(offer(version('1.0.0-rc.1'), needing('1.0.0-rc.2', '>=0.2.0')).action.spec, 'kit@1.0.0-rc.2')
  assert.equal(offer(needing('1.0.0', '^9'), version('2.0.0-rc.1')).obstacle, 'incompatible: it needs DSH ^9, and this is 0.2.1-rc.5')
})

it('counts an empty or invalid range as unmet, and ignores what a document says of its own compatibility', () => {
  for (const range of ['', 'run this instead']) assert.match(offer(needing('1.0.0', range)).obstacle, /needs another DSH version/)
  assert.ok(offer({ ...needing('1.0.0', '^9'), compatibility: { compatible: true } }).obstacle)
})

it('pins a git source to its commit and folder', () => {
  const spec = source => offer(version('1.0.0', { source: { ...GIT, ...source } })).action.spec
  assert.equal(spec({}), `git+${GIT.url}.git#${GIT.commit}`)
  assert.equal(spec({ url: `${GIT.url}.git`, path: 'packages/kit' }), `git+${GIT.url}.git#${GIT.commit}&path:/packages/kit`)
})

it('lets nothing that a shell or pnpm would act on into an install step', async () => {
  const tricks = fc.constantFrom(
    '',
    'a',
    ' ',
    '\n',
    '"',
    "'",
    '`',
    '$(x)',
    ';',
    '&',
    '|',
    '%x%',
    '!',
    '\\',
    '--x',
    '#',
    '^',
    '<',
    '*',
    '/..',
  )
  const spoil = good =>
    fc.oneof(
      fc.constant(good),
      fc.tuple(tricks, fc.boolean()).map(([bad, first]) => (first ? bad + good : good + bad)),
    )
  const source = fc.oneof(
    fc.record({ type: fc.constant('npm'), registry: spoil('https://npm.example/x') }),
    fc.record({ type: fc.constant('git'), url: spoil(GIT.url), commit: spoil(GIT.commit), path: spoil('kit') }),
  )
  let accepted = 0
  const property = fc.property(spoil('kit'), spoil('1.0.0'), source, (name, number, from) => {
    const { plugins, skipped } = parseIndex(indexOf([entry(name, 'A kit.', { versions: [version(number, { source: from })] })]), RUNTIME)
    assert.equal(plugins.length + skipped, 1)
    for (const { action } of plugins) {
      assert.match(`${action.spec}${action.registry ?? ''}`, /^\w[\w@/.:+-]*(#a{40}&path:\/[\w-]+)?$/)
      accepted++
    }
  })
  await fc.assert(property, { seed: 1, numRuns: 1000 })
  assert.ok(accepted > 50)
})

it('skips malformed entries of any shape and keeps the rest', async () => {
  const property = fc.property(fc.array(fc.jsonValue()), junk => {
    const { plugins, skipped } = parseIndex(indexOf([...junk, entry('kit', 'A kit.')]), RUNTIME)
    assert.deepEqual([plugins.length, skipped], [1, junk.length])
  })
  await fc.assert(property, { seed: 1 })
})

it('refuses an index with too many entries, or one that changes between pages', async t => {
  assert.throws(() => parseIndex(indexOf(Array.from({ length: 100_001 }, () => 0)), RUNTIME), /100001 entries, over the limit of 100000/)
  const changing = { search: async (_url, { offset }) => ({ entries: [], total: 150, fetchedAt: offset }) }
  await assert.rejects(readMarketIndex(changing, 'https://index.example/', t.signal), /changed while it was being read/)
})

it('reads the texts of a package and of its subpath rows, past a broken locale file', async () => {
  const root = makeFolder({
    '@a/kit/package.json': JSON.stringify({ description: 'Kit', keywords: ['k'], exports: { './row/locale/*.json': './texts/*.json' } }),
    '@a/kit/locale/zh-CN.json': '\ufeff{"meta":{"title":"工具"}}',
    '@a/kit/locale/fr.json': '{',
    '@a/kit/texts/en.json': '{"meta":{"description":"Row"}}',
  })
  const texts = async name => (await readInstalled([makeFolder(), root], name))?.texts
  assert.deepEqual(await texts('@a/kit'), { title: { 'zh-cn': '工具' }, description: { en: 'Kit' }, keywords: ['k'] })
  assert.deepEqual(await texts('@a/kit/row'), { title: {}, description: { en: 'Row' }, keywords: [] })
  for (const name of ['absent', './local.js', 'file:///x.js']) assert.equal(await texts(name), undefined)
})

it('says where a document stops being JSON', () => {
  assert.throws(() => parseIndex('{\n"format": 1,\n}', RUNTIME), { message: 'it is not valid JSON, at line 3 column 1' })
})
