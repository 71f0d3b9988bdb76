import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import { checkerFor, empty, fence, itJudges, verdicts } from './project.js'

describe('symbols, variables and modules', () => {
  const check = checkerFor({
    ...empty('src/App.Core/a.cs src/App.CLI/a.cs crates/acme-core/lib.rs crates/acme-cli/main.rs src/token_cache.py'),
    'src/store.ts': "import '@acme/log'\nclass TaskStore { openStore() { return limit-maxItems + env.STORE_URL + 'dev-settings.yml' } }",
    'src/settings.py': 'max_size: int',
    'templates/mail.txt': '{{ reset_link }}',
    'dist/old.dll': '\0closeStore',
    'CHANGELOG.md': 'Removed closeStore.',
  })
  itJudges(check, [
    ['`TaskStore`, `store.openStore(path)`, `TaskStore::openStore`, `maxItems = 3` and `token_cache`', 'ok*5'],
    ['`$STORE_URL`, `@acme/log`, `acme-core` and **App.Core**', 'ok*4'],
    ['`closeStore()`, `OldStore.open / close()` and `openStor`', 'warn*3', /not in the code/],
    [fence('token_cache.clearAll()\nother.clearSome()', 'python'), 'warn', /not in the code/],
    ['Set `CACHE_URL`, or CACHE_DIR.', 'warn*2'],
    [fence('STORE_URL=a\nexport CACHE_URL=b', 'env'), 'ok warn'],
    ['`@acme/ui` and `acme-web`', 'warn*2'],
    ['- **App.Tool** is the entry point', 'missing'],
    ['`camelCase`, `UPPER_SNAKE_CASE`, `true`, `no-verify`, `--force`, `use_*`, GitHub and iPhone', ''],
    ['`MAX_SIZE`, `reset_link`, `OAuth/2` and `mcp__store__token_cache`', 'ok*3'],
    ['Call openStore or closeStore, on macOS or through GitHub.', 'warn'],
    [fence('my_store = make_store(size_limit=3).flush_all()  # see my_notes', 'python'), 'warn*2'],
    ['`settings.yml` and\n\n`dev-settings.yml`', 'warn unverifiable'],
  ])

  it('have their own kinds', async () => {
    const checked = await check('`TaskStore` `STORE_URL` `@acme/log` `App.Core`')
    assert.deepEqual(
      checked.map(mention => mention.kind),
      ['symbol', 'env', 'module', 'module'],
    )
  })

  it('are searched for however many there are', async () => {
    const names = Array.from({ length: 3000 }, (_, index) => `state${index}.json`)
    const checked = await checkerFor({ 'app.js': names.join(' ') })(names.map(name => `\`${name}\``).join('\n\n'))
    assert.deepEqual(
      verdicts(checked),
      names.map(name => `unverifiable ${name}`),
    )
  })
})

describe('versions', () => {
  const check = checkerFor({
    'package.json': JSON.stringify({
      packageManager: 'pnpm@10.4.1',
      engines: { node: '>=20.11' },
      dependencies: { next: '15.1.0', react: '^19.0.0', tailwindcss: '^4.1.0', redis: '^4.0.0', ai: '^7.0.1', vuex: '^3 || ^4' },
    }),
    'pyproject.toml': '[project]\nrequires-python = ">=3.11"\ndependencies = ["django>=5.1"]\n',
    'go.mod':
      'module a\n\ngo 1.24.2\n\nrequire (\n\tcharm.land/lipgloss/v2 v2.0.1\n\tgolang.org/x/net v8.1.0\n\tgithub.com/acme/go v1.6.0\n)\n',
    'Cargo.toml': '[package]\nrust-version = "1.85"\n[dependencies]\naxum = { version = "0.8" }\n',
    'app/App.csproj': '<TargetFrameworks>net9.0;net10.0</TargetFrameworks>',
    'pom.xml':
      '<artifactId>spring-boot-starter-parent</artifactId>\n  <version>3.4.1</version><java.version>21</java.version><junit.version>6.0.3</junit.version>',
    'Gemfile.lock': 'GEM\n  specs:\n    rails (8.0.1)\n',
    'compose.yaml':
      'services:\n  db:\n    image: docker.io/library/postgres:16-alpine\n    port: 5432\n    timeout: 9 # Phase 2\n    WORKERS: "4"\n',
    'mix.exs': 'elixir: "~> 1.18",\n{:phoenix, "~> 1.8.0"}',
    'app/build.gradle': "compileSdk 35\next.kotlin_version = '2.3.20'",
    'gradle/wrapper/gradle-wrapper.properties': 'distributionUrl=https://localhost/gradle-9.2.0-bin.zip',
    'Package.swift': '// swift-tools-version:6.0\n',
    '.erlang-version': 'otp64-27.0\n',
    '.tool-versions': 'deno 2\n',
    'pnpm-workspace.yaml': "catalog:\n  vite: ^7\n  'pinia': '3.0.1'\n",
    'build.gradle.kts': 'ktor("server") version "3.1.0"',
    'app.gemspec': 'spec.add_dependency("thor", "~> 1.3")',
    '_examples/chat/go.mod': 'go 1.22\n',
    '.ruby-version': 'ruby-3.4.1\n',
    'examples/old/package.json': '{"dependencies": {"react": "^17.0.0"}}',
  })
  itJudges(check, [
    ['Next.js 15, React 19.1, **Tailwind CSS** v4, pnpm 10 and Node.js 22', 'ok*5'],
    ['Python 3.11+, Django 5, Go 1.24, MSRV 1.85, Axum 0.8, .NET 10, Java 21 and Rails 8', 'ok*8'],
    ['Next.js 14, React 17, Tailwind 3, Go 1.22, .NET 8, JDK 17 and Rails 7.2', 'warn*7', /package\.json has 15\.1\.0/],
    ['Python ≥ 3.9, and Node 18 or later', 'warn*2', /pyproject\.toml has >=3\.11/],
    ['React\u00a018+, Spring Boot 3.4 and Spring Boot 2.7', 'ok*2 warn'],
    ['PostgreSQL 16, Elixir 1.18 and compileSdk 35, not Postgres 14, Phoenix 1.7 or compileSdk 34', 'ok*3 warn*3'],
    ['React 20+ and Next.js 15.2+', 'warn*2'],
    ['| Tool | Version |\n| - | - |\n| Go | 1.21 |', 'warn'],
    ['JUnit 6, Lipgloss v2, AI SDK 7, Kotlin 2.3, Gradle 9.2, Swift 6.0+ and Ruby 3.4', 'ok*7'],
    ['JUnit 5, Lipgloss v1, AI SDK 5, Kotlin 1.9, Gradle 8, Swift 5.10+ and Ruby 3.2', 'warn*7'],
    ['Deno 2, Vite 7, Pinia 3 and Ktor 3.1', 'ok*4'],
    ['**thor** (~> 1.3), not **thor** (~> 0.20)', 'ok warn'],
    ['Rails 007', ''],
    ['`next` (15.1.0, pinned), `next` (14.2.1), Vuex 4 and Vuex 2', 'ok warn ok warn'],
    ['django>=5.1, django>=4.2 and django==5.2', 'ok warn ok'],
    ['Go 1.22+', 'warn'],
    [fence('# Needs Go 1.22\ntrue', 'sh'), 'warn'],
    ['Port 80, Phase 1, workers 8, Erlang 26 and timeout 5', ''],
    ['Rust 2024, React (10 hooks), Step 1, Redis 7, HTTP 200 and Vue 3', ''],
  ])
})
