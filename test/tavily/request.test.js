import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import * as fc from 'fast-check'
import { Config } from '../../src/tavily/config.ts'
import { createPlanner } from '../../src/tavily/request.ts'
import { breachOf } from '../host/tavily.js'

const plan = (query, config = {}, maxResults) => createPlanner(Config(config))({ query, maxResults })

function parts(query, config) {
  const { body } = plan(query, config)
  return [body.query, body.include_domains ?? [], body.exclude_domains ?? []]
}

describe('site: operators', () => {
  const CASES = [
    ['rust async site:a.com -site:b.org', 'rust async', ['a.com'], ['b.org']],
    ['(site:a.com OR site:b.com) cats OR dogs', 'cats OR dogs', ['a.com', 'b.com']],
    ['[site:a.com | site:b.com] AND main()', 'main()', ['a.com', 'b.com']],
    ['Portland OR site:a.gov', 'Portland OR', ['a.gov']],
    ['site:a.com,b.com, +site:"c.com" otters NOT site:d.com', 'otters', ['a.com', 'b.com', 'c.com'], ['d.com']],
    ['SITE:https://Docs.Python.org:443/3/Library/?x=1 asyncio', 'asyncio', ['docs.python.org/3/Library']],
    ['site:a.org/wiki/Go_(game) rules', 'rules', ['a.org/wiki/Go_(game)']],
    ['site: example.com pricing', 'pricing', ['example.com']],
    ['tax site:.gov site:edu site:*.ac.uk', 'tax', ['*.ac.uk', '*.edu', '*.gov']],
    ['水獭site：zhihu.com教程', '水獭 教程', ['zhihu.com']],
    ['site:例子.中国，水獭', '水獭', ['xn--fsqu00a.xn--fiqs8s']],
    ['5" disk site:a.com 3" disk', '5" disk 3" disk', ['a.com']],
    ['site:docs.python.org', 'docs.python.org', ['docs.python.org']],
    ['site:reddit', 'reddit', []],
  ]
  for (const [query, words, include, exclude = []] of CASES) {
    it(`become filters in: ${String(query)}`, () => assert.deepEqual(parts(query), [words, include, exclude]))
  }

  it('stay text where they are quoted, or name no domain', () => {
    for (const query of [
      'the "site:a.com" operator',
      'mvn site:deploy fails',
      'on site: it rains.',
      'website:a.com down',
      'a.com/site:b.com',
    ]) {
      assert.deepEqual(parts(query), [query, [], []])
    }
  })

  it('narrow the configured domains, and never widen them', () => {
    const config = { includeDomains: ['https://python.org/', 'github.com/nodejs', '*.gov'], excludeDomains: ['wiki.python.org'] }
    assert.deepEqual(parts('otters', config), ['otters', ['*.gov', 'github.com/nodejs', 'python.org'], ['wiki.python.org']])
    assert.deepEqual(parts('otters site:docs.python.org site:github.com site:irs.gov', config)[1], [
      'docs.python.org',
      'github.com/nodejs',
      'irs.gov',
    ])
    for (const site of ['notpython.org', 'github.com/nodejs-fake', 'wiki.python.org/moin']) {
      assert.equal(plan(`otters site:${site}`, config).body, undefined, site)
    }
    assert.match(plan('otters site:python.org site:a.org', config).notes[0], /^Not searched: a\.org\./)
  })

  it("are cut to Tavily's limits with a note, after the configured ones", () => {
    const many = prefix => Array.from({ length: 301 }, (_, index) => `${prefix}${index}.org`).join(' ')
    const { body, notes } = plan(`otters ${many('site:a')} ${many('-site:b')}`, { excludeDomains: ['z.org'] })
    assert.deepEqual([body.include_domains.length, body.exclude_domains.length, body.exclude_domains.at(-1)], [300, 150, 'z.org'])
    assert.match(notes.join(), /first 300 sites.*first 150 sites/)
  })
})

describe('the length of a query', () => {
  it('is left alone at 400 characters, and cut at a word beyond', () => {
    assert.deepEqual(plan(`${'x'.repeat(400)} site:a.org`).notes, [])
    assert.deepEqual(parts(`${'x'.repeat(395)} and more site:a.org`), [`${'x'.repeat(395)} and`, ['a.org'], []])
  })

  it('is never cut inside a character', () => assert.equal(parts(`x${'🦦'.repeat(300)}`)[0], `x${'🦦'.repeat(199)}`))

  it('is made up with quotes when it is one character', () => assert.deepEqual([parts('C')[0], parts('🦦')[0]], ['"C"', '"🦦"']))

  it('is refused past 100,000 characters', () => {
    assert.ok(plan('x'.repeat(100_000)).body)
    assert.throws(() => plan('x'.repeat(100_001)), /over the limit of 100000/)
  })

  it('can be nothing, which needs no request', () => assert.match(plan('-site:a.org').notes[0], /no words/))
})

it("asks for the search's count within Tavily's range, or else the configured one", () => {
  const counts = [undefined, 0, 10, 50].map(count => plan('otters', { maxResults: 3 }, count).body.max_results)
  assert.deepEqual(counts, [3, 1, 10, 20])
})

const fragment = fc.oneof(
  fc.constantFrom(
    'site:',
    '-site:',
    'Site：',
    ' ',
    ' ',
    '"',
    '(',
    ')',
    'OR',
    'AND',
    '.',
    '*',
    '/',
    '\n',
    '\0',
    '\ud83e',
    'gov',
    'x'.repeat(150),
  ),
  fc.domain(),
  fc.string({ unit: 'grapheme', maxLength: 4 }),
)

it('plans only requests that Tavily accepts, whatever the query', async () => {
  const property = fc.property(fc.array(fragment, { maxLength: 12 }), fragments => {
    const { body, notes } = plan(fragments.join(''))
    if (!body) assert.equal(notes.length, 1)
    else assert.deepEqual([breachOf(body), body.query.isWellFormed()], [undefined, true])
  })
  await fc.assert(property, { seed: 7, numRuns: 3000 })
})

it('keeps a filter wherever it stands, in a query of any length', async () => {
  const words = fc.array(fc.stringMatching(/^[a-z]{2,12}$/), { maxLength: 200, size: 'max' })
  const property = fc.property(words, words, (before, after) => {
    const [query, include] = parts([...before, 'site:otters.org', ...after].join(' '))
    assert.deepEqual(include, ['otters.org'])
    assert.ok(([...before, ...after].join(' ') || 'otters.org').startsWith(query))
  })
  await fc.assert(property, { seed: 7 })
})
