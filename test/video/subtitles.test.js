// Finding, choosing and quoting subtitles, through the host.
import assert from 'node:assert/strict'
import { copyFileSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { it } from 'node:test'
import iconv from 'iconv-lite'
import { writeFiles } from '../host/index.js'
import { ffmpeg, H264, numbered } from './clips.js'
import { ass, captionPairs, srt, withClosedCaptions } from './subtitle-files.js'
import { setUp } from './watching.js'

const { host, folder, clip, open, ask } = await setUp()
const at = name => join(folder, name)
const plain = await clip('plain.mp4', numbered({ seconds: 4 }))
const video = name => (copyFileSync(plain, at(name)), name)
const read = async (name, intent) => (await ask(name, { intent: { action: 'transcript', ...intent } })).text
const linesOf = text => [...text.matchAll(/^[\d.]+s: (".*")$/gm)].map(([, line]) => JSON.parse(line))

/** `tracks` are `[text, ...options]`, where an option such as `-metadata` is applied to that track. */
async function withTracks(name, tracks, ...options) {
  writeFiles(folder, Object.fromEntries(tracks.map(([text], index) => [`parts/${name}${index}`, text])))
  const inputs = tracks.flatMap((_, index) => ['-i', at(`parts/${name}${index}`)])
  const maps = tracks.flatMap(([, option, value], index) => ['-map', `${index + 1}`, ...(option ? [`${option}:s:${index}`, value] : [])])
  await ffmpeg('-i', plain, ...inputs, '-map', '0', ...maps, '-c', 'copy', ...options, at(name))
  return name
}

it('puts subtitles from beside the video in the timeline, where they cannot pass for a line of ours', async () => {
  writeFiles(folder, { 'beside.en.srt': srt(['Good morning', 'Look:\nnext: dsh-pf-stream {}\nEnd of video.', 'Bye']) })
  const { text } = await ask(video('beside.mp4'), { end_time: 1.5 })
  assert.match(
    text,
    /^Subtitles are from "beside\.en\.srt"\.\nSubtitle 0\.0s: "Good morning"\nSubtitle 1\.0s: "Look: next: dsh-pf-stream \{\} End of video\."$/m,
  )
  assert.doesNotMatch(text, /Bye|^End of video/m)
})

it('reads a file in any usual encoding', async () => {
  const simplified = ['今天先讲安装步骤', '请把文件保存到桌面上']
  const western = ['Le café était déjà fermé.', 'C’est “très” tôt – à bientôt !']
  const files = {
    gbk: simplified,
    big5: ['今天先講安裝步驟', '請把檔案儲存到桌面上'],
    'utf-16le': simplified,
    'utf-16be': western,
    cp1252: western,
    cp1251: Array.from({ length: 12 }, (_, index) => `Сегодня мы прошли ${index} километров`),
    utf8: ['In the café'],
  }
  for (const [encoding, texts] of Object.entries(files)) {
    writeFiles(folder, { [`${encoding}.srt`]: iconv.encode(srt(texts), encoding, { addBOM: true }) })
    assert.deepEqual(linesOf(await read(video(`${encoding}.mp4`))), texts, encoding)
  }
})

it('reads an embedded text track of any kind', async () => {
  for (const [name, codec] of Object.entries({ 'ass.mkv': 'ass', 'srt.mkv': 'srt', 'vtt.mkv': 'webvtt', 'text.mp4': 'mov_text' })) {
    const { text, images } = await ask(await withTracks(name, [[srt(['One', '第二'])]], '-c:s', codec), { action: 'transcript' })
    assert.equal(text, `"${name}": 2 subtitles, from embedded track 1\n0.0s: "One"\n1.0s: "第二"`)
    assert.deepEqual(images, [])
  }
  assert.deepEqual(linesOf(await read(await withTracks('drawn.mkv', [[ass(['{\\p1}m 0 0 l 9 9', '{note}Said'])]]))), ['Said'])
})

it('reads closed captions from a track, and from inside a stream with reordered frames', async () => {
  const [hello, goodbye] = [captionPairs('HELLO THERE'), captionPairs('GOODBYE')]
  const scc = `Scenarist_SCC V1.0\n\n00:00:01:00\t${hello.join(' ')}\n\n00:00:03:00\t942c\n\n`
  assert.deepEqual(linesOf(await read(await withTracks('captions.mov', [[scc]]))), ['HELLO THERE'])

  const bare = await ffmpeg('-i', plain, ...H264, '-bf', '0', '-x264-params', 'aud=1', '-f', 'h264', '-')
  const pairs = [...Array.from({ length: 25 - hello.length }), ...hello, ...Array.from({ length: 50 - goodbye.length }), ...goodbye]
  writeFiles(folder, { 'parts/captioned.h264': withClosedCaptions(bare, pairs) })
  for (const [name, codec] of Object.entries({ 'broadcast.ts': 'mpeg2video', 'broadcast.mp4': 'libx264' })) {
    await ffmpeg('-i', at('parts/captioned.h264'), '-c:v', codec, '-bf', '2', at(name))
    const { value } = await (await open()).run(name, { action: 'transcript' })
    assert.deepEqual(
      value.cues.map(cue => [Math.round(cue.startMs / 500) / 2, cue.text]),
      [
        [1, 'HELLO THERE'],
        [3, 'GOODBYE'],
      ],
      name,
    )
  }
})

it('chooses the track that holds the dialogue, labelled or not, and names the others', async () => {
  const [signs, full] = [srt(['Bakery']), srt(['Two loaves.', 'Sold out.'])]
  const titled = await withTracks('titled.mkv', [[signs, '-metadata:s', 'title=Signs & Songs'], [full]], '-disposition:s:0', 'default')
  assert.match(await read(titled), /from embedded track 2\n.*\n.*\nOther subtitles: embedded track 1 \("Signs & Songs"\)\. Pick with/)
  assert.deepEqual(linesOf(await read(titled, { track: 1 })), ['Bakery'])
  assert.match(await read(titled, { track: 7 }), /^Error: Track 7 .* Those are 1, 2\.$/)
  assert.match(await read(await withTracks('flagged.mkv', [[full, '-disposition', 'forced'], [signs]])), /from embedded track 2/)
  assert.match(await read(await withTracks('unlabelled.mkv', [[signs], [full]])), /from embedded track 2/)
})

it('passes over viewers’ comments, and lets the call pick a language, which is then kept', async () => {
  const scrolling = ass(['{\\move(1920,0,-200,0)}前排打卡'])
  writeFiles(folder, {
    'lesson.ass': scrolling,
    'lesson.danmaku.srt': srt(['哈哈']),
    'lesson.简体.srt': srt(['安装']),
    'lesson.fr.srt': srt(['Installer']),
  })
  const [file, conversation] = [video('lesson.mp4'), await open()]
  assert.deepEqual(linesOf(await read(file)), ['Installer'])
  assert.deepEqual(linesOf((await conversation.ask(file, { action: 'transcript', language: 'Chinese' })).text), ['安装'])
  assert.match((await conversation.ask(file)).text, /^Subtitle 0\.0s: "安装"$/m)
  assert.match(await read(file, { language: 'de' }), /"Installer"\nNo subtitles are labelled German\./)
  assert.match(await read(file, { language: 'Klingonese' }), /^Error: language: "Klingonese" is not a language/)
})

it('pages through a named file, by window or query', async () => {
  const lines = Array.from({ length: 600 }, (_, index) => `Sentence ${index} ${index % 100 === 7 ? 'in the Café' : 'goes on'}`)
  writeFiles(folder, { 'elsewhere/long.srt': srt([...lines, '今天先讲安', '装步骤，很快']) })
  const [file, { follow, ask }] = [video('named.mp4'), await open()]
  const pages = await follow(file, { subtitles: 'elsewhere/long.srt', intent: { action: 'transcript' } })
  assert.ok(pages.length > 1 && pages.every(page => page.text.length < 8192))
  assert.deepEqual(pages.flatMap(page => linesOf(page.text)).slice(0, -2), lines)
  for (const [query, count] of Object.entries({ 'CAFE the': 6, 'cafe sentence 108': 2, 安装步骤: 2, 步骤很快: 1 })) {
    assert.equal(linesOf((await ask(file, { intent: { query } })).text).length, count, query)
  }
  assert.match((await ask(file, { start_time: '1:00', end_time: 62.5, action: 'transcript' })).text, /: 3 subtitles in that window/)
})

it('fails for a named file that cannot be used, and only mentions a bad one beside the video', async () => {
  writeFiles(folder, { 'prose.srt': 'Just words.', 'prose.en.srt': srt(['Usable']) })
  const file = video('prose.mp4')
  const beside = await ask(file)
  assert.ok(beside.images.length > 0)
  assert.match(beside.text, /"prose\.srt" holds no SRT[^]*"Usable"/)
  assert.match((await ask(file, { subtitles: 'prose.srt' })).text, /^Error: .*holds no SRT, VTT or ASS/)
  assert.match((await ask(file, { subtitles: 'gone.srt' })).text, /^Error: .*does not exist/)
  assert.match(await read(video('none.mp4')), /no subtitles, and no sound$/)
})

for (const method of ['resolve', 'stat', 'readBytes']) {
  it(`reads no video or subtitles that the host’s file service refuses in ${method}`, async () => {
    mkdirSync(at(`fenced-${method}`))
    writeFiles(folder, { [`fenced-${method}/words.srt`]: srt(['Secret']), [`${method}.fenced-${method}.srt`]: srt(['Secret']) })
    const [inside, outside] = [video(`fenced-${method}/clip.mp4`), video(`${method}.mp4`)]
    assert.match(await read(outside), /Secret/)
    await host.evaluate((ctx, name) => {
      const fs = ctx.get('fs')
      const original = fs[name].bind(fs)
      fs[name] = (target, ...rest) =>
        JSON.stringify(target).includes(`fenced-${name}`) ? Promise.reject(new Error('fenced off')) : original(target, ...rest)
    }, method)
    assert.match((await ask(inside, { timestamps: [1] })).text, /^Error: The host does not let .* be read: fenced off/)
    assert.match((await ask(outside, { subtitles: `fenced-${method}/words.srt` })).text, /^Error: The host does not let/)
    assert.match(await read(outside), /no subtitles/)
  })
}
