// Every npm script starts here, so that each works on a fresh clone.
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { needHost, needPackages, needProgram, ROOT, run } from './setup.mjs'

const [task, ...args] = process.argv.slice(2)
const node = (...nodeArgs) => run('node', nodeArgs)

function prepareHost() {
  needProgram('ffmpeg')
  needHost()
  node('build.mjs')
  node('test/host/prepare.js')
}

function testPattern(arg) {
  return statSync(join(ROOT, arg), { throwIfNoEntry: false })?.isDirectory() ? `${arg}/**/*.test.js` : arg
}

const TASKS = {
  build() {
    node('build.mjs')
    node('scripts/reference.js')
  },
  format() {
    run('oxfmt', args)
  },
  check() {
    node('build.mjs', '--check')
    node('scripts/reference.js', '--check')
    run('oxfmt', ['--check'])
    run('tsc', [])
    run('oxlint', ['--type-aware', '--deny-warnings'])
    run('knip', [])
    run('publint', ['--strict'])
    node('lib/cli.js', 'agents-md', 'check', 'AGENTS.md')
    node('lib/cli.js', 'map', 'check', '--strict')
  },
  test() {
    prepareHost()
    if (args.length === 0) needProgram('browser')
    const files = args.length > 0 ? args.map(testPattern) : ['test/**/*.test.js']
    node('--test', '--test-reporter=spec', '--test-concurrency=2', '--test-timeout=600000', ...files)
  },
  tour() {
    prepareHost()
    node('scripts/tour.js', ...args)
  },
  bench() {
    prepareHost()
    needProgram('tesseract')
    node('bench/run.js', ...args)
  },
}

needProgram('node')
needPackages()
TASKS[task]()
