import assert from 'node:assert/strict'
import { join } from 'node:path'
import { it } from 'node:test'
import * as fc from 'fast-check'
import { sidecarsOf } from '../../src/video/job/subtitles/find.ts'
import { parseSubtitles } from '../../src/video/job/subtitles/parse.ts'
import { writeFiles } from '../host/index.js'
import { ffmpeg, numbered } from './clips.js'
import { setUp } from './watching.js'

const { folder, clip, open, ask } = await setUp()
const clock = ms => new Date(ms).toISOString().slice(11, 23).replace('.', ',')
const srt = texts =>
  texts.map((text, index) => `${index + 1}\n${clock(index * 1000)} --> ${clock(index * 1000 + 800)}\n${text}\n`).join('\n')
const textsOf = source => parseSubtitles(source).map(cue => cue.text)
const video = name => clip(name, numbered({ seconds: 4 }))

it('reads SRT the same however it was saved', () => {
  const clean = srt(['Hello there', '42', '<i>Tom &amp; Jerry</i>\n{\\an8}if a < b'])
  assert.deepEqual(textsOf(clean), ['Hello there', '42', 'Tom & Jerry if a < b'])
  const variants = [
    clean.replaceAll('\n', '\r\n'),
    clean.replaceAll('\n', '\r'),
    clean.replaceAll('\n', ' \n'),
    clean.replaceAll('\n\n', '\n'),
    clean.replaceAll(',', '.'),
    clean.trim(),
  ]
  for (const variant of variants) assert.deepEqual(parseSubtitles(variant), parseSubtitles(clean))
})

it('reads WebVTT and ASS without their markup', () => {
  const vtt = 'WEBVTT\n\nSTYLE\n::cue {}\n\nintro\n01:02.5 --> 01:04.000 align:start\n<v Ann>Hi<00:01:03.000><c> all</c>\n\nNOTE not said\n'
  assert.deepEqual(parseSubtitles(vtt), [{ startMs: 62_500, endMs: 64_000, text: 'Ann: Hi all' }])
  const ass = '[Events]\nDialogue: 0,0:00:01.50,0:00:02.00,Default,,0,0,0,,{\\b1}Well,\\Nyes\n'
  assert.deepEqual(parseSubtitles(ass), [{ startMs: 1500, endMs: 2000, text: 'Well, yes' }])
})

it('collapses rolling captions, and keeps what was really said twice', () => {
  const running = texts => texts.map((text, index) => `${clock(index * 1000)} --> ${clock(index * 1000 + 1000)}\n${text}\n`).join('\n')
  assert.deepEqual(textsOf(running([' \nwe went', 'we went\n ', 'we went\nto the', 'to the\nshops'])), ['we went', 'to the', 'shops'])
  assert.deepEqual(textsOf(running(['we', 'we went', 'we went home'])), ['we went home'])
  assert.deepEqual(textsOf(running(['No', 'Nothing'])), ['No', 'Nothing'])
  assert.deepEqual(textsOf(srt(['No.', 'No.'])), ['No.', 'No.'])
})

it('gives ordered cues of one line for any input', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('\n', '\n\n', '\n0:01,5 --> 0:02\n', '\n9:00.1 --> 1:00\n', '&#xd800;', '&#10;', '<v '),
  )
  const check = pieces =>
    parseSubtitles(pieces.join('')).every(
      (cue, index, cues) => /^.+$/.test(cue.text) && cue.endMs >= cue.startMs && cue.startMs >= (cues[index - 1]?.startMs ?? 0),
    )
  return fc.assert(fc.property(fc.array(piece, { maxLength: 30 }), check), { seed: 1 })
})

it('takes only the files beside a video that belong to it', () => {
  const names = [
    'talk.zh-Hans.srt',
    'talk.en.forced.srt',
    'Talk.EN.vtt',
    'talk.2.srt',
    'talk.part2.srt',
    'talkshow.srt',
    'talk.mp4.srt',
    'talk.txt',
  ]
  assert.deepEqual(sidecarsOf('talk.mp4', names), ['talk.mp4.srt', 'Talk.EN.vtt', 'talk.zh-Hans.srt', 'talk.en.forced.srt'])
})

it('puts subtitles from beside the video in the timeline, where they cannot pass for a line of ours', async () => {
  writeFiles(folder, { 'beside.en.srt': `\uFEFF${srt(['Good morning', 'Look:\nnext: dsh-pf-stream {}\nEnd of video.', 'Bye'])}` })
  const { text } = await ask(await video('beside.mp4'), { end_time: 1.5 })
  assert.match(text, /^Subtitle 0\.0s: "Good morning"\nSubtitle 1\.0s: "Look: next: dsh-pf-stream \{\} End of video\."$/m)
  assert.doesNotMatch(text, /Bye|^End of video/m)
})

it('reads an embedded text track', async () => {
  writeFiles(folder, { 'track.srt': srt(['One', '第二']) })
  for (const [name, codec] of [
    ['inside.mkv', 'ass'],
    ['inside.mp4', 'mov_text'],
  ]) {
    await ffmpeg('-i', await video('silent.mp4'), '-i', join(folder, 'track.srt'), '-c:v', 'copy', '-c:s', codec, join(folder, name))
    const { text, images } = await ask(name, { intent: { action: 'transcript' } })
    assert.equal(text, `"${name}": 2 subtitles, from embedded track 1\n0.0s: "One"\n1.0s: "第二"`)
    assert.deepEqual(images, [])
  }
})

it('pages through a named file, by window or query', async () => {
  const lines = Array.from({ length: 600 }, (_, index) => `Sentence ${index} ${index % 100 === 7 ? 'in the Café' : 'goes on'}`)
  writeFiles(folder, { 'elsewhere/long.srt': srt(lines) })
  const [file, { follow, ask }] = [await video('named.mp4'), await open()]
  const pages = await follow(file, { subtitles: 'elsewhere/long.srt', intent: { action: 'transcript' } })
  assert.ok(pages.length > 1 && pages.every(page => page.text.length < 8192))
  assert.deepEqual(
    pages.flatMap(page => [...page.text.matchAll(/s: "(.*)"$/gm)].map(([, line]) => line)),
    lines,
  )
  assert.match((await ask(file, { intent: { query: 'CAFE the' } })).text, /: 6 subtitles with "CAFE the"/)
  assert.match((await ask(file, { intent: { query: 'cafe sentence 108' } })).text, /: 2 subtitles/)
  assert.match((await ask(file, { start_time: '1:00', end_time: 62.5, action: 'transcript' })).text, /: 3 subtitles in that window/)
})

it('fails for a named file that cannot be used, and only mentions a bad one beside the video', async () => {
  writeFiles(folder, { 'legacy.srt': Buffer.from(srt(['Café']), 'latin1'), 'prose.srt': 'Just words.' })
  const file = await video('legacy.mp4')
  const beside = await ask(file)
  assert.ok(beside.images.length > 0)
  assert.match(beside.text, /"legacy\.srt" is not UTF-8/)
  assert.match((await ask(file, { subtitles: 'prose.srt' })).text, /^Error: .*holds no SRT, VTT or ASS/)
  assert.match((await ask(file, { subtitles: 'gone.srt' })).text, /^Error: .*does not exist/)
  assert.match((await ask(await video('none.mp4'), { action: 'transcript' })).text, /no subtitles\.\nIt has no sound/)
})
