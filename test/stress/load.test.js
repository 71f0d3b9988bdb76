import assert from 'node:assert/strict'
import { it } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { disable, ROW_IDS } from '../bundle/rows.js'
import { seededRandom } from '../host/random.js'
import { assertClear, assertEnded, startRig } from './rig.js'

async function assertAllAnswer({ host, project, calls }) {
  const conversation = await host.conversation({ cwd: project })
  for (const [name, args, expected] of calls) assert.match((await conversation.call(name, args)).text, expected)
  await conversation.close()
}

it('serves 20 conversations at once, each as if it were alone', async t => {
  const rig = await startRig(t)
  await assertAllAnswer(rig)
  const before = await rig.heldMb()

  await Promise.all(
    Array.from({ length: 20 }, async () => {
      const conversation = await rig.host.conversation({ cwd: rig.project })
      assert.match((await conversation.call('read', { file_path: 'src/login.js' })).text, /^Error: .*feature map/)
      const { texts, images } = await conversation.callAll(rig.calls)
      rig.calls.forEach(([, , expected], index) => assert.match(texts[index], expected))
      assert.match(texts.join('\n'), /\[Packet #1 /)
      assert.equal(images.length, texts.join('\n').match(/\[Packet #/g).length)
      assert.match((await conversation.command('/agentinit --check')).text, /1 missing/)
      await conversation.close()
    }),
  )

  await rig.assertNothingLeft()
  const after = await rig.heldMb()
  assert.ok(after - before < 25, `${before} MB, then ${after} MB`)
})

it('survives every row being toggled 50 times, with calls in flight', async t => {
  const rig = await startRig(t)
  const random = seededRandom(50)
  await assertAllAnswer(rig)
  await rig.setPatch(disable(...ROW_IDS))
  const before = await rig.heldMb()

  const conversation = await rig.host.conversation({ cwd: rig.project })
  let interrupted = 0
  for (let round = 0; round < 50; round++) {
    await rig.setPatch([])
    await sleep(60)
    const replies = Promise.all([
      ...rig.calls.map(([name, args]) => conversation.execute(name, args)),
      conversation.command('/agentinit --check'),
    ])
    await sleep(random() * 150)
    await rig.setPatch(disable(...ROW_IDS))
    // A command that arrives after its row has gone has no reply at all.
    for (const reply of (await replies).filter(({ text }) => text !== undefined)) {
      assertClear(reply)
      if (reply.text.includes('switched off')) interrupted++
    }
  }
  await conversation.close()
  assert.ok(interrupted > 0)

  await assertEnded(rig.processes)
  await rig.assertNothingLeft()
  const after = await rig.heldMb()
  assert.ok(after - before < 15, `${before} MB, then ${after} MB`)
  await rig.setPatch([])
  await assertAllAnswer(rig)
})

it('survives cancels at random moments', async t => {
  const rig = await startRig(t)
  const random = seededRandom(7)
  const conversation = await rig.host.conversation({ cwd: rig.project })
  let cancelled = 0
  for (let round = 0; round < 25; round++) {
    const replies = rig.calls.map(([name, args]) => conversation.execute(name, args, { abortAfterMs: Math.floor(random() ** 3 * 400) }))
    for (const reply of await Promise.all(replies)) {
      assertClear(reply)
      if (reply.isError) cancelled++
    }
  }
  assert.ok(cancelled > 0)

  // The same through the user's stop button, after which the conversation must go on.
  for (let round = 0; round < 8; round++) {
    const turn = conversation.say('Go on.', { calls: rig.calls })
    await sleep(random() * 400)
    await conversation.cancel()
    await turn
  }
  assert.match((await conversation.call('feature_map', { topic: 'rounding' })).text, /Rounding happens once/)

  await rig.assertNothingLeft()
  await assertAllAnswer(rig)
})
