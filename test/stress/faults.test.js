import assert from 'node:assert/strict'
import { chmodSync, copyFileSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { it } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { locatePrograms } from '../../src/video/shared/programs.ts'
import { makeFolder, until, writeFiles } from '../host/index.js'
import { seededRandom } from '../host/random.js'
import { sampleProject } from '../host/sample.js'
import { assertClear, fingerprint, startRig } from './rig.js'

it('reports an ffmpeg that is killed, hangs or goes missing, and recovers', async t => {
  const { ffmpeg, ffprobe } = await locatePrograms({})
  const ffmpegPath = join(makeFolder(), 'ffmpeg')
  const behave = script => writeFileSync(ffmpegPath, `#!/bin/sh\n${script}\n`, { mode: 0o755 })
  const rig = await startRig(t, { patch: [{ id: 'fieldkit-video', config: { ffmpegPath, ffprobePath: ffprobe } }] })
  const conversation = await rig.host.conversation({ cwd: rig.project })
  const watch = (intent, options) => conversation.execute('dsh-pf-stream', { video_path: rig.video, intent }, options)
  const INTENTS = [{}, { action: 'overview' }, { action: 'uniform', frame_count: 4 }, { timestamps_ms: [1000] }]

  behave(`"${ffmpeg}" "$@" 2>/dev/null | head -c 1000; kill -9 $$`)
  for (const intent of INTENTS) {
    const reply = await watch(intent)
    assertClear(reply)
    assert.match(reply.text, /^Error: .*SIGKILL/)
  }

  behave('exec sleep 600')
  for (const intent of INTENTS) assert.equal((await watch(intent, { abortAfterMs: 400 })).isError, true)
  const hanging = watch({})
  await until(() => rig.programs().length > 0, 'a program to start')
  await rig.setPatch([{ id: 'fieldkit-video', config: { ffmpegPath, maxColdRefs: 1 } }])
  assert.match((await hanging).text, /switched off or reconfigured/)
  await rig.assertNothingLeft()

  rmSync(ffmpegPath)
  assert.match((await watch({})).text, /^Error: .*ffmpegPath/)

  behave(`exec "${ffmpeg}" "$@"`)
  assert.match((await watch({})).text, /\[Packet #[^]*Cuts: 2\.0s, 4\.0s/)
  await rig.assertNothingLeft()
})

it('answers clearly when files change or vanish during a call', async t => {
  const rig = await startRig(t)
  const random = seededRandom(3)
  const DAMAGE = [
    file => rmSync(file),
    file => truncateSync(file, Math.floor(readFileSync(file).length * random())),
    file => writeFileSync(file, Buffer.alloc(5000, 0xff)),
  ]
  for (let round = 0; round < 18; round++) {
    const cwd = sampleProject()
    copyFileSync(rig.video, join(cwd, 'clip.mp4'))
    const conversation = await rig.host.conversation({ cwd })
    const replies = Promise.all([
      conversation.execute('dsh-pf-stream', { video_path: 'clip.mp4', intent: { action: ['pf_stream', 'overview'][round % 2] } }),
      ...['feature_map_check', 'feature_map_adopt', 'feature_map_regen'].map(name => conversation.execute(name)),
      conversation.execute('feature_map', { topic: 'rounding' }),
      conversation.command('/agentinit --check'),
    ])
    for (const file of ['docs/features/checkout.md', 'AGENTS.md', 'docs/features/README.md', 'package.json', 'clip.mp4']) {
      await sleep(random() ** 2 * (file === 'clip.mp4' ? 250 : 10))
      DAMAGE[round % DAMAGE.length](join(cwd, file))
    }
    if (round % 5 === 4) rmSync(cwd, { recursive: true })
    for (const reply of await replies) assertClear(reply, `in round ${round}`)
  }
  await rig.assertNothingLeft()
})

it('reads from a read-only folder, and names each file that it cannot write there', async t => {
  // Root ignores permissions unless it gives that right up.
  const launcher = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : []
  const rig = await startRig(t, { launcher })
  const folders = ['', 'docs', 'docs/features'].map(folder => join(rig.project, folder))
  for (const folder of folders) chmodSync(folder, 0o555)
  t.after(() => folders.forEach(folder => chmodSync(folder, 0o755)))

  const conversation = await rig.host.conversation({ cwd: rig.project })
  for (const [name, args, expected] of rig.calls) assert.match((await conversation.call(name, args)).text, expected)
  const { text } = await conversation.call('feature_map_init', { write: true })
  for (const file of ['HANDOFF.md', 'docs/SPEC.md']) assert.match(text, new RegExp(`${file}.*permission denied`, 'i'))
  await rig.assertNothingLeft()
})

it("keeps the call for the rest when the host's compaction cuts a reply", async t => {
  const rig = await startRig(t)
  const cwd = sampleProject()
  const notes = Array.from({ length: 400 }, (_, index) => `Note ${index} explains one more corner of the ledger.\n`).join('\n')
  writeFiles(cwd, { 'docs/features/ledger.md': `# Ledger\n\n## How & why\n\n${notes}` })
  const before = fingerprint(cwd)
  const conversation = await rig.host.conversation({ cwd })
  const whole = (await conversation.call('feature_map', { page: 'ledger', full: true })).text

  await rig.host.evaluate((ctx, id) => void ctx.get('toolResultPruner').pruneSession(ctx.agents.get(id).session), conversation.id)
  const cut = (await conversation.say()).messages.find(message => message.role === 'tool').content
  assert.ok(cut.length < whole.length)

  const [, name, args] = /\nnext: (\S+) (.*)$/.exec(cut)
  const lastNote = Number([...whole.matchAll(/Note (\d+)/g)].at(-1)[1])
  assert.equal(Number(/Note (\d+)/.exec((await conversation.call(name, JSON.parse(args))).text)[1]), lastNote + 1)
  assert.deepEqual(fingerprint(cwd), before)
})
