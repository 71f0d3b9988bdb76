// Reading subtitle text, and telling whose files lie beside a video. No host is needed.
import assert from 'node:assert/strict'
import { it } from 'node:test'
import * as fc from 'fast-check'
import { parseSubtitles } from '../../src/video/job/subtitles/parse.ts'
import { languagesIn } from '../../src/video/shared/language.ts'
import { searchCues } from '../../src/video/job/subtitles/search.ts'
import { sidecarsOf } from '../../src/video/shared/sidecars.ts'
import { fuzz } from '../host/fuzz.js'
import { ass, srt } from './subtitle-files.js'

const textsOf = source => parseSubtitles(source).cues.map(cue => cue.text)
/** Each cue lasts until the next begins. */
const running = texts => srt(texts, 1000)

it('reads SRT the same however it was saved', () => {
  const clean = srt(['Hello there', '42', '<i>Tom &amp; Jerry</i>\n{\\an8}if a < b'])
  assert.deepEqual(textsOf(clean), ['Hello there', '42', 'Tom & Jerry if a < b'])
  const variants = [
    ...['\r\n', '\r', '\r\r\n', ' \n'].map(ending => clean.replaceAll('\n', ending)),
    clean.replaceAll('\n\n', '\n'),
    clean.replaceAll(',', '.'),
    clean.replaceAll(',', ':'),
    clean.replaceAll(',', '，'),
    clean.replace('00:00:00,000', '-00:00:01,500'),
    clean.trim(),
  ]
  for (const variant of variants) assert.deepEqual(parseSubtitles(variant), parseSubtitles(clean))
})

it('shows SRT and WebVTT markup as a player does', () => {
  const vtt = 'WEBVTT\n\nSTYLE\n::cue {}\n\nintro\n01:02.5 --> 01:04.000 align:start\n<v Ann>Hi<00:01:03.000><c> all</c>\n\nNOTE not said\n'
  assert.deepEqual(parseSubtitles(vtt).cues, [{ startMs: 62_500, endMs: 64_000, text: 'Ann: Hi all' }])
  const marked = [
    'caf&eacute; &hellip; &#x1F600; &#128512;',
    '<ruby>漢<rt>かん</rt>字<rp>(</rp><rt>じ</ruby>です',
    '<mark>new</mark><br>line',
    '&lt;b&gt;',
  ]
  for (const header of ['', 'WEBVTT\n\n']) assert.deepEqual(textsOf(header + srt(marked)), ['café … 😀 😀', '漢字です', 'new line', '<b>'])
  assert.deepEqual(textsOf(srt(['One\\NTwo\\h3 in C:\\home'])), ['One Two 3 in C:\\home'])
  assert.deepEqual(textsOf(`WEBVTT\n\n${srt(['<unknown>said {so}'])}`), ['said {so}'])
  assert.deepEqual(textsOf(srt(['{b}bold{/b}', 'a List<String> in {braces}', 'x?a=1&copy=2'])), [
    'bold',
    'a List<String> in {braces}',
    'x?a=1&copy=2',
  ])
})

it('reads ASS without its drawings and comments, by its own columns', () => {
  const events = ['{\\b1}Well,\\Nyes', '{a note}Said{*}', '{\\p1}m 0 0 l 9 9{\\p0}After', '{\\pos(1,1)\\p2}m 0 0 l 1 1', '<i> &amp;']
  assert.deepEqual(textsOf(ass(events)), ['Well, yes', 'Said', 'After', '<i> &amp;'])
  const reordered = '[Events]\nFormat: End, Start, Text\nComment: 0:00:09.00,0:00:08.00,no\nDialogue: 0:00:02.00,0:00:01.50,One, two\n'
  assert.deepEqual(parseSubtitles(reordered).cues, [{ startMs: 1500, endMs: 2000, text: 'One, two' }])
})

it('gives once a line that is drawn on two layers, or frame by frame', () => {
  const times = [
    ['00.00', '00.04'],
    ['00.00', '00.04'],
    ['00.04', '00.08'],
    ['00.08', '00.12'],
  ]
  const frames = times.map(([start, end]) => `Dialogue: 0,0:00:${start},0:00:${end},Sign,,0,0,0,,Bakery`).join('\n')
  assert.deepEqual(parseSubtitles(frames).cues, [{ startMs: 0, endMs: 120, text: 'Bakery' }])
})

it('collapses a track that rolls', () => {
  assert.deepEqual(textsOf(running([' \nwe went', 'we went\n ', 'we went\nto the', 'to the\nshops'])), ['we went', 'to the', 'shops'])
  assert.deepEqual(textsOf(running(['we', 'we went', 'we went home'])), ['we went home'])
  assert.deepEqual(textsOf(running(['we<00:00:00.500><c> went</c>', 'we went'])), ['we went'])
  assert.deepEqual(textsOf(running(['我们', '我们回', '我们回家'])), ['我们回家'])
  assert.deepEqual(textsOf(running(['go', 'go\nno', 'no', 'no\nno', 'no\nway'])), ['go', 'no', 'no', 'way'])
})

it('keeps every line of a track that does not roll', () => {
  const tracks = [
    ['Pull!', 'Pull!', 'Pull!', 'Is it loose? No.', '对', '对面的门没关', 'Да', 'Давай домой'],
    ['不', '不错，就这么办'],
    ['Na', 'Na na', 'Na na na', 'One', 'Two', 'Three', 'Four'],
  ]
  for (const texts of tracks) assert.deepEqual(textsOf(running(texts)), texts)
})

it('gives back the lines that were rolled, whatever they are', () => {
  const lines = fc.array(fc.constantFrom('one', 'two', 'one two', '对', '对面'), { minLength: 4, maxLength: 30 })
  // As video sites write it: the new line under the old, then the new line alone.
  const roll = texts => texts.flatMap((text, index) => [`${texts[index - 1] ?? ' '}\n${text}`, text])
  return fc.assert(
    fc.property(lines, texts => assert.deepEqual(textsOf(running(roll(texts))), texts)),
    { seed: 1 },
  )
})

it('splits a very long cue, and loses none of it', () => {
  const text = Array.from({ length: 900 }, (_, index) => `word${index}`).join(' ')
  const pieces = textsOf(srt([text]))
  assert.ok(pieces.length > 1)
  assert.equal(pieces.join(' '), text)
})

it('gives ordered cues of one line for any input, in linear time', async () => {
  const check = ({ parseSubtitles: parse }, text) => {
    for (const [index, cue, { cues }] of [parse(text)].flatMap(parsed => parsed.cues.map((one, at) => [at, one, parsed]))) {
      assert.match(cue.text, /^.+$/)
      assert.ok(cue.endMs >= cue.startMs && cue.startMs >= (cues[index - 1]?.startMs ?? 0))
    }
  }
  await fuzz(new URL('../../src/video/job/subtitles/parse.ts', import.meta.url), check, {
    samples: [running(['<v Ann>we', 'we went\n&amp;', '<ruby>a<rt>b</ruby>']), `WEBVTT\n\n${srt(['a'])}`, ass(['{\\p1}m{\\p0}a\\Nb'])],
    tokens: ['-->', '\n0:01,5 --> 0:02\na\n', '&#xd800;', '&a', '<v ', '<rt>', '</x>', '{\\', '{y:', '\\p1', '0', '0:', 'Format:,'],
  })
})

it('tells languages by their codes, their names and the marks of subtitle groups', () => {
  const labels = {
    '.zh-Hans': 'zh',
    chi: 'zh',
    '.简体': 'zh',
    '.chs&eng': 'zh,en',
    '.中英': 'zh,en',
    'pt-BR': 'pt',
    Français: 'fr',
    '.en.sdh': 'en',
    '.new': '',
  }
  for (const [label, codes] of Object.entries(labels)) assert.equal(languagesIn(label).join(), codes, label)
})

it('takes only the files beside a video that belong to it', () => {
  const own = [
    'Talk.EN.vtt',
    'talk (English).srt',
    'talk.chs&eng.srt',
    'talk.mp4.srt',
    'talk.srt',
    'talk.简体.srt',
    'talk_captions_fr.vtt',
    'talk_en.srt',
  ]
  const others = [
    'talk.2.srt',
    'talk.part2.srt',
    'talkshow.srt',
    'talk-final.srt',
    'talk.txt',
    'talk.intro.srt',
    'talk.intro.en.srt',
    'talk.mkv.srt',
  ]
  const found = sidecarsOf('talk.mp4', [...others, ...own, 'talk.mp4', 'talk.mkv', 'talk.intro.mp4'])
  assert.deepEqual(
    found.map(({ name }) => name),
    own,
  )
})

it('finds a Chinese query in either script, across punctuation and across two cues', () => {
  const cues = ['請把檔案儲存', '然后点击，按钮', '打开设', '置页面', 'Other'].map((text, index) => ({
    text,
    startMs: index,
    endMs: index,
  }))
  const found = query => searchCues(cues, query).map(cue => cue.startMs)
  assert.deepEqual(['档案储存', '點擊按鈕', '設置', '没有'].map(found), [[0], [1], [2, 3], []])
})
