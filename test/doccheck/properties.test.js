import assert from 'node:assert/strict'
import { posix } from 'node:path'
import { it } from 'node:test'
import * as fc from 'fast-check'
import { globToRegExp } from '../../src/doccheck/index.ts'
import { parseShell } from '../../src/doccheck/extract/shell.ts'
import { checkerFor, empty } from './project.js'

const SEEDED = { seed: 5, numRuns: 400 }
const joined = (parts, separator, maxLength) =>
  fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength }).map(list => list.join(separator))

it('checks any document, and gives the same answer for Windows line ends', async () => {
  const check = checkerFor({ ...empty('src/a.ts docs/b.md justfile tox.ini'), 'package.json': '{"scripts":{"test":""}}', Makefile: 'all:' })
  const pieces = [
    '` `` \n \n\n \n```\n | - # @ / .. * ** { } , [ ] ( ) < > $ % \\ " \' && ├── 说 ? + constructor __proto__'.split(' '),
    [
      ' ',
      '- ',
      'src/',
      'a.ts',
      'gone.md',
      'cd ',
      'npm run ',
      'pnpm -F ',
      'make ',
      'just ',
      'tox -e ',
      'uv run ',
      'cargo ',
      '[x](',
      '`src/',
      '[z-a]',
    ],
  ]
  await fc.assert(
    fc.asyncProperty(joined(pieces.flat(), '', 40), async text => {
      const checked = await check(text)
      assert.ok(checked.every(({ line }) => line >= 1 && line <= text.split('\n').length))
      assert.deepEqual(await check(`\uFEFF${text.replaceAll('\n', '\r\n')}`), checked)
    }),
    { ...SEEDED, numRuns: 1500 },
  )
})

it('matches globs as Node does', async () => {
  const paths = joined(['a', 'ab', 'b.ts', 'a+b'], '/', 4)
  const globs = fc
    .tuple(joined(['a', '*', '**', 'a?', '[ab]', 'a+b'], '/', 3), fc.constantFrom('*.ts', 'a*', 'b.ts'))
    .map(parts => parts.join('/'))
  await fc.assert(
    fc.property(paths, globs, (path, glob) => globToRegExp(glob).test(path) === posix.matchesGlob(path, glob)),
    SEEDED,
  )
})

it('keeps a quoted shell word whole', async () => {
  const word = joined(['a', ' ', '&&', '|', '#', ';', '(', '>', '"'], '', 8)
  await fc.assert(
    fc.property(word, text => assert.deepEqual(parseShell(`echo '${text}' && ls`), [['echo', text], ['ls']])),
    SEEDED,
  )
})
