import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { it } from 'node:test'
import { RULES } from '../../src/doccheck/rules.ts'
import { writeFiles } from '../host/folders.js'
import { checkFile, repository } from './project.js'

const FILES = {
  'src/app.ts': "open('session.json'); openStore('src/state.json')",
  'src/old.ts': 'function openStore() { TanStack }',
  'web/package.json': '{"scripts": {"serve": "true"}}',
  'package.json': '{}',
  '.gitignore': '*.log\n',
}

/** For each rule, the versions of a document. The last is not committed, and `src/old.ts` goes after the first. */
const EXAMPLES = {
  'word-removed': ['Built on TanStack.', 'Built on TanStack.'],
  changed: ['`openStore`', '`openStore`'],
  recorded: ['## Recent changes\n\nAdded `src/old.ts`', '## Recent changes\n\nAdded `src/old.ts`'],
  removed: ['`src/old.ts`', '`src/old.ts`'],
  'removed-before-reformat': ['`src/old.ts`', '- `src/old.ts`', '- `src/old.ts`'],
  'not-a-reference': ['`origin/main`'],
  found: ['`src/app.ts`'],
  misplaced: ['`npm run serve`'],
  template: ['`src/<name>.ts`'],
  ignored: ['`src/debug.log`'],
  unknown: ['`../other/README.md`'],
  'maybe-external': ['`cargo outdated`'],
  'made-at-run-time': ['`session.json`'],
  'named-in-code': ['`src/state.json`'],
  excused: ['There is no `src/config.ts`.'],
  broken: ['[guide](guide.md)', '[guide](guide.md)'],
  'never-there': ['`src/config.ts`', '`src/config.ts`'],
  'dead-path': ['`src/config.ts`'],
  'not-found': ['`parseConfig`'],
}

const manual = readFileSync(new URL('../../docs/checker.md', import.meta.url), 'utf8')

for (const { id, status } of RULES) {
  it(`${id} decides its example, and the manual lists it as ${status}`, async () => {
    const [first, ...later] = EXAMPLES[id].slice(0, -1).map(text => ({ 'AGENTS.md': text }))
    const { root } = repository(FILES, ...(first ? [first] : []), { 'src/old.ts': null }, ...later)
    writeFiles(root, { 'AGENTS.md': EXAMPLES[id].at(-1) })
    const checked = (await checkFile(root)).map(mention => [mention.rule, mention.status])
    assert.deepEqual(checked, status === 'unlisted' ? [] : [[id, status]])
    assert.ok(manual.includes(`| \`${id}\` | ${status === 'unlisted' ? 'not listed' : `\`${status}\``} |`))
  })
}
