import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { cpSync, readFileSync, statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { basename, join } from 'node:path'
import { after, it } from 'node:test'
import { pathToFileURL } from 'node:url'
import { dsh, installedHome, packedBundle, ROOT } from '../host/dsh.js'
import { makeFolder, startHost } from '../host/index.js'
import { startModel } from '../host/model.js'
import { commitAll, samplePatch, sampleProject, sampleVideo } from '../host/sample.js'
import { startTavily } from '../host/tavily.js'
import { ROW_IDS, workingRows } from './rows.js'

const project = sampleProject()
const video = sampleVideo(project)
const tavily = await startTavily()
after(() => tavily.close())

/** The checkout as someone who has just cloned it has it: nothing installed, nothing built. */
function freshClone() {
  const clone = makeFolder()
  cpSync(ROOT, clone, { recursive: true, filter: file => !['.git', '.tools', 'node_modules', 'tour-output'].includes(basename(file)) })
  return clone
}

function gitUrl() {
  const cwd = freshClone()
  commitAll(cwd)
  return `git+${pathToFileURL(cwd).href}`
}

const ROUTES = {
  'a tarball': packedBundle,
  'a fresh clone, as file:': () => `file:${freshClone()}`,
  'a git URL': gitUrl,
  "the checkout's bare path": () => ROOT,
}

for (const [route, specOf] of Object.entries(ROUTES)) {
  it(`installs in one step from ${route}`, async t => {
    const home = makeFolder()
    const { stdout, stderr } = await dsh(home, ['plugin', '--profile', 'headless', 'add', await specOf()])
    assert.doesNotMatch(stdout + stderr, /approve-builds|build scripts|missing peer/i)

    const host = await startHost({ home, patch: samplePatch(project, tavily), env: { TAVILY_API_KEY: tavily.key } })
    t.after(() => host.stop())
    assert.deepEqual(await workingRows(host, project), ROW_IDS)

    // These load the parts that boot leaves for first use: workers, dependencies and references/.
    const conversation = await host.conversation({ cwd: project })
    assert.notEqual((await conversation.call('dsh-pf-stream', { video_path: video })).images.length, 0)
    assert.match((await conversation.call('plugin_scout', { task: '读一下这个表格文件' })).text, /1\. .*dsh-sheets/)
    assert.match((await conversation.call('feature_map', { topic: 'rounding' })).text, /Rounding happens once/)
  })
}

it('answers a one-shot headless task, with no test row mounted', async t => {
  const model = await startModel()
  t.after(() => model.close())
  model.script = ({ tools, messages }) => {
    const result = messages.findLast(message => message.role === 'tool')
    return result || tools.length === 0 ? { text: result?.content ?? 'A title' } : { calls: [['feature_map', { topic: 'rounding' }]] }
  }
  const { stdout } = await dsh(await installedHome(), ['--profile', 'headless', 'Why round once?'], { env: model.env, cwd: project })
  assert.match(stdout, /Rounding happens once/)
})

it('ships display text in both languages and an icon, for the bundle and each row', async () => {
  const require = createRequire(join(await installedHome(), 'profiles', 'headless', 'package.json'))
  const modules = ROW_IDS.map(id => id.replace('fieldkit-', 'dsh-fieldkit/'))
  for (const module of ['dsh-fieldkit', ...modules]) {
    assert.match(require(`${module}/locale/en.json`).meta.description, /^[ -~]+$/)
    assert.match(require(`${module}/locale/zh.json`).meta.description, /\p{sc=Han}/u)
  }
  const manifest = require.resolve('dsh-fieldkit/package.json')
  for (const icon of [join(manifest, '..', require(manifest).icon), ...modules.map(module => require.resolve(`${module}/icon`))]) {
    assert.match(readFileSync(icon, 'utf8'), /^<svg /)
    assert.ok(statSync(icon).size < 256 * 1024)
  }
})

it('installs a dsh-fieldkit command that needs no host', async () => {
  const command = join(await installedHome(), 'profiles', 'headless', 'node_modules', '.bin', 'dsh-fieldkit')
  const run = (...args) =>
    execFileSync(command, args, { cwd: project, encoding: 'utf8', stdio: 'pipe', shell: process.platform === 'win32' })
  assert.match(run('--help'), /^Usage:/)
  assert.equal(JSON.parse(run('map', 'check', '--json')).clean, true)
  assert.throws(() => run('agents-md', 'check', 'AGENTS.md'), { status: 1, stdout: /lnit/ })
  assert.throws(() => run('mpa'), { status: 2, stderr: /Unknown command "mpa"\. Did you mean "map"\?/ })
})
