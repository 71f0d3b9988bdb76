import assert from 'node:assert/strict'
import { execFile, spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, describe, it } from 'node:test'
import { promisify } from 'node:util'
import { MODELS } from '../../src/core/models/catalog/index.ts'
import { hubEndpoints } from '../../src/core/models/download.ts'
import { createModelStore, deleteModel, findModel, modelState } from '../../src/core/models/store.ts'
import { makeFolder, serve, until, writeFiles } from '../host/index.js'

const WEIGHTS = Buffer.from(Array.from({ length: 200_000 }, (_, index) => index % 251))
const HALF = WEIGHTS.length / 2
const FILE = { name: 'w.onnx', repository: 'maker/toy', revision: 'abc', path: 'onnx/w.onnx', bytes: WEIGHTS.length, hostCopy: 'own/w' }
const MODEL = {
  name: 'toy',
  purpose: { en: 'testing', zh: '测试' },
  files: { weights: { ...FILE, sha256: createHash('sha256').update(WEIGHTS).digest('hex') } },
}

const REPLIES = {
  good: (response, from) => response.writeHead(from > 0 ? 206 : 200).end(WEIGHTS.subarray(from)),
  ignoresRange: response => response.end(WEIGHTS),
  truncated: response => response.write(WEIGHTS.subarray(0, HALF), () => response.socket.end()),
  short: response => response.end(WEIGHTS.subarray(0, HALF)),
  stalled: response => response.write(WEIGHTS.subarray(0, HALF)),
  silent: () => {},
  corrupt: response => response.end(Buffer.alloc(WEIGHTS.length)),
  tooLong: response => response.end(Buffer.concat([WEIGHTS, WEIGHTS])),
  absent: response => response.writeHead(404).end(),
}

/** Answers with each kind of reply in turn, and then with the last for ever. */
async function mirror(t, ...kinds) {
  const requests = []
  const server = await serve((request, response) => {
    const from = Number(/\d+/.exec(request.headers.range ?? '0')[0])
    requests.push({ url: request.url, from })
    REPLIES[kinds[requests.length - 1] ?? kinds.at(-1)](response, from)
  })
  t.after(() => server.close())
  return { url: server.url, requests }
}

function storeOf(t, mirrors, options) {
  const store = createModelStore({ mayDownload: true, endpoints: mirrors.map(({ url }) => url), ...options })
  t.after(() => store.close())
  return store
}

let folder
beforeEach(() => {
  process.env.DSH_HOME = makeFolder()
  delete process.env.FIELDKIT_MODELS
  folder = join(process.env.DSH_HOME, 'fieldkit', 'models', 'toy')
})

async function assertFetched(store) {
  assert.deepEqual(await store.ensure(MODEL), { paths: { weights: join(folder, 'w.onnx') } })
  assert.ok(readFileSync(join(folder, 'w.onnx')).equals(WEIGHTS))
  assert.deepEqual(readdirSync(folder), ['w.onnx'])
}

describe('the model store', () => {
  it('fetches a file once for all who ask, and again if it is damaged later', async t => {
    const hub = await mirror(t, 'good')
    await Promise.all([assertFetched(storeOf(t, [hub])), assertFetched(storeOf(t, [hub]))])
    await assertFetched(storeOf(t, [hub]))
    assert.deepEqual(hub.requests, [{ url: '/maker/toy/resolve/abc/onnx/w.onnx', from: 0 }])
    writeFileSync(join(folder, 'w.onnx'), Buffer.alloc(WEIGHTS.length))
    assert.equal(await findModel(MODEL), undefined)
    await assertFetched(storeOf(t, [hub]))
  })

  for (const kind of ['truncated', 'short', 'stalled']) {
    it(`resumes after a ${kind} reply`, async t => {
      const hub = await mirror(t, kind, 'good')
      await assertFetched(storeOf(t, [hub], { stallMs: 1500 }))
      assert.ok(hub.requests[1].from > 0)
    })
  }

  it('starts again when the server ignores the range, and asks for main when it lacks the commit', async t => {
    const hub = await mirror(t, 'short', 'absent', 'ignoresRange')
    await assertFetched(storeOf(t, [hub]))
    assert.match(hub.requests.at(-1).url, /resolve\/main\//)
  })

  const FAILURES = { corrupt: /pinned SHA-256/, tooLong: /larger than/, absent: /HTTP 404/, silent: /nothing arrived for 0\.3 s/ }
  for (const [kind, cause] of Object.entries(FAILURES)) {
    it(`keeps nothing of a reply that is ${kind}, names the cause, and goes on to the next mirror`, async t => {
      const bad = await mirror(t, kind)
      const options = kind === 'silent' ? { stallMs: 300 } : {}
      await assert.rejects(storeOf(t, [bad], options).ensure(MODEL), cause)
      assert.deepEqual(readdirSync(folder), [])
      await assertFetched(storeOf(t, [bad, await mirror(t, 'good')], { stallMs: 1500 }))
    })
  }

  it("takes over what an ended host left, even if damaged, and leaves a running host's download alone", async t => {
    const ended = spawnSync(process.execPath, ['-v']).pid
    writeFiles(folder, { [`w.onnx.${ended}.part`]: 'damaged', [`w.onnx.${process.ppid}.part`]: 'being written' })
    const hub = await mirror(t, 'good')
    assert.ok((await storeOf(t, [hub]).ensure(MODEL)).paths)
    assert.deepEqual(
      hub.requests.map(({ from }) => from),
      [7, 0],
    )
    writeFiles(folder, { [`w.onnx.${ended}.part`]: 'overtaken' })
    await findModel(MODEL)
    assert.deepEqual(readdirSync(folder), ['w.onnx', `w.onnx.${process.ppid}.part`])
  })

  it('tells a waiting call how far it has got, and keeps that through a switch-off', async t => {
    const hub = await mirror(t, 'stalled', 'good')
    const store = storeOf(t, [hub])
    await store.ensure(MODEL, { waitMs: 0 })
    await until(async () => (await modelState(MODEL)).doneBytes === HALF, 'half of the file')
    const { pending } = await store.ensure(MODEL, { waitMs: 0 })
    assert.match(pending, /model for testing \(toy, 0\.2 MB\) is being downloaded: 50%/)
    await store.close()
    assert.deepEqual(await modelState(MODEL), { state: 'absent', doneBytes: HALF, totalBytes: WEIGHTS.length })
    await assertFetched(storeOf(t, [hub]))
    assert.equal(hub.requests.at(-1).from, HALF)
  })

  it("asks nobody when downloads are forbidden or DSH has the file, and never deletes DSH's copy", async t => {
    const hub = await mirror(t, 'good')
    await assert.rejects(storeOf(t, [hub], { mayDownload: false }).ensure(MODEL), /downloadModels is false.*models fetch toy/)
    writeFiles(process.env.DSH_HOME, { 'own/w': WEIGHTS })
    await deleteModel(MODEL)
    assert.deepEqual(await storeOf(t, [hub]).ensure(MODEL), { paths: { weights: join(process.env.DSH_HOME, 'own/w') } })
    assert.deepEqual(hub.requests, [])
  })

  it('asks only HF_ENDPOINT when that is set', () => {
    process.env.HF_ENDPOINT = 'http://127.0.0.1:1/hub/'
    assert.deepEqual(hubEndpoints(), ['http://127.0.0.1:1/hub'])
  })
})

describe('dsh-fieldkit models', () => {
  const cli = (args, env) =>
    promisify(execFile)(process.execPath, [join(import.meta.dirname, '../../src/cli.ts'), 'models', ...args], {
      env: { ...process.env, ...env },
    }).catch(failure => failure)

  it('lists every model in the chosen folder', async () => {
    const { stdout } = await cli(['list'], { FIELDKIT_MODELS: folder })
    assert.ok(stdout.includes(folder))
    for (const { name } of MODELS) assert.match(stdout, new RegExp(`^${name} +not fetched`, 'm'))
  })

  it('with no name, asks the mirror for each default model, then its fallback, and reports each failure', async t => {
    const hub = await mirror(t, 'absent')
    const { code, stderr } = await cli(['fetch'], { HF_ENDPOINT: hub.url })
    assert.equal(code, 2)
    const defaults = MODELS.filter(model => model.isDefault)
    const names = [...defaults, ...defaults.flatMap(model => model.fallback ?? [])].map(({ name }) => name)
    assert.deepEqual(stderr.match(/^\S+(?= could not be fetched.*HTTP 404)/gm), names)
    assert.match((await cli(['fetch', 'pp-ocrv'], { HF_ENDPOINT: hub.url })).stderr, /Unknown model.*pp-ocrv6/)
  })
})
