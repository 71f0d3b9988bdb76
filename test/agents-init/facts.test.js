import assert from 'node:assert/strict'
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, it } from 'node:test'
import * as fc from 'fast-check'
import { fitTopics } from '../../src/agents-init/job/facts/fit-topics.ts'
import { facts } from '../../src/agents-init/job/index.ts'
import { makeFolder } from '../host/folders.js'

const WORKFLOW = '.github/workflows/ci.yml'

async function factsIn(root) {
  return (await facts({ place: { root, cwd: root }, maxBytes: 6000 }, { signal: new AbortController().signal })).text
}

const factsOf = files => factsIn(makeFolder(files))
const managersOf = async files => /^Package managers: (.*)/m.exec(await factsOf(files))[1]

describe('facts', () => {
  it('describes instruction files, and names the tasks of other folders', async () => {
    const text = await factsOf({
      'AGENTS.md': '# A\n\nText.\n',
      'CLAUDE.md': '@AGENTS.md\n',
      'GEMINI.md': '# A\n\nText.',
      '.cursor/rules/style.mdc': 'One.\nTwo.\n',
      'web/package.json': '{"packageManager":"yarn@4.0.0","scripts":{"dev":"vite"}}',
      'tests/fixtures/package.json': '{"scripts":{"decoy":""}}',
    })
    assert.match(
      text,
      /AGENTS\.md: 3 lines, \d+ tokens\n {2}- CLAUDE\.md: only "@AGENTS\.md"\n {2}- GEMINI\.md: the same text as AGENTS\.md/,
    )
    assert.match(text, /style\.mdc: 2 lines/)
    assert.match(text, /Package managers: yarn \(packageManager/)
    assert.match(text, /- web\/package\.json: dev\n/)
    assert.doesNotMatch(text, /decoy/)
  })

  it('gives each target its recipe and prerequisites, everyday ones first', async () => {
    const text = await factsOf({ Makefile: 'zip:\ntest: zip ## Run the tests\n\t@mkdir -p data\n\tuv run pytest\n' })
    assert.match(text, /Makefile, by target:\n {2}- test \(after zip\): @?mkdir -p data; uv run pytest\n {2}- zip\n/)
    assert.match(text, /Package managers: uv \(run by Makefile\)\n/)
  })

  it('reads nothing through a link that leaves the project', async () => {
    const files = {
      'package.json': '{"scripts":{"a":"SECRET"}}',
      Makefile: 'a:\n\tSECRET\n',
      justfile: 'a:\n  SECRET\n',
      '.gitlab-ci.yml': 'a: {script: [SECRET]}',
      'AGENTS.md': 'SECRET',
    }
    const [outside, root] = [makeFolder(files), makeFolder()]
    assert.equal((await factsIn(outside)).match(/SECRET/g).length, 5)
    for (const name of Object.keys(files)) symlinkSync(join(outside, name), join(root, name))
    assert.doesNotMatch(await factsIn(root), /SECRET/)
  })

  it('keeps every CI step that prepares something, in order, with its services and variables', async () => {
    const workflow = `
      env: {TZ: UTC}
      jobs:
        unit:
          services: {postgres: {image: postgres}}
          steps:
            - uses: actions/checkout@v4
            - run: |
                set -e
                echo start
                mkdir data
                cp .env.example .env
                echo "MODE=test" >> $GITHUB_ENV
                make \\
                  test
            - {run: yarn build, working-directory: web, env: {TOKEN: "\${{ secrets.T }}"}}
            - {uses: actions/github-script@v7, with: {script: github.run()}}
        lint: {steps: [{run: mkdir data}, {uses: golangci/golangci-lint-action@v6}]}`
    const unit = 'mkdir data; cp .env.example .env; echo "MODE=test" >> $GITHUB_ENV; make test; yarn build (in web) (with TOKEN)'
    const lines = (await factsOf({ [WORKFLOW]: workflow })).split('\n').filter(line => line.includes('ci.yml'))
    assert.deepEqual(lines, [
      `  - ci.yml, unit (with TZ=UTC, service postgres): ${unit}`,
      '  - ci.yml, lint (with TZ=UTC): mkdir data; uses golangci/golangci-lint-action',
    ])
  })

  it('reads the jobs of other CI services', async () => {
    const text = await factsOf({
      '.gitlab-ci.yml': 'test: {services: [redis], before_script: [mkdir tmp], script: [rake]}',
      '.circleci/config.yml': 'jobs: {build: {steps: [checkout, {run: {name: Test, command: mix test}}]}}',
    })
    assert.match(text, /\.gitlab-ci\.yml, test \(with service redis\): mkdir tmp; rake\n/)
    assert.match(text, /config\.yml, build: mix test\n/)
  })

  it('names pip only where nothing points at another Python manager', async () => {
    const pip = { 'pyproject.toml': '[project]\n', 'docs/requirements.txt': '' }
    assert.equal(await managersOf(pip), 'pip (pyproject.toml)')
    assert.equal(await managersOf({ ...pip, 'uv.lock': '' }), 'uv (uv.lock)')
    assert.equal(await managersOf({ ...pip, 'pyproject.toml': '[tool.poetry.dependencies]\n' }), 'poetry (pyproject.toml)')
    assert.equal(await managersOf({ ...pip, [WORKFLOW]: 'jobs: {a: {steps: [run: uv sync]}}' }), `uv (run by ${WORKFLOW})`)
  })

  it('says which files are broken, and lets no script start a line', async () => {
    const text = await factsOf({ 'package.json': '{"scripts":{"a":"x\\nnext: y"}}', 'Taskfile.yml': 'tasks: [', '.gitlab-ci.yml': 'a: [' })
    assert.match(text, /- a: x;? next: y/)
    assert.match(text, /Taskfile\.yml, by task \(.+\)[^]*gitlab-ci\.yml: could not be read/)
  })

  it('shares its budget, and says where the rest is', async () => {
    const scripts = Object.fromEntries(Array.from({ length: 900 }, (_, index) => [`script${index}`, 'echo 你好']))
    const text = await factsOf({ 'package.json': JSON.stringify({ scripts }), '.gitlab-ci.yml': 'a: {script: [npm test]}' })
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
