// Time and memory of each action, cold: the first call in a host that has just started.
import { join } from 'node:path'
import { makeFolder, startHost } from '../../test/host/index.js'
import { cellsOf, nextOf, TOOL, unitsOf, walk } from '../../test/video/replies.js'
import { imageTokens } from '../../src/video/shared/grid.ts'
import { costOf, jobPeakMb, median, repeat, timeProcess } from '../measure.js'
import { fixedGop, footage, looped, screenRecording } from './inputs.js'

const FULL_HD = [1920, 1080]
const GOPS = { 'default keyframes': [], 'a keyframe every 2 s': fixedGop(48) }

export async function inFreshHost(work) {
  const host = await startHost()
  try {
    return await work(await host.conversation(), host)
  } finally {
    await host.stop()
  }
}

/** The cost of a call, with every further call that it takes to finish the window. */
function coldCall(args) {
  return inFreshHost(async conversation => {
    const replies = await walk(conversation.execute, args, next => next.start_time !== undefined)
    const costs = replies.map(reply =>
      costOf(
        reply,
        reply.value?.images.reduce((sum, image) => sum + imageTokens(image), 0),
      ),
    )
    const [sum, most] = [
      field => costs.reduce((total, cost) => total + cost[field], 0),
      field => Math.max(...costs.map(cost => cost[field])),
    ]
    const cost = { ms: sum('ms'), tokens: sum('tokens'), stallMs: most('stallMs'), grewMb: sum('grewMb') }
    return { cost, calls: replies.length, text: replies.map(reply => reply.text).join('\n') }
  })
}

function ffmpegMs(...args) {
  const { ms, status, stderr } = timeProcess('ffmpeg', ['-nostdin', '-v', 'error', '-y', ...args])
  if (status !== 0) throw new Error(`The baseline failed: ${stderr}`)
  return ms
}

const bareDecode = file => ({ name: 'bare decode', ms: ffmpegMs('-i', file, '-f', 'null', '-') })

function against(baseline, most, cost) {
  return { ...cost, baseline, target: `at most ${most}x`, met: cost.ms <= most * baseline.ms }
}

export async function* stream({ data }) {
  const screen = await screenRecording({ seed: 5, size: FULL_HD, fontSize: 15, seconds: 60, distractions: ['pointer'] })
  const inputs = [
    ['60 s of 1080p film', await looped(await footage(data, FULL_HD), 3), 1.4],
    ['60 s of 1080p that is cheap to decode', await looped(await footage(data, FULL_HD, ['-crf', '30']), 3), 1.6],
    ['60 s of 1080p screen recording', screen.file, 1.6],
  ]
  for (const [input, file, most] of inputs) {
    // The margin here is within the noise of a single run, so the call and its baseline take turns.
    const decodes = []
    const cost = await repeat(3, async () => {
      decodes.push(bareDecode(file))
      const { cost, calls, text } = await coldCall({ video_path: file, start_time: 0, end_time: 60 })
      return { ...cost, result: `${unitsOf(text).length} frames in ${calls} call(s)` }
    })
    const baseline = { ...decodes[0], ms: median(decodes.map(decode => decode.ms)) }
    yield { what: 'Streaming: time', input, ...against(baseline, most, cost) }
  }
}

export async function* uniform({ data }) {
  for (const [keyframes, options] of Object.entries(GOPS)) {
    const file = await looped(await footage(data, FULL_HD, options), 3)
    const { cost, text } = await coldCall({ video_path: file, num_frames: 32 })
    const png = join(makeFolder(), 'frame.png')
    const one = index => ffmpegMs('-ss', String((59.9 * index) / 31), '-i', file, '-frames:v', '1', '-vf', 'scale=672:-2', png)
    const baseline = { name: 'one ffmpeg a frame', ms: Array.from({ length: 32 }, (_, index) => one(index)).reduce((sum, ms) => sum + ms) }
    yield {
      what: 'uniform, 32 frames',
      input: `60 s of 1080p, ${keyframes}`,
      result: `${unitsOf(text).length} frames`,
      ...against(baseline, 0.5, cost),
    }
  }
}

async function overviewOf(input, file, most) {
  const { cost, text } = await coldCall({ video_path: file, intent: { action: 'overview' } })
  return { what: 'overview', input, result: `${cellsOf(text).length} moments`, ...against(bareDecode(file), most, cost) }
}

export async function* overview({ data }) {
  for (const [keyframes, options] of Object.entries(GOPS)) {
    yield overviewOf(`10 min of 720p footage, ${keyframes}`, await looped(await footage(data, [1280, 720], options), 30), 0.25)
  }
  for (const [size, fontSize] of [
    [[1280, 720], 18],
    [FULL_HD, 15],
  ]) {
    const { file } = await screenRecording({ seed: 5, size, fontSize, seconds: 120, distractions: ['pointer'] })
    yield overviewOf(`10 min of ${size[1]}p screen recording`, await looped(file, 5), 0.5)
  }
}

/** The host's growth plus the peak of the job's whole process, over a whole conversation with one video. */
async function growthOver(input, calls) {
  return inFreshHost(async (conversation, host) => {
    const resident = () => host.evaluate(() => process.memoryUsage.rss() / 2 ** 20)
    const start = await resident()
    const row = { ms: 0, stallMs: 0, grewMb: 0 }
    for (let [args, ...rest] = calls, last; args; [args, ...rest] = rest) {
      const before = await resident()
      last = await conversation.execute(TOOL, args === 'next' ? nextOf(last.text) : args)
      const { ms, stallMs, grewMb } = costOf(last)
      Object.assign(row, {
        ms: row.ms + ms,
        stallMs: Math.max(row.stallMs, stallMs),
        grewMb: Math.max(row.grewMb, before - start + grewMb),
      })
    }
    row.grewMb += await jobPeakMb(host)
    return {
      what: `Memory, ${calls.length} calls in a row`,
      input,
      ...row,
      result: `${Math.round(row.grewMb)} MB in host and job`,
      target: 'at most 300 MB',
      met: row.grewMb <= 300,
    }
  })
}

export async function* memory({ data }) {
  const calls = video_path => [
    { video_path, intent: { action: 'overview' } },
    { video_path, start_time: 0 },
    { video_path, num_frames: 32 },
    { video_path, timestamps: [5, 15, 25, 35, 45, 55], intent: { size: 'large' } },
  ]
  const hour = await looped(await footage(data, FULL_HD), 180)
  yield growthOver('an hour of 1080p', calls(hour).toSpliced(2, 0, 'next', 'next', 'next'))
  yield growthOver(
    'a minute of 4K',
    calls(await looped(await footage(data, [3840, 2160], ['-t', '10', '-preset', 'superfast', '-crf', '28']), 6)),
  )
}
