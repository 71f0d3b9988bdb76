import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, it } from 'node:test'
import { pathToFileURL } from 'node:url'
import { parseMarkdown } from '../../src/core/markdown.ts'
import { checkDocuments, openProject } from '../../src/doccheck/index.ts'
import { makeFolder, writeFiles } from '../host/folders.js'
import { checkFile, empty, repository, verdicts } from './project.js'

const STORE = 'export function openStore(path) {\n  return new Pool(path, process.env.STORE_URL)\n}\n'
const START = { 'src/store.ts': STORE, 'src/app.ts': 'start()\n' }
const GONE = { 'src/store.ts': null }
const says = text => ({ 'AGENTS.md': `${text}\n` })
const rulesAfter = async (...commits) => (await checkFile(repository(...commits).root)).map(({ status, rule }) => `${status} ${rule}`)

describe('a name that existed when its line was written', () => {
  it('is missing whatever the prose says, in any language', async () => {
    const text = 'For example, the planned `src/store.ts`.\n\nDer Speicher öffnet `openStore()`.\n\n设置 `STORE_URL`。'
    assert.deepEqual(await rulesAfter(START, says(text), GONE), Array(3).fill('missing removed'))
  })

  it('comes with the commit and its latest name, through several renames', async () => {
    const { root, ids } = repository(
      START,
      says('`src/store.ts`'),
      { ...GONE, 'src/db.ts': STORE },
      { 'src/db.ts': null, 'lib/data.ts': STORE },
    )
    const [{ status, commit, successor, paths, note }] = await checkFile(root)
    assert.deepEqual(
      { status, commit, successor, paths },
      { status: 'missing', commit: ids[2], successor: 'lib/data.ts', paths: ['src/store.ts'] },
    )
    assert.equal(note, `not found; renamed to lib/data.ts in ${ids[2]}`)
  })

  it('has a successor as a folder and as a symbol too', async () => {
    const renamed = { src: null, 'lib/app.ts': 'start()\n', 'lib/store.ts': STORE.replace('openStore', 'openDatabase') }
    const checked = await checkFile(repository(START, says('`src/` has `openStore`.'), renamed).root)
    assert.deepEqual(
      checked.map(mention => mention.successor),
      ['lib', 'openDatabase'],
    )
  })

  it('is missing before its removal is committed', async () => {
    const { root, git } = repository(START, says('`src/app.ts` calls `openStore`.'))
    git('mv', 'src/app.ts', 'src/main.ts')
    writeFiles(root, { 'src/store.ts': '' })
    const checked = await checkFile(root)
    assert.deepEqual(verdicts(checked), ['missing src/app.ts', 'missing openStore'])
    assert.equal(checked[0].successor, 'src/main.ts')
  })

  it('is missing even if it looks like a plain word, or only the end of its path still fits', async () => {
    const moved = { ...GONE, 'packages/a/src/store.ts': '' }
    assert.deepEqual(
      await rulesAfter({ 'src/store.ts': 'class Pool {}' }, says('`Pool` is in `src/store.ts`, not `Elsewhere`.'), moved),
      Array(2).fill('missing removed'),
    )
  })

  it('is missing from a nested document, although another package has a file of that name', async () => {
    const packages = { ...empty('web/src/index.ts api/src/index.ts'), 'web/AGENTS.md': '`src/index.ts`' }
    assert.deepEqual(verdicts(await checkFile(repository(START, packages, { 'web/src': null }).root, 'web/AGENTS.md')), [
      'missing src/index.ts',
    ])
  })

  it('is missing from a diagram whose files have mostly moved, and the one that stayed is not', async () => {
    const text = says('```\n├── src/a.ts\n├── src/b.ts\n├── src/c.ts\n└── src/app.ts\n```')
    const moved = { 'src/a.ts': null, 'src/b.ts': null, 'src/c.ts': null, ...empty('core/src/a.ts core/src/b.ts core/src/c.ts') }
    const checked = await checkFile(repository({ ...START, ...empty('src/a.ts src/b.ts src/c.ts') }, text, moved).root)
    assert.deepEqual(verdicts(checked), ['missing src/a.ts', 'missing src/b.ts', 'missing src/c.ts', 'ok src/app.ts'])
  })

  it('is missing in the notation of any language', async () => {
    const code = {
      'lib/error.ex': 'defmodule Error\ndef parse_error(a)\ndef to_json(a)\nclass TaskList\nAPP__PORT',
      'patches/lib@1.0.patch': '',
    }
    const text = says('- `parse_error/1` and `Error.to_json/1`\n- `APP__PORT`\n- `patches/lib@1.0.patch`\n\n```swift\nlet a: TaskList\n```')
    const checked = await checkFile(repository(code, text, { 'lib/error.ex': '', patches: null }).root)
    const refs = ['parse_error', 'Error.to_json', 'APP__PORT', 'patches/lib@1.0.patch', 'TaskList']
    assert.deepEqual(
      verdicts(checked),
      refs.map(ref => `missing ${ref}`),
    )
  })

  it('is traced to its own commit when several names went in different ones', async () => {
    const code = names => ({ 'src/store.ts': names.map(name => `export function ${name}(path) {}\n`).join('') })
    const steps = [['openStore', 'shutStore'], ['openDatabase', 'shutStore'], ['openDatabase']].map(code)
    const { root, ids } = repository(steps[0], says('`openStore` and `shutStore`'), ...steps.slice(1))
    const notes = (await checkFile(root)).map(mention => mention.note)
    assert.deepEqual(notes, [`not in the code; renamed to openDatabase in ${ids[2]}`, `not in the code; removed in ${ids[3]}`])
  })

  it('is missing as a variable whose name lives on in lower case', async () => {
    const reads = name => ({ 'app.py': `api_key = os.environ["${name}"]\n` })
    const [{ status, successor }] = await checkFile(repository(reads('API_KEY'), says('Set `API_KEY`.'), reads('ACME_TOKEN')).root)
    assert.deepEqual([status, successor], ['missing', 'ACME_TOKEN'])
  })

  it('is missing as a member that no keyword defines, and is not taken for a longer name', async () => {
    const code = (...names) => ({ 'App.java': names.map(name => `  public void ${name}()\n`).join('') })
    const { root, ids } = repository(code('Load', 'LoadAll'), says('`Load`'), code('LoadAll'), code('ReadAll'))
    assert.equal((await checkFile(root))[0].note, `not in the code; removed in ${ids[2]}`)
    assert.deepEqual(verdicts(await checkFile(root)), ['missing Load'])
  })

  it('is missing when only a comment still has it', async () => {
    const renamed = {
      'src/store.ts':
        `//openStore()\n// ${'Long. '.repeat(40)}openStore\n` +
        '// Replaces openStore.\n/**\n * See openStore.\n */\nfunction open() {} # was openStore',
      'llms.txt': 'openStore',
    }
    assert.deepEqual(await rulesAfter(START, says('`openStore`'), renamed), ['missing removed'])
  })

  it('is missing as a folder that is listed among folders, however common the word', async () => {
    const folders = { ...empty('lib/Models/a.ts lib/Views/a.ts lib/Theme/a.ts lib/Network/a.ts'), 'src/app.ts': 'Network Security' }
    const list = says('- **Models**: a\n- **Views**: b\n- **Theme**: c\n- **Network**: d\n\nThen:\n\n- **Security**: e')
    const moved = { 'lib/Network': null, 'lib/Client/a.ts': '', 'src/app.ts': 'Network' }
    assert.deepEqual(verdicts(await checkFile(repository(folders, list, moved).root)), ['missing Network'])
  })

  it('is shown after a path, in a command and in a diagram', async () => {
    const code = { 'tests/app.py': 'def test_start(): pass', 'package.json': '{"dependencies": {"next": "14.0.0"}}' }
    const text = says(
      '`tests/app.py::test_start`\n\n```sh\nrun-tests --only test_start\n```\n\n```\n├── src/  # Next.js 14\n└── tests/\n```',
    )
    const { root } = repository(START, code, text, { 'tests/app.py': '', 'package.json': '{"dependencies": {"next": "15.0.0"}}' })
    const doubts = (await checkFile(root)).filter(mention => mention.status !== 'ok')
    assert.deepEqual(verdicts(doubts), ['missing test_start', 'missing test_start', 'missing Next.js 14'])
  })

  it('has a successor as a symbol before the change is committed', async () => {
    const { root } = repository(START, says('`openStore`'))
    writeFiles(root, { 'src/store.ts': STORE.replace('openStore', 'openDatabase') })
    assert.equal((await checkFile(root))[0].note, 'not in the code; renamed to openDatabase')
  })

  it('is missing as an import, although its last word lives on', async () => {
    const text = says('`app.dates`, `python -m app.dates`, `app.config` and `github.com/acme/old`')
    const before = { 'app/dates.py': 'today()', 'app/main.py': 'dates config', 'go.mod': 'module github.com/acme/old' }
    const after = { 'app/dates.py': null, 'app/time.py': 'today()', 'go.mod': 'module github.com/acme/new' }
    const stale = (await checkFile(repository(before, text, after).root)).filter(mention => mention.status === 'missing')
    assert.deepEqual(
      stale.map(({ ref, successor }) => `${ref} ${successor}`),
      ['app.dates app/time.py', 'github.com/acme/old github.com/acme/new'],
    )
  })

  it('is missing as a bare file name in prose, where products are left alone', async () => {
    const checked = await checkFile(repository(START, says('See store.ts and app.ts, which use Leaflet.js.'), GONE).root)
    assert.deepEqual(verdicts(checked), ['missing store.ts'])
  })

  it('is missing in a code sample, where names that were made up are left alone', async () => {
    const checked = await checkFile(repository(START, says('```js\nconst myStore = openStore(makePath())\n```'), GONE).root)
    assert.deepEqual(verdicts(checked), ['missing openStore'])
  })

  it('is missing as a version, and as a command that a dependency could also have supplied', async () => {
    const manifest = (react, scripts) => ({ 'package.json': JSON.stringify({ scripts, dependencies: { react } }) })
    const commits = [manifest('^18.2.0', { gen: 'true' }), says('Built on React 18. Run `pnpm gen`.'), manifest('^19.0.0', {})]
    assert.deepEqual(await rulesAfter(...commits), Array(2).fill('missing removed'))
  })
})

describe('a name that may outlive what the text says of it', () => {
  const notesAfter = async (...commits) =>
    (await checkFile(repository(...commits).root)).map(({ status, ref, note }) => `${status} ${ref}: ${note}`.replace(/[\da-f]{8}$/, 'ID'))

  it('gets a warning when the code only used it, since it may belong to another project', async () => {
    assert.deepEqual(await notesAfter(START, says('`Pool`'), GONE), ['warn Pool: not in the code; removed in ID'])
  })

  it('is missing if the code defined it, even where prose writes it like a product', async () => {
    const commits = [{ 'a.ts': 'class CartService {}\nuse(MobX)' }, says('The CartService is built on MobX.'), { 'a.ts': '' }]
    assert.deepEqual(await rulesAfter(...commits), ['missing removed', 'warn word-removed'])
  })

  it('is left alone as a product that the code spells in lower case, now or then', async () => {
    const text = says('Hosted on GitHub, and built for macOS.')
    assert.deepEqual(await rulesAfter({ 'a.ts': "log('GitHub', 'macos')" }, text, { 'a.ts': "log('github')" }), [])
  })

  it('gets a warning as a command that the text advises against', async () => {
    const line = 'Use Bun instead of `npm install`.'
    const commits = [{ 'package.json': '{}' }, says(line), { 'bun.lock': '' }, says(`- ${line}`)]
    assert.deepEqual(await rulesAfter(...commits), ['warn misplaced'])
  })

  it('is given no new name that has gone as well', async () => {
    const calls = name => ({ 'a.ts': `export function ${name}(path) {}` })
    const notes = await notesAfter(calls('openStore'), says('`openStore`'), calls('loadStore'), { 'a.ts': '' })
    assert.deepEqual(notes, ['missing openStore: not in the code; removed in ID'])
  })

  it('gets a warning as a namespace whose file is gone, though the code has each of its words', async () => {
    const before = { 'lib/line_items/store.ex': 'defmodule Shop.LineItems.Store', 'lib/shop.ex': 'Shop LineItems Store' }
    const text = says('```elixir\n%Shop.LineItems.Store{id: 1}\n```')
    assert.deepEqual(await notesAfter(before, text, { 'lib/line_items/store.ex': null }), [
      'warn Shop.LineItems.Store: no such module; removed in ID',
    ])
  })

  it('is left alone as a blank to fill in', async () => {
    assert.deepEqual(await rulesAfter({ 'a.ts': 'const X = 1, Y = 2, Z = 3' }, says('Tag it `X.Y.Z`.'), { 'a.ts': '' }), [])
  })

  it('gets a warning when it has lost its definition', async () => {
    const used = { 'src/store.ts': "log('openStore')" }
    assert.deepEqual(await notesAfter(START, says('`openStore`'), used), [
      'warn openStore: used, but no definition was found; it held when this line was written, at ID',
    ])
  })

  it('gets a warning as an option, and where prose only mentions it', async () => {
    const commits = [{ 'cli.js': "option('--dry-run'); useEffect()" }, says('Pass `--dry-run`. Avoid useEffect.'), { 'cli.js': '' }]
    assert.deepEqual(await rulesAfter(...commits), Array(2).fill('warn word-removed'))
  })

  for (const code of [
    'const openStore = 1',
    'const { a, openStore } = api',
    'function* openStore() {}',
    'class A {\n\topenStore(a) {\n}}',
  ]) {
    it(`is fine when it is now defined as ${code.replaceAll(/\s+/g, ' ')}`, async () => {
      assert.deepEqual(await rulesAfter(START, says('`openStore`'), { 'src/store.ts': code }), ['ok found'])
    })
  }

  it('is fine when it was never defined here', async () => {
    assert.deepEqual(await rulesAfter({ 'a.ts': 'useState(1)' }, says('`useState`'), { 'a.ts': 'useState()' }), ['ok found'])
  })

  it('gets a warning when it has left the folder that the text lists it under', async () => {
    const text = says('- `data/`: samples\n  - `shop.sql`')
    const moved = { 'data/shop.sql': null, 'data/dumps/shop.sql': 'select' }
    assert.deepEqual(await rulesAfter({ 'data/shop.sql': 'select' }, text, moved), ['ok found', 'warn changed'])
  })

  it('gets a warning as a dependency that was dropped, however it is written', async () => {
    const uses = (...names) => ({
      'package.json': JSON.stringify({ devDependencies: Object.fromEntries(names.map(name => [name, '^1.0.0'])) }),
    })
    const text = says('Format with Prettier, lint with Biome and test with Vitest. We may adopt Jest. Open an issue, or open a branch.')
    const checked = await checkFile(repository(uses('prettier', '@biomejs/biome', 'vitest', 'open'), text, uses('oxfmt', 'vitest')).root)
    assert.deepEqual(verdicts(checked), ['warn Prettier', 'warn Biome'])
  })

  it('is left alone as a dependency on a line that was written after it went, or that only lost its version', async () => {
    const cargo = lines => ({ 'Cargo.toml': `[dependencies]\n${lines}\n` })
    const commits = [
      cargo('clap = "4"\ntokio = "1"'),
      says('Built on Tokio.'),
      cargo('tokio.workspace = true'),
      says('Built on Tokio.\n\nAvoid `clap`.'),
    ]
    assert.deepEqual(await rulesAfter(...commits), [])
  })
})

describe('a line that changed after it went stale', () => {
  const line = 'All state lives in `src/store.ts`, beside `src/app.ts`.'
  const changes = {
    'made a list item': says(`# State\n\n* **All state** lives in \`src/store.ts\`, beside \`src/app.ts\`.`),
    wrapped: says('All state lives\nin `src/store.ts`,\nbeside `src/app.ts`.'),
    'updated for another name': { ...says(line.replace('app', 'main')), 'src/main.ts': '' },
  }
  for (const [title, change] of Object.entries(changes)) {
    it(`is still missing when it was ${title}`, async () => {
      assert.deepEqual(await rulesAfter(START, says(line), GONE, change), ['missing removed-before-reformat', 'ok found'])
    })
  }

  it('is still missing when its file was renamed, or is read through a link', async () => {
    const { root } = repository(START, { 'NOTES.md': line }, GONE, { 'NOTES.md': null, ...says(line) })
    symlinkSync('AGENTS.md', join(root, 'RULES.md'))
    for (const file of ['AGENTS.md', 'RULES.md']) assert.equal((await checkFile(root, file))[0].rule, 'removed-before-reformat')
  })

  it('is only a warning when it was rewritten to say so, in any language', async () => {
    for (const remark of ['`src/store.ts` on poistettu.', '`src/store.ts` kaldırıldı.']) {
      assert.deepEqual(await rulesAfter(START, says(line), GONE, says(remark)), ['warn never-there'])
    }
  })

  it('is only a warning when it moved under a heading that says so', async () => {
    const commits = [START, says('## Files\n\n- `src/store.ts`'), GONE, says('## Removed\n\n* `src/store.ts`')]
    assert.deepEqual(await rulesAfter(...commits), ['warn excused'])
  })
})

describe('a bare name that another document once listed', () => {
  const listed = { 'OTHER.md': '- `src/store.ts`\n' }

  it('does not prove a new line stale', async () => {
    assert.deepEqual(await rulesAfter(START, listed, GONE, says('## Entfernt\n\n- `src/store.ts`')), ['warn never-there'])
    const { root } = repository(START, listed, GONE)
    writeFiles(root, says('## Removed\n\n- `src/store.ts`'))
    assert.deepEqual(verdicts(await checkFile(root)), ['warn src/store.ts'])
  })

  it('does if the line was moved from there', async () => {
    const moved = { 'OTHER.md': null, ...says('- `src/store.ts`') }
    assert.deepEqual(await rulesAfter(START, listed, GONE, moved), ['missing removed-before-reformat'])
  })
})

describe('without history', () => {
  const check = async root => checkDocuments(await openProject(root), [{ file: 'AGENTS.md', document: parseMarkdown(text) }])
  const text = '`src/store.ts` has `openStore`.\n'

  it('a dead path still fails in a shallow clone, and the check says what it could not know', async () => {
    const { root } = repository(START, { 'AGENTS.md': text }, GONE)
    const clone = join(makeFolder(), 'clone')
    execFileSync('git', ['clone', '-q', '--depth', '1', pathToFileURL(root).href, clone])
    const { documents, caveats } = await check(clone)
    assert.deepEqual(verdicts(documents[0].mentions), ['missing src/store.ts', 'warn openStore'])
    assert.match(caveats.join(), /shallow.*--unshallow/)
    assert.deepEqual((await check(root)).caveats, [])
  })

  it('a dead path fails on a line that is not committed, and outside git', async () => {
    const expected = ['missing src/store.ts', 'warn openStore']
    assert.deepEqual(verdicts((await check(repository(START, GONE).root)).documents[0].mentions), expected)
    const { documents, caveats } = await check(makeFolder({ 'src/app.ts': '' }))
    assert.deepEqual(verdicts(documents[0].mentions), expected)
    assert.match(caveats.join(), /no history/)
  })
})

it('reads the history of the surest names in a document with thousands of doubts, and says so', async () => {
  const text = `\`\`\`js\n${Array.from({ length: 2500 }, (_, index) => `madeUp${index}()`).join('\n')}\n\`\`\`\n\n\`openStore\`\n`
  const project = await openProject(repository(START, says(text), GONE).root)
  const { documents, caveats } = await checkDocuments(project, [{ file: 'AGENTS.md', document: parseMarkdown(text) }])
  assert.deepEqual(verdicts(documents[0].mentions), ['missing openStore'])
  assert.match(caveats.join(), /too many doubtful lines/)
})

it('reads the history of a project that is a subfolder of its repository', async () => {
  const inner = changes => Object.fromEntries(Object.entries(changes).map(([file, text]) => [`app/${file}`, text]))
  const { root } = repository(
    ...[START, says('`src/store.ts` has `openStore`.'), { ...GONE, 'src/db.ts': STORE.replace('openStore', 'open') }].map(inner),
  )
  const checked = await checkFile(join(root, 'app'))
  assert.deepEqual(
    checked.map(({ rule }) => rule),
    ['removed', 'removed'],
  )
  assert.equal(checked[0].successor, 'src/db.ts')
})

it('follows a document through two renames, in a subfolder of its repository too', async () => {
  const line = 'All state lives in `src/store.ts`.\n'
  const commits = [START, { 'A.md': line }, GONE, { 'A.md': null, 'B.md': line }, { 'B.md': null, 'AGENTS.md': line }]
  for (const folder of ['', 'app/']) {
    const inner = changes => Object.fromEntries(Object.entries(changes).map(([file, text]) => [folder + file, text]))
    const [{ rule }] = await checkFile(join(repository(...commits.map(inner)).root, folder))
    assert.equal(rule, 'removed-before-reformat')
  }
})
