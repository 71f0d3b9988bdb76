import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { inspectFile } from '../../src/agents-init/job/index.ts'
import { makeFolder } from '../host/folders.js'

const PROJECT = {
  Makefile:
    'init:\n\tuv sync\n\t@uv run manage.py migrate\nall: init\nagain:\n\t$(MAKE) init\ntest:\n\techo install\n\tpytest\nship:\n\t./scripts/go.sh\n',
  justfile: 'fix:\n  black .\nlint:\n  black . --check\nsend: lint\n  git push\n',
  'package.json': JSON.stringify({
    scripts: {
      pretty: 'prettier --write .',
      format: 'prettier --check .',
      ready: 'npm run pretty',
      'test:install': 'node --test',
      'db:seed': 'node a.js',
    },
  }),
  'scripts/go.sh': '#!/bin/sh\ntwine upload dist/*\n',
  'tests/test_sync.py': '',
}

/** Each command's effects, for a document that lists `commands`. */
async function effectsOf(commands) {
  const root = makeFolder({ ...PROJECT, 'AGENTS.md': ['```sh', ...commands, '```'].join('\n') })
  const request = { place: { root, cwd: root }, action: 'stats', label: 'AGENTS.md' }
  const { data } = await inspectFile(request, { signal: new AbortController().signal })
  return Object.fromEntries(data.sideEffects.map(({ ref, effects }) => [ref, effects.map(({ effect }) => effect).join(', ')]))
}

describe('side effects', () => {
  it('are found through recipes, prerequisites, other tasks and shell scripts', async () => {
    const expected = {
      'make init': 'installs, changes data',
      'make all': 'installs, changes data',
      'make again': 'installs, changes data',
      'make ship': 'publishes',
      'just send': 'publishes',
      'just fix': 'rewrites files',
      'npm run ready': 'rewrites files',
      'npm run db:seed': 'changes data',
    }
    assert.deepEqual(await effectsOf(Object.keys(expected)), expected)
  })

  it("are found in a command's own words", async () => {
    const expected = {
      'npm ci': 'installs',
      'python -m pip install -e .': 'installs',
      'alembic upgrade head': 'changes data',
      'git commit -m x': 'changes git',
      'cargo fmt': 'rewrites files',
      'go generate ./...': 'generates',
    }
    assert.deepEqual(await effectsOf(Object.keys(expected)), expected)
  })

  it('are not read into tests, checks, options or printed text', async () => {
    const harmless = [
      'make test',
      'just lint',
      'npm run format',
      'npm run test:install',
      'cargo build --profile release',
      'cargo fmt --check',
    ]
    assert.deepEqual(await effectsOf([...harmless, 'pytest tests/test_sync.py -k install', 'npm publish --dry-run']), {})
  })
})
