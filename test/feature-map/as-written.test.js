// Maps as people write them read the same as clean ones.
import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { AUTH, check, INDEX, only, project, read, regen } from './maps.js'

const STATUS = 'Status: shipped (v1.2) · Read when: changing login, logout or cookies'

describe('a page', () => {
  const variants = {
    CRLF: AUTH.replaceAll('\n', '\r\n'),
    'old Mac line ends': AUTH.replaceAll('\n', '\r'),
    'a byte order mark': `\uFEFF${AUTH}`,
    'YAML front matter': `\uFEFF---\n# a comment\nid: 7\n---\n${AUTH}`,
    'TOML front matter': `+++\nid = 7\n+++\n\n${AUTH}`,
    'a title in its front matter': AUTH.replace(/^# (.*)/, '---\ntitle: "$1"\n---'),
    'setext headings': AUTH.replace(/^# (.*)/, '$1\n===').replaceAll(/^## (.*)/gm, '$1\n---'),
    'a no-break or full-width space after #': AUTH.replace('# ', '#\u00a0').replace('## Map', '##\u3000Map'),
    'closed headings': AUTH.replaceAll(/^(#+) .*/gm, '$& $1'),
    'headings in another spelling': AUTH.replace('## Map', '## **map**').replace('## Tests that pin it', '## Tests That Pin It:'),
    'a wrapped status line': AUTH.replace('login, ', 'login,\n'),
    'a status line on two lines': AUTH.replace(' · ', '  \n'),
    'a status line in two paragraphs': AUTH.replace(' · ', '\n\n'),
    'a bold status line': AUTH.replace('Status:', '**Status:**').replace('Read when:', '__Read when__:'),
    'a status line tight under the title': AUTH.replace('\n\nStatus', '\nStatus'),
    'no final line end': AUTH.trimEnd(),
  }
  const answers = root =>
    Promise.all(
      [{ topic: 'replay' }, { page: 'auth', section: 'config' }].map(async args =>
        (await read(root, args)).text.replace(/^#+ .*\n|^.*\n---\n/gm, ''),
      ),
    )

  for (const [name, text] of Object.entries(variants)) {
    it(`with ${name} reads the same, and needs no mending`, async () => {
      const root = project({ 'auth.md': text })
      assert.deepEqual(await answers(root), await answers(project()))
      assert.match(
        (await read(root, { page: 'auth' })).text,
        new RegExp(`^# Auth — signing in and staying in .*\n${STATUS.replaceAll(/[()]/g, '.')}\n6 sections`),
      )
      assert.equal((await regen(root)).text, 'There is nothing to change.')
    })
  }

  it('may hold its status in a quote or a list', async () => {
    for (const status of [`> ${STATUS}`, `- ${STATUS.replace(' · ', '\n- ')}`]) {
      const root = project({ 'auth.md': AUTH.replace(STATUS, status) })
      assert.ok((await read(root, { page: 'auth' })).text.includes(STATUS))
      assert.equal((await regen(root)).text, 'There is nothing to change.')
    }
  })

  it('keeps text that shares a paragraph with its status line', async () => {
    const root = only({ 'a.md': '# A\n\nStatus: beta\nOwner: the zebra team\n\n## Map\n\nx' })
    assert.match((await read(root, { topic: 'zebra' })).text, /^# A .*\nStatus: beta\n[^]*Owner: the zebra team/)
  })

  it('has no headings inside a fence', async () => {
    const root = only({ 'a.md': '```sh\n# not a title\n## not a section\n```\n\n## Real\n\n~~~\n### nor this\n~~~\n' })
    assert.match((await read(root, { page: 'a' })).text, /^# a .*\n2 sections.*\n- preamble .*\n- Real .*\nnext/)
    assert.deepEqual((await check(root)).untitled, ['docs/features/a.md'])
  })

  it('can start with ##, repeat a heading, or head a section with a symbol or a comment', async () => {
    const root = only({
      'a.md':
        '## Notes\n\nfirst\n\n## Notes\n\nsecond\n\n## 🚀\n\nthird\n\n### <!-- chunk 1/2: name this -->\n\nfourth\n\n## C#\n\nfifth\n\n## C++\n\nsixth',
    })
    const expected = { notes: 'first', 'notes-2': 'second', '🚀': 'third', 'chunk 1/2': 'fourth', 'C#': 'fifth', 'C++': 'sixth' }
    for (const [section, word] of Object.entries(expected))
      assert.ok((await read(root, { page: 'a', section })).text.includes(`\n\n${word}`), section)
  })
})

describe('an index', () => {
  const pages = { 'a b.md': '# A', 'sub/登录.md': '# B', 'c/README.md': '# C\n\n- [D](d.md)', 'c/d.md': '# D' }
  const indexes = {
    'links in the first column':
      '| Page | Notes |\n|-|-|\n| [A](a%20b.md#top) | x \\| y |\n| [B](./sub/%E7%99%BB%E5%BD%95.md "title") | |\n| [C](c/) | |',
    'a list': '- [A](<a b.md>)\n  - [B](sub/登录.md)\n1. [C](c/README.md)',
    headings: '## [A](a%20b.md)\n\n## [B](/docs/features/sub/登录.md)\n\n## [C](../features/c)',
    'reference and HTML links': '[A][a] and [B]\n\n<p><a href="c/README.md">C</a></p>\n\n[a]: a%20b.md\n[b]: sub\\登录',
    'several tables, one of them fenced':
      '| Feature | Doc |\n|-|-|\n| A | [a](a%20b.md) |\n| Web | [site](https://example.com/x.md) |\n| Code | [src](../../src/other.ts) |\n\n| Key | Meaning |\n|-|-|\n| x | y |\n\n' +
      '```\n| Feature | Doc |\n|-|-|\n| X | [x](x.md) |\n```\n\n| 功能 | 文档 |\n|-|-|\n| B | [b](sub/登录.md), [c](c/README.md) |',
  }
  for (const [name, index] of Object.entries(indexes)) {
    it(`with ${name} is clean`, async () => {
      const report = await check(only({ ...pages, 'README.md': `\uFEFF# Index\r\n\r\n${index.replaceAll('\n', '\r\n')}` }))
      assert.deepEqual([report.unlisted, report.brokenRows, report.planned, report.clean], [[], [], [], true])
    })
  }

  it("may hold a planned row and a template's example row", async () => {
    const report = await check(
      project({ 'README.md': `${INDEX}| Search | planned | later |\n| <!-- Feature name --> | [x.md](x.md) | |\n` }),
    )
    assert.deepEqual([report.clean, report.planned, report.deadPaths], [true, ['Search'], []])
  })

  it('may be called readme.md', async () => {
    const report = await check(project({ 'README.md': null, 'readme.md': INDEX }))
    assert.deepEqual([report.clean, report.pages], [true, 2])
  })
})
