import { runProcess } from '../../../core/process.ts'
import { SAMPLES_PER_MS } from '../../shared/speech.ts'
import type { Span } from '../../shared/time.ts'
import { failureOf, inputArguments, type Source } from '../ffmpeg/input.ts'

const LIMITS = { timeoutMs: 120_000, maxBytes: 32 * 2 ** 20 }
/** Opus and MP3 need the packets before a seek point to decode it. */
const PREROLL_MS = 300

/** One sound track of a file. */
export interface Sound {
  source: Source
  stream: number
  /** From the file's header, which an interrupted recording may lack. */
  durationMs: number | undefined
}

/** Mono samples, of which the first is at `startMs`. */
export interface Audio {
  startMs: number
  samples: Float32Array
}

/** Shorter than `span` if the sound ends first. */
export async function readAudio({ source, stream }: Sound, { startMs, endMs }: Span, signal: AbortSignal): Promise<Audio> {
  const seekMs = Math.max(0, startMs - PREROLL_MS)
  const seek = seekMs > 0 ? ['-ss', `${seekMs}ms`] : []
  // Silence fills a late start and any gap, so that a sample's position is its time.
  const resample = ['-af', `aresample=${SAMPLES_PER_MS * 1000}:async=1:first_pts=0`, '-ac', '2']
  const output = ['-map', `0:${stream}`, '-t', `${endMs - seekMs}ms`, ...resample, '-f', 'f32le', 'pipe:1']
  const args = ['-v', 'error', '-nostdin', ...seek, ...inputArguments(source), ...output]
  const finished = await runProcess(source.programs.ffmpeg, args, { ...LIMITS, signal })
  if (finished.exitCode !== 0) throw failureOf('ffmpeg', source, finished)
  const { buffer, byteOffset, byteLength } = finished.output
  const stereo = new Float32Array(buffer, byteOffset, Math.floor(byteLength / 4))
  const decoded = { startMs: seekMs, samples: toMono(stereo) }
  return { startMs, samples: samplesIn(decoded, { startMs, endMs }) }
}

/** A miswired microphone gives channels of opposite polarity, which a plain mix would cancel. */
function toMono(stereo: Float32Array): Float32Array {
  const left = (index: number) => stereo[2 * index] ?? 0
  const right = (index: number) => stereo[2 * index + 1] ?? 0
  const mono = new Float32Array(Math.floor(stereo.length / 2))
  let correlation = 0
  for (let index = 0; index < mono.length; index++) correlation += left(index) * right(index)
  const polarity = correlation < 0 ? -1 : 1
  for (let index = 0; index < mono.length; index++) mono[index] = (left(index) + polarity * right(index)) / 2
  return mono
}

export function samplesIn(audio: Audio, { startMs, endMs }: Span): Float32Array {
  const indexOf = (ms: number) => Math.max(0, Math.round((ms - audio.startMs) * SAMPLES_PER_MS))
  return audio.samples.subarray(indexOf(startMs), indexOf(endMs))
}
