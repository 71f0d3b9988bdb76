// Each printed step, carried out on the real host as a user would.
import assert from 'node:assert/strict'
import { exec, execFileSync } from 'node:child_process'
import { readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, it } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { parse, stringify } from 'yaml'
import { nextStep } from '../../src/scout/host/steps.ts'
import { DSH, hostEnvironment } from '../host/dsh.js'
import { makeFolder, serve, startHost, until } from '../host/index.js'
import { entry, indexFile, scoutConfig, stepFor, version } from './fixtures.js'

const ACTIVE = 'none; it is already active'

function bundleFiles(name, folder = '') {
  const manifest = { name, version: '1.0.0', type: 'module', main: 'index.js', dsh: { bundle: { patch: './patch.yml' } } }
  return {
    [`${folder}package.json`]: JSON.stringify(manifest),
    [`${folder}patch.yml`]: JSON.stringify([{ insert: [{ id: name, name }] }]),
    [`${folder}index.js`]: `export function apply(ctx) { ctx.provide('${name}', 'running') }`,
  }
}

const tarball = execFileSync('tar', ['-cz', 'package'], { cwd: makeFolder(bundleFiles('dsh-abacus', 'package/')) })
const registry = await serve((request, response) => {
  const versions = { '1.0.0': { name: 'dsh-abacus', version: '1.0.0', dist: { tarball: `${registry.url}/abacus.tgz` } } }
  if (request.url === '/abacus.tgz') response.end(tarball)
  else if (request.url === '/dsh-abacus') response.end(JSON.stringify({ name: 'dsh-abacus', 'dist-tags': { latest: '1.0.0' }, versions }))
  else response.writeHead(404).end()
})

const repository = makeFolder({ ...bundleFiles('dsh-sundial', 'packages/sundial/'), ...bundleFiles('dsh-gnomon', 'packages/gnomon/') })
const git = (...args) => execFileSync('git', args, { cwd: repository, encoding: 'utf8' }).trim()
git('init', '-q')
git('add', '.')
git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'Add the bundle')
const gitUrl = `${registry.url.replace('http', 'https')}/team/clocks`
const gitEnv = {
  GIT_CONFIG_COUNT: '1',
  GIT_CONFIG_KEY_0: `url.${pathToFileURL(repository)}.insteadOf`,
  GIT_CONFIG_VALUE_0: `${gitUrl}.git`,
}

const from = source => ({ versions: [version('1.0.0', { source })] })
const index = indexFile([
  entry('dsh-abacus', 'A calculator.', from({ type: 'npm', registry: registry.url })),
  entry('dsh-sundial', 'Time zones.', from({ type: 'git', url: gitUrl, commit: git('rev-parse', 'HEAD'), path: 'packages/sundial' })),
])
const patch = [scoutConfig({ indexes: [index] }), { id: 'tool-todo', disabled: true }]
let host = await startHost({ patch })
after(() => host.stop().then(registry.close))

const scout = async task => (await (await host.conversation()).call('plugin_scout', { task })).text
const hasTool = name => host.evaluate((ctx, tool) => ctx.tools.get(tool) !== undefined, name)
const isRunning = name => host.evaluate((ctx, service) => ctx.get(service) === 'running', name)

async function restart() {
  await host.stop()
  host = await startHost({ patch, home: host.home })
}

/** The host's watcher can miss a write that comes just after another. */
function saveUntil(file, text, isApplied) {
  return until(async () => {
    writeFileSync(`${file}.new`, text)
    renameSync(`${file}.new`, file)
    await sleep(300)
    return isApplied()
  }, `${file} to apply`)
}

function followPatchStep(step, tool) {
  const [, file, line] = /^end the list in (.*) with this entry .*?: (- .*)$/.exec(step)
  return saveUntil(file, `${stringify(parse(readFileSync(file, 'utf8')))}${line}\n`, () => hasTool(tool))
}

it('enables a row with the printed patch line', async () => {
  const text = await scout('keep a todo list')
  assert.match(text, /\[disabled, [^]*An agent preset may already mount the same plugin/)
  assert.equal(await hasTool('todo_write'), false)
  await followPatchStep(stepFor(text, '@deepseek-ai/dsh-tool-todo'), 'todo_write')
  assert.equal(stepFor(await scout('keep a todo list'), '@deepseek-ai/dsh-tool-todo'), ACTIVE)
})

it('points at the home patch for a row that is switched off there', async () => {
  const homePatch = join(host.home, 'cordis.patch.yml')
  await saveUntil(homePatch, '- id: tool-web\n  disabled: true\n', async () => !(await hasTool('web_search')))
  const step = stepFor(await scout('@deepseek-ai/dsh-tool-web'), '@deepseek-ai/dsh-tool-web')
  assert.ok(step.includes(homePatch), step)
  await followPatchStep(step, 'web_search')
})

it('installs from a registry and from a folder of a git repository with the printed commands, run in a shell', async () => {
  const tasks = { 'dsh-sundial': 'time zones', 'dsh-abacus': 'calculator' }
  for (const [name, task] of Object.entries(tasks)) {
    const command = stepFor(await scout(task), name).replace(/^dsh /, `"${process.execPath}" "${DSH}" `)
    await promisify(exec)(command, { env: hostEnvironment(host.home, gitEnv) })
  }
  await restart()
  for (const [name, task] of Object.entries(tasks)) {
    assert.equal(await isRunning(name), true)
    assert.equal(stepFor(await scout(task), name), ACTIVE)
  }
})

it('prints a command for Windows that survives being read by a second shell, unquoted', async () => {
  const action = { type: 'install', spec: `git+${gitUrl}.git#${git('rev-parse', 'HEAD')}&path:/packages/gnomon` }
  const { argv } = nextStep({ name: 'dsh-gnomon', action }, { profile: { name: 'headless' }, isWindows: true })
  await promisify(exec)(`"${process.execPath}" "${DSH}" ${argv.join(' ')}`, { env: hostEnvironment(host.home, gitEnv) })
  await restart()
  assert.equal(await isRunning('dsh-gnomon'), true)
})

it('offers no patch for a row whose module or service is missing, until the service runs', async () => {
  const files = makeFolder({
    'lamp.mjs': "export const inject = [\n  'tools', // 'old'\n  'mains',\n]\nexport function apply() {}",
    'mains.mjs': "export function apply(ctx) { ctx.provide('mains', 'running') }",
  })
  const [lamp, mains, gone] = ['lamp', 'mains', 'gone'].map(name => pathToFileURL(join(files, `${name}.mjs`)).href)
  const off = Object.entries({ lantern: lamp, kettle: gone, toaster: 'dsh-toaster' }).map(([id, name]) => ({ id, name, disabled: true }))
  await host.setPatch([...patch, { insert: off }])
  assert.match(stepFor(await scout('lantern'), lamp), /^none; first switch on what provides the service mains;/)
  assert.match(stepFor(await scout('kettle'), gone), /^none; its module is not installed/)
  assert.match(await scout('toaster'), /Coverage: 0 of the listed[^]*next: none; its module is not installed/)
  await host.setPatch([...patch, { insert: [...off, { id: 'mains', name: mains }] }])
  assert.match(stepFor(await scout('lantern'), lamp), /{"id":"lantern","disabled":false}$/)
})

it('switches an installed bundle back on with the printed edit', async () => {
  async function editBundles(file, edit) {
    const manifest = JSON.parse(readFileSync(file, 'utf8'))
    manifest.dsh.profile.bundles = edit(manifest.dsh.profile.bundles)
    writeFileSync(file, JSON.stringify(manifest))
    await restart()
  }
  await editBundles(join(host.home, 'profiles', 'headless', 'package.json'), names => names.filter(name => name !== 'dsh-abacus'))
  const text = await scout('calculator')
  assert.match(text, /\[disabled, score \d+\] — bundle `dsh-abacus`\n {3}A calculator\./)
  const [, name, file] = /^add "(.*)" to the list dsh\.profile\.bundles in (.*)$/.exec(stepFor(text, 'dsh-abacus'))
  await editBundles(file, names => [...names, name])
  assert.equal(await isRunning('dsh-abacus'), true)
})
