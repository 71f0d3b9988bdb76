// What running each call in a process of its own costs, and what it buys.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { makeFolder, startHost, writeFiles } from '../../test/host/index.js'
import { samplePatch, sampleProject, sampleVideo } from '../../test/host/sample.js'
import { costOf, repeat } from '../measure.js'

const HOSTS = 5
const STREAMS = 5
const PAGES = 10_000

export async function* measureIsolation() {
  const project = sampleProject()
  const video = sampleVideo(project)
  const start = (...patch) => startHost({ patch: [...samplePatch(project, { url: 'http://127.0.0.1:0' }), ...patch] })
  yield* firstCalls(start, project, video)

  const host = await start()
  try {
    yield* besideStreams(host, video)
    yield* besideLargeMap(host)
  } finally {
    await host.stop()
  }
}

async function* firstCalls(start, project, video) {
  const calls = {
    plugin_scout: chat => chat.execute('plugin_scout', { task: 'read an Excel sheet' }),
    feature_map: chat => chat.execute('feature_map', { topic: 'rounding' }),
    '/agentinit --check': chat => chat.command('/agentinit --check'),
    'One video frame': (chat, run) => chat.execute('dsh-pf-stream', { video_path: video, timestamps: [run + 0.5] }),
  }
  for (const [what, call] of Object.entries(calls)) {
    // A new host for each, since the first call of any tool also loads what all of them share.
    const first = await repeat(HOSTS, async () => {
      const host = await start()
      try {
        const chat = await host.conversation({ cwd: project })
        const cold = costOf(await call(chat, 0))
        const warm = await repeat(3, async run => costOf(await call(chat, run + 1)))
        return { ...cold, warmMs: warm.ms }
      } finally {
        await host.stop()
      }
    })
    const extraMs = first.ms - first.warmMs
    yield {
      what: `${what}, first call`,
      input: `small project, median of ${HOSTS} hosts`,
      ...first,
      result: `${extraMs.toFixed(0)} ms more than a warm call`,
      target: 'at most 300 ms more',
      met: extraMs <= 300,
    }
  }
}

/** Three hours of one picture, which a stream must decode to the end to find that nothing happens. */
function stillRecording() {
  const cwd = makeFolder()
  const ffmpeg = (...args) => execFileSync('ffmpeg', ['-v', 'error', ...args], { cwd })
  ffmpeg('-f', 'lavfi', '-i', 'smptebars=s=1280x720:r=30:d=20', '-c:v', 'mpeg4', '-g', '600', 'part.mp4')
  ffmpeg('-stream_loop', '539', '-i', 'part.mp4', '-c', 'copy', 'still.mp4')
  return join(cwd, 'still.mp4')
}

async function* besideStreams(host, video) {
  const chat = await host.conversation()
  const frame = async at => costOf(await chat.execute('dsh-pf-stream', { video_path: video, timestamps: [at] }))
  const alone = await repeat(3, run => frame(run + 0.25))

  const still = stillRecording()
  const abortAfterMs = 15_000
  const streams = Array.from({ length: STREAMS }, async () => {
    const { ms, error } = await (await host.conversation()).execute('dsh-pf-stream', { video_path: still, start_time: 0 }, { abortAfterMs })
    if (error?.info?.code !== 'ABORTED') throw new Error('A stream ended by itself, so nothing ran beside the frame.')
    return ms - abortAfterMs
  })
  const [beside, ...stopMs] = await Promise.all([sleep(5000).then(() => frame(3.25)), ...streams])
  yield {
    what: `One video frame beside ${STREAMS} streams`,
    input: 'each stream a still 720p recording of 3 hours',
    ...beside,
    result: `${alone.ms.toFixed(0)} ms alone`,
    target: 'at most 2 s',
    met: beside.ms <= 2000,
  }
  const ms = Math.max(...stopMs)
  yield {
    what: 'From a cancel until the work has ended',
    input: 'the slowest of those streams',
    ms,
    target: 'at most 1 s',
    met: ms <= 1000,
  }
}

function largeMap() {
  const cwd = sampleProject()
  const body = index =>
    Array.from({ length: 40 }, (_, line) => `Step ${line} of feature ${index} is in \`src/gone/f${index}-${line}.js\`.\n`)
  const pages = Array.from({ length: PAGES }, (_, index) => [
    `docs/features/f${index}.md`,
    `# F${index}\n\n## Map\n\n${body(index).join('\n')}`,
  ])
  writeFiles(cwd, Object.fromEntries(pages))
  return cwd
}

async function* besideLargeMap(host) {
  const firstRead = async cwd => (await host.conversation({ cwd })).execute('read', { file_path: 'src/login.js' })
  const large = largeMap()
  const input = `a map of ${PAGES.toLocaleString('en')} pages`
  const { ms: withoutMap } = await repeat(3, () => firstRead(makeFolder({ 'src/login.js': '' })))
  const row = (what, { ms, stallMs }) => ({
    what,
    input,
    ms,
    stallMs,
    result: `${(ms - withoutMap).toFixed(0)} ms more than with no map`,
    target: 'at most 500 ms more',
    met: ms - withoutMap <= 500,
  })
  yield row("The host's first read, which the guard refuses", await firstRead(large))

  const checking = (await host.conversation({ cwd: large })).execute('feature_map_check', {}, { abortAfterMs: 3000 })
  await sleep(1000)
  yield row('The same in a small project, during a check of the large map', await firstRead(sampleProject()))
  await checking
}
