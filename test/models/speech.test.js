// Speech on real weights. espeak-ng speaks, so that no recording is kept here.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, it } from 'node:test'
import { WHISPER_TINY_MODEL } from '../../src/core/models/catalog/speech.ts'
import { findModel } from '../../src/core/models/store.ts'
import { transcribe } from '../../src/video/job/speech/index.ts'
import { Graph } from '../../src/video/job/speech/whisper/onnx.ts'
import { REAL_MODELS } from '../host/index.js'
import { ffmpeg, H264, numbered } from '../video/clips.js'
import { setUp } from '../video/watching.js'
import { startWhisperServer } from './whisper-server.js'

const { host, folder, clip, open, ask } = await setUp({ env: REAL_MODELS })
const configure = config => host.setPatch([{ id: 'fieldkit-video', config }])

const ENGLISH = [
  { voice: 'en-us', second: 2, text: 'When I press the save button, nothing happens on the screen.', key: /button/i },
  { voice: 'en-us', second: 12, text: 'The second problem is that the window closes by itself.', key: /window/i },
]
const FRENCH = [{ voice: 'fr', second: 1, text: "Bonjour, aujourd'hui nous allons parler de la cuisine française." }]
/** A tune: a plucked note with overtones, four to the second. */
const MUSIC =
  "aevalsrc='st(0,2*PI*220*pow(2,mod(floor(4*t)*7,12)/12)*t);0.3*exp(-6*mod(t,0.25))*(sin(ld(0))+0.5*sin(2*ld(0))+0.3*sin(3*ld(0)))':d=8"

async function narrated(name, lines) {
  const inputs = lines.flatMap(({ voice, text }, index) => {
    const file = join(folder, `${name}${index}.wav`)
    execFileSync('espeak-ng', ['-v', voice, '-s', '150', '-w', file, text])
    return ['-i', file]
  })
  const delays = lines.map(({ second }, index) => `[${index + 1}]adelay=${second * 1000}[a${index}];`).join('')
  const mix = `${delays}${lines.map((_, index) => `[a${index}]`).join('')}amix=${lines.length}:normalize=0,apad=whole_dur=20`
  await ffmpeg('-f', 'lavfi', '-i', numbered({ seconds: 20, rate: 2 }), ...inputs, '-filter_complex', mix, ...H264, join(folder, name))
  return name
}

/** Follows `next:` through a download and a slow machine. */
async function lastReply(file, args) {
  const replies = await (await open()).follow(file, { action: 'transcript', ...args })
  return replies.map(reply => reply.text).join('\n')
}

function assertHeard(text, lines) {
  const cues = [...text.matchAll(/^(?:Speech )?([\d.]+)s: "(.*)"$/gm)].map(([, time, said]) => ({ second: Number(time), said }))
  assert.ok(cues.length >= lines.length && cues.length <= 2 * lines.length, text)
  for (const { second, key } of lines) {
    const [first, ...rest] = cues.filter(cue => cue.second > second - 3 && cue.second < second + 5)
    assert.ok(Math.abs(first?.second - second) <= 0.5, text)
    assert.match([first, ...rest].map(cue => cue.said).join(' '), key)
  }
}

const report = await narrated('report.mp4', ENGLISH)
const french = await narrated('french.mp4', FRENCH)

it('transcribes with the default config, and then quotes the speech beside pictures', async () => {
  const text = await lastReply(report)
  assert.match(text, /machine-transcribed by (SenseVoice|Whisper small)/)
  assertHeard(text, ENGLISH)
  assertHeard((await ask(report, { action: 'transcript', query: 'window' })).text, ENGLISH.slice(1))
  const pictures = await ask(report, { end_time: 9 })
  assert.ok(pictures.images.length > 0)
  assertHeard(pictures.text, ENGLISH.slice(0, 1))
})

it('hears a single word in a long silence', async () => {
  const word = [{ voice: 'en-us', second: 9, text: 'Yes.', key: /yes/i }]
  assertHeard(await lastReply(await narrated('word.mp4', word)), word)
})

it('finds no words in music or in noise', async () => {
  for (const [name, graph] of Object.entries({ 'music.wav': MUSIC, 'noise.wav': 'anoisesrc=d=8:c=pink:seed=1,tremolo=2:0.9' })) {
    assert.match(await lastReply(await clip(name, graph, '-ar', '16000')), /no speech: there is sound, but no words were found in it$/)
  }
})

it('ends with the words of another language, by way of Whisper small', async () => {
  assert.match(await lastReply(french), /by Whisper small\n[^]*(parler|cuisine)/)
})

it('writes nothing in a language that the model lacks, and names the way to one that has it', async () => {
  await configure({ speechModel: 'whisper-tiny' })
  const text = await lastReply(french)
  assert.match(text, /0 lines of speech.*\nNot transcribed: .* sounds like French\. Whisper tiny lacks it: .*speechModel.*speechEndpoint/)
})

it('transcribes through whisper.cpp’s server', async () => {
  const server = await startWhisperServer()
  after(server.close)
  await configure({ speechEndpoint: server.url })
  const text = await lastReply(report)
  assert.match(text, /machine-transcribed by "whisper-1" at 127\.0\.0\.1/)
  assertHeard(text, ENGLISH)
})

/** Has SenseVoice's inputs and metadata, and gives `tokens[n]` in frame `n`, which lasts 60 ms. Its first four frames are tags. */
function senseVoiceStandIn(tokens) {
  const vocabulary = [...new Set(['<blk>', ...Object.values(tokens)])]
  const frames = 400
  const logits = new Float32Array(frames * vocabulary.length)
  for (let frame = 0; frame < frames; frame++) logits[frame * vocabulary.length + vocabulary.indexOf(tokens[frame] ?? '<blk>')] = 1
  const graph = new Graph()
  const features = graph.input('x', 'float', ['N', 'T', 560])
  for (const name of ['x_length', 'language', 'text_norm']) graph.input(name, 'int32', ['N'])
  const end = graph.op('Add', [graph.op('Shape', [features], { start: 1, end: 2 }), graph.ints(4)])
  graph.output('logits', graph.op('Slice', [graph.constant(logits, [1, frames, vocabulary.length]), graph.ints(0), end, graph.ints(1)]))
  const languages = Object.fromEntries(['auto', 'zh', 'en', 'ja', 'ko', 'yue'].map((code, id) => [`lang_${code}`, id]))
  const normalization = { neg_mean: Array(560).fill(0).join(), inv_stddev: Array(560).fill(1).join(), normalize_samples: 0 }
  const metadata = {
    ...languages,
    ...normalization,
    vocab_size: vocabulary.length,
    lfr_window_size: 7,
    lfr_window_shift: 6,
    with_itn: 14,
    without_itn: 15,
  }
  const paths = { model: join(folder, 'sense-voice.onnx'), tokens: join(folder, 'tokens.txt') }
  writeFileSync(paths.model, Buffer.concat(graph.encode(metadata)))
  writeFileSync(paths.tokens, vocabulary.map((token, id) => `${token} ${id}\n`).join(''))
  return paths
}

it('times the tokens of a model with SenseVoice’s interface, and keeps from it a language that it lacks', async () => {
  const tags = { 0: '<|en|>', 1: '<|NEUTRAL|>', 2: '<|Speech|>', 3: '<|withitn|>' }
  const paths = senseVoiceStandIn({ ...tags, 8: '▁Save', 14: '▁but', 16: 'ton', 18: '.', 40: '你', 44: '好', 46: '。' })
  const run = async (name, endMs) => {
    const sound = { source: { file: join(folder, name), label: name, programs: { ffmpeg: 'ffmpeg' } }, stream: 0 }
    const gap = { startMs: 0, endMs, bounds: { startMs: 0, endMs } }
    const step = {
      sound,
      gap,
      detector: await findModel(WHISPER_TINY_MODEL),
      model: { name: 'sense-voice', paths },
      languages: ['en', 'zh'],
    }
    return transcribe(step, { signal: new AbortController().signal })
  }
  const { cues } = await run(report, 9000)
  assert.deepEqual(
    cues.map(({ text, startMs }) => [text, Math.round(startMs / 1000)]),
    [
      ['Save button.', 2],
      ['你好。', 4],
    ],
  )
  const foreign = await run(french, 9000)
  assert.deepEqual([foreign.cues, foreign.skipped.map(({ language }) => language)], [[], ['fr']])
})
