// One step of transcription, with scripted models: what is retried, what is reported, and where cues fall.
import assert from 'node:assert/strict'
import { it } from 'node:test'
import * as fc from 'fast-check'
import { Transcript } from '../../src/video/host/speech/transcripts.ts'
import { toSentences } from '../../src/video/job/speech/sentences.ts'
import { transcribeStretch } from '../../src/video/job/speech/transcribe.ts'
import { findUtterances, Levels } from '../../src/video/job/speech/utterances.ts'
import { alignTokens } from '../../src/video/job/speech/whisper/align.ts'
import { makeFolder } from '../host/index.js'

process.env.DSH_HOME = makeFolder()

const RATE = 16_000
/** Each kind of sound is a square wave of its own period, in samples. */
const PERIODS = { en: 8, de: 16, music: 32 }

function kindAt(samples, at) {
  const rises = samples.subarray(at, at + 321).filter((sample, index, all) => sample > 0 && all[index - 1] < 0).length
  return Object.keys(PERIODS).find(kind => PERIODS[kind] * rises === 320)
}

/** `sounds` are `[kind, from, to]` in seconds. Each pulses four times a second, like syllables. */
function stretchOf(sounds, seconds = 40) {
  const samples = new Float32Array(seconds * RATE)
  for (const [kind, from, to] of sounds) {
    for (let at = Math.round(from * RATE); at < to * RATE; at++) {
      if ((at - from * RATE) % 4000 < 3200) samples[at] = at % PERIODS[kind] < PERIODS[kind] / 2 ? 0.1 : -0.1
    }
  }
  const audio = { startMs: 0, samples }
  const span = { startMs: 0, endMs: seconds * 1000 }
  return { ...span, audio, utterances: findUtterances(new Levels(audio), span), isSilent: false }
}

/** One token for each pulse. */
function pulsesOf(samples) {
  const starts = [...samples.keys()].filter(at => samples[at] !== 0 && !samples[at - 1])
  return starts.map(at => ({ text: ` ${kindAt(samples, at + 32)}`, ms: at / 16 }))
}

function scripted(alter = tokens => tokens) {
  const calls = []
  const detect = async samples => pulsesOf(samples)[0].text.trim().replace('music', '') || undefined
  const recognize = async (samples, language) => {
    calls.push(language)
    return language && { tokens: alter(pulsesOf(samples)), language }
  }
  return { calls, detect, recognizer: { maxMs: 28_000, recognize }, languages: ['en'] }
}
const startsOf = ({ cues }) => cues.map(cue => Math.round(cue.startMs / 100) / 10)
const THREE = [
  ['en', 2, 6],
  ['en', 15, 19],
  ['en', 30, 34],
]

it('takes utterances together without their pauses, and gives each cue its own time', async () => {
  const transcriber = scripted()
  assert.deepEqual(startsOf(await transcribeStretch(stretchOf(THREE), transcriber)), [2, 15, 30])
  assert.equal(transcriber.calls.length, 1)
})

it('tries again an utterance that the model passed over, and halves a batch on which it looped', async () => {
  const passesOver = scripted(tokens => (tokens.length > 16 ? tokens.slice(16) : tokens))
  const loops = scripted(tokens => (tokens.length > 32 ? [] : tokens))
  for (const transcriber of [passesOver, loops])
    assert.deepEqual(startsOf(await transcribeStretch(stretchOf(THREE), transcriber)), [2, 15, 30])
  assert.deepEqual([passesOver.calls.length, loops.calls.length], [2, 3])
})

it('reports speech that gives no words, or is in a language that the model lacks, and says nothing of music', async () => {
  const skippedOf = ({ skipped }) => skipped.map(({ startMs, language }) => [startMs, language])
  assert.deepEqual(
    skippedOf(
      await transcribeStretch(
        stretchOf([['en', 2, 6]]),
        scripted(() => []),
      ),
    ),
    [[2000, undefined]],
  )
  const part = await transcribeStretch(
    stretchOf([
      ['music', 1, 6],
      ['de', 8, 12],
      ['en', 20, 24],
    ]),
    scripted(),
  )
  assert.deepEqual([startsOf(part), skippedOf(part)], [[20], [[8000, 'de']]])
})

it('takes the utterances of one language together across other sound, and a short one with the nearest speech', async () => {
  const models = { ...scripted(), languages: ['en', 'de'] }
  const sounds = [
    ['en', 1, 5],
    ['music', 7, 11],
    ['de', 13, 17],
    ['en', 20, 24],
    ['music', 26, 30],
    ['de', 32, 33],
    ['de', 35, 39],
  ]
  const part = await transcribeStretch(stretchOf(sounds), models)
  assert.deepEqual(startsOf(part), [1, 13, 20, 32, 35])
  assert.deepEqual(models.calls, ['en', undefined, 'de'])
})

it('ends a step before the first utterance that its batches have no room for', async () => {
  const sounds = Array.from({ length: 6 }, (_, index) => ['en', 1 + 6 * index, 5 + 6 * index])
  const models = scripted()
  models.recognizer.maxMs = 5000
  const part = await transcribeStretch(stretchOf(sounds), models)
  assert.deepEqual([startsOf(part), part.endMs], [[1, 7, 13, 19], 24_800])
})

it('aligns tokens to the frames that they attend to, and never back in time', () => {
  const attention = [
    [0.7, 0.1, 0.1, 0.1],
    [0, 0.1, 0.9, 0],
    [0.5, 0, 0.1, 0.4],
  ]
  assert.deepEqual(alignTokens(attention.map(row => Float32Array.from(row))), [0, 2, 3])
})

it('leaves out notes such as [Music], though they span tokens', async () => {
  const texts = [' [', 'Up', 'beat', ' music', ']', ' Hello', ',', ' you', ' ♪']
  const { cues } = await transcribeStretch(
    stretchOf([['en', 2, 4.25]]),
    scripted(tokens => tokens.map((token, index) => ({ ...token, text: texts[index] }))),
  )
  assert.deepEqual(
    cues.map(cue => cue.text),
    ['Hello, you'],
  )
})

it('ends a cue with its sentence, but not at an abbreviation', () => {
  const words = [' Ask', ' Mr.', ' Lee.', ' Now!', '好', '的。', '再', '见'].map((text, index) => ({
    text,
    startMs: 300 * index,
    endMs: 300 * index + 300,
  }))
  assert.deepEqual(
    toSentences([{ startMs: 0, endMs: 2400, words }]).map(cue => cue.text),
    ['Ask Mr. Lee.', 'Now!', '好的。', '再见'],
  )
})

it('cuts sound with no pause into short utterances that leave nothing out', () => {
  const { utterances } = stretchOf([['en', 1, 39]])
  assert.ok(utterances.every(({ startMs, endMs }) => endMs - startMs <= 12_000))
  assert.deepEqual(
    utterances.slice(1).map(({ padded }) => padded.startMs),
    utterances.slice(0, -1).map(({ padded }) => padded.endMs),
  )
})

it('covers any windows, in any order, without transcribing a moment twice', () => {
  const window = fc
    .tuple(fc.double({ min: 0, max: 5000, noNaN: true }), fc.nat(3000))
    .map(([startMs, length]) => ({ startMs, endMs: startMs + length }))
  const step = async ({ startMs, endMs, bounds }) => ({
    startMs: Math.max(bounds.startMs, startMs - 70),
    endMs: Math.min(bounds.endMs, endMs + 70, startMs + 900),
  })
  const check = async windows => {
    const transcript = new Transcript('key', [])
    for (const one of windows) while (transcript.firstGap(one)) await transcript.extend(one, step)
    const parts = transcript.partsIn({ startMs: 0, endMs: Infinity })
    assert.ok(parts.every((part, index) => part.startMs >= (parts[index - 1]?.endMs ?? 0)))
    for (const { startMs, endMs } of windows) {
      for (const ms of [startMs, (startMs + endMs) / 2, endMs]) assert.ok(parts.some(part => part.startMs <= ms && ms <= part.endMs))
    }
  }
  return fc.assert(fc.asyncProperty(fc.array(window, { maxLength: 5 }), check), { seed: 1, numRuns: 30 })
})
