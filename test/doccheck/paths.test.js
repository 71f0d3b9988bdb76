import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { parseMarkdown } from '../../src/core/markdown.ts'
import { findPathMentions } from '../../src/doccheck/index.ts'
import { checkerFor, empty, fence, itJudges, missing } from './project.js'

const check = checkerFor({
  ...empty(`
    README.md docs/guide.md docs/指南.md src/app.ts src/util/format.ts src/routes/[id]/page.tsx src/Button.tsx src/api_gen.ts tools/lint.sh tests/app.test.ts
    packages/api/src/server.ts packages/api/src/index.ts packages/web/src/index.ts .github/workflows/ci.yml settings.example.toml generated/client.ts
    dist/cli.js`),
  'docs/two words.md': '',
  'src/store.ts': "function open_store() { open('session.json') }",
  'package.json': '{"dependencies": {"sql.js": "^1.0.0", "@xterm/xterm": "^5.0.0"}}',
  '.gitignore': 'generated/\n*.sqlite\nlogs/*\n',
  'packages/api/.gitignore': '/schema.json\n',
})

describe('a path is resolved as a reader would', () => {
  itJudges(check, [
    ['`src/app.ts`, `./src/`, `/src/app.ts` and `src\\util\\format.ts`', 'ok*4'],
    ['`src/app.ts:12`, `src/app.ts:12-20`, `src/app.ts#L3`, `src/app.ts::main` and `src/app.ts:main()`', 'ok*5 warn', /not in the code/],
    ['`format.ts`, `util/format`, `@/util/format` and `util/format.js`', 'ok*4', /found at src\/util\/format\.ts/],
    ['`src/routes/[id]/page.tsx` and `docs/指南.md`', 'ok*2'],
    ['`src/{app,store}.ts`, `src/**/*.ts` and `packages/*/src/`', 'ok*3'],
    ['[a](docs/guide.md#setup), [b](<docs/two words.md>), [c](docs/two%20words.md), [d](/README.md) and @docs/guide.md.', 'ok*4'],
    ['`generated/client.ts`', 'ok'],
    ['- app.ts, src/store.ts, util/\n- `README.md`\n- `src/{app, store}.ts` and `app.ts,store.ts`', 'ok*4'],
    ['`src/**/*.{ts,mts}` and names that end in `_gen.ts`', 'ok*2'],
  ])

  it('prefers the folder that the text names, and says where each mention led', async () => {
    const checked = await check('- In `web`, start at `src/index.ts`.\n- `src/util/`\n- `tools/*.sh`')
    assert.deepEqual(
      checked.map(({ line, kind, paths }) => [line, kind, paths]),
      [
        [1, 'path', ['packages/web/src/index.ts']],
        [2, 'path', ['src/util']],
        [3, 'glob', ['tools/lint.sh']],
      ],
    )
  })

  it("does not take another package's file for the one that a nested document lists", async () => {
    const checked = await check('- `src/index.ts`\n- `util/format.ts`', { file: 'packages/web/src/AGENTS.md' })
    assert.deepEqual(missing(checked), ['util/format.ts'])
  })

  it("starts from a nested document's own folder", async () => {
    const checked = await check('`src/index.ts` [up](../../README.md) [root](README.md) [gone](src/gone.ts)', {
      file: 'packages/api/AGENTS.md',
    })
    assert.deepEqual(
      checked.map(mention => mention.status),
      ['ok', 'ok', 'warn', 'missing'],
    )
    assert.deepEqual(checked[0].paths, ['packages/api/src/index.ts'])
  })
})

describe('a stale path is missing, with the nearest real name', () => {
  itJudges(check, [
    ['`src/util/formats.ts`', 'missing', /did you mean src\/util\/format\.ts\?/],
    ['`src/format.ts`', 'missing', /did you mean src\/util\/format\.ts\?/],
    ['`src/utils/format.ts`', 'missing', /did you mean src\/util\/format\.ts\?/],
    ['`src/button.tsx`', 'missing', /did you mean src\/Button\.tsx\?/],
    ['`docs/guide.js`', 'missing'],
    ['`docs/guide.rst`', 'missing', /did you mean docs\/guide\.md\?/],
    ['Handlers live in `src/handlers`.', 'missing'],
    ['`src/{app,gone}.ts`', 'missing'],
    ['`source/lib/util/format.ts`', 'warn'],
    ['`src/gone/**/*.ts`', 'missing'],
    ['The todo store is in `src/todos.ts`. All writes go through `src/db.ts`.', 'missing*2'],
    ['The local cache is `src/cache.ts`. The hook is called from `src/hooks.ts`.', 'missing*2'],
    ['`src/displayName.ts`, `src/API/users.ts` and `src/bar.ts`', 'missing*3'],
    ['`src/util/*.py`', 'missing', /no file matches/],
    ['![diagram](docs/flow.png)', 'missing'],
    ['[guide][g]\n\n[g]: docs/gone.md', 'missing'],
    ['[`docs/gone.md`](docs/guide.md)', 'ok missing'],
    ['- **router.ts**: routes requests\n- **app.ts**: starts it', 'missing ok'],
    ['The parser was moved to `src/parser.ts`.', 'missing'],
    ['如果修改了路由，更新 `docs/routes.md`。', 'missing'],
    ['Do not edit `src/gone.ts` by hand.', 'missing'],
    ['Add tests in `tests/unit/`.', 'missing'],
    ['The old parser was removed. The new one is in `src/parser.ts`.', 'missing'],
    ['入口是`src/main.ts`，详见 docs/gone.md。', 'missing*2'],
  ])
})

describe('a name with no folder of the project in it is missing only on evidence', () => {
  itJudges(check, [
    ['The router is `request-router.ts`.', 'warn'],
    ['Pin versions in `requirements.txt`.', 'warn'],
    ['They are listed in `ci-tools/bump-settings.yml`.', 'warn'],
    ['Routes are in `app.ts` and `router.ts`.', 'ok missing'],
    ['Pin versions in `package.json` and `requirements.txt`.', 'ok missing'],
    ['Start it with `./serve.sh`.', 'missing'],
    ['- `request-router.ts`: routes requests', 'missing'],
  ])
})

describe('what need not exist is never missing', () => {
  itJudges(check, [
    [
      '`generated/other.ts`, `src/cache.sqlite`, `logs/`, `node_modules/a/b.js` and `packages/api/schema.json`',
      'unverifiable*5',
      /ignored/,
    ],
    ['`.env.local`, `src/config.local.json` and `src/dist/app.js`', 'warn*3'],
    ['State is kept in `session.json`.', 'unverifiable', /the code names it/],
    ['`src/<feature>/index.ts`, `src/my-feature.ts` and `tests/path/to/case.test.ts`', 'unverifiable warn unverifiable'],
    ['Name it after its subject, e.g. `tests/parser.test.ts`.', 'warn', /example/],
    ['There is no `src/config.ts` or `src/env.ts`.', 'warn*2', /gone/],
    ['Never create\n`docs/notes.md`.', 'warn', /gone/],
    ['Removed files:\n\n- `src/old.ts`', 'warn', /gone/],
    ['| Kind | Example |\n| - | - |\n| docs | `docs/intro.md` |', 'warn', /example/],
    ['## File naming\n\n- `user-profile.ts`', 'warn', /example/],
    [
      '`packages/PACKAGE-NAME/src/`, `tests/path_to_case.ts`, `tests/toolname.test.ts` and `tests/provider/`',
      'warn unverifiable warn*2',
      /example/,
    ],
    ['Removing `src/types/` settled it.', 'warn', /gone/],
    ['Run a single test with `vitest tests/parser.test.ts`.', 'unverifiable warn', /example/],
    ['`docs/drafts/` and `src/data/` are in `.gitignore`.', 'warn*2 ok'],
    ['Demos have [a repo](https://github.com/acme/demos).\n\nThen:\n\n- run `cd demos/first`', 'warn'],
    ['`src/old.ts` wurde entfernt.\n\n`src/store.js` を開く。`src/gone.ts` は削除されました。', 'warn ok warn', /gone/],
    ['`src/delete.ts` は削除処理を行う。\n\n`src/trash.ts` räumt auf.', 'missing*2'],
    ['| File | State |\n| - | - |\n| `src/old.ts` | removed |', 'warn', /gone/],
    ['Similar to Podman’s `docs/source/`. Run `python script.py`.', 'warn unverifiable warn'],
    ['`runtime/loader/hooks.ts`', 'warn'],
    ['Read `docs/plan.md` if it exists.', 'warn', /optional/],
    ['The script writes its results to `docs/results.md`.', 'warn', /gets created/],
    ['Under `~/.acme/`, profiles are in `profiles/default.toml`.', 'warn'],
    ['See `src/parser.ts` in the upstream repository.', 'warn', /another project/],
    ['`../sibling/src/app.ts` and [issues](../../issues)', 'unverifiable*2', /outside/],
    ['`src/old.ts` 已删除。不要创建 `docs/notes.md`。例如 `src/demo.ts`。', 'warn*3'],
    ['`src/gone.ts` <!-- fieldkit-ignore -->', ''],
    ['<!-- `src/gone.ts` -->', ''],
  ])
})

describe('names that are no path are left alone', () => {
  itJudges(check, [
    ['`origin/main` `application/json` `github.com/acme/lib/x.go` `https://example.com/a.md` `~/.config/a.toml` `/etc/hosts`', ''],
    ['`console.log` `Node.js` `sql.js` `xterm.js` `.test.ts` `_test.go` `v1.2.3` `--out=dist/a.js`', 'unverifiable warn ok'],
    ['Name branches like `docs/fix-typo`.', 'warn'],
    ['The namespace is `Acme\\Tests\\`.', ''],
    ['`src/tests`', ''],
    [fence("import x from './gone.ts'", 'ts'), ''],
  ])
})

describe('mistakes that other linters were reported for', () => {
  const cases = {
    'a subnet, an annotation key or a Helm value is no path': [
      '`10.0.0.0/24` `acme.io/sync-wave` `image.pullPolicy` `ingress.tls/enabled`',
      [],
    ],
    'a deleted file is excused in its own sentence only': ['We deleted `src/old.ts`. Use `src/fresh.ts`.', ['src/fresh.ts']],
    'a glob, or a bare name in .github/workflows, is found': ['`docs/*.md` and `ci.yml`', []],
    'a built-in of the package manager is no script': ['`pnpm install` `yarn add x` `bun test` `npm ci`', []],
    'a scoped package need not be installed': ['`@acme/core` `@acme/core/server` and @types/node', []],
    'a path may be relative to a package of the workspace': ['`src/server.ts`', []],
    'an email address, an annotation or a handle is no import': [
      'Mail a@example.com or @jane.doe, and use @Override or @require/@ensure.',
      [],
    ],
    'a shell backslash is no Windows path': [`\`a\\.ts\` \`src\\n\`\n${fence('grep "src\\.ts" \\\n  src/app.ts', 'sh')}`, []],
    'a dead path in a plain bullet is found': ['- src/gone.ts holds the parser\n- src/app.ts starts it', ['src/gone.ts']],
    'a decorator in a fence is no import': [`${fence('@app.route("/a.md")', 'python')}\n${fence('@pytest.mark.slow')}`, []],
    'a broken @ pointer is found': ['Follow @docs/gone.md and @STYLE.md.', ['@docs/gone.md', '@STYLE.md']],
    "a tree's children, or two words and a slash, are not paths from the root": [
      `input/output\n${fence('src/\n└── util/\n    └── format.ts')}`,
      [],
    ],
    'a slash list, a numbered placeholder or a shorthand glob is not stale': [
      'src/tests/docs `docs/NNNN-title.md` `src/app.*` `*.spec.ts`',
      [],
    ],
    'CI/build, or a planned file, is not stale': ['CI/build and `CI/build`. `docs/api.md` (planned)', []],
  }
  for (const [title, [markdown, expected]] of Object.entries(cases)) {
    it(title, async () => assert.deepEqual(missing(await check(markdown)), expected))
  }
})

describe('a tree diagram', () => {
  const stale = async text => missing(await check(fence(text)))

  it('is read by its branches, with the project as its top line', async () => {
    const tree = 'acme/\n├── src/    # code\n│   ├── app.ts\n│   ├── gone.ts\n│   └── ...\n├── docs\n│   └── guide.md\n└── README.md'
    assert.deepEqual(await stale(tree), ['acme/src/gone.ts'])
  })

  it('may have a solution file as its top line', async () => {
    assert.deepEqual(await stale('Acme.sln\n├── README.md\n└── src/\n    ├── app.ts\n    └── gone.ts'), ['src/gone.ts'])
  })

  it('is read by indentation, or in ASCII', async () => {
    assert.deepEqual(await stale('src/     Code\n  util/\n    format.ts  Formats\n    gone.ts\nlib/'), ['src/util/gone.ts', 'lib/'])
    assert.deepEqual(await stale('.\n|-- src/\n|   |-- app.ts\n|   `-- gone.ts\n`-- README.md'), ['src/gone.ts'])
  })

  it('may start in a subfolder, and each caption starts another', async () => {
    assert.deepEqual(await stale('Server\n├── server.ts\n├── index.ts\n└── gone.ts\nShared code\n├── app.ts\n└── store.ts'), ['gone.ts'])
  })

  it('is placed by a top line that names a real folder, although its files fit another', async () => {
    assert.deepEqual(await stale('src/util/\n├── server.ts\n├── index.ts\n└── format.ts'), ['src/util/server.ts', 'src/util/index.ts'])
  })

  it('may take in files from beside the document', async () => {
    assert.deepEqual(await stale('server/\n├── README.md\n├── NOTES.md\n└── src/\n    ├── server.ts\n    └── index.ts'), [
      'server/NOTES.md',
    ])
  })

  it('is read whatever language its block is tagged with', async () => {
    assert.deepEqual(missing(await check(fence('src/\n├── app.ts\n└── gone.ts', 'javascript'))), ['src/gone.ts'])
  })

  it('is left alone when it starts outside the project', async () => {
    assert.deepEqual(await check(fence('~/.acme/\n├── README.md\n├── src/\n└── state.json')), [])
  })

  it('is not held against the project when it shows something else', async () => {
    assert.deepEqual(await stale('plugin/\n├── plugin.json\n├── hooks/\n│   └── start.ts\n└── README.md'), [])
    assert.deepEqual(await check(fence('request\n├── parser\n└── handler')), [])
  })
})

describe('lines', () => {
  const document =
    '---\nname: x\n---\nTitle\n=====\n\n`one\ntwo` then\n`src/a1.ts`\n\n| a | b |\n| - | - |\n| x | `src/a2.ts` |\n\n- item\n\n  ````sh\n  ```\n  node src/a3.ts\n  ````\n'

  it('are those of the file, whatever its line ends or byte order mark', async () => {
    for (const text of [document, `\uFEFF${document.replaceAll('\n', '\r\n')}`]) {
      const checked = (await check(text)).filter(mention => mention.status === 'missing')
      assert.deepEqual(
        checked.map(({ line, ref }) => `${line} ${ref}`),
        ['9 src/a1.ts', '13 src/a2.ts', '19 src/a3.ts'],
      )
    }
  })

  it('of commands are left out with pathsOnly', async () => {
    assert.deepEqual(missing(await check(document, { pathsOnly: true })), ['src/a1.ts', 'src/a2.ts'])
  })
})

it('lists what looks like a path without a project', () => {
  const found = findPathMentions(parseMarkdown('`./src/a.ts:3` `npm test` `value`\n[b](../b.md#top) `lib/`'))
  assert.deepEqual(found, [
    { line: 1, path: 'src/a.ts', isLink: false },
    { line: 2, path: '../b.md', isLink: true },
    { line: 2, path: 'lib', isLink: false },
  ])
})

describe('a path outside a code span', () => {
  const check = checkerFor({
    ...empty('tests/agent/AgentTest.php web/tools/jobs/run.ts web/packages/ui/a.ts compose.yaml'),
    'a.ts': "run('jobs')",
  })
  itJudges(check, [
    [fence('start()  // see tests/AgentTest.php', 'js'), 'warn', /did you mean tests\/agent\/AgentTest\.php/],
    ['- **web/packages/jobs** - background work', 'warn'],
    [fence('start()  // see tests/OtherTest.php and docs/AgentTest.php', 'js'), ''],
    ['Mind the tests/jobs split, and read/write/delete rights.', ''],
    ['`mamba env create -f environment.yml`', 'warn'],
    ['`podman compose -f compose.yaml up`', 'ok'],
    ['`rm -f cache.yml`', ''],
  ])

  it('holds a diagram of any feature against none in particular', async () => {
    const features = checkerFor(empty('src/features/cart/api/a.ts src/features/cart/hooks/a.ts'))
    const checked = await features(fence('src/features/{name}/\n├── api/\n├── hooks/\n└── utils/'))
    assert.deepEqual(
      checked.map(mention => mention.status),
      ['ok', 'ok', 'ok', 'unverifiable'],
    )
  })
})

describe('a list under a title that gives a folder', () => {
  const check = checkerFor(empty('core/src/index.ts core/src/io/read.ts web/src/parse.ts README.md'))
  itJudges(check, [
    [
      '## Core (core/src/)\n\n- `index.ts`\n- `read.ts`\n- `parse.ts`\n- `README.md`',
      'ok*3 warn ok',
      /not in core\/src, but found at web\/src\/parse\.ts/,
    ],
    ['## Core (`core/src`)\n\nAnd in `web/src`:\n\n- `parse.ts`', 'ok*3'],
    ['## Core (`core/src`)\n\n- It is called by `parse.ts`', 'ok*2'],
    ['`python myagent.py`', 'unverifiable warn', /only an example/],
  ])
})
