// The benchmark's videos. They are slow to encode, so they are kept in the system's temporary folder.
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, renameSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { seededRandom } from '../../test/host/random.js'
import { desktop, DISTRACTIONS, ffmpeg, H264, scenery, sequence, text } from '../../test/video/clips.js'

const CACHE = join(tmpdir(), 'dsh-fieldkit-bench-video')
const WORDS = 'order invoice parcel refund ticket server backup report window import export upload review branch folder signal'.split(' ')
const STATES = 'failed queued passed locked merged paused opened closed'.split(' ')

export const fixedGop = frames => ['-g', String(frames), '-keyint_min', String(frames), '-sc_threshold', '0']

async function cached(name, args) {
  const file = join(CACHE, `${createHash('sha256').update(JSON.stringify(args)).digest('hex').slice(0, 12)}-${name}.mp4`)
  if (existsSync(file)) return file
  mkdirSync(CACHE, { recursive: true })
  await ffmpeg(...args, '-f', 'mp4', `${file}.draft`)
  renameSync(`${file}.draft`, file)
  return file
}

/** Twenty seconds of grainy footage with cuts: the sample film enlarged, or else generated scenery. */
export function footage(data, size, options = []) {
  const grain = 'noise=alls=4:allf=t'
  const shots = [3, 1.5, 5, 2, 4.5, 4].map((seconds, seed) => scenery({ seed, seconds, size, rate: 24, pan: 40 + 70 * seed }))
  const input = data
    ? [
        '-ss',
        '20',
        '-t',
        '20',
        '-i',
        join(data, 'videos', 'tears-of-steel-battle.webm'),
        '-an',
        '-vf',
        `crop=590:332,scale=${size.join(':')},setsar=1,${grain}`,
      ]
    : ['-f', 'lavfi', '-i', `${sequence(shots)},${grain}`, '-r', '24']
  return cached('footage', [...input, ...H264, ...options])
}

/** `file` several times over, without encoding it again. The product keeps nothing from one repeat to the next. */
export function looped(file, times) {
  return cached('looped', ['-stream_loop', String(times - 1), '-i', file, '-c', 'copy'])
}

export function reencoded(file, options) {
  return cached('reencoded', ['-i', file, '-an', '-fps_mode', 'passthrough', ...H264, ...options])
}

/**
 * A screen on which one line of text changes at a time, held for 0.3 to 15 seconds and 5 on average.
 * With `moves` each line replaces the last at a new place; otherwise a few lines stay and are rewritten, sometimes by one digit.
 */
export async function screenRecording({ seed, size, fontSize, seconds, moves, dark = false, distractions = [], options = [] }) {
  const random = seededRandom(seed * 2_654_435_761)
  const pick = items => items[Math.floor(random() * items.length)]
  const place = () => ({ x: Math.round(170 + random() * (size[0] - 170 - 24 * fontSize)), y: Math.round(50 + random() * (size[1] - 80)) })
  const sentence = () => `${pick(WORDS)} ${pick(WORDS)} ${1000 + Math.floor(random() * 9000)} ${pick(STATES)}`
  const slots = Array.from({ length: 5 }, (_, index) => ({ ...place(), y: Math.round(56 + ((index + random() / 2) * (size[1] - 80)) / 5) }))
  const lines = []
  for (let from = 0; from < seconds - 0.5; from += random() < 0.15 ? 0.3 : 0.3 + 14.7 * random() ** 1.67) {
    const at = moves ? place() : pick(slots)
    const replaced = lines.findLast(line => moves || line.at === at)
    const nudged = !moves && replaced && random() < 0.4
    const words = nudged ? replaced.words.replace(/\d(?= )/, digit => (Number(digit) + 1 + Math.floor(random() * 9)) % 10) : sentence()
    if (replaced) replaced.to = from
    lines.push({ words, at, from })
  }
  const colour = dark ? '0xd8d8d8' : '0x202020'
  const drawn = lines.map(({ words, at, from, to }) =>
    text(words, { ...at, size: fontSize, colour, from: from.toFixed(3), to: to?.toFixed(3) }),
  )
  const graph = distractions.reduce(
    (base, name) => DISTRACTIONS[name](base, 30),
    [desktop({ seconds, size, rate: 30, dark }), ...drawn].join(','),
  )
  return { file: await cached('screen', ['-f', 'lavfi', '-i', graph, ...H264, ...options]), lines, seconds }
}
