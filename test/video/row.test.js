// The row in its host: configuration, finding ffmpeg, and ending it.
import assert from 'node:assert/strict'
import { chmodSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { it } from 'node:test'
import { locatePrograms } from '../../src/video/shared/programs.ts'
import { makeFolder, TEXT_ONLY_MODEL, until } from '../host/index.js'
import { scenery } from './clips.js'
import { cellsOf, pixelsOf, timesOf, TOOL } from './replies.js'
import { setUp } from './watching.js'

const { host, clip, open, ask } = await setUp()
const real = await locatePrograms({ ffmpegPath: '', ffprobePath: '' })
const film = await clip('film.mp4', `${scenery({ seed: 1, seconds: 8, pan: 40 })},noise=alls=40:allf=t`)
const configure = config => host.setPatch([{ id: 'fieldkit-video', config }])

/** An ffmpeg that hangs while the file `hang` exists, after writing down its process id. */
function hangingFfmpeg() {
  const folder = makeFolder({ hang: '' })
  const [program, pidFile] = [join(folder, 'ffmpeg'), join(folder, 'pid')]
  writeFileSync(program, `#!/bin/sh\n[ -e "${folder}/hang" ] || exec "${real.ffmpeg}" "$@"\necho $$ > "${pidFile}"\nexec sleep 100\n`)
  chmodSync(program, 0o755)
  const started = async () => {
    const pid = await until(() => existsSync(pidFile) && Number(readFileSync(pidFile, 'utf8')), 'ffmpeg to start')
    rmSync(pidFile)
    return pid
  }
  return { config: { ffmpegPath: program, ffprobePath: real.ffprobe }, started, mend: () => rmSync(join(folder, 'hang')) }
}
const assertGone = pid => assert.throws(() => process.kill(pid, 0), { code: 'ESRCH' })

it('tells /fieldkit which ffmpeg it uses, what transcribes speech, and if the model takes no images', async () => {
  const { text } = await (await open()).command('/fieldkit')
  assert.ok(text.includes(`Using ${real.ffmpeg} and ${real.ffprobe}.`), text)
  assert.match(text, /The speech model is downloaded when words are first asked for/)
  assert.doesNotMatch(text, /takes no images/)
  assert.match((await (await open({ model: TEXT_ONLY_MODEL })).command('/fieldkit')).text, /model takes no images/)
})

it('obeys its configuration', async () => {
  await configure({ renderVisualId: false, maxPacketsPerCall: 2, maxFramesPerCall: 4, defaultStreamWindowMs: 1000, streamWorkMaxEdge: 336 })
  const first = await ask(film)
  assert.ok(timesOf(first.text).at(-1) < 3, first.text)
  assert.deepEqual(pixelsOf(first.images[0]).at(4, 4), [128, 128, 128])
  assert.equal((await ask(film, { start_time: 0, mode: 'dense' })).images.length, 2)
  assert.equal(timesOf((await ask(film, { num_frames: 9 })).text).length, 4)
  assert.equal(cellsOf((await ask(film, { action: 'overview' })).text).length, 4)

  await configure({ maxRequestBytes: 2 ** 20 })
  for (const args of [{ start_time: 0 }, { num_frames: 20 }]) {
    const { text, images } = await ask(film, args)
    assert.ok(images.length > 0 && images.reduce((sum, png) => sum + png.toString('base64').length, 0) <= 2 ** 20)
    assert.match(text, /limit on bytes\.\nnext: /)
  }
})

it('names the remedy while ffmpeg is missing, and finds it once it is there', async () => {
  const folder = makeFolder()
  await configure({ ffmpegPath: folder })
  assert.match((await ask(film)).text, /^Error: ffmpegPath in the fieldkit-video config is not a program/)
  symlinkSync(real.ffmpeg, join(folder, 'ffmpeg'))
  assert.equal((await ask(film, { timestamps: [1] })).images.length, 1)
})

it('ends ffmpeg when a call is cancelled, reports one that was killed, and keeps the cursor through both', async () => {
  const { config, started, mend } = hangingFfmpeg()
  await configure(config)
  const conversation = await open()
  const turn = conversation.say('Watch.', { calls: [[TOOL, { video_path: film }]] })
  const cancelled = await started()
  await conversation.cancel()
  await turn
  assertGone(cancelled)

  const call = conversation.run(film)
  process.kill(await started(), 'SIGKILL')
  assert.match((await call).text, /ffmpeg was ended by SIGKILL/)
  mend()
  assert.equal(timesOf((await conversation.ask(film)).text)[0], 0)
})

it('ends ffmpeg when the row is switched off during a call', async () => {
  const { config, started } = hangingFfmpeg()
  await configure(config)
  const call = (await open()).run(film, { timestamps: [1] })
  const pid = await started()
  await host.setPatch([{ id: 'fieldkit-video', disabled: true }])
  assert.match((await call).text, /switched off/)
  assertGone(pid)
})
