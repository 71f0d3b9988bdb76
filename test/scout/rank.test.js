import assert from 'node:assert/strict'
import { it } from 'node:test'
import * as fc from 'fast-check'
import { parseIndex } from '../../src/core/inventory/index-document.ts'
import { OWN_ROWS } from '../../src/scout/job/own-rows.ts'
import { parseCapabilities } from '../../src/scout/job/lexicon/concepts.ts'
import { compileLexicon } from '../../src/scout/job/lexicon/compile.ts'
import { createLexicon } from '../../src/scout/job/lexicon/index.ts'
import { rank } from '../../src/scout/job/rank.ts'
import { renderReply } from '../../src/scout/host/reply.ts'
import { indexPlugins } from '../../src/scout/job/plugin-index.ts'
import { CATALOG, indexOf, listed } from './fixtures.js'

const tables = await compileLexicon()
const lexicon = createLexicon(tables)
const catalog = parseIndex(indexOf(CATALOG), {}).plugins

function plugin(name, description, extra) {
  return { name, kind: 'market', state: 'available', title: {}, description: { en: description }, keywords: [], topics: [], ...extra }
}

function matches(task, ...sources) {
  const indexes = [catalog, ...sources].map(plugins => indexPlugins(plugins, lexicon))
  return rank({ task, keywords: [], limit: 12, includeActive: true }, indexes, lexicon).matches
}

const names = (...args) => matches(...args).map(match => match.plugin.name)

it('finds a plugin described in the other language', () => {
  assert.deepEqual(names('帮我做个电子表格'), ['dsh-gridwork'])
  assert.deepEqual(names('translate this manual'), ['dsh-fanyi'])
})

it('reads traditional Chinese', () => {
  assert.deepEqual(names('語音識別'), ['dsh-murmur'])
})

it('links what a user wants to the technique that a plugin names', () => {
  assert.equal(names('I would rather talk instead of typing')[0], 'dsh-murmur')
  assert.equal(names('add up the cells in these columns')[0], 'dsh-gridwork')
  assert.equal(names('跑完了响一声')[0], 'dsh-chime')
})

it('matches whole words only', () => {
  const lookalikes = [plugin('dsh-a', 'Runs a script.'), plugin('dsh-b', 'Word documents.'), plugin('dsh-c', 'Unit conversion.')]
  assert.deepEqual(names('transcription', lookalikes), ['dsh-murmur'])
  assert.deepEqual(names('password', lookalikes), ['dsh-strongbox'])
  assert.deepEqual(names('conversation', lookalikes), [])
})

it('prefers the longer of two overlapping names', () => {
  const plugins = [plugin('dsh-recall', 'Long-term memory.'), plugin('dsh-gauge', 'CPU and RAM gauges.')]
  assert.equal(names('show memory usage', plugins)[0], 'dsh-gauge')
})

it('finds a product that the lexicon has never heard of', () => {
  const plugins = [plugin('dsh-quorvex', 'Bridge to Quorvex rooms.')]
  for (const task of ['quorvex', 'our designers hang out in Quorvex, so post the draft there', '把草稿贴到 quorvex 给设计师过目']) {
    assert.deepEqual(names(task, plugins), ['dsh-quorvex'])
  }
})

it('does not pad the list with plugins that share one common word', () => {
  assert.deepEqual(names('inspect the Kubernetes pods of the shop', [plugin('dsh-lens', 'Inspect fonts.')]), ['dsh-helmsman'])
})

it('answers whatever courtesies or words of programming come with the need', () => {
  const plugins = [plugin('dsh-post', 'Send email.'), plugin('dsh-text', 'Send SMS.'), plugin('dsh-dusk', 'Dark mode.')]
  assert.equal(names('send an email to my boss, thank you', plugins)[0], 'dsh-post')
  assert.equal(names('send SMS from Python', plugins)[0], 'dsh-text')
  assert.equal(names('good morning, I need a dark mode', plugins)[0], 'dsh-dusk')
})

it('follows the wish and not the aside', () => {
  const plugins = [plugin('dsh-docker', 'Docker: containers and compose.'), plugin('dsh-slides', 'Slides: PowerPoint decks.')]
  assert.equal(names('We run it in Docker, for our slides. I want a spreadsheet.', plugins)[0], 'dsh-gridwork')
  assert.equal(names('部署在 Docker 里，刚做完 PPT。想要电子表格', plugins)[0], 'dsh-gridwork')
})

it('leaves out what the task rules out, but not what it says is lacking', () => {
  const plugins = [plugin('dsh-docker', 'Docker containers.')]
  for (const task of ['containers, anything but Kubernetes', 'Docker, not Kubernetes', '管理容器，不要用 Kubernetes']) {
    assert.deepEqual(names(task, plugins), ['dsh-docker'], task)
  }
  assert.deepEqual(names('it does not know Kubernetes'), ['dsh-helmsman'])
})

it('tells apart jobs that share their words', () => {
  const plugins = [
    plugin('dsh-rewind', 'Rewind: roll back the conversation.'),
    plugin('dsh-restorer', 'Rollback with a workspace snapshot before each edit.'),
    plugin('dsh-scribe', 'Speech-to-text: transcribe audio files.'),
    plugin('dsh-driver', 'Browser automation with Playwright.'),
  ]
  assert.equal(names('roll back the files', plugins)[0], 'dsh-restorer')
  assert.equal(names('roll back this conversation', plugins)[0], 'dsh-rewind')
  assert.equal(names('transcribe an mp3', plugins)[0], 'dsh-scribe')
  assert.equal(names('open localhost:3000 and click around', plugins)[0], 'dsh-driver')
})

it("names only capabilities that the lexicon has in the table of this bundle's rows", () => {
  const labels = new Set(lexicon.concepts.map(concept => concept.label))
  for (const label of OWN_ROWS.flatMap(({ does, refuses }) => [...does, ...refuses])) assert.ok(labels.has(label), label)
})

it('does not take a word for another that only shares its stem', () => {
  const plugins = [plugin('dsh-a', 'Accessibility checks.'), plugin('dsh-b', 'An IDE.'), plugin('dsh-c', 'A corner for slacking.')]
  for (const task of ['access', 'ids', 'Slack']) assert.deepEqual(names(task, plugins), [], task)
})

it('searches keywords and category titles', () => {
  const plugins = [plugin('dsh-a', 'A helper.', { keywords: ['zotero'] }), plugin('dsh-b', 'A helper.', { topics: ['Astrology'] })]
  assert.deepEqual(names('Zotero', plugins), ['dsh-a'])
  assert.deepEqual(names('astrology', plugins), ['dsh-b'])
})

it('puts an exact package name first, with or without its scope', () => {
  const plugins = [plugin('@team/dsh-k8s', 'Nothing much.'), plugin('argo', 'Nothing much.')]
  assert.deepEqual(names('Kubernetes pods with @team/dsh-k8s.', plugins), ['@team/dsh-k8s', 'dsh-helmsman'])
  assert.equal(names('装一下DSH-K8S管理 Kubernetes', plugins)[0], '@team/dsh-k8s')
  assert.equal(names('Kubernetes pods with `argo`', plugins)[0], 'argo')
  assert.equal(names('Kubernetes pods with argo', plugins)[0], 'dsh-helmsman')
})

it('orders equal matches as disabled, available, active, but lets a far better match win', () => {
  const equals = ['active', 'available', 'disabled'].map(state => plugin(state, 'Tarot readings.', { kind: 'bundle', state }))
  assert.deepEqual(names('tarot', equals), ['disabled', 'available', 'active'])
  const better = plugin('dsh-tarot', 'Tarot and astrology.', { kind: 'bundle', state: 'active' })
  assert.equal(names('tarot and astrology', [...equals, better])[0], 'dsh-tarot')
})

it('lists a plugin from several indexes once, with a version that can be installed', () => {
  const action = { type: 'install', spec: 'dsh-tarot@1.0.0' }
  const found = matches('tarot', [plugin('dsh-tarot', 'Tarot.', { obstacle: 'incompatible' })], [plugin('dsh-tarot', 'Cards.', { action })])
  assert.deepEqual(
    found.map(match => match.plugin.action),
    [action],
  )
})

it('tells apart the rows of one module by their ids', () => {
  const action = { type: 'enable-row', entryId: 'include:mcp-jira', patchId: 'mcp-jira' }
  const rows = [
    plugin('mcp-client', 'MCP bridge.', { kind: 'plugin', state: 'active', keywords: ['mcp-notion'] }),
    plugin('mcp-client', 'MCP bridge.', { kind: 'plugin', state: 'disabled', keywords: ['mcp-jira'], action }),
  ]
  assert.deepEqual(
    [matches('Jira', rows), matches('Notion', rows)].map(([match]) => match.plugin.state),
    ['disabled', 'active'],
  )
})

it('has a lexicon with unique labels, no empty phrase, and both languages for nearly every concept', () => {
  const { concepts } = lexicon
  assert.equal(new Set(concepts.map(concept => concept.label)).size, concepts.length)
  for (const { label, normalizedNames, cues } of concepts) assert.ok([...normalizedNames, ...cues.flat(2)].every(Boolean), label)
  assert.ok(tables.hints.phrases.every(([phrase]) => phrase !== ''))
  assert.ok(concepts.filter(concept => /\p{sc=Han}/u.test(concept.normalizedNames.join())).length > concepts.length * 0.9)
})

it('reads lexicon files with Windows line ends, and names a link that leads nowhere', () => {
  assert.deepEqual(parseCapabilities('tea, 茶\r\n  > cake\r\ncake\r\n')[0].related, ['cake'])
  assert.throws(() => parseCapabilities('tea\n  > scone'), /links "tea" to "scone"/)
})

it('renders any task, title and description as one candidate of four lines', async () => {
  const tricks = fc.constantFrom('\n', '\r', '\u2028', '\u0085', '\u200b', 'next: x', 'ｎｅｘｔ：', 'matched:', '2. ', '`', '[active]', ' ')
  const text = fc.array(fc.oneof(tricks, fc.string({ unit: 'binary' }))).map(parts => parts.join(''))
  const host = { profile: { name: 'web' }, hasManagerTool: true }
  const property = fc.property(text, text, text, (task, title, description) => {
    const found = plugin('dsh-any', description, { title: { en: title }, action: { type: 'install', spec: 'dsh-any@1.0.0' } })
    const request = { task, keywords: ['dsh-any'], limit: 1, includeActive: true }
    const ranking = rank(request, [indexPlugins([found], lexicon)], lexicon)
    const reply = renderReply({ task, ranking, local: { plugins: [] }, host }).text
    assert.equal(reply.split(/[\n\r\v\f\u0085\u2028\u2029]/).length, 7)
    assert.deepEqual(listed(reply), ['dsh-any'])
    assert.equal(reply.normalize('NFKC').match(/^(?! *> )[^\p{L}\p{N}\n]*(next|matched):/gmu).length, 2)
  })
  await fc.assert(property, { seed: 1, numRuns: 200 })
})

it('does not claim that nothing fits when an index was not searched, and asks for keywords only once', () => {
  const findings = {
    task: 'x',
    ranking: { concepts: [], matches: [], more: 0 },
    local: { plugins: [] },
    host: {},
  }
  const loading = renderReply({ ...findings, indexes: [{ label: 'slow', isLoading: true }] }).text
  assert.match(loading, /an index was not searched[^]*in keywords/)
  assert.match(renderReply({ ...findings, hasKeywords: true }).text, /Go on with the tools that you have\.$/)
})

it('keeps a place for each of two things that a task asks for', () => {
  const mailers = Array.from({ length: 15 }, (_, number) => plugin(`dsh-mail-${number}`, 'Email: send email over SMTP to a boss.'))
  const office = plugin('dsh-suite', 'A suite. Also handles Excel.')
  const others = Array.from({ length: 200 }, (_, number) => plugin(`dsh-${number}`, 'Other. Does something else.'))
  const indexes = [indexPlugins([...mailers, office, ...others], lexicon)]
  const found = rank({ task: 'email my boss a spreadsheet', keywords: [], limit: 5, includeActive: true }, indexes, lexicon).matches
  assert.ok(found.some(match => match.plugin.name === 'dsh-suite'))
})
