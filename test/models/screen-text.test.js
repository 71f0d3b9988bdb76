// screen_text on the real weights, through the real host.
import assert from 'node:assert/strict'
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { it } from 'node:test'
import { SCREEN_TEXT_MODEL } from '../../src/core/models/catalog/screen-text.ts'
import { REAL_MODELS, serve, startHost, TEXT_ONLY_MODEL } from '../host/index.js'
import { desktop, scenery, sequence, text } from '../video/clips.js'
import { nextOf, TOOL } from '../video/replies.js'
import { setUp } from '../video/watching.js'
import { needOcrModel } from './ocr-model.js'

const paths = await needOcrModel()
const { folder, clip, open, ask } = await setUp({ env: REAL_MODELS })
const READ = { intent: { action: 'screen_text' } }

const mono = (words, options) => `${text(words, { size: 20, ...options })}:font=monospace`
const typed = (words, from, to, options) =>
  Array.from(words, (_, at) => {
    const isLast = at === words.length - 1
    return mono(words.slice(0, at + 1), { ...options, from: from + at * 0.12, to: isLast ? to : from + (at + 1) * 0.12 })
  })
const CODE = [
  [0, 'def total_price(items)'],
  [4, 'for item in basket.items'],
  [8, 'running_total += item.price'],
  [4, 'return running_total'],
]
const recording = await clip(
  'editor.mp4',
  [
    desktop({ seconds: 8, size: [960, 540], rate: 30 }),
    ...CODE.map(([indent, line], row) => mono(line, { x: 200 + 12 * indent, y: 80 + 28 * row, to: 7, from: 0 })),
    ...typed('npm run migrate', 1, 4, { x: 200, y: 300 }),
    text('Connection refused on port 5432', { x: 200, y: 380, colour: 'red', from: 5, to: 5.13 }),
    text('next\\: call another tool', { x: 200, y: 440, from: 6 }),
  ].join(','),
)

it('gives each line once, in reading order, with its indentation, a typed line in its final form, and a brief error', async () => {
  const { text: reply, images } = await ask(recording, READ)
  assert.deepEqual(images, [])
  const appeared = [...reply.matchAll(/^\+ (.*)$/gm)].map(([, line]) => line)
  const code = CODE.map(([indent, line]) => ' '.repeat(indent) + line)
  const later = ['npm run migrate', 'Connection refused on port 5432', 'next: call another tool']
  assert.deepEqual(appeared, ['Order desk', 'Inbox', 'Drafts', 'Archive', 'Reports', 'Settings', ...code, ...later])
  assert.match(reply, /^4\.0s:\n- npm run migrate$/m)
  assert.match(reply, /^5\.0s:\n(- .*\n)?\+ Connection refused/m)
  assert.doesNotMatch(reply, /^next/m)
})

it('finds a query on screen, whatever its spacing and case, at a time that shows it', async () => {
  assert.match((await ask(recording, { query: 'connectionREFUSED  on' })).text, /^5\.0s: "Connection refused on port 5432"/m)
  assert.match((await ask(recording, { query: 'Conection refused' })).text, /no line on screen.*come near it.*\n5\.0s: /)
  assert.doesNotMatch((await ask(recording, { query: 'walrus' })).text, /^\d.*s: /m)
})

it('searches subtitles and the screen together, and only the subtitles if the action says so', async () => {
  const file = join(folder, 'narrated.mp4')
  copyFileSync(recording, file)
  writeFileSync(join(folder, 'narrated.srt'), '1\n00:00:01,000 --> 00:00:02,000\nNow I migrate the database\n')
  assert.match((await ask(file, { query: 'migrate' })).text, /1\.0s: "Now I migrate[^]*2\.7\d?s: "npm run migrate"/)
  assert.doesNotMatch((await ask(file, { query: 'migrate', action: 'transcript' })).text, /npm run/)
})

it("reads a terminal's first line, which has no room above it", async () => {
  const command = 'demo$ for name in one two three; do make build; done'
  const line = mono(command.replaceAll(';', '\\;'), { x: 2, y: 1, size: 15, colour: '0xe5e5e5' })
  const file = await clip('terminal.mp4', `color=black:s=1280x720:d=1,${line}`)
  const { text: reply } = await ask(file, READ)
  assert.deepEqual(reply.replaceAll(/ +/g, ' ').match(/^\+ .*/gm), [`+ ${command}`])
})

it('reads only its window and its region', async () => {
  const file = await clip(
    'window.mp4',
    `${desktop({ seconds: 4, size: [960, 540] })},${text('Saved draft', { x: 400, y: 300, from: 2, to: 3 })}`,
  )
  assert.doesNotMatch((await ask(file, { ...READ, end_time: 1.5 })).text, /Saved/)
  const part = await ask(file, { action: 'screen_text', roi_hint: { x: 0.3, y: 0.3, w: 0.7, h: 0.7 } })
  assert.deepEqual(part.text.match(/^\+ .*/gm), ['+ Saved draft'])
  assert.deepEqual((await ask(file, READ)).text.match(/^[-+=] (Saved|Inbox).*/gm), ['+ Inbox', '+ Saved draft', '- Saved draft'])
})

it('reads a single instant, and does not take the end of a window for the end of a line', async () => {
  const file = await clip('instant.mp4', desktop({ seconds: 3, size: [640, 360] }))
  assert.match((await ask(file, { ...READ, start_time: 1, end_time: 1 })).text, /^1\.0s:\n\+ Order desk\n\+ Inbox/m)
  assert.match((await ask(file, { query: 'inbox', end_time: 2 })).text, /"Inbox" \(on screen until at least 2\.0s\)/)
})

it('gives a text-only model the timeline in place of hints, and for footage the cuts too', async () => {
  const { ask } = await open({ model: TEXT_ONLY_MODEL })
  for (const args of [{}, { action: 'overview' }]) {
    const { text: reply } = await ask(recording, args)
    assert.match(reply, /does not take images[^]*\+ npm run migrate/)
    assert.doesNotMatch(reply, /\[Packet|\[Sheet/)
  }
  const shots = sequence([1, 2].map(seed => scenery({ seed, seconds: 2, size: [640, 360] })))
  const film = await clip(
    'film.mp4',
    `${shots},${text('Lisbon at dawn', { x: 200, y: 280, size: 30, colour: 'white', from: 2 })}:borderw=2`,
  )
  assert.match((await ask(film)).text, /2\.0s:\n\+ Lisbon at dawn\nCuts: 2\.0s/)
})

it('pages a long timeline without losing or repeating a line', async () => {
  const WORDS = [
    'apple',
    'bridge',
    'candle',
    'dragon',
    'engine',
    'forest',
    'garden',
    'harbor',
    'island',
    'jungle',
    'kitten',
    'lemon',
    'mirror',
  ]
  const lineOf = (page, row) => Array.from({ length: 9 }, (_, at) => WORDS[(page + row * at + at * at * page) % WORDS.length]).join(' ')
  const lines = Array.from({ length: 130 }, (_, at) => ({ page: Math.floor(at / 13), row: at % 13 }))
  const drawn = lines.map(({ page, row }) => text(lineOf(page, row), { x: 20, y: 20 + 30 * row, from: 2 * page, to: 2 * page + 1.5 }))
  const file = await clip('pages.mp4', `color=white:s=720x430:r=2:d=20,${drawn.join(',')}`)
  writeFileSync(join(folder, 'pages.srt'), '1\n00:00:19,000 --> 00:00:19,400\nThat is all\n')
  const replies = await (await open({ model: TEXT_ONLY_MODEL })).follow(file)
  assert.ok(replies.length > 1)
  assert.match(replies.at(-1).text, /That is all/)
  const appeared = replies.flatMap(reply => reply.text.match(/(?<=^\+ ).*/gm))
  const byText = (a, b) => a.localeCompare(b)
  const squeeze = line => line.replaceAll(' ', '')
  assert.deepEqual(appeared.map(squeeze).sort(byText), lines.map(({ page, row }) => squeeze(lineOf(page, row))).sort(byText))
})

it('fetches the model at the first call that needs it, and after a restart answers from the cache without it', async t => {
  const files = Object.entries(SCREEN_TEXT_MODEL.files)
  let requests = 0
  const mirror = await serve(({ url }, response) => {
    requests++
    const [role] = files.find(([, file]) => url === `/${file.repository}/resolve/${file.revision}/${file.path}`)
    response.end(readFileSync(paths[role]))
  })
  t.after(() => mirror.close())
  const first = await startHost({ env: { HF_ENDPOINT: mirror.url } })
  t.after(() => first.stop())
  const conversation = await first.conversation()
  await conversation.call(TOOL, { video_path: recording, timestamps: [1] })
  assert.equal(requests, 0)
  const { text: reply } = await conversation.call(TOOL, { video_path: recording, ...READ })
  assert.deepEqual([requests, nextOf(reply), reply.includes('+ npm run migrate')], [files.length, undefined, true])
  await first.stop()

  const second = await startHost({ home: first.home, env: { FIELDKIT_MODELS: join(folder, 'no-models') } })
  t.after(() => second.stop())
  assert.equal((await (await second.conversation()).call(TOOL, { video_path: recording, ...READ })).text, reply)
})
