// No call holds up another, every call can be stopped, and no process outlives the host. How long each takes is in bench/bundle.
import assert from 'node:assert/strict'
import { copyFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { it } from 'node:test'
import { makeFolder, until } from '../host/index.js'
import { sampleProject } from '../host/sample.js'
import { assertClear, assertEnded, endlessFfmpeg, listProcesses, startRig } from './rig.js'

/** A rig with `startStuck(call)`, whose job never yields, as if its project had made it spin: the job's process suspends itself. */
async function startStallingRig(t) {
  const folder = makeFolder()
  const [armed, preload] = [join(folder, 'armed'), join(folder, 'preload.cjs')]
  const suspend = `require('node:fs').unlinkSync(${JSON.stringify(armed)}); process.kill(process.pid, 'SIGSTOP')`
  writeFileSync(preload, `if (process.argv[1]?.includes('/core/jobs/')) try { ${suspend} } catch {}`)
  const rig = await startRig(t, { env: { NODE_OPTIONS: `--require ${preload}` } })

  async function startStuck(start) {
    writeFileSync(armed, '')
    const call = { isOver: false }
    call.reply = start().finally(() => (call.isOver = true))
    const { pid } = await until(() => rig.jobs().find(job => job.state === 'T'), "the job's process")
    return Object.assign(call, { pid })
  }
  return { ...rig, startStuck }
}

/** Starts `count` conversations, each streaming a video that ffmpeg never gets through. */
async function startEndlessStreams(rig, count) {
  const streams = []
  for (let index = 0; index < count; index++) {
    const conversation = await rig.host.conversation()
    copyFileSync(rig.video, join(conversation.cwd, 'endless.mp4'))
    streams.push({ conversation, turn: conversation.say('Watch it.', { calls: [['dsh-pf-stream', { video_path: 'endless.mp4' }]] }) })
  }
  const jobsWaiting = () => new Set(rig.programs().flatMap(({ command, ppid }) => (command === 'sleep 600' ? ppid : [])))
  await until(() => jobsWaiting().size === count, 'every stream to start')
  return streams
}

it("answers in another project, and lets the host's read through, while one project's map is stuck", async t => {
  const rig = await startStallingRig(t)
  const busy = await rig.host.conversation({ cwd: rig.project })
  const stuck = await rig.startStuck(() => busy.say('Check it.', { calls: [['feature_map_check', {}]] }))

  for (const cwd of [sampleProject(), rig.project]) {
    const other = await rig.host.conversation({ cwd })
    assert.match((await other.call('read', { file_path: 'src/login.js' })).text, /^Error: .*feature map/)
    assert.match((await other.call('read', { file_path: 'src/login.js' })).text, /SESSION_MINUTES/)
    if (cwd !== rig.project) assert.match((await other.call('feature_map', { topic: 'rounding' })).text, /Rounding happens once/)
  }
  assert.equal(stuck.isOver, false)

  await busy.cancel()
  await stuck.reply
  await assertEnded(() => rig.jobs().filter(job => job.pid === stuck.pid))
  assert.match((await busy.call('feature_map_check', {})).text, /clean/i)
})

it("checks one project's instructions while the check of another is stuck", async t => {
  const rig = await startStallingRig(t)
  const busy = await rig.host.conversation({ cwd: rig.project })
  const stuck = await rig.startStuck(() => busy.command('/agentinit --check'))
  assert.match((await (await rig.host.conversation({ cwd: sampleProject() })).command('/agentinit --check')).text, /1 missing/)
  assert.equal(stuck.isOver, false)

  process.kill(stuck.pid, 'SIGKILL')
  assertClear(await stuck.reply)
  assert.match((await stuck.reply).text, /ended unexpectedly \(SIGKILL/)
  assert.match((await busy.command('/agentinit --check')).text, /1 missing/)
})

it('shows one frame beside five long streams, and tells the model of each stream that is stopped', async t => {
  const rig = await startRig(t, { patch: await endlessFfmpeg() })
  const streams = await startEndlessStreams(rig, 5)
  const other = await rig.host.conversation({ cwd: rig.project })
  assert.equal((await other.call('dsh-pf-stream', { video_path: rig.video, timestamps: [3] })).images.length, 1)

  for (const { conversation, turn } of streams) {
    await conversation.cancel()
    await turn
    const { messages } = await conversation.say()
    assert.equal(messages.find(message => message.role === 'tool').content, 'Error: dsh-pf-stream was stopped before it finished.')
  }
  await rig.assertNothingLeft()
})

it('says that a stopped call was stopped, for every tool and command', async t => {
  const rig = await startRig(t)
  rig.tavily.script = () => new Promise(() => {})
  const conversation = await rig.host.conversation({ cwd: rig.project })
  const planners = ['feature_map_init', 'feature_map_adopt', 'feature_map_regen'].map(name => [name, {}])
  for (const [name, args] of [...rig.calls, ...planners]) {
    // A restart makes each call a first one, which takes long enough to be stopped.
    await rig.restartRows()
    const { text, error } = await conversation.execute(name, args, { abortAfterMs: 15 })
    assert.match(text, /^Error: .*(was stopped before it finished|aborted|cancelled)/, name)
    assert.match(error.info.code, /ABORTED/, name)
  }
  await assert.rejects(conversation.command('/agentinit --check', { abortAfterMs: 15 }), /command aborted/)
  await rig.assertNothingLeft()
})

for (const signal of ['SIGKILL', 'SIGHUP', 'SIGTERM']) {
  it(`leaves no process behind after ${signal}`, async t => {
    const rig = await startRig(t, { patch: await endlessFfmpeg() })
    const conversation = await rig.host.conversation({ cwd: rig.project })
    await conversation.callAll(rig.calls)
    await conversation.command('/agentinit --check')
    const [{ turn }] = await startEndlessStreams(rig, 1)
    const started = new Set(rig.processes().map(({ pid }) => pid))
    assert.ok(started.size >= 4)

    process.kill(rig.host.pid, signal)
    await turn.catch(() => {})
    // An orphan's exit is collected by the system, which in a container may never do so.
    await assertEnded(() => listProcesses().filter(({ pid, state }) => started.has(pid) && state !== 'Z'))
  })
}
