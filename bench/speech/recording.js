// The labelled clips of a folder, joined into one video with pauses.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { makeFolder } from '../../test/host/index.js'
import { ffmpeg } from '../../test/video/clips.js'

const RATE = 16_000
const PAUSE_SECONDS = 1.5
const RAW = ['-f', 's16le', '-ar', `${RATE}`, '-ac', '1']
const FRAME = RATE / 50

/** Each label with its samples, and where in the clip its sound first reaches a tenth of its highest level. */
export async function readClips(folder) {
  const clips = []
  for (const label of JSON.parse(readFileSync(join(folder, 'labels.json'), 'utf8'))) {
    const pcm = await ffmpeg('-i', join(folder, label.file), ...RAW, '-')
    const samples = new Int16Array(new Uint8Array(pcm).buffer)
    const levels = Array.from({ length: Math.floor(samples.length / FRAME) }, (_, frame) =>
      Math.hypot(...samples.subarray(frame * FRAME, (frame + 1) * FRAME)),
    )
    const highest = Math.max(...levels)
    const onsetMs = 1000 * (label.cues?.[0].from ?? levels.findIndex(level => level > highest / 10) / 50)
    clips.push({ ...label, pcm, onsetMs })
  }
  return clips
}

/** Gives the file, its length, and the clips with their place in it. */
export async function joinClips(clips, pauseSeconds = PAUSE_SECONDS) {
  const pause = Buffer.alloc(2 * RATE * pauseSeconds)
  const msOf = bytes => (500 * bytes.length) / RATE
  let durationMs = 0
  const placed = clips.map(clip => {
    const startMs = durationMs
    durationMs += msOf(clip.pcm) + msOf(pause)
    return { ...clip, startMs, endMs: startMs + msOf(clip.pcm) }
  })
  const folder = makeFolder()
  const [raw, file] = [join(folder, 'sound.raw'), join(folder, 'joined.mp4')]
  writeFileSync(raw, Buffer.concat(clips.flatMap(clip => [clip.pcm, pause])))
  await ffmpeg('-f', 'lavfi', '-i', `color=s=160x90:r=1:d=${durationMs / 1000}`, ...RAW, '-i', raw, '-pix_fmt', 'yuv420p', file)
  return { file, durationMs, clips: placed }
}

/** The recording repeated to `seconds`. */
export async function looped(file, seconds) {
  const long = join(makeFolder(), 'long.mp4')
  await ffmpeg('-stream_loop', '-1', '-i', file, '-t', `${seconds}`, '-c', 'copy', long)
  return long
}
