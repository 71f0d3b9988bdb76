import assert from 'node:assert/strict'
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { it } from 'node:test'
import { pathToFileURL } from 'node:url'
import { serve } from '../host/index.js'
import { ffmpeg, H264, numbered, scenery, sequence } from './clips.js'
import { cutsOf, frameNumber, pixelsOf, timesOf } from './replies.js'
import { setUp } from './watching.js'

const { folder, clip, open, ask, watch } = await setUp()
const at = name => join(folder, name)
const near = (actual, expected, slack) =>
  assert.ok(
    expected.every((value, index) => Math.abs(actual[index] - value) <= slack),
    `${actual} is not ${expected}`,
  )
const VP8 = ['-c:v', 'libvpx', '-deadline', 'realtime', '-b:v', '500k']
const MARKED = 'color=blue:s=320x180:d=1,drawbox=w=90:h=90:c=red:t=fill'

/** The box of a canvas's pixels that pass `test`, as width and height. */
function extentOf(png, test) {
  const { at, width, height } = pixelsOf(png)
  const [xs, ys] = [[], []]
  for (let y = 30; y < height; y += 2) {
    for (let x = 0; x < width; x += 2) {
      if (!test(at(x, y))) continue
      xs.push(x)
      ys.push(y)
    }
  }
  return { x: xs.reduce((a, b) => Math.min(a, b)), y: ys[0], w: new Set(xs).size * 2, h: new Set(ys).size * 2 }
}
const isRed = ([red, green, blue]) => red > 200 && green < 60 && blue < 60

const CONTAINERS = {
  'open-gop.mp4': [...H264, '-x264-params', 'open-gop=1'],
  'fragments.mp4': [...H264, '-movflags', 'frag_keyframe+empty_moov'],
  'b-frames.mkv': H264,
  'late-clock.ts': [...H264, '-output_ts_offset', '3000'],
  'old.flv': H264,
  'hevc.mov': ['-c:v', 'libx265', '-preset', 'ultrafast', '-x265-params', 'log-level=none'],
  'mpeg2.mpg': ['-c:v', 'mpeg2video', '-q:v', '2', '-bf', '2'],
  'divx.avi': ['-c:v', 'mpeg4', '-q:v', '2'],
  'b-frames.avi': ['-c:v', 'mpeg4', '-q:v', '2', '-bf', '2'],
  'h264.avi': H264,
  'full-range.avi': ['-c:v', 'mjpeg', '-q:v', '2'],
  'windows.wmv': ['-c:v', 'wmv2', '-q:v', '2'],
  'prores.mov': ['-c:v', 'prores'],
  'rgb.mkv': ['-c:v', 'ffv1', '-pix_fmt', 'bgr0'],
  'interlaced.ts': [...H264, '-vf', 'setfield=tff', '-flags', '+ildct+ilme'],
  'live.webm': [...VP8, '-live', '1'],
  'bare.h264': H264,
}
for (const [name, options] of Object.entries(CONTAINERS)) {
  it(`finds the right frames in ${name}`, async () => {
    const file = await clip(name, numbered({ seconds: 5, size: '160x96' }), ...options, '-g', '20')
    const { ask } = await open()
    const { text, images } = await ask(file, { timestamps: [0, 2.2, 3.2, 4.96] })
    assert.deepEqual(timesOf(text), [0, 2.2, 3.2, 4.96], text)
    assert.deepEqual(
      images.map(png => frameNumber(pixelsOf(png), 336, 336)),
      [0, 55, 80, 124],
    )
    for (const start_time of [2.48, 4.08]) {
      const streamed = await ask(file, { start_time, end_time: start_time + 0.2 })
      assert.equal(timesOf(streamed.text)[0], start_time, streamed.text)
      assert.equal(frameNumber(pixelsOf(streamed.images[0]), 336, 336), Math.round(start_time * 25))
      assert.doesNotMatch(streamed.text, /damaged/)
    }
  })
}

it('stands a rotated phone video upright', async () => {
  const flat = await clip('flat.mp4', MARKED)
  await ffmpeg('-display_rotation', '90', '-i', flat, '-c', 'copy', at('turned.mp4')).catch(() =>
    ffmpeg('-i', flat, '-c', 'copy', '-metadata:s:v', 'rotate=90', at('turned.mp4')),
  )
  assert.match((await ask('turned.mp4', { probe_only: true })).text, /: 180x320, .*rotation 90/)
  for (const args of [{}, { timestamps: [0.5] }]) {
    const { y, w, h } = extentOf((await ask('turned.mp4', args)).images[0], isRed)
    near([y, w, h], [480, 178, 178], 8)
  }
})

it('undoes non-square pixels, and keeps the shape of both parts when the size changes', async () => {
  const squeezed = await clip('squeezed.mp4', `${MARKED},scale=180:180`)
  assert.match((await ask(squeezed, { probe_only: true })).text, /: 320x180, .*stored as 180x180/)
  const { w, h } = extentOf((await ask(squeezed)).images[0], isRed)
  near([w, h], [187, 187], 6)

  await Promise.all([clip('wide.webm', MARKED, ...VP8), clip('tall.webm', `${MARKED},transpose`, ...VP8)])
  writeFileSync(at('parts.txt'), 'file wide.webm\nfile tall.webm\n')
  await ffmpeg('-f', 'concat', '-i', at('parts.txt'), '-c', 'copy', at('turning.webm'))
  for (const args of [{}, { timestamps: [0.5, 1.5] }]) {
    const squares = (await ask('turning.webm', args)).images.map(png => extentOf(png, isRed))
    near(
      squares.flatMap(({ w, h }) => [w, h]),
      [187, 187, 105, 105],
      8,
    )
  }
})

it('reads odd and extreme sizes, and animated GIFs', async () => {
  for (const size of ['321x181', '2x2', '1200x6', '6x700']) {
    const file = await clip(`${size}.mkv`, `color=red:s=64x64:d=0.2,format=rgb24,scale=${size},setsar=1`, '-c:v', 'ffv1')
    for (const args of [{}, { timestamps: [0] }, { action: 'overview' }]) assert.equal((await ask(file, args)).images.length, 1, size)
  }
  const gif = await clip('two.gif', sequence(['color=red:s=64x48:d=1:r=5', 'color=blue:s=64x48:d=1:r=5']), '-f', 'gif')
  assert.deepEqual(timesOf((await ask(gif)).text), [0, 1])
})

it('keeps true times at a variable frame rate', async () => {
  const graph = `${sequence([4, 2].map((seconds, seed) => scenery({ seed, seconds })))},select='lt(t,1)+not(mod(n,20))'`
  const file = await clip('uneven.mp4', graph, ...H264, '-fps_mode', 'passthrough')
  assert.deepEqual(cutsOf((await ask(file)).text), [4])
  assert.deepEqual(timesOf((await ask(file, { timestamps: [3.9] })).text), [3.2])
})

it('says where the picture ends when the sound goes on, and that the sound was not heard', async () => {
  await ffmpeg(
    '-f',
    'lavfi',
    '-i',
    numbered({ seconds: 2 }),
    '-f',
    'lavfi',
    '-i',
    'sine=d=6',
    ...H264,
    '-c:a',
    'flac',
    at('long-sound.mkv'),
  )
  const { text, images } = await ask('long-sound.mkv', { timestamps: [5] })
  assert.equal(frameNumber(pixelsOf(images[0]), 336, 336), 49)
  assert.match(text, /The last frame is at 1\.96s, although the file runs to 6\.0s\.\nThe audio was not heard/)
})

it('shows true colours for each matrix, and tone-maps HDR', async () => {
  const colourOf = async (name, graph, ...tags) => {
    const file = await clip(name, graph, '-c:v', 'ffv1', ...tags)
    return pixelsOf((await ask(file)).images[0]).at(336, 336)
  }
  const yuv = (y, u, v, params) => `nullsrc=s=64x36:d=0.1,format=yuv420p10le,geq=lum=${y}:cb=${u}:cr=${v},setparams=range=tv:${params}`
  near(await colourOf('601.mkv', 'color=0x30a060:s=64x36:d=0.1'), [48, 160, 96], 4)
  near(await colourOf('709.mkv', yuv(250, 409, 960, 'colorspace=bt709'), '-colorspace', 'bt709'), [255, 0, 0], 4)
  // The white of a page is 75% of the HLG signal and 58% of the PQ signal; shown raw, either would be a dull grey.
  for (const [transfer, white] of [
    ['arib-std-b67', 721],
    ['smpte2084', 572],
  ]) {
    const graph = yuv(white, 512, 512, `colorspace=bt2020nc:color_trc=${transfer}`)
    near(await colourOf(`${transfer}.mkv`, graph, '-colorspace', 'bt2020nc', '-color_trc', transfer), [230, 230, 230], 8)
  }
})

it('passes over cover art, and says that a song with a cover has no video', async () => {
  const [film, cover] = await Promise.all([clip('plain.mp4', MARKED), clip('cover.png', 'color=lime:s=600x600', '-frames:v', '1')])
  await ffmpeg('-i', cover, '-i', film, '-map', '0', '-map', '1', '-c', 'copy', '-disposition:v:0', 'attached_pic', at('covered.mp4'))
  await ffmpeg(
    '-f',
    'lavfi',
    '-i',
    'sine=d=1',
    '-i',
    cover,
    '-map',
    '0',
    '-map',
    '1',
    '-c:v',
    'copy',
    '-disposition:v',
    'attached_pic',
    at('song.flac'),
  )
  assert.match((await ask('covered.mp4', { probe_only: true })).text, /: 320x180, /)
  assert.match((await ask('song.flac', { action: 'overview' })).text, /^Error: "song\.flac" has no video, only sound\. Use .*transcript/)
})

it('starts a file trimmed without re-encoding at the frame where it was trimmed', async () => {
  await ffmpeg('-ss', '1', '-i', await clip('untrimmed.mp4', numbered({ seconds: 3 })), '-c', 'copy', at('trimmed.mp4'))
  const { text, images } = await ask('trimmed.mp4', { timestamps: [0, 1] })
  assert.deepEqual(
    [timesOf(text), images.map(png => frameNumber(pixelsOf(png), 336, 336))],
    [
      [0, 1],
      [25, 50],
    ],
  )
})

it('shows a single frame once, and sees a file anew once it has changed', async () => {
  const { ask } = await open()
  await clip('changing.mp4', MARKED, ...H264, '-frames:v', '1')
  for (const args of [{}, { num_frames: 5 }, { action: 'overview' }]) assert.equal((await ask('changing.mp4', args)).images.length, 1)
  await clip('changing.mp4', numbered({ seconds: 1 }))
  assert.match((await ask('changing.mp4')).text, /0\.0-1\.0s of 1\.0s/)
})

it('takes any file name as a name', async () => {
  const plain = await clip('named.mp4', MARKED)
  const awkward = [
    '-i.mp4',
    "视频 it's [1] 100%03d; $(x).MP4",
    'no-extension',
    ...(process.platform === 'win32' ? [] : ['concat:a|b.mp4', 'a\nnext: b.mp4']),
  ]
  for (const name of awkward) {
    copyFileSync(plain, at(name))
    const { text, images } = await ask(name)
    assert.equal(images.length, 1, text)
    assert.doesNotMatch(text, /^next:/m)
  }
  assert.equal((await ask(pathToFileURL(at(awkward[1])).href)).images.length, 1)
})

it('shows what there is of a file that was cut short, and says so', async () => {
  for (const [name, ...options] of [['cut.mp4', '-movflags', 'faststart'], ['cut.mkv']]) {
    const bytes = readFileSync(await clip(name, scenery({ seed: 3, seconds: 8, pan: 60 }), ...H264, ...options))
    writeFileSync(at(name), bytes.subarray(0, bytes.length / 2))
    const { text, images } = await watch(name)
    assert.ok(images.length > 0 && timesOf(text).at(-1) < 6)
    assert.match(text, /damaged or cut short[^]*End of video\.$/)
  }
})

it('gives a short, clear error for what is not a video, and reads nothing that a playlist names', async t => {
  let requests = 0
  const server = await serve((_, response) => response.end(String(++requests)))
  t.after(() => server.close())
  const real = await clip('real.mp4', MARKED)
  await clip('still.png', MARKED, '-frames:v', '1')
  mkdirSync(at('folder.mp4'))
  const files = {
    'empty.mp4': ['', /is empty/],
    'notes.txt': ['Some notes.\n'.repeat(400), /is not a video/],
    'page.mp4': ['<html>Not found</html>', /not a video/],
    'headless.mp4': [readFileSync(real).subarray(0, 600), /no MP4 index/],
    'list.m3u8': [`#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n${server.url}/a.ts\n#EXT-X-ENDLIST\n`, /is a playlist/],
    'joined.mp4': ['ffconcat version 1.0\nfile real.mp4\n', /is a playlist/],
  }
  for (const [name, [content]] of Object.entries(files)) writeFileSync(at(name), content)
  const others = {
    'missing.mp4': /does not exist/,
    'folder.mp4': /is a folder/,
    'still.png': /still image/,
  }
  const { run } = await open()
  for (const [name, message] of [...Object.entries(files).map(([name, [, message]]) => [name, message]), ...Object.entries(others)]) {
    const { isError, text } = await run(name)
    assert.ok(isError && text.length < 200, text)
    assert.match(text, message)
  }
  assert.match((await run(`${server.url}/a.mp4`)).text, /is a URL/)
  assert.equal(requests, 0)
})

it('shows both parts of two recordings joined end to end, whose clock starts over', async () => {
  const parts = [
    await clip('part-1.ts', numbered({ seconds: 2 })),
    await clip('part-2.ts', `${numbered({ seconds: 4 })},trim=start=2,setpts=PTS-STARTPTS`),
  ]
  writeFileSync(at('joined.ts'), Buffer.concat(parts.map(part => readFileSync(part))))
  const { text, images } = await ask('joined.ts', { timestamps: [1, 3] })
  assert.match(text, / of 4\.0s\n/)
  assert.deepEqual(
    images.map(png => frameNumber(pixelsOf(png), 336, 336)),
    [25, 75],
  )
})

it('finds frames that are keyframes in a codec whose decoder cannot skip to them', async () => {
  // Stored, since many builds of ffmpeg cannot write Theora: two seconds of testsrc2, with a keyframe every 12 frames.
  const { text } = await ask(join(import.meta.dirname, 'theora.ogv'), { timestamps: [0, 0.48, 0.96, 1.44] })
  assert.deepEqual(timesOf(text), [0, 0.48, 0.96, 1.44], text)
})

it('decodes 4:4:4 after a seek as the x264 version in the first frame demands, and says when a picture is broken', async () => {
  const graph = `${scenery({ seed: 4, seconds: 3, pan: 40 })},format=yuv444p,noise=alls=12:allf=t`
  const bytes = readFileSync(await clip('full-colour.mp4', graph, ...H264, '-pix_fmt', 'yuv444p', '-g', '25'))
  assert.doesNotMatch((await ask('full-colour.mp4', { timestamps: [2] })).text, /damaged/)
  // No old x264 is at hand, so a new file claims to be old: a decoder that is told so misreads it.
  bytes.write('x264 - core 142', bytes.indexOf('x264 - core '))
  writeFileSync(at('old-x264.mp4'), bytes)
  assert.match((await ask('old-x264.mp4', { timestamps: [2] })).text, /damaged/)
})

it('finds a file whose name differs only in characters that look the same, or is given in quotes', async () => {
  await clip('Cafe\u0301 at 9.41.07\u202fPM.mov', MARKED)
  for (const name of ['Caf\u00e9 at 9.41.07 PM.mov', '"Caf\u00e9 at 9.41.07 PM.mov"']) {
    assert.match((await ask(name, { probe_only: true })).text, /320x180/)
  }
  assert.match((await ask('Cafe at 9.41.07 PM.mov')).text, /does not exist/)
})
