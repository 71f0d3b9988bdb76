import { describe, it } from 'node:test'
import { makeFolder } from '../host/folders.js'
import { fuzz } from '../host/fuzz.js'
import { empty, fence } from './project.js'

const MODULE = new URL('fuzzed.js', import.meta.url)
const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n')
const range = count => Array.from({ length: count }, (_, index) => index)

it('checks any document in time', async () => {
  const sample = [
    '# Acme on Node 20+\n\n- `src/{a,b}.ts` calls `store.openStore()`, e.g. [a](src/a.ts) and @docs/b.md\n\n| Go | 1.2 |\n| - | - |\n| `src/*.ts` | x |',
    fence('src/\n├── a.ts  # runs npm run x\n└── b/', ''),
    fence('$ A_B=1 cd src && (npm run test -- a.ts 2>&1 | cat) \\\n  "x"', 'sh'),
  ].join('\n\n')
  await fuzz(MODULE, (module, text, files) => module.check(files, text), {
    samples: [sample],
    tokens: [
      'a/',
      '`a` ',
      '../',
      'a.',
      'A_',
      'Node 1 ',
      '├── ',
      '| ',
      'a=b ',
      '{a,b}',
      '](',
      'uv run ',
      '/*',
      'aB',
      'a::',
      'a-',
      '--',
      '@a',
      ' # ',
      'a://',
    ],
    runs: 150,
    size: 40_000,
    data: { ...empty('src/a.ts docs/b.md'), 'package.json': '{"engines": {"node": "20"}}' },
  })
})

describe('reads any manifest in time', () => {
  const manifests = {
    Makefile: {
      samples: ['A = b c\nA += $(A)\ninclude *.mk\n$(addprefix x-,$(A)) y%: z ## About\n\t@run\n'],
      tokens: ['$(A)', 'SRCS += a.c\n', 'include a\n', '\\\n', 'a: b\n', '$('],
      shapes: [() => lines(20_000, index => `SRCS += file${index}.c`)],
    },
    justfile: { samples: ["import 'justfile'\nmod a\nalias t := b\nb x='a:b': c\n  run\n"], tokens: ["'", 'a ', 'b:\n'] },
    'Taskfile.yml': {
      samples: ['includes:\n  a: {taskfile: Taskfile.yml, aliases: [b]}\ntasks:\n  "x*": {deps: [y], cmds: [run]}\n'],
      shapes: [
        () =>
          `includes:\n${lines(60, index => `  a${index}: {taskfile: ., aliases: [${range(60).map(alias => `b${alias}`)}]}`)}\ntasks: {x: y}`,
        () => `tasks:\n${lines(4000, index => `  t${index}: x`)}`,
      ],
      size: 10_000,
    },
    'tox.ini': { samples: ['[tox]\nenvlist =\n  py{1,2}-a\n[testenv:b]\ndeps =\n  c: d\n'], tokens: ['{a,b}', '[testenv:', '\n '] },
    'pyproject.toml': { samples: ['[project]\nrequires-python = ">=3.9"\ndependencies = ["a[b]>=1"]\n'], tokens: ['"a', '1.'] },
    'package.json': { samples: ['{"dependencies": {"@a/b": "^1.2", "c": "catalog:"}}'], tokens: ['"a":', 'a/', 'a-', ' version', '1.'] },
    'pom.xml': { samples: ['<artifactId>a</artifactId> <version>1</version><a.version>2'], tokens: ['<a.', '<TargetFramework>', ' '] },
    'App.java': { samples: ['public static int openStore(a) {\n'], tokens: ['public ', ' openStore', 'const {', 'fn (', ' '] },
    'settings.gradle': { samples: ['include ":a:b"\n'], tokens: ["'a"] },
  }
  const COMMANDS = '`make x` `just x` `task x` `tox -e x` `uv run abcdefg` `gradle :a:x` Python 3.9 `openStore`'
  for (const [file, options] of Object.entries(manifests)) {
    it(file, async () => {
      const call = (module, text, [name, commands]) => module.check({ [name]: text }, commands)
      await fuzz(MODULE, call, { runs: 60, size: 100_000, ...options, data: [file, COMMANDS] })
    })
  }
})

it('keeps up with thousands of stale names', async () => {
  const files = {
    ...Object.fromEntries(range(4000).map(index => [`src/module-${index}.ts`, ''])),
    'package.json': JSON.stringify({ scripts: Object.fromEntries(range(1200).map(index => [`task:${index}`, ''])) }),
  }
  await fuzz(MODULE, (module, text, data) => text.startsWith('-') && module.check(data, text), {
    samples: [''],
    runs: 0,
    size: 1,
    shapes: [() => lines(4000, index => `- \`src/modules-${index}.ts\``), () => lines(1200, index => `- \`npm run tasks:${index}\``)],
    cpuMs: 5000,
    data: files,
  })
})

it('lists a project whose ignore rules have many wildcards', async () => {
  const root = makeFolder({ ['a'.repeat(250)]: '', '.gitignore': '*a*a*a*a*a*b\n*a*a*b\n**/**/**/**/b\n' })
  await fuzz(MODULE, (module, text, folder) => text === 'list' && module.openProject(folder), {
    samples: ['list'],
    runs: 0,
    size: 1,
    data: root,
  })
})
