import assert from 'node:assert/strict'
import { readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, it } from 'node:test'
import * as fc from 'fast-check'
import { parseMarkdown } from '../../src/core/markdown.ts'
import { missingHeadings } from '../../src/feature-map/job/map/headings.ts'
import { parsePage } from '../../src/feature-map/job/map/page.ts'
import { applyEdits } from '../../src/feature-map/job/upkeep/edits.ts'
import { reshapePage } from '../../src/feature-map/job/upkeep/reshape.ts'
import { AUTH, check, INDEX, only, pageText, project, regen } from './maps.js'

const SMALL = { maxSectionBytes: 256 }
const NOTHING = /^There is nothing to change\./
const sentence = word => `${word} `.repeat(30).trim()

async function applied(pages, name, limits) {
  const root = project(pages)
  await regen(root, { apply: true }, limits)
  assert.match((await regen(root, {}, limits)).text, NOTHING)
  return pageText(root, name)
}

describe('regen on a page', () => {
  it('writes nothing without apply, and shows the new lines on request', async () => {
    const root = project({ 'auth.md': AUTH.replace(/## Related[^]*/, '') })
    assert.match((await regen(root, { show: true })).text, /auth\.md: add "Related"\n {2}at line \d+: ## Related/)
    assert.doesNotMatch(pageText(root, 'auth.md'), /Related/)
  })

  it('adds the title under the front matter, the trigger from the index, and each heading in its place', async () => {
    const text = await applied({ 'auth.md': '---\nstatus: beta\n---\nIntro.\n\n## Map\n\nFiles.\n\n## Related\n\nLinks.' }, 'auth.md')
    assert.match(text, /^---\nstatus: beta\n---\n\n# auth\n\nStatus: beta · Read when: changing login\n\nIntro\.\n/)
    assert.deepEqual(text.match(/^## .*/gm), AUTH.match(/^## .*/gm))
  })

  it('never claims that a feature has shipped', async () => {
    assert.match(await applied({ 'new.md': '# New\n' }, 'new.md'), /Status: <!--.*--> · Read when: <!--.*-->/)
  })

  it("names a chunk from the author's lead-in, which stays in its sentence, and marks the others", async () => {
    const body = `${sentence('first')}\n\n**The cache.** ${sentence('next')}\n\n${sentence('third')}`
    const text = await applied({ 'auth.md': AUTH.replace('Lets a person', body) }, 'auth.md', SMALL)
    assert.match(text, /first\n\n### The cache\n\n\*\*The cache\.\*\* next[^#]*### <!-- chunk 2\/2: name this -->\n\nthird/)
  })

  it('cuts a tight numbered list between items, but not one numbered 1, 1, 1 or inside <details>', async () => {
    const cuts = async body =>
      (await applied({ 'a.md': `# A\n\n## Map\n\n${body}` }, 'a.md', SMALL)).match(/^### .*\n\n.{4}/gm)?.map(cut => cut.slice(-4))
    const item = marker => `${marker} ${sentence('item')}\n   - ${sentence('in')}\n`
    assert.deepEqual(await cuts(['1.', '2.', '3.'].map(item).join('')), ['2. i', '3. i'])
    assert.equal(await cuts(['1.', '1.', '1.'].map(item).join('')), undefined)
    assert.equal(await cuts(`<details>\n\n${sentence('first')}\n\n${sentence('second')}\n\n</details>`), undefined)
  })

  const blocks = {
    maths: ['$$', '$$'],
    'an admonition': [':::warning', ':::'],
    'nested admonitions': ['::::: tabs\n\n::: tip\n\nx\n\n:::', ':::::'],
    JSX: ['<Tabs groupId="os">\n<TabItem value="a" />\n<br>', '</Tabs>'],
    'a JSX tag of several lines': ['<Demo\n  code={', '}\n/>'],
  }
  for (const [name, [opening, closing]] of Object.entries(blocks)) {
    it(`cuts before and after ${name}, and not inside`, async () => {
      const block = [opening, sentence('one'), sentence('two'), sentence('three'), closing].join('\n\n')
      const body = [sentence('first'), 'In code, `$$` and `<Tabs>` open nothing.', sentence('second'), block, sentence('last')].join('\n\n')
      const text = await applied({ 'a.md': `# A\n\n## Map\n\n${body}` }, 'a.md', SMALL)
      assert.ok(text.includes(`-->\n\n${block}\n\n### `), text)
      assert.match(text, /### .*\n\nsecond/)
    })
  }

  it('leaves one oversized block to an author', async () => {
    const root = project({ 'auth.md': AUTH.replace('Lets a person', sentence('long').repeat(30)) })
    assert.match((await regen(root)).text, /nothing to change[^]*Left to an author:\n- docs\/features\/auth\.md "What it does" \(4\.5 KB/)
  })

  it('refuses, by name, a page in another encoding, behind a link, or with an unclosed fence', async () => {
    const latin = Buffer.from('# Caf\xe9', 'latin1')
    const root = project({ 'latin.md': latin, 'open.md': '# Open\n\n```\ncode' }, { 'notes.md': '# Notes' })
    symlinkSync(join(root, 'notes.md'), join(root, 'docs/features/link.md'))
    const { text, wrote } = await regen(root, { apply: true })
    assert.match(text, /latin\.md: it is not UTF-8[^]*link\.md: it is reached through a symbolic link[^]*open\.md: an unclosed code fence/)
    assert.deepEqual(wrote, ['docs/features/README.md'])
    assert.deepEqual(readFileSync(join(root, 'docs/features/latin.md')), latin)
  })
})

describe('regen on an index', () => {
  const NEW = '# Search — finding things\n\nStatus: beta · Read when: a | b\n'
  const index = (text, pages = { 'search.md': NEW }) => applied({ 'README.md': text, ...pages }, 'README.md')

  it('adds a row to a healthy table, and keeps planned, foreign, repeated and dead rows', async () => {
    const rows = `${INDEX}| Later | planned | x |\n| Code | [src](../../src) | x |\n| Again | [auth](auth.md) | x |\n| Gone | [gone](gone.md) | x |\n`
    assert.equal(await index(`${rows}\nAfter.\n`), `${rows}| Search | [search.md](search.md) | a \\| b |\n\nAfter.\n`)
  })

  it('follows the style of the table or list that holds the same folder', async () => {
    const tables = '| Page | Notes |\n|-|-|\n| [A](x/a.md) | a |\n\n* [Auth](auth.md)\n* [Billing](billing.md)\n  * more\n\nEnd.'
    const text = await index(tables, { 'x/a.md': '# A', 'x/b (2).md': '# B', 'search.md': NEW })
    assert.match(text, /\| a \|\n\| \[B\]\(x\/b%20%282%29\.md\) \| {2}\|\n\n/)
    assert.match(text, /\* more\n\* \[Search\]\(search\.md\): a \\\| b\n\nEnd\./)
  })

  it('starts a table in an index that has none', async () => {
    assert.match(
      await index('# Index\n\n## [Auth](auth.md)'),
      /\(auth\.md\)\n\n## Pages\n\n\| Feature \| Doc \| Read when \|\n.*\n\| Billing .*\n\| Search /,
    )
  })

  it('points a dead row at the page that moved, and links a planned row whose page now exists', async () => {
    const moved = await index(`${INDEX}| Find | [it](old/search.md#top) | x |\n`)
    assert.equal(moved, `${INDEX}| Find | [it](search.md#top) | x |\n`)
    assert.equal(await index(`${INDEX}| **Search** | planned | x |\n`), `${INDEX}| **[Search](search.md)** | planned | x |\n`)
  })

  it('does not guess between two pages', async () => {
    const rows = `${INDEX}| Sync | [sync](sync.md) | x |\n`
    assert.ok((await index(rows, { 'a/sync.md': '# Sync', 'b/sync.md': '# Sync' })).startsWith(rows))
  })
})

describe('regen, over generated maps', () => {
  const words = fc
    .array(fc.constantFrom('alpha', 'beta', '令牌', '`a/b.ts`', '[x](x.md)', '*so*', 'a_b'), { minLength: 1, maxLength: 25, size: 'max' })
    .map(list => list.join(' '))
  const several = (item, joint) => fc.array(item, { minLength: 1, maxLength: 5 }).map(items => items.join(joint))
  const block = fc.oneof(
    { weight: 3, arbitrary: several(words, '\n') },
    words.map(text => `**Lead in.** ${text}`),
    several(words, '\n\n## inside\n\n').map(text => `\`\`\`\n${text}\n\`\`\``),
    several(
      words.map(text => `| ${text} | x |`),
      '\n',
    ).map(rows => `| a | b |\n| - | - |\n${rows}`),
    several(
      words.map(text => `- ${text}\n  - ${text}`),
      '\n',
    ),
    several(
      words.map(text => `* ${text}\n\n  ${text}`),
      '\n\n',
    ),
    fc.array(words, { minLength: 1, maxLength: 4 }).map(items => items.map((text, position) => `${position + 1}. ${text}`).join('\n')),
    several(
      words.map(text => `> ${text}`),
      '\n>\n',
    ),
    fc.constantFrom(
      '## Map',
      '## Related ##',
      '## How and why',
      'Notes\n---',
      '## 说明',
      '### Part',
      '#### Deep',
      '***',
      '<!-- note -->',
      '[ref]: x.md',
      '    indented',
    ),
  )
  const page = fc
    .tuple(
      fc.constantFrom('', '\uFEFF'),
      fc.constantFrom('', '---\n# comment\nid: 1\n---\n'),
      fc.constantFrom('', '# Title\n', 'Title\n===\n\n', '# Title\n\n**Status:** beta\n\n', '# Title\n\nRead when: asked\n\n'),
      fc
        .tuple(fc.constantFrom('', '## Map\n', '## Own\n\n'), fc.array(block, { maxLength: 14, size: 'max' }))
        .map(([heading, blocks]) => heading + blocks.join('\n\n')),
      fc.constantFrom('', '\n'),
      fc.constantFrom('\n', '\r\n'),
    )
    .map(parts => ({
      head: (parts[0] + parts[1]).replaceAll('\n', parts[5]),
      lineEnd: parts[5],
      source: parts.slice(0, 5).join('').replaceAll('\n', parts[5]),
    }))

  const isSubsequence = (items, all) => items.every(item => (all = all.includes(item) && all.slice(all.indexOf(item) + 1)))
  const linesOf = text => text.replace('\uFEFF', '').split(/\r?\n/).filter(Boolean)
  /** Each fence, table, quote, paragraph and list item, with all that it holds. */
  function units(text) {
    const found = []
    for (const { type, level, content, nesting, info } of parseMarkdown(text).tokens) {
      if (nesting < 0 || (level === 0 && type.endsWith('list_open'))) continue
      if (level === 0 || (level === 1 && type === 'list_item_open')) found.push('')
      found[found.length - 1] += `${type}(${info}${content.trimEnd()})`
    }
    return found
  }

  it('keeps every line, block, line end and the front matter, and has nothing to do a second time', async () => {
    let splits = 0
    await fc.assert(
      fc.property(page, ({ head, lineEnd, source }) => {
        const rewrite = reshapePage(parsePage('a.md', source), 'a trigger', 256)
        const text = applyEdits(source, rewrite.edits)
        const after = parsePage('a.md', text)
        splits += rewrite.splits
        assert.ok(text.startsWith(head))
        assert.ok(isSubsequence(linesOf(source), linesOf(text)))
        assert.ok(isSubsequence(units(source), units(text)))
        if (source.includes('\n')) assert.deepEqual([...new Set(text.match(/\r?\n/g))], [lineEnd])
        assert.deepEqual([after.titled, missingHeadings(after), reshapePage(after, 'a trigger', 256).edits], [true, [], []])
      }),
      { seed: 4, numRuns: 400 },
    )
    assert.ok(splits > 100)
  })

  it('moves no text between sections', async () => {
    const bySection = text =>
      parsePage('a.md', text)
        .sections.filter(section => section.headed)
        .map(({ start, end }) =>
          linesOf(text.slice(start, end))
            .filter(line => !line.startsWith('### '))
            .join('\n'),
        )
    await fc.assert(
      fc.property(page, ({ source }) => {
        const text = applyEdits(source, reshapePage(parsePage('a.md', source), '', 256).edits)
        assert.ok(isSubsequence(bySection(source), bySection(text)))
      }),
      { seed: 5, numRuns: 200 },
    )
  })

  it('keeps every row of an index, and leaves no page unlisted', async () => {
    const name = fc.constantFrom('a', 'b c', 'x/d', 'x/y/e', '登录', 'f(1)')
    const link = name.map(path => `[to ${path}](<${path}.md>)`)
    const row = fc.oneof(
      link.map(text => `| Row | ${text} | when |`),
      link.map(text => `| ${text} | x | y |`),
      fc.constantFrom('| Later | planned | x |', '| Web | [w](https://example.com) | x |', '| Up | [u](../SPEC.md) | x |'),
    )
    const part = fc.oneof(
      fc.array(row, { maxLength: 4 }).map(rows => ['| Feature | Doc | Read when |', '| - | - | - |', ...rows].join('\n')),
      several(
        link.map(text => `- ${text}: notes`),
        '\n',
      ),
      link.map(text => `## ${text}`),
      fc.constantFrom('Prose.', '| Key | Value |\n| - | - |\n| a | b |', '```\n| Feature | Doc |\n| - | - |\n```'),
    )
    await fc.assert(
      fc.asyncProperty(fc.uniqueArray(name), several(part, '\n\n'), fc.constantFrom('\n', '\r\n'), async (names, body, lineEnd) => {
        const source = `# Index\n\n${body}`.replaceAll('\n', lineEnd)
        const root = only({ 'README.md': source, ...Object.fromEntries(names.map(path => [`${path}.md`, '# Page *one* | two'])) })
        assert.deepEqual((await regen(root, { apply: true })).refused, [])
        assert.ok(isSubsequence(linesOf(source), linesOf(pageText(root, 'README.md'))))
        assert.deepEqual((await check(root)).unlisted, [])
        assert.match((await regen(root)).text, NOTHING)
      }),
      { seed: 6, numRuns: 60 },
    )
  })
})

describe('regen keeps what belongs together', () => {
  it('never parts a sentence that ends in a colon from the block that it introduces', async () => {
    const root = only({ 'a.md': `# A\n\n## Map\n\n${'Words. '.repeat(200)}\n\nRun this:\n\n\`\`\`\n${'code '.repeat(200)}\n\`\`\`\n` })
    await regen(root, { apply: true })
    assert.match(pageText(root, 'a.md'), /name this -->\n\nRun this:\n\n```/)
  })

  it('reads and writes names in the Feature column, wherever that is', async () => {
    const root = project({
      'README.md': '# Features\n\n| Doc | Feature |\n| - | - |\n| [auth.md](auth.md) | Auth |\n| planned | Search |\n',
    })
    await regen(root, { apply: true })
    assert.match(pageText(root, 'README.md'), /^\| \[billing\.md\]\(billing\.md\) \| Billing \|$/m)
    assert.deepEqual((await check(root)).planned, ['Search'])
  })
})
