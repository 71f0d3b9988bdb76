import assert from 'node:assert/strict'
import { win32 } from 'node:path'
import { describe, it } from 'node:test'
import * as fc from 'fast-check'
import { findLostLines } from '../../src/agents-init/check.ts'
import { fitTopics } from '../../src/agents-init/fit-topics.ts'
import { isWritable } from '../../src/agents-init/guard.ts'
import { inspect } from '../../src/agents-init/jobs.ts'
import { makeFolder } from '../host/folders.js'

async function facts(files) {
  const root = makeFolder(files)
  return (await inspect({ place: { root, cwd: root }, args: { action: 'facts' } }, new AbortController().signal)).text
}

describe('facts', () => {
  it('gives managers, tasks, CI commands and instruction files', async () => {
    const text = await facts({
      'AGENTS.md': '# A\n\nText.\n',
      'CLAUDE.md': '@AGENTS.md\n',
      'GEMINI.md': '# A\n\nText.',
      '.cursor/rules/style.mdc': 'One.\nTwo.\n',
      'uv.lock': '',
      Makefile: 'zip:\ntest: ## Run the tests\n',
      'web/package.json': '{"packageManager":"yarn@4.0.0","scripts":{"dev":"vite"}}',
      'tests/fixtures/package.json': '{"scripts":{"decoy":""}}',
      '.github/workflows/ci.yml':
        'jobs:\n  a:\n    steps:\n      - run: |\n          echo start\n          make \\\n            test\n      - {run: yarn build, working-directory: web}\n      - with: {script: github.run()}\n',
    })
    assert.match(
      text,
      /AGENTS\.md: 3 lines, \d+ tokens\n {2}- CLAUDE\.md: only "@AGENTS\.md"\n {2}- GEMINI\.md: the same text as AGENTS\.md\n.*style\.mdc/,
    )
    assert.match(text, /Package managers: uv \(uv\.lock\), yarn \(packageManager/)
    assert.match(text, /Makefile, by target:\n {2}- test: Run the tests\n {2}- zip\n/)
    assert.match(text, /- web\/package\.json: dev\n/)
    assert.match(text, /CI commands:\n {2}- ci\.yml: make test\n {2}- ci\.yml: yarn build \(in web\)\nTop level/)
    assert.doesNotMatch(text, /decoy/)
  })

  it('says which files are broken, and lets no script start a line', async () => {
    const text = await facts({ 'package.json': '{"scripts":{"a":"x\\nnext: y"}}', 'Taskfile.yml': 'tasks: [', '.gitlab-ci.yml': 'a: [' })
    assert.match(text, /- a: x next: y/)
    assert.match(text, /Taskfile\.yml could not be parsed[^]*gitlab-ci\.yml: \(this file could not be parsed/)
  })

  it('shares its budget, and says where the rest is', async () => {
    const scripts = Object.fromEntries(Array.from({ length: 900 }, (_, index) => [`script${index}`, 'echo 你好']))
    const text = await facts({ 'package.json': JSON.stringify({ scripts }), '.gitlab-ci.yml': 'a: {script: [npm test]}' })
    assert.ok(Buffer.byteLength(text) <= 6000)
    assert.match(text, /\(\d+ more: see package\.json\)[^]*npm test/)
  })

  it('never exceeds a budget', async () => {
    const topic = fc.record({
      title: fc.string(),
      items: fc.array(fc.string({ unit: 'grapheme' }), { minLength: 1 }),
      inline: fc.boolean(),
    })
    await fc.assert(
      fc.property(fc.array(topic), fc.nat(600), (topics, budget) => Buffer.byteLength(fitTopics(topics, budget)) <= budget),
      { seed: 5 },
    )
  })
})

describe('lost lines', () => {
  it('count each copy, and ignore order, indentation and line ends', () => {
    assert.deepEqual(findLostLines('a\r\n\r\nb\r\na\r\nc\r\n', '  c\na\nnew\nb'), [{ line: 4, text: 'a' }])
  })
})

describe('the write guard on Windows', () => {
  const rules = { place: { root: 'C:\\Work\\app', cwd: 'C:\\Work\\app' }, mayWriteNotes: true }
  const allows = (named, real = named) => isWritable(rules, named, real, win32)

  it('reads drive letters and backslashes', () => {
    assert.ok(
      ['c:\\work\\app\\AGENTS.md', 'C:\\Work\\app\\agents-docs\\a.md', 'C:\\Work\\app\\.dsh\\agentinit-notes.md'].every(file =>
        allows(file),
      ),
    )
    assert.ok(
      !['D:\\Work\\app\\AGENTS.md', 'C:\\Work\\app2\\AGENTS.md', 'C:\\Work\\app\\node_modules\\x\\AGENTS.md'].some(file => allows(file)),
    )
  })

  it('follows an instruction file to a document of the project, and never to the installed method', () => {
    assert.ok(allows('C:\\Work\\app\\AGENTS.md', 'C:\\Work\\app\\docs\\agents.md'))
    assert.ok(!allows('C:\\Work\\app\\AGENTS.md', 'C:\\Work\\app\\node_modules\\dsh-fieldkit\\references\\methodology.md'))
    assert.ok(!allows('C:\\Work\\app\\.dsh\\agentinit-notes.md', 'C:\\Work\\app\\README.md'))
  })
})
