import assert from 'node:assert/strict'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { describe, it } from 'node:test'
import { pathToFileURL } from 'node:url'
import { createJobRunner } from '../../src/core/jobs/runner.ts'
import { makeFolder, until } from '../host/index.js'

const folder = makeFolder({
  'package.json': '{"type":"module"}',
  'broken.ts': 'throw new Error("cannot load")',
  'jobs.ts': `
    import { spawn } from 'node:child_process'
    import { once } from 'node:events'
    import { setTimeout as sleep } from 'node:timers/promises'
    const announce = async progress => {
      const child = spawn('sleep', ['600'])
      progress({ done: process.pid, total: child.pid })
      await sleep(1)
    }
    export const pid = () => process.pid
    export const echo = input => input
    export const variable = name => process.env[name]
    export const slowPid = () => sleep(600, process.pid)
    export const fail = () => { throw new RangeError('too far') }
    export const spin = async (_, { progress }) => { await announce(progress); for (;;); }
    export const crash = async (_, { progress }) => { await announce(progress); console.error('bad metadata'); process.kill(process.pid, 'SIGKILL') }
    export const wait = (_, { signal, progress }) => (progress({}), once(signal, 'abort'))
    export const hoard = () => { for (const kept = []; kept.length < 200; ) kept.push(Buffer.alloc(2 ** 23, 1)); for (;;); }`,
})
process.env.DSH_HOME = makeFolder()
const OPTIONS = { name: 'The test', memoryMb: 300, timeoutMs: 60_000 }

function runnerOf(t, options, module = 'jobs') {
  const runner = createJobRunner(pathToFileURL(join(folder, module)), { ...OPTIONS, ...options })
  t.after(() => runner.close())
  return runner
}

/** Starts a job that reports its own id and its child's, and resolves once it has. */
async function started(runner, job, options) {
  const pids = Promise.withResolvers()
  const failure = runner
    .run(job, undefined, { ...options, onProgress: ({ done, total }) => pids.resolve([done, total]) })
    .then(assert.fail, error => error)
  return { pids: await pids.promise, failure }
}

/** A zombie counts as gone: when an orphan is reaped is up to the system. */
function allGone(pids) {
  const running = () => execFileSync('ps', ['-A', '-o', 'pid=,stat='], { encoding: 'utf8' }).match(/\d+(?= +[^Z ])/g)
  return until(() => !running().some(pid => pids.includes(Number(pid))), 'the processes to end')
}

describe('a job', () => {
  it('runs in another process, without secrets, and carries bytes and maps both ways', async t => {
    process.env.SOME_API_KEY = 'k'
    t.after(() => delete process.env.SOME_API_KEY)
    const runner = runnerOf(t)
    const value = new Map([['bytes', new Uint8Array([1, 2])]])
    assert.deepEqual(await runner.run('echo', value), value)
    assert.notEqual(await runner.run('pid'), process.pid)
    assert.equal(await runner.run('variable', 'SOME_API_KEY'), undefined)
    assert.equal(await runner.run('variable', 'ELECTRON_RUN_AS_NODE'), '1')
  })

  it('fails with its own error, or that of an unknown name, a bad input or a module that does not load', async t => {
    const runner = runnerOf(t)
    await assert.rejects(runner.run('fail'), new RangeError('too far'))
    await assert.rejects(runner.run('absent'), /no job "absent"/)
    await assert.rejects(runner.run('echo', Symbol()), /could not be cloned/)
    await assert.rejects(runnerOf(t, {}, 'broken').run('pid'), /cannot load/)
    assert.equal(await runner.run('echo', 1), 1)
  })

  it('is killed with its children when it ignores a cancel', async t => {
    const runner = runnerOf(t)
    const controller = new AbortController()
    const { pids, failure } = await started(runner, 'spin', { signal: controller.signal })
    controller.abort(new Error('enough'))
    assert.equal((await failure).message, 'enough')
    await allGone(pids)
    assert.equal(await runner.run('echo', 1), 1)
  })

  it('keeps its process when it heeds a cancel', async t => {
    const runner = runnerOf(t)
    const controller = new AbortController()
    const before = await runner.run('pid')
    t.mock.timers.enable({ apis: ['setTimeout'] })
    const { failure } = await started(runner, 'wait', { signal: controller.signal })
    controller.abort(new Error('enough'))
    assert.equal((await failure).message, 'enough')
    assert.equal(await runner.run('pid'), before)
  })

  it('ends at its deadline, at its memory cap or in a crash, each with its cause, and the next one works', async t => {
    const runner = runnerOf(t)
    await assert.rejects(runner.run('spin', undefined, { timeoutMs: 200 }), /The test was stopped at its limit of 0\.2 s/)
    await assert.rejects(runner.run('hoard'), /The test needed more than its limit of 300 MB/)
    const { pids, failure } = await started(runner, 'crash')
    assert.match((await failure).message, /The test ended unexpectedly \(SIGKILL: bad metadata\)/)
    await allGone(pids)
    assert.equal(await runner.run('echo', 1), 1)
  })
})

describe('the pool', () => {
  it('sends a key to the process that last had it, and shares an idle process', async t => {
    const runner = runnerOf(t)
    const [a, b] = await Promise.all(['a', 'b'].map(key => runner.run('pid', undefined, { key })))
    assert.notEqual(a, b)
    assert.equal(await runner.run('pid', undefined, { key: 'b' }), b)
    assert.ok([a, b].includes(await runner.run('pid', undefined, { key: 'c' })))
  })

  it('answers another conversation beside a stuck job, whatever its key', async t => {
    const runner = runnerOf(t)
    const { pids } = await started(runner, 'wait', { key: 'a', conversation: 'one' })
    for (const key of ['a', 'b']) assert.notEqual(await runner.run('pid', undefined, { key, conversation: 'two' }), pids[0])
    const ownTurn = runner.run('pid', undefined, { key: 'a', conversation: 'one', signal: AbortSignal.timeout(500) })
    await assert.rejects(ownTurn, { name: 'TimeoutError' })
  })

  it("keeps one conversation's calls in one process, and lets a waiting call leave", async t => {
    const runner = runnerOf(t)
    const own = { key: 'a', conversation: 'one' }
    const both = Promise.all([runner.run('slowPid', undefined, own), runner.run('pid', undefined, own)])
    await assert.rejects(runner.run('pid', undefined, { ...own, signal: AbortSignal.timeout(1) }), { name: 'TimeoutError' })
    assert.equal(new Set(await both).size, 1)
  })

  it('ends an idle process', async t => {
    await allGone([await runnerOf(t, { idleMs: 1 }).run('pid')])
  })

  it('kills its jobs when closed, and starts no more', async t => {
    const runner = runnerOf(t)
    const { pids, failure } = await started(runner, 'spin')
    await runner.close()
    assert.match((await failure).message, /switched off/)
    await assert.rejects(runner.run('pid'), /switched off/)
    await allGone(pids)
  })
})

describe('when the host ends', () => {
  function startHost(call) {
    const source = `
      import { createJobRunner } from ${JSON.stringify(import.meta.resolve('../../src/core/jobs/runner.ts'))}
      const runner = createJobRunner(new URL(${JSON.stringify(pathToFileURL(join(folder, 'jobs')))}), ${JSON.stringify(OPTIONS)})
      ${call}`
    return spawn(process.execPath, ['--input-type=module', '-e', source])
  }
  const printed = async host => JSON.parse((await once(host.stdout, 'data'))[0])

  for (const signal of ['SIGKILL', 'SIGHUP']) {
    it(`by ${signal}, a busy job and its children end too`, async () => {
      const host = startHost(`await runner.run('spin', 0, { onProgress: ({ done, total }) => console.log(JSON.stringify([done, total])) })`)
      const pids = await printed(host)
      host.kill(signal)
      await allGone(pids)
    })
  }

  it('by itself, an idle process neither holds it back nor stays', async () => {
    const host = startHost(`console.log(JSON.stringify([await runner.run('pid')]))`)
    await allGone([host.pid, ...(await printed(host))])
  })
})
