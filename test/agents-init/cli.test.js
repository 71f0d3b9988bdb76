import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, it } from 'node:test'
import { ROOT } from '../host/dsh.js'
import { makeFolder } from '../host/folders.js'

const PROJECT = {
  '.git/keep': '',
  'package.json': '{"scripts":{"test":"","db:migrate":"","build":""}}',
  'src/app.ts': '',
  'docs/api.md': '',
}

function agentsMd(files, ...args) {
  return spawnSync(process.execPath, [join(ROOT, 'lib', 'cli.js'), 'agents-md', ...args], {
    cwd: makeFolder({ ...PROJECT, ...files }),
    encoding: 'utf8',
  })
}

const json = (action, text) => JSON.parse(agentsMd({ 'AGENTS.md': text }, action, 'AGENTS.md', '--json').stdout)

describe('agents-md check', () => {
  it('prints each mention as JSON, and exits 1 when one is missing', () => {
    const { status, stdout } = agentsMd({ 'AGENTS.md': '`npm test`\n`src/apps.ts`\n' }, 'check', 'AGENTS.md', '--json')
    assert.equal(status, 1)
    const { checked, caveats } = JSON.parse(stdout)
    assert.deepEqual(
      checked.map(({ line, kind, ref, status }) => [line, kind, ref, status]),
      [
        [1, 'command', 'npm test', 'ok'],
        [2, 'path', 'src/apps.ts', 'missing'],
      ],
    )
    assert.match(checked[1].note, /src\/app\.ts/)
    assert.ok(checked.every(({ rule }) => /^[a-z][\w-]*$/.test(rule)))
    assert.ok(Array.isArray(caveats))
  })

  it('exits 0 otherwise, and lists what is fine only when asked', () => {
    const files = { 'src/AGENTS.md': '`npm test` `docker ps` `docs/api.md`' }
    const { status, stdout } = agentsMd(files, 'check', 'src/AGENTS.md')
    assert.equal(status, 0)
    assert.match(stdout, /^src\/AGENTS\.md: 0 missing, 0 warn, 1 unverifiable, 2 ok\n {2}size: 1 line/)
    assert.match(agentsMd(files, 'check', 'src/AGENTS.md', '--verbose').stdout, /line 1 ok: docs\/api\.md/)
  })

  it('reads a draft from elsewhere as if it stood in --root', () => {
    const draft = join(makeFolder({ 'draft.md': '[api](docs/api.md)' }), 'draft.md')
    assert.match(agentsMd({}, 'check', draft, '--root', '.').stdout, /1 ok/)
  })

  it('refuses a link that leaves the project', () => {
    const project = makeFolder(PROJECT)
    symlinkSync(join(makeFolder({ 'secret.md': '`src/secret.ts`' }), 'secret.md'), join(project, 'AGENTS.md'))
    const { status, stdout, stderr } = agentsMd({}, 'check', join(project, 'AGENTS.md'))
    assert.deepEqual([status, stdout], [2, ''])
    assert.match(stderr, /leads outside the project/)
  })

  it('exits 2 and names the cause when it cannot run', () => {
    const files = {
      'AGENTS.md': '',
      'wide.md': Buffer.from('\uFEFF# A', 'utf16le'),
      'dense.md': '`a.ts` '.repeat(5001),
      'huge.md': 'a'.repeat(2 ** 20 + 1),
    }
    const cases = [
      [['check', 'GONE.md'], /GONE\.md does not exist/],
      [['check', 'src'], /src is not a regular file/],
      [['check', 'wide.md'], /not UTF-8/],
      [['check', 'huge.md'], /over the limit/],
      [['check', 'AGENTS.md', '--root', 'package.json'], /--root package\.json is not a folder/],
      [['check', 'dense.md'], /5001 paths and commands, over the limit/],
      [['check'], /Name one file/],
      [['chek', 'AGENTS.md'], /Did you mean "check"/],
      [['check', 'AGENTS.md', '--jsno'], /--jsno/],
    ]
    for (const [args, cause] of cases) {
      const { status, stderr } = agentsMd(files, ...args)
      assert.equal(status, 2)
      assert.match(stderr, cause)
    }
  })
})

describe('agents-md sections', () => {
  it('splits at headings outside fences, with the text above them as a preamble', () => {
    const { sections } = json('sections', 'Intro\n\n标题\n====\n\n````\n```\n# no\n````\n## Two\n')
    assert.deepEqual(
      sections.map(({ level, title, start, end, body_lines }) => [level, title, start, end, body_lines]),
      [
        [0, '(preamble)', 1, 2, 1],
        [1, '标题', 3, 9, 4],
        [2, 'Two', 10, 10, 0],
      ],
    )
  })
})

describe('agents-md stats', () => {
  const text = [
    '# Project overview',
    '- Use 2 spaces.',
    '- Follow best practices.',
    '- @docs/api.md',
    '- [API](docs/api.md)',
    '## Architecture traps',
    'Run `npx eslint .`, `npm run db:migrate`, `npm ci`, `cargo build --release` and `pytest tests/test_sync.py`.',
    'Before changing a route, read [the API](docs/api.md).',
    '```\nsrc/\n└── app.ts\n```\n',
  ].join('\n')

  it('reports smells and side effects, but not a lint command or an architecture section', () => {
    const { smells, sideEffects, sections } = json('stats', text)
    const expected = ['1 repo-overview', '2 lint-leakage', '3 generic-advice', '4 at-import', '5 blind-pointer', '9 directory-tree']
    assert.deepEqual(
      smells.map(({ line, kind }) => `${line} ${kind}`),
      expected,
    )
    assert.deepEqual(
      sideEffects.map(effect => effect.ref),
      ['npm run db:migrate', 'npm ci'],
    )
    assert.equal(sections[0].title, 'Architecture traps')
  })

  it('gives the same figures for a file saved on Windows', () => {
    assert.deepEqual(json('stats', `\uFEFF${text.replaceAll('\n', '\r\n')}`), json('stats', text))
  })

  it('fails a file of too many lines, or of too many tokens in few lines', () => {
    const statusOf = content => agentsMd({ 'AGENTS.md': content }, 'stats', 'AGENTS.md').status
    assert.deepEqual(['', 'a\n'.repeat(150), 'a\n'.repeat(151), '字'.repeat(4600)].map(statusOf), [0, 0, 1, 1])
  })
})
