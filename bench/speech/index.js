// Speech to text, on `<data>/speech/<set>`: clips with a labels.json. BENCH_SPEECH_SET names the set; `b` is held out.
// BENCH_SPEECH=transcript,peer,memory runs only those parts.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { REAL_MODELS, startHost } from '../../test/host/index.js'
import { TOOL, walk } from '../../test/video/replies.js'
import { costOf, repeat } from '../measure.js'
import { fasterWhisper } from './peer.js'
import { joinClips, looped, readClips } from './recording.js'
import { score } from './score.js'

const SET = process.env.BENCH_SPEECH_SET ?? 'b'
const PEER_SIZES = ['tiny', 'base', 'small']
const PARTS = process.env.BENCH_SPEECH?.split(',') ?? ['transcript', 'peer', 'memory']

export const METHOD = `The held-out \`speech/b\` of \`--data\`, joined into one video with pauses: English, Mandarin and music from public corpora, scored against
their published transcripts without case or punctuation. Each row names the model that ran. Our time is a first call in a new host, with verifying and
loading the model. The baseline is faster-whisper 1.2.1 with its voice filter, timed from loading its model: the smallest size that is as accurate, or else \`small\`.`

async function inFreshHost(config, work) {
  const host = await startHost({ patch: [{ id: 'fieldkit-video', config }], env: REAL_MODELS })
  try {
    return await work(await host.conversation(), host)
  } finally {
    await host.stop()
  }
}

/** With every further call that it takes. `grewMb` is the host's peak over its size before the first. */
async function transcribe(conversation, host, args) {
  const rssMb = async () => (await host.evaluate(() => process.memoryUsage.rss())) / 2 ** 20
  const firstMb = await rssMb()
  const call = async (tool, next) => {
    const beforeMb = await rssMb()
    const reply = await conversation.execute(tool, next)
    return { ...reply, ...costOf(reply), grewMb: beforeMb + reply.grewMb - firstMb }
  }
  const replies = await walk(call, { action: 'transcript', ...args }, next => next.intent.language === undefined)
  const all = field => replies.map(reply => reply[field])
  const sum = field => all(field).reduce((total, value) => total + value, 0)
  const cost = { ms: sum('ms'), tokens: sum('tokens'), stallMs: Math.max(...all('stallMs')), grewMb: Math.max(...all('grewMb')) }
  return { cost, cues: replies.flatMap(({ value }) => value.cues), transcriber: replies.at(-1).value.transcriber }
}

const percent = value => `${value.toFixed(1)}%`
const cpu = ({ cpuSeconds }) => `${Math.round(cpuSeconds)} s of processor time`
const describe = ({ en, zh, wordsInMusic }) => `errors ${percent(en)} English, ${percent(zh)} Mandarin; ${wordsInMusic} words in music`

async function* transcript({ file, durationMs, clips }) {
  const input = `set ${SET}, ${Math.round(durationMs / 1000)} s`
  // Fetching and converting the model happen once for each machine.
  await inFreshHost({}, (conversation, host) => transcribe(conversation, host, { video_path: file, end_time: 5 }))
  const { cost, cues, transcriber, cpuSeconds, query } = await inFreshHost({}, async (conversation, host) => {
    const first = await transcribe(conversation, host, { video_path: file })
    return {
      ...first,
      ...jobUsage(host),
      query: await repeat(5, async () =>
        costOf(await conversation.execute(TOOL, { video_path: file, action: 'transcript', query: 'the' })),
      ),
    }
  })
  const ours = score(cues, clips)
  const what = `Speech by ${transcriber}`
  yield { what: `${what}: English word errors`, input, result: percent(ours.en), target: 'at most 10%', met: ours.en <= 10 }
  yield { what: `${what}: Mandarin character errors`, input, result: percent(ours.zh), target: 'at most 10%', met: ours.zh <= 10 }
  yield { what: `${what}: words in music`, input, result: `${ours.wordsInMusic}`, target: 'none', met: ours.wordsInMusic === 0 }
  yield { what: `${what}: first cue within 0.5 s of the speech`, input, result: `${ours.onTime} of ${ours.clips} clips`, isHeadline: true }
  yield {
    what: `${what}: cold transcript`,
    input,
    ...cost,
    result: `host grew ${Math.round(cost.grewMb)} MB`,
    target: 'host grows at most 50 MB',
    met: cost.grewMb <= 50,
  }
  yield { what: 'Speech: a repeated query', input, ...query, target: 'under 50 ms', met: query.ms < 50 }
  if (!PARTS.includes('peer')) return

  for (const size of PEER_SIZES) {
    const peer = fasterWhisper(size, file)
    const theirs = score(peer.cues, clips)
    const name = `faster-whisper ${size}`
    yield { what: `${name}, int8`, input, ms: peer.ms, result: `${describe(theirs)}; ${cpu(peer)}`, isHeadline: size === 'small' }
    if (size !== 'small' && (theirs.en > ours.en || theirs.zh > ours.zh)) continue
    yield {
      what: `${what}: time`,
      input,
      ms: cost.ms,
      baseline: { name, ms: peer.ms },
      result: cpu({ cpuSeconds }),
      target: 'at most 0.5x',
      met: cost.ms <= peer.ms / 2,
    }
    return
  }
}

/** The size and processor time of the host's job processes. The largest is the one that holds the model. */
function jobUsage(host) {
  const table = execFileSync('ps', ['-A', '-o', 'ppid=,rss=,time='], { encoding: 'utf8' })
  const rows = table.split('\n').map(row => row.trim().split(/\s+/))
  const jobs = rows.filter(([parent]) => Number(parent) === host.pid)
  const seconds = clock => clock.split(':').reduce((sum, part) => 60 * sum + Number(part), 0)
  return {
    largestMb: Math.max(0, ...jobs.map(([, kilobytes]) => kilobytes / 1024)),
    cpuSeconds: jobs.reduce((sum, [, , clock]) => sum + seconds(clock), 0),
  }
}

/** Whisper tiny on sparse speech takes the same path through the code as a larger model, in a fraction of the time. */
async function* memory(clips) {
  const short = clips.filter(clip => clip.language === 'en' && clip.seconds < 15).slice(0, 6)
  const file = await looped((await joinClips(short, 25)).file, 7200)
  yield await inFreshHost({ speechModel: 'whisper-tiny' }, async (conversation, host) => {
    await transcribe(conversation, host, { video_path: file, end_time: 5 })
    const peakDuring = async args => {
      let peakMb = 0
      const sampler = setInterval(() => (peakMb = Math.max(peakMb, jobUsage(host).largestMb)), 250)
      const { cost } = await transcribe(conversation, host, { video_path: file, ...args }).finally(() => clearInterval(sampler))
      return { ...cost, peakMb }
    }
    const first = await peakDuring({ end_time: 600 })
    const { peakMb, ...cost } = await peakDuring({})
    const result = `job ${Math.round(first.peakMb)} MB in the first 10 minutes, ${Math.round(peakMb)} MB after`
    const met = peakMb <= 1.15 * first.peakMb && cost.grewMb <= 50
    return {
      what: 'Speech by Whisper tiny: memory',
      input: '2 hours, a sixth of it speech',
      ...cost,
      result,
      target: 'job within 15%, host at most 50 MB',
      met,
    }
  })
}

export async function* measure({ data }) {
  if (!data) return yield { what: 'Speech', input: 'none', result: 'skipped: it needs --data with labelled recordings' }
  const clips = await readClips(join(data, 'speech', SET))
  if (PARTS.includes('transcript')) yield* transcript(await joinClips(clips))
  if (PARTS.includes('memory')) yield* memory(clips)
}
