import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, it } from 'node:test'
import { makeFolder } from '../host/folders.js'
import { checkerFor, empty, fence, itJudges } from './project.js'

const manifest = (name, scripts, more) => JSON.stringify({ name, scripts: Object.fromEntries(scripts.map(one => [one, 'true'])), ...more })
/** Each command as a code span. */
const spans = cases =>
  cases.map(([commands, ...rest]) => [
    commands
      .split(' ;; ')
      .map(command => `\`${command}\``)
      .join(' '),
    ...rest,
  ])

const workspace = checkerFor({
  ...empty('pnpm-lock.yaml scripts/seed.ts scripts/setup.sh packages/core/src/a.test.ts'),
  'package.json': `\uFEFF${manifest('root', ['build', 'test', 'test:unit'], { devDependencies: { vitest: '^3', '@changesets/cli': '^2' } })}`,
  'packages/core/package.json': manifest('@acme/core', ['build', 'bundle']),
  'apps/site/package.json': manifest('website', ['dev']),
  'apps/broken/package.json': '{',
})

describe('npm, pnpm, yarn and bun', () => {
  itJudges(
    workspace,
    spans([
      ['npm test ;; npm run build ;; pnpm build ;; yarn run test:unit ;; bun run build ;; CI=1 pnpm -w run build', 'ok*6'],
      ['pnpm -F core bundle ;; pnpm --filter=@acme/core run bundle ;; pnpm --filter "@acme/*" bundle ;; pnpm -F ./apps/site dev', 'ok*4'],
      ['npm run dev -w website ;; npm -w apps/site run dev ;; yarn workspace @acme/core bundle ;; bun --filter website dev', 'ok*4'],
      [
        'pnpm -r bundle ;; npm run dev --workspaces ;; yarn workspaces foreach -A run dev ;; pnpm -F <package> bundle ;; pnpm -F core... bundle',
        'ok*5',
      ],
      ['pnpm -C apps/site dev ;; npm --prefix apps/site run dev ;; yarn --cwd apps/site dev', 'ok*3'],
      ['pnpm vitest run ;; pnpm install ;; npm install -g x ;; pnpm -F core exec vitest src/a.test.ts', 'ok*5'],
      ['pnpm run biuld', 'missing', /no script "biuld" in package\.json; did you mean "build"\?/],
      ['pnpm unit', 'unverifiable'],
      ['pnpm storybook', 'missing'],
      ['yarn test:e2e', 'missing'],
      ['npm build', 'missing', /did you mean "npm run build"/],
      ['pnpm -F core test', 'missing', /packages\/core\/package\.json/],
      ['pnpm -F site dev', 'missing', /no workspace package "site"; did you mean "website"\?/],
      ['pnpm -C apps/gone dev', 'unverifiable missing'],
      ['bun scripts/gone.ts', 'unverifiable missing'],
      ['pnpm test -- packages/core/src/gone.test.ts', 'ok missing'],
      ['pnpm changeset ;; pnpm tsc ;; npm run <script> ;; npm run test:* ;; npm run lint --if-present', 'unverifiable*5'],
      ['pnpm -C apps/broken run lint', 'unverifiable', /could not be parsed/],
      ['npm run dev', 'warn', /apps\/site\/package\.json/],
      ['npm install', 'warn', /the project uses pnpm/],
    ]),
  )
})

describe('a shell block', () => {
  itJudges(workspace, [
    [fence('cd apps/site\nnpm run dev\ncd ../../packages/core && npm run bundle', 'bash'), 'ok*4'],
    [fence('cd apps/site && npm run dev\ncd packages/core && npm run bundle\nnpm test', 'bash'), 'ok*5'],
    [fence('(cd apps/site && npm run dev) && npm test', 'bash'), 'ok*3'],
    [`## The site\n\n${fence('npm run dev')}`, 'ok'],
    [fence('$ npm test\nnpm run output-line', 'console'), 'ok'],
    [fence('npm test > reports/out.txt 2>&1 | tee log.txt  # npm run gone\nnpm run build   Builds it', 'sh'), 'ok*2'],
    [fence('cat > a.sh <<EOF\nnpm run gone\nEOF\nnpm test', 'sh'), 'ok'],
    [fence('cd apps/site && npm test', 'sh'), 'ok missing', /apps\/site\/package\.json/],
    [fence('cd frontend', 'sh'), 'missing'],
    [fence('git clone https://example.com/acme.git\ncd acme\nnpm run gone', 'sh'), 'unverifiable missing', /no script/],
    [fence('# Create a build without the cache\nnpm run \\\n  gone', 'sh'), 'missing'],
    [fence('./scripts/gone.sh', 'sh'), 'missing'],
    [fence('go test ./packages/gone/...', 'sh'), 'unverifiable missing'],
    [fence('mkdir demo && cd demo\nnpm run anything', 'sh'), 'unverifiable'],
    [fence('mkdir -p scripts/extra\ntouch scripts/extra.sh\ngo build -o scripts/tool.sh', 'sh'), 'unverifiable'],
    [fence('make sure that it works'), ''],
    ['Before a release, npm run verify.', 'missing'],
  ])

  it('is never run, nor is anything in a manifest', async () => {
    const mark = join(makeFolder(), 'ran')
    const check = checkerFor({ Makefile: `X := $(shell touch ${mark})\n$(X)all:\n\ttouch ${mark}\n` })
    assert.equal((await check(fence(`make all\ntouch ${mark}\nls $(touch ${mark})`, 'sh')))[0].kind, 'command')
    assert.ok(!existsSync(mark))
  })
})

describe('make', () => {
  const check = checkerFor({
    ...empty('cmd/agent/main.go native/CMakeLists.txt'),
    Makefile: [
      'PARTS = make\r',
      'SUITES := unit \\\n  e2e',
      'include $(PARTS)/*.mk\n-include .env',
      '.PHONY: ghost',
      'build lint:: deps\n\techo not-a-target: x',
      '$(addprefix test-,$(SUITES)):',
      'image-%:',
      '$(notdir $(wildcard cmd/*)):',
    ].join('\n'),
    'make/docs.mk': 'docs: ## Build the docs\n',
    'api/Makefile': 'serve:\n',
    'remote/Makefile': 'include ../../common.mk\n',
  })
  itJudges(
    check,
    spans([
      [
        'make ;; make -j 4 V=1 build lint ;; make docs test-e2e ;; make -C api serve ;; make -f make/docs.mk docs ;; make build / lint',
        'ok unverifiable ok*4',
      ],
      ['make build lnit', 'missing', /no target "lnit" in Makefile; did you mean "lint"\?/],
      ['make ghost', 'missing'],
      ['make not-a-target', 'missing'],
      ['make test-smoke', 'missing'],
      ['make -C api build', 'missing'],
      ['make image-arm ;; make agent ;; make bin/tool ;; make <target> ;; make -C remote anything ;; make -C native all', 'unverifiable*6'],
    ]),
  )
  itJudges(workspace, spans([['make build', 'missing', /there is no Makefile/]]))
})

describe('just', () => {
  const check = checkerFor({
    justfile:
      "import 'ci.just'\nimport? 'local.just'\nmod db\nset shell := ['sh']\nport := '1'\nalias t := test\n[group('a')]\n@test filter='a:b' *rest: build\n  echo x: y\n",
    'ci.just': 'build:\n',
    'db/mod.just': 'migrate:\n',
  })
  itJudges(
    check,
    spans([
      ['just test gone ;; just t ;; just port=2 build ;; just db migrate ;; just db::migrate', 'ok*5'],
      ['just tset', 'missing', /did you mean "test"/],
      ['just port', 'missing'],
      ['just db rollback', 'missing'],
      ['just -f ci.just build ;; just -f ci.just test', 'ok*2 missing'],
      ['just -f other.just x', 'unverifiable missing'],
    ]),
  )
})

describe('Task', () => {
  const check = checkerFor({
    'Taskfile.yml':
      'includes:\n  docs: ./docs\n  flat: {taskfile: ci.yml, flatten: true}\ntasks:\n  lint:fix: {aliases: [fix]}\n  "start:*": echo\n',
    'docs/Taskfile.yaml': 'tasks: {serve: echo, default: echo}',
    'ci.yml': 'tasks: {verify: echo}',
  })
  itJudges(
    check,
    spans([
      ['task lint:fix fix V=1 -- gone ;; task docs:serve ;; task docs ;; task verify ;; task -d docs serve', 'ok*5'],
      ['task docs:server', 'missing', /did you mean "docs:serve"/],
      ['task start:web', 'unverifiable'],
    ]),
  )
  itJudges(workspace, spans([['task add milk', 'unverifiable']]))
})

describe('cargo', () => {
  const check = checkerFor({
    '.cargo/config.toml': '[alias]\ncodegen = ["run", "-p", "tools"]\n',
    'Cargo.toml': '[workspace]\n',
    'Cargo.lock': 'name = "serde"\n',
    'crates/core/Cargo.toml': '[package]\nname = "acme-core"\n',
  })
  itJudges(
    check,
    spans([
      ['cargo +nightly fmt ;; cargo codegen ;; cargo test -p acme-core ;; cargo update -p anything', 'ok*4'],
      ['cargo codgen', 'missing', /did you mean "codegen"/],
      ['cargo xtask dist', 'missing'],
      ['cargo nextest run -p acme-cor', 'missing', /did you mean "acme-core"/],
      ['cargo nextest run ;; cargo outdated ;; cargo build -p serde', 'unverifiable*3'],
    ]),
  )
})

describe('Composer', () => {
  itJudges(
    checkerFor({ 'composer.json': '{"scripts":{"test":["pest"]}}' }),
    spans([
      ['composer test ;; composer run-script test', 'ok*2'],
      ['composer lint', 'missing'],
      ['composer install', 'unverifiable'],
    ]),
  )
})

describe('uv, Poetry and tox', () => {
  const check = checkerFor({
    ...empty('tests/test_api.py scripts/seed.py'),
    'pyproject.toml':
      '[project]\nscripts.acme-server = "a:b"\noptional-dependencies.cli = []\n[dependency-groups]\nlint = ["ruff>=1", "pytest"]\n',
    'tox.ini':
      '[tox]\nenvlist =\n    py{311,312}-django{4,5}\n\n    # more\n    typing\n[testenv]\ndeps =\n    redis: redis\n[testenv:docs]\n',
  })
  itJudges(
    check,
    spans([
      [
        'uv run acme-server ;; poetry run ruff check ;; uv run --frozen --group lint pytest tests/test_api.py::test_a ;; uv run scripts/seed.py',
        'ok*4 unverifiable ok',
      ],
      ['uv sync --extra cli ;; poetry install --with lint ;; tox -e docs,typing ;; tox run -e py312-django5', 'ok*4'],
      [`${'uv run '.repeat(50)}pytest tests/test_gone.py`, 'unverifiable missing'],
      ['uv run acme-serve', 'missing', /did you mean "acme-server"/],
      ['uv run pytest tests/test_gone.py', 'ok missing'],
      ['poetry run python scripts/gone.py', 'unverifiable missing'],
      ['uv sync --group docs', 'missing', /no dependency group "docs"/],
      ['uv run tox -e typng', 'missing', /did you mean "typing"/],
      ['uv run sphinx-build ;; uv run --with acme-serve acme-serve ;; tox -e py313-redis', 'unverifiable*3'],
    ]),
  )
})

describe('pip', () => {
  const check = checkerFor({
    'requirements.txt': '',
    'pyproject.toml': '[project]\nname = "acme"\noptional-dependencies.cli_tools = []\n[dependency-groups]\ntest = []\n',
  })
  itJudges(
    check,
    spans([
      ["pip install -e '.[cli-tools]' ;; python -m pip install --group test ;; uv pip install acme[cli_tools]", 'ok*3'],
      ["pip install -e '.[cli-tools,test]' ;; pip install --group docs", 'missing*2', /no extra "test"/],
      ['pip install httpx[http2] ;; pip install -r requirements-dev.txt', 'unverifiable*2 missing'],
    ]),
  )
})

describe("cargo's targets, and mise", () => {
  const check = checkerFor({
    ...empty('src/main.rs src/bin/show_ast.rs examples/hello/main.rs tests/api.rs mise-tasks/db/seed.sh'),
    'Cargo.toml': '[package]\nname = "demo"\n[features]\ntls = []\n[[bin]]\nname = "tool"\n',
    '.mise.toml': '[tasks.build]\nrun = "cargo build"\nalias = "b"\n',
  })
  itJudges(
    check,
    spans([
      ['cargo run --bin show_ast ;; cargo run --bin tool ;; cargo run --example hello ;; cargo test --test api --features tls', 'ok*4'],
      ['cargo run --bin show_tokens ;; mise exec -- cargo run --bin show_tokens ;; cargo build -F tls,gzip', 'missing*3', /no binary/],
      ['mise run build ;; mise b ;; mise run db:seed', 'ok*3'],
      ['mise run gone ;; mise install ;; mise fmt', 'missing unverifiable*2'],
    ]),
  )
})

describe('Gradle, Maven and dotnet', () => {
  const check = checkerFor({
    ...empty('src/App.CLI/App.CLI.csproj App.sln'),
    'settings.gradle.kts': 'include(":app", ":libs:core")',
    'app/build.gradle.kts': 'tasks.register<Exec>("smoke")',
    'pom.xml': '<artifactId>parent</artifactId>',
    'api/pom.xml': '<artifactId>acme-api</artifactId>',
  })
  itJudges(
    check,
    spans([
      ['gradle :app:smoke', 'ok'],
      ['gradle oldstyleCheck ;; gradle :libs:core:test --tests a:b ;; mvn -pl api,:acme-api test', 'unverifiable*3'],
      ['mvn -pl ./api/ test', 'unverifiable'],
      ['gradle :server:test ;; mvn test -pl web -am', 'missing*2', /no module "server"/],
      ['dotnet build App.sln -c Release ;; dotnet run --project src/App.CLI', 'unverifiable ok unverifiable ok'],
      ['dotnet test src/App.Tool', 'unverifiable missing'],
    ]),
  )
})

describe('a command', () => {
  itJudges(checkerFor({ 'web/package.json': manifest('web', ['lint']) }), [['`pnpm lint` and `pnpm run gone`', 'warn missing']])
  itJudges(workspace, [
    ['`cd apps/site && npm run build`, then `cd packages/core && npm run build`', 'ok missing ok'],
    ['`pnpm run build 2>/dev/null` and `pnpm -r 2>log test &>out`', 'ok*2'],
    ['`yarn constructor`', 'missing'],
    ['`bun --filter` runs each script in its own folder.', 'ok'],
    ['Do not commit without running `npm run lint`. Run `npm run check` if any file changed.', 'missing*2'],
  ])

  it('brings the lines that it runs, through prerequisites and calls', async () => {
    const check = checkerFor({
      Makefile: 'release: build ## Ship\n\t@git push\nbuild:\n\t$(MAKE) deps\ndeps:; npm ci\nother:\n\trm -r x\n',
      justfile: 'ship: (pack "a")\n  git push\npack name:\n  tar c .\n',
      'Taskfile.yml': 'tasks:\n  up: {deps: [db], cmds: [serve]}\n  db: {cmds: [{cmd: migrate}]}\n',
    })
    const checked = await check('`make release` `just ship` `task up`')
    const expected = [
      ['git push', '$(MAKE) deps', 'npm ci'],
      ['git push', 'tar c .'],
      ['serve', 'migrate'],
    ]
    assert.deepEqual(
      checked.map(mention => mention.runs),
      expected,
    )
  })
})
