// Speech through the host, with a loopback endpoint and hub. Real weights are in test/models.
import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, beforeEach, it } from 'node:test'
import { promisify } from 'node:util'
import { serve } from '../host/index.js'
import { ffmpeg, H264, numbered } from './clips.js'
import { nextOf } from './replies.js'
import { saying, startEndpoint } from './tones.js'
import { setUp } from './watching.js'

const KEY = 'sk-speech-0123456789'
const endpoint = await startEndpoint()
const asked = []
const hub = await serve((request, response) => {
  asked.push(request.url)
  response.writeHead(403).end()
})
after(() => Promise.all([endpoint.close(), hub.close()]))
const { host, folder, clip, open, ask } = await setUp({ env: { HF_ENDPOINT: hub.url, SPEECH_API_KEY: KEY } })

const WORDS = [
  ['alpha', 1],
  ['bravo', 6],
  ['charlie', 15],
]
const at = name => join(folder, name)
const configure = config => host.setPatch([{ id: 'fieldkit-video', config }])
let models = 0
/** Each gets a new model name, and so an empty cache. */
const useEndpoint = config => configure({ speechEndpoint: `${endpoint.url}/v1`, speechEndpointModel: `model-${++models}`, ...config })
const read = async (name, args) => (await ask(name, { action: 'transcript', ...args })).text
const wordsOf = text => [...text.matchAll(/^(?:Speech )?([\d.]+)s: "(.*)"$/gm)].map(([, time, word]) => [word, Math.round(time * 5) / 5])

async function film(name, sounds, ...options) {
  const inputs = [numbered({ seconds: 20, rate: 2 }), ...sounds].flatMap((graph, index) =>
    ['-f', 'lavfi', '-i', graph].map(arg => [index, arg]),
  )
  const maps = [...new Set(inputs.map(([index]) => index))].flatMap(index => ['-map', `${index}`])
  await ffmpeg(...inputs.map(([, arg]) => arg), ...maps, ...H264, ...options, at(name))
  return name
}
const talk = await film('talk.mp4', [saying(WORDS, 20)])

beforeEach(() => {
  endpoint.requests.length = asked.length = 0
  endpoint.reply = undefined
})

it('downloads nothing for pictures, a probe, silence or a hum, and names the call that would hear the sound', async () => {
  assert.match(
    (await ask(talk, { end_time: 8 })).text,
    /^The audio was not heard\. For its words, call with \{"start_time":0,"end_time":8,.*"transcript"/m,
  )
  assert.match((await ask(talk, { action: 'probe' })).text, /The transcript action transcribes the sound/)
  assert.equal(await read(await film('silent.mp4', [saying([], 20)])), '"silent.mp4": no speech: the sound is silent')
  assert.match(await read(await clip('hum.wav', 'sine=d=5', '-ar', '16000')), /no speech: there is sound, but no words/)
  assert.deepEqual(asked, [])
})

it('asks the hub for Whisper when it refuses SenseVoice, unless the config says otherwise', async () => {
  assert.match(await read(talk), /^Error: .*whisper-small, 968 MB.*HTTP 403.*models fetch/)
  assert.deepEqual([...new Set(asked.map(url => url.split('/')[1]))], ['csukuangfj', 'openai'])
  assert.match(await read(talk, { language: 'am' }), /^Error: The speech model lacks Amharic: the user can set speechEndpoint/)
  asked.length = 0
  await configure({ downloadModels: false })
  assert.match(await read(talk), /^Error: .*downloadModels is false/)
  await useEndpoint({ speechModel: 'off' })
  assert.match(await read(talk), /no subtitles, and speechModel is off/)
  assert.match((await ask(talk)).text, /speechModel is off/)
  assert.deepEqual([...asked, ...endpoint.requests], [])
})

it('sends the sound to the endpoint with its key, and starts each cue with its speech', async () => {
  await useEndpoint()
  const text = await read(talk, { language: 'English' })
  assert.match(text, /^"talk\.mp4": 3 lines of speech, machine-transcribed by "model-\d+" at 127\.0\.0\.1/)
  assert.deepEqual(wordsOf(text), WORDS)
  const [{ path, authorization, model, language }] = endpoint.requests
  assert.deepEqual([path, authorization, model, language], ['/v1/audio/transcriptions', `Bearer ${KEY}`, `model-${models}`, 'en'])
  assert.deepEqual(asked, [])
})

it('transcribes only the window, and nothing twice: not for a query, a copy of the file or a restarted row', async () => {
  await useEndpoint()
  assert.deepEqual(wordsOf(await read(talk, { start_time: 6.4, end_time: 9 })), [['bravo', 6]])
  assert.deepEqual(wordsOf(await read(talk)), WORDS)
  assert.deepEqual(
    endpoint.requests.map(({ seconds }) => seconds < 2),
    [true, true, true],
  )

  await useEndpoint({ speechEndpointModel: `model-${models}`, maxColdRefs: 1 })
  copyFileSync(at(talk), at('copy.mp4'))
  assert.deepEqual(wordsOf((await ask('copy.mp4', { action: 'transcript', query: 'Charlie' })).text), [['charlie', 15]])
  assert.equal(endpoint.requests.length, 3)
  await film('copy.mp4', [saying([['delta', 2]], 20)])
  assert.deepEqual(wordsOf(await read('copy.mp4')), [['delta', 2]])
})

it('hears channels of opposite polarity, and says that a query with no hit may have been misheard', async () => {
  await useEndpoint()
  const file = await clip('miswired.wav', `${saying(WORDS, 20)},pan=stereo|c0=c0|c1=-1*c0`)
  assert.deepEqual(wordsOf(await read(file)), WORDS)
  assert.match(await read(file, { query: 'delta' }), /0 lines of speech with "delta".*\nIt may have been misheard/)
})

it('quotes the speech of their window beside pictures, and still shows them if that fails', async () => {
  await useEndpoint()
  await read(talk, { end_time: 8 })
  const { text, images } = await ask(talk, { end_time: 8 })
  assert.ok(images.length > 0)
  assert.match(text, /^Speech is machine-transcribed by /m)
  assert.deepEqual(wordsOf(text), WORDS.slice(0, 2))
  endpoint.reply = () => [503, {}]
  const failed = await ask(talk, { start_time: 13 })
  assert.ok(failed.images.length > 0)
  assert.match(failed.text, /HTTP 503.*\nThe audio was not heard/)
})

it('reads and probes files with sound alone', async () => {
  await useEndpoint()
  for (const type of ['mp3', 'm4a', 'wav', 'ogg', 'flac']) {
    await ffmpeg('-i', at(talk), '-vn', at(`voice.${type}`))
    assert.deepEqual(wordsOf(await read(`voice.${type}`, { start_time: 10 })), [['charlie', 15]], type)
    assert.match((await ask(`voice.${type}`, { action: 'probe' })).text, /: sound only, 20\.\d+s, in .*\nAudio: track 0 /)
  }
  assert.match(await read('voice.wav', { start_time: 30 }), /^Error: start_time 30\.0s is past the end/)
})

it('keeps the times of sound that starts after the picture', async () => {
  await ffmpeg('-i', at(talk), '-itsoffset', '3', '-i', at(talk), '-map', '0:v', '-map', '1:a', '-c', 'copy', at('late.mkv'))
  assert.deepEqual(
    wordsOf(await read('late.mkv')),
    WORDS.map(([word, second]) => [word, second + 3]),
  )
})

it('finds a window in a transport stream, and in a recording that states no length', async () => {
  await ffmpeg('-i', at(talk), '-c', 'copy', at('broadcast.ts'))
  writeFileSync(at('unfinished.mkv'), await ffmpeg('-i', at(talk), '-c', 'copy', '-live', '1', '-f', 'matroska', '-'))
  for (const file of ['broadcast.ts', 'unfinished.mkv'])
    assert.deepEqual(wordsOf(await read(file, { start_time: 5 })), WORDS.slice(1), file)
})

it('takes the default sound track, names the others, and lets the call pick one', async () => {
  const labels = [
    '-metadata:s:a:0',
    'language=fra',
    '-metadata:s:a:1',
    'language=eng',
    '-disposition:a:0',
    '0',
    '-disposition:a:1',
    'default',
  ]
  const file = await film('dubbed.mkv', [saying([['alpha', 1]], 20), saying([['delta', 1]], 20)], ...labels)
  assert.match(await read(file), /"delta"\nThe sound is track 2 \(eng\)\. Other sound: track 1 \(fra\)\. Pick with intent\.track\.$/)
  for (const choice of [{ track: 1 }, { language: 'fr' }]) assert.deepEqual(wordsOf(await read(file, choice)), [['alpha', 1]])
})

it('stops once a page is full, and goes on from there', async () => {
  await useEndpoint()
  const words = Array.from({ length: 6 }, (_, index) => ['alpha', 1 + 50 * index])
  const file = await clip('long.flac', saying(words, 260).replace('s=16000', 's=4000'), '-ar', '4000')
  const long = index => ({ start: 0, end: 1, text: `${index} ${'word '.repeat(150)}` })
  endpoint.reply = () => [
    200,
    { text: 'words', segments: Array.from({ length: 10 }, (_, index) => long(10 * endpoint.requests.length + index)) },
  ]
  const pages = await (await open()).follow(file, { action: 'transcript' })
  assert.match(pages[0].text, /10 lines of speech so far, .* on is still to do; 1-8 shown/)
  const numbers = pages.flatMap(({ text }) => wordsOf(text).map(([line]) => Number.parseInt(line)))
  assert.deepEqual(
    numbers,
    Array.from({ length: 30 }, (_, index) => 10 + index),
  )
})

it('asks for each utterance alone if the model gives no times', async () => {
  await useEndpoint()
  endpoint.reply = ({ response_format }) => (response_format === 'json' ? undefined : [400, { error: 'verbose_json is not supported' }])
  assert.deepEqual(wordsOf(await read(talk)), WORDS)
})

it('says what is wrong with the endpoint without printing the key, and follows no redirect', async () => {
  await useEndpoint()
  endpoint.reply = () => [401, { error: `Incorrect key ${KEY}` }]
  assert.match(await read(talk), /HTTP 401\. It said .*Incorrect key \[redacted\].* replace SPEECH_API_KEY/)
  endpoint.reply = () => [307, {}, { location: `${hub.url}/elsewhere` }]
  assert.match(await read(talk), /HTTP 307/)
  endpoint.reply = () => [200, ['other']]
  assert.match(await read(talk), /did not answer with a transcription/)
  assert.deepEqual(asked, [])
  await useEndpoint({ speechApiKeyEnv: 'NO_SUCH_KEY' })
  endpoint.reply = ({ authorization }) => (authorization ? undefined : [401, {}])
  assert.match(await read(talk), /It needs a key: ask the user to .*NO_SUCH_KEY/)
})

it('fetches no URL, but gives a command that does, and the call to make afterwards', async () => {
  await useEndpoint()
  const paths = []
  const site = await serve((request, response) => {
    paths.push(request.url)
    response.end(readFileSync(at(talk)))
  })
  after(site.close)
  const text = await read(`${site.url}/it's {a}.MP4?b=[1-2]&c=$(false);'\`false\``)
  assert.deepEqual(paths, [])
  await promisify(execFile)('sh', ['-c', /^curl .*$/m.exec(text)[0]], { cwd: folder })
  assert.deepEqual(paths, ['/it%27s%20%7Ba%7D.MP4?b=[1-2]&c=$(false);%27`false`'])
  const { video_path, ...args } = nextOf(text)
  assert.deepEqual(wordsOf((await ask(video_path, args)).text), WORDS)
  assert.match(await read(`${site.url}/watch?v=1`), /^yt-dlp .*--write-subs .* 'http:\S+\/watch\?v=1'\nnext: .*"video-\w{8}\.mkv"/m)
})

it('transcribes a sound file when the call names no action', async () => {
  await useEndpoint()
  assert.match((await ask(await clip('memo.wav', saying(WORDS, 20), '-ar', '16000'))).text, /"alpha"[^]*"charlie"/)
})
