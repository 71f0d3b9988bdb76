// Every npm script starts here, so that each works on a fresh clone.
import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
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

/** For a test's own process; a host gets these only through `REAL_MODELS`. With the hub named, no mirror is asked. */
function useRealModels() {
  process.env.HF_ENDPOINT ??= 'https://huggingface.co'
  process.env.FIELDKIT_MODELS ??= join(ROOT, '.tools', 'models')
}

function testPattern(arg) {
  return statSync(join(ROOT, arg), { throwIfNoEntry: false })?.isDirectory() ? `${arg}/**/*.test.js` : arg
}

function runTests(targets, ...flags) {
  node('--test', '--test-reporter=spec', '--test-timeout=600000', ...flags, ...targets.map(testPattern))
}

/** Everything but the tests on real weights, which need the model hub. */
function defaultTests() {
  const folders = readdirSync(join(ROOT, 'test'), { withFileTypes: true }).filter(entry => entry.isDirectory())
  return folders.filter(({ name }) => name !== 'models' && name !== 'host').map(({ name }) => `test/${name}`)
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
    run('tsc', ['-p', 'src/client/browser'])
    run('tsc', ['-p', 'test'])
    run('oxlint', ['--type-aware', '--deny-warnings'])
    node('scripts/imports.js')
    run('knip', [])
    run('publint', ['--strict'])
    node('lib/cli.js', 'agents-md', 'check', 'AGENTS.md')
    node('lib/cli.js', 'map', 'check', '--strict')
  },
  test() {
    prepareHost()
    if (args.length === 0) needProgram('browser')
    // Hosts get this from the test kit. Tests that call the model store in their own process must not reach the hub either.
    process.env.HF_ENDPOINT = 'http://127.0.0.1:0'
    process.env.FIELDKIT_MODELS = mkdtempSync(join(tmpdir(), 'fieldkit-models-'))
    process.on('exit', () => rmSync(process.env.FIELDKIT_MODELS, { recursive: true, force: true }))
    runTests(args.length > 0 ? args : defaultTests(), '--test-concurrency=2')
  },
  'test:models'() {
    prepareHost()
    needProgram('espeak-ng')
    needProgram('whisper-server')
    useRealModels()
    runTests(args.length > 0 ? args : ['test/models'], '--test-concurrency=1')
  },
  tour() {
    prepareHost()
    node('scripts/tour.js', ...args)
  },
  bench() {
    prepareHost()
    needProgram('tesseract')
    useRealModels()
    node('bench/run.js', ...args)
  },
}

needProgram('node')
needPackages()
TASKS[task]()
