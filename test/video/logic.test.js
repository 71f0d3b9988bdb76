import assert from 'node:assert/strict'
import { chmodSync, rmSync } from 'node:fs'
import path, { join } from 'node:path'
import { it } from 'node:test'
import * as fc from 'fast-check'
import { planCanvases } from '../../src/video/job/actions/deliver.ts'
import { imageTokens } from '../../src/video/shared/grid.ts'
import { createRaster, decodePng, encodePng } from '../../src/video/job/canvas/raster.ts'
import { capacityOf, cellFor, planSheets } from '../../src/video/job/canvas/sheet.ts'
import { locatePrograms, searchFolders } from '../../src/video/shared/programs.ts'
import { listFrames } from '../../src/video/job/ffmpeg/frame-list.ts'
import { probe } from '../../src/video/job/ffmpeg/probe.ts'
import { frameAt } from '../../src/video/job/ffmpeg/extract.ts'
import { resolvePath } from '../../src/video/host/source.ts'
import { formatTime, parseTime } from '../../src/video/shared/time.ts'
import { makeFolder } from '../host/folders.js'
import { clipMaker, H264, numbered } from './clips.js'

const UNSET = { ffmpegPath: '', ffprobePath: '' }
const holds = (...args) => fc.assert(fc.property(...args), { seed: 7 })

it('reads seconds and clock times, and reads back every time that it writes', () => {
  const cases = { 90: 90_000, '1:30': 90_000, '90:00': 5_400_000, '1:02:03.5': 3_723_500, '00:00:01,250': 1250, ' 2.5s ': 2500 }
  for (const [text, ms] of Object.entries(cases)) assert.equal(parseTime(text, 'time'), ms)
  for (const text of ['', '1:60', '500ms', '-1', '1:2:3:4']) assert.throws(() => parseTime(text, 'time'), /is not a time/)
  assert.deepEqual(
    [0, 1200, 3040, 100_000].map(ms => formatTime(ms)),
    ['0.0s', '1.2s', '3.04s', '100.0s'],
  )
  return holds(fc.integer({ min: 0, max: 1e8 }), ms => Math.abs(parseTime(formatTime(ms, 3), 'time') - ms) < 0.01)
})

it('bills as the provider does', () => {
  assert.deepEqual(
    [
      [1344, 672],
      [672, 672],
      [336, 336],
    ].map(([width, height]) => imageTokens({ width, height })),
    [530, 274, 184],
  )
})

it('plans canvases within any budget, always makes progress, and never puts an F in a P slot', () => {
  const units = fc.array(fc.record({ kind: fc.constantFrom('P', 'P', 'F'), cropped: fc.boolean() }), {
    minLength: 1,
    maxLength: 120,
    size: 'max',
  })
  return holds(units, fc.integer({ min: 1, max: 20 }), fc.integer({ min: 274, max: 20_000 }), (waiting, images, tokens) => {
    const plan = planCanvases(waiting, { images, imageTokens: tokens, tokens: 11_600, descriptorTokens: 120 }, true)
    assert.ok(plan.units > 0 && plan.layouts.length <= images)
    assert.ok(plan.layouts.reduce((sum, { size }) => sum + imageTokens(size), 0) <= Math.min(tokens, 11_600))
    assert.ok(plan.units === waiting.length || plan.limit)
    assert.ok(plan.layouts.flatMap(({ slots }) => slots).every((slot, index) => slot.kind === 'F' || waiting[index].kind === 'P'))
  })
})

it('plans sheets on the grid for any shape, and none that stays empty', () => {
  const edge = fc.integer({ min: 2, max: 8000 })
  return holds(edge, edge, fc.integer({ min: 1, max: 128 }), (width, height, count) => {
    const sheets = planSheets(cellFor({ width, height }), count, {
      images: 20,
      imageTokens: 11_000,
      tokens: 11_000,
      edge: 2000,
      descriptorTokens: 120,
    })
    const cells = some => some.reduce((sum, sheet) => sum + capacityOf(sheet), 0)
    assert.ok(cells(sheets) >= count && cells(sheets.slice(0, -1)) < count)
    assert.ok(sheets.every(({ size, tokens }) => tokens <= 1024 && size.width % 42 === 0 && size.height % 42 === 0 && size.width <= 2000))
  })
})

it('fits pure noise under a limit on bytes without resizing it', async () => {
  const noise = () => {
    const raster = createRaster({ width: 168, height: 84 })
    return { ...raster, rgb: raster.rgb.map((_, index) => Math.imul(index ** 2, 2_654_435_761) >>> 24) }
  }
  assert.deepEqual(decodePng(await encodePng(noise())), noise())
  const png = await encodePng(noise(), 30_000)
  assert.ok(png.length <= 30_000)
  assert.equal(decodePng(png).width, 168)
})

it('looks for ffmpeg in the stated order, and remembers nothing', async () => {
  const places = [
    'named/ffmpeg',
    'dir/ffmpeg',
    '.dsh/tools/ffmpeg/bin/ffmpeg',
    '.dsh/bin/ffmpeg',
    'path/ffmpeg',
    'Microsoft/WinGet/Packages/Gyan.FFmpeg_x/ffmpeg-9/bin/ffmpeg',
  ]
  const home = makeFolder(Object.fromEntries([...places, 'path/ffprobe'].map(place => [place, ''])))
  for (const place of [...places, 'path/ffprobe']) chmodSync(join(home, place), 0o755)
  const env = { FFMPEG_PATH: join(home, places[0]), DSH_FFMPEG_DIR: join(home, 'dir'), PATH: join(home, 'path') }
  const system = { env, home, platform: 'linux' }
  assert.equal((await locatePrograms({ ...UNSET, ffmpegPath: '~/path' }, system)).ffmpeg, join(home, 'path/ffmpeg'))
  for (const place of places.slice(0, -1)) {
    assert.deepEqual(await locatePrograms(UNSET, system), { ffmpeg: join(home, place), ffprobe: join(home, 'path/ffprobe') })
    rmSync(join(home, place))
  }
  await assert.rejects(locatePrograms(UNSET, { env: {}, home, platform: 'win32' }), /ffmpeg was not found.*winget install/)
})

it("knows the folders of each system's package managers, and Windows paths", () => {
  const env = { Path: 'C:\\Tools;.;"D:\\My Tools"', LOCALAPPDATA: 'C:\\Users\\a\\AppData\\Local' }
  const windows = searchFolders({ env, platform: 'win32', home: 'C:\\Users\\a' })
  assert.deepEqual(windows.slice(1, 5), [
    'C:\\Users\\a\\.dsh\\bin',
    'C:\\Tools',
    'D:\\My Tools',
    'C:\\Users\\a\\AppData\\Local\\Microsoft\\WinGet\\Links',
  ])
  assert.ok(windows.includes('C:\\Users\\a\\scoop\\shims') && windows.includes('C:\\ProgramData\\chocolatey\\bin'))
  assert.ok(searchFolders({ env: {}, platform: 'darwin', home: '/Users/a' }).includes('/opt/homebrew/bin'))
  for (const given of [
    'D:/videos/a b.mp4',
    'D://videos/a b.mp4',
    'file:///D:/videos/a%20b.mp4',
    '..\\videos\\a b.mp4',
    '"D:\\videos\\a b.mp4"',
    '/D/videos/a b.mp4',
  ]) {
    assert.equal(resolvePath(given, 'D:\\work', path.win32), 'D:\\videos\\a b.mp4')
  }
})

it('finds the same frames in a large file, of which it lists only parts', async () => {
  const { clip } = clipMaker()
  const [programs, { signal }] = [await locatePrograms(UNSET), new AbortController()]
  for (const name of ['big.mp4', 'big.mkv', 'big.ts']) {
    const file = await clip(name, numbered({ seconds: 60, rate: 10 }), ...H264, '-g', '70')
    const video = await probe({ programs, file, label: name, key: file, bytes: 2 ** 40 }, signal)
    const times = [0, 20_950, 21_000, 44_440, 59_900]
    const list = await listFrames(
      video.track,
      times.map(ms => ({ startMs: ms, endMs: ms })),
      signal,
    )
    assert.deepEqual([video.lastPtsMs, times.map(ms => frameAt(video, list, ms).ms)], [59_900, [0, 20_900, 21_000, 44_400, 59_900]])
    assert.ok(name === 'big.ts' || list.frames.length < 500)
  }
})
