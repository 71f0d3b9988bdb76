/** Finds the pauses in sound by its level. Whether what lies between them is speech is for a model to say. */
import { SAMPLES_PER_MS, type Gap, type Utterance } from '../../shared/speech.ts'
import type { Span } from '../../shared/time.ts'
import { readAudio, type Audio, type Sound } from './audio.ts'

const FRAME_MS = 20
/** No louder than the dither of 16-bit sound, with room for a codec's noise. */
const SILENT_DB = -80
/** A frame is active if it stands out from the quietest nearby, and is not lost beside the loudest. */
const LEVEL = { radiusMs: 1000, aboveFloorDb: 6, belowPeakDb: 30 }
const MIN_PAUSE_MS = 500
const MIN_UTTERANCE_MS = 120
const MAX_UTTERANCE_MS = 12_000
/** Kept on each side of an utterance, for its soft first and last sounds. */
const MARGIN_MS = 200
/** How far an edge may move to reach a pause. */
const EDGE_SLACK_MS = 2000
const QUIET_RADIUS_MS = 100

/** The start of a gap, read and divided. */
export interface Stretch extends Span {
  audio: Audio
  utterances: Utterance[]
  isSilent: boolean
}

/** Reads about `maxMs` of the gap. The stretch ends at infinity if the sound ends within it. */
export async function readStretch(sound: Sound, gap: Gap, maxMs: number, signal: AbortSignal): Promise<Stretch> {
  const wantedEndMs = Math.min(gap.endMs, gap.startMs + maxMs)
  const read = {
    startMs: Math.max(gap.bounds.startMs, gap.startMs - EDGE_SLACK_MS),
    endMs: Math.min(gap.bounds.endMs, wantedEndMs + EDGE_SLACK_MS),
  }
  const audio = await readAudio(sound, read, signal)
  const levels = new Levels(audio)
  const reachesEnd = levels.endMs < read.endMs - 2 * FRAME_MS
  const startMs = read.startMs === gap.bounds.startMs ? read.startMs : levels.quietest({ startMs: read.startMs, endMs: gap.startMs })
  const isBounded = reachesEnd || read.endMs === gap.bounds.endMs
  const endMs = isBounded ? read.endMs : levels.quietest({ startMs: wantedEndMs, endMs: read.endMs })
  const span = { startMs, endMs: Math.min(endMs, levels.endMs) }
  return { startMs, endMs: reachesEnd ? Infinity : endMs, audio, utterances: findUtterances(levels, span), isSilent: levels.isSilent }
}

export function findUtterances(levels: Levels, span: Span): Utterance[] {
  const runs: Span[] = []
  for (let ms = span.startMs; ms + FRAME_MS <= span.endMs; ms += FRAME_MS) {
    if (!levels.isActive(ms)) continue
    const run = runs.at(-1)
    if (run && ms - run.endMs < MIN_PAUSE_MS) run.endMs = ms + FRAME_MS
    else runs.push({ startMs: ms, endMs: ms + FRAME_MS })
  }
  const pieces = runs.filter(run => run.endMs - run.startMs >= MIN_UTTERANCE_MS).flatMap(run => splitLong(levels, run))
  return pieces.map((piece, index) => ({
    ...piece,
    padded: {
      startMs: Math.max(piece.startMs - MARGIN_MS, pieces[index - 1]?.endMs ?? span.startMs),
      endMs: Math.min(piece.endMs + MARGIN_MS, pieces[index + 1]?.startMs ?? span.endMs),
    },
  }))
}

function splitLong(levels: Levels, { startMs, endMs }: Span): Span[] {
  if (endMs - startMs <= MAX_UTTERANCE_MS) return [{ startMs, endMs }]
  const shortestMs = MAX_UTTERANCE_MS / 3
  const cutMs = levels.quietest({ startMs: startMs + shortestMs, endMs: Math.min(startMs + MAX_UTTERANCE_MS, endMs - shortestMs) })
  return [{ startMs, endMs: cutMs }, ...splitLong(levels, { startMs: cutMs, endMs })]
}

/** The level of each frame, in decibels below full scale. */
export class Levels {
  readonly endMs: number
  readonly isSilent: boolean
  readonly #startMs: number
  readonly #decibels: Float32Array

  constructor({ startMs, samples }: Audio) {
    const frameLength = FRAME_MS * SAMPLES_PER_MS
    this.#startMs = startMs
    this.#decibels = new Float32Array(Math.floor(samples.length / frameLength)).map((_, frame) =>
      levelOf(samples.subarray(frame * frameLength, (frame + 1) * frameLength)),
    )
    this.endMs = startMs + this.#decibels.length * FRAME_MS
    this.isSilent = this.#decibels.every(level => level <= SILENT_DB)
  }

  isActive(ms: number): boolean {
    const [level = SILENT_DB] = this.#around(ms, 0)
    const nearby = this.#around(ms, LEVEL.radiusMs)
    return level > Math.max(SILENT_DB, Math.min(...nearby) + LEVEL.aboveFloorDb, Math.max(...nearby) - LEVEL.belowPeakDb)
  }

  /** The middle of the best pause in `span`. */
  quietest({ startMs, endMs }: Span): number {
    let best = { ms: startMs, level: Infinity }
    for (let ms = startMs; ms <= endMs; ms += FRAME_MS) {
      const level = Math.max(...this.#around(ms, QUIET_RADIUS_MS))
      if (level < best.level) best = { ms, level }
    }
    return best.ms
  }

  #around(ms: number, radiusMs: number): Float32Array {
    const frameAt = (time: number) => Math.floor((time - this.#startMs) / FRAME_MS)
    return this.#decibels.subarray(Math.max(0, frameAt(ms - radiusMs)), frameAt(ms + radiusMs) + 1)
  }
}

/** Pre-emphasis keeps hum and rumble from hiding a voice. */
function levelOf(frame: Float32Array): number {
  let energy = 0
  for (let at = 1; at < frame.length; at++) energy += ((frame[at] ?? 0) - 0.9 * (frame[at - 1] ?? 0)) ** 2
  return 10 * Math.log10(energy / frame.length + 1e-12)
}
