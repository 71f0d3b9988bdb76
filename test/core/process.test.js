import assert from 'node:assert/strict'
import { once } from 'node:events'
import { it } from 'node:test'
import { runProcess, streamProcess } from '../../src/core/process.ts'

const OPTIONS = { timeoutMs: 60_000, maxBytes: 1000 }
const HANG = ['-e', 'console.log(process.pid); setInterval(() => {}, 1000)']
const node = (code, options, ...args) => runProcess(process.execPath, ['-e', code, ...args], { ...OPTIONS, ...options })
const assertGone = pid => assert.throws(() => process.kill(pid, 0), { code: 'ESRCH' })

it('passes arguments and input as they are, and reports output, exit code and the end of stderr', async () => {
  const code = 'console.error("x".repeat(9000) + "end"); console.log(process.argv[1], fs.readFileSync(0, "utf8")); process.exitCode = 3'
  const { output, exitCode, exitSignal, stderr } = await node(code, { input: 'in' }, '$HOME; *')
  assert.deepEqual([String(output), exitCode, exitSignal], ['$HOME; * in\n', 3, null])
  assert.ok(stderr.length <= 4096 && stderr.endsWith('end\n'))
})

it('keeps secrets from the child', async t => {
  Object.assign(process.env, { SOME_API_KEY: 'k', DSH_THING: 'd', PLAIN_THING: 'p' })
  t.after(() => ['SOME_API_KEY', 'DSH_THING', 'PLAIN_THING'].forEach(name => delete process.env[name]))
  const { output } = await node('console.log(process.env.SOME_API_KEY, process.env.DSH_THING, process.env.PLAIN_THING)')
  assert.equal(String(output), 'undefined undefined p\n')
})

it('names a program that cannot be started, times out or prints too much', async () => {
  await assert.rejects(runProcess('/no/such/program', [], OPTIONS), /\/no\/such\/program could not be run/)
  await assert.rejects(node('setInterval(() => {}, 1000)', { timeoutMs: 50 }), /timed out after 50ms/)
  await assert.rejects(node('setInterval(() => console.log("x".repeat(999)))'), /printed more than 1000 bytes/)
})

it('settles only once the process has gone, whether it was aborted, stopped or its reader failed', async () => {
  const controller = new AbortController()
  let pid
  const afterStart = (action, signal) =>
    streamProcess(process.execPath, HANG, { ...OPTIONS, signal }, async running => {
      pid = Number((await once(running.stdout, 'data'))[0])
      return action(running)
    })
  await assert.rejects(
    afterStart(() => controller.abort(new Error('cancelled')), controller.signal),
    /cancelled/,
  )
  assertGone(pid)
  assert.equal((await afterStart(({ stop }) => stop())).exitSignal, 'SIGKILL')
  assertGone(pid)
  await assert.rejects(
    afterStart(() => assert.fail('unreadable')),
    /unreadable/,
  )
  assertGone(pid)
})
