import assert from 'node:assert/strict'
import { it } from 'node:test'
import * as fc from 'fast-check'
import { inlineText, parseBlocks, parseMarkdown, sliceLines } from '../../src/core/markdown.ts'
import { fuzz } from '../host/fuzz.js'

const titles = source => parseMarkdown(source).sections.map(section => section.title)

it('gives each heading its plain title and the lines of its section', () => {
  const document = parseMarkdown('# *One*\n\nTwo `a`\n---\ntext\n\n### Three ###\n\n## Four\n')
  assert.deepEqual(
    document.sections.map(({ level, title, startLine, bodyLine, endLine }) => [level, title, startLine, bodyLine, endLine]),
    [
      [1, 'One', 0, 1, 9],
      [2, 'Two a', 2, 4, 8],
      [3, 'Three', 6, 7, 8],
      [2, 'Four', 8, 9, 9],
    ],
  )
  assert.equal(sliceLines(document, 2, 4), 'Two `a`\n---\n')
})

it('finds no heading in a fence, a quote, a list or front matter', () => {
  assert.deepEqual(titles('\uFEFF---\r\n# comment\r\n\r\nid: 1\r\n---\r\n```\n# a\n```\n> # b\n\n- # c\n\n# Real'), ['Real'])
  assert.deepEqual(titles('+++\n# comment\nid = 1\n+++\n# Real'), ['Real'])
  assert.deepEqual(titles('---\n---\n# Real'), ['Real'])
})

it('does not take prose between two rules for front matter', () => {
  assert.deepEqual(titles('---\n# Title\n\nSome prose.\n\n---\n'), ['Title'])
  assert.equal(parseMarkdown(`---\n${'x'.repeat(1_000_000)}\n\n---\n`).bodyLine, 0)
})

it('reads inline text as a person sees it', () => {
  assert.equal(inlineText('**A** [b](c.md) `d` &amp; <!-- e -->'), 'A b d &')
})

it('loses no character, and finds the same sections with or without the inline parse', async () => {
  const piece = fc.constantFrom('# a', '## *b*', 'c', '---', '===', '```', '- d', 'k: v', '字', '\n', '\n', '\r\n', '\r')
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), pieces => {
      const document = parseMarkdown(pieces.join(''))
      assert.equal(document.lineStarts.map((_, line) => sliceLines(document, line, line + 1)).join(''), document.source)
      assert.deepEqual(parseBlocks(document.source).sections, document.sections)
    }),
    { seed: 1, numRuns: 500 },
  )
})

it('parses any text in linear time, and its lines add up to the source', () =>
  fuzz(
    new URL('../../src/core/markdown.ts', import.meta.url),
    ({ parseMarkdown, sliceLines }, text) => {
      const document = parseMarkdown(text)
      assert.equal(sliceLines(document, 0, document.lineStarts.length), text.replace(/^\uFEFF/, ''))
    },
    {
      samples: ['---\ntitle: a\n---\n# One\n\n- [a](b) `c`\n\n| a |\n| - |\n| b |\n\nTwo\n---\n```\n# no\n```\n'],
      tokens: ['---\n', '# a\n', '> ', '- ', '](', '|', '<a ', '~~~\n', 'a\n'],
      shapes: [size => `---\n${' '.repeat(size)}`, size => `---\na${' '.repeat(size)}\n---\n`, size => `---${'\r'.repeat(size)}`],
      size: 100_000,
    },
  ))
