/** Takes a stretch of video through the sampler that suits it, and changes sampler where footage and screen recording alternate. */
import { frameAt } from '../ffmpeg/extract.ts'
import { listFrames, type FrameList } from '../ffmpeg/frame-list.ts'
import type { Video } from '../ffmpeg/probe.ts'
import { median } from '../../shared/geometry.ts'
import type { Span } from '../../shared/time.ts'
import { scanFootage } from './scan-footage.ts'
import type { Pass, Scan, ScanSettings } from './pass.ts'
import { scanScreen } from './scan-screen.ts'

/** A frame that repeats the one before is coded in fewer bytes than one for this many pixels. */
const PIXELS_PER_BYTE_OF_REPEAT = 10_000

export interface Scanned {
  /** It reached the end of its span, and showed the final state. */
  finished: boolean
  /** No frame follows in the file. */
  atEnd: boolean
  damaged: boolean
}

export function startScan(): Scan {
  return { choices: [], notes: [], ms: -Infinity, footage: undefined, screen: undefined }
}

/** Goes on with `state`, or starts it at the start of `span`. `proceed` is called after every frame, and stops the scan by returning false. */
export async function scan(
  state: Scan,
  job: { video: Video; span: Span; settings: ScanSettings; proceed: () => boolean; signal: AbortSignal },
): Promise<Scanned> {
  const { video, span, signal } = job
  const listAt = (ms: number) => listFrames(video.track, [{ startMs: ms, endMs: ms }], signal)
  let list = await listAt(span.startMs)
  let fromMs = state.ms > -Infinity ? state.ms : (frameAt(video, list, span.startMs)?.ms ?? 0)
  const endMs = span.endMs >= video.lastPtsMs ? Infinity : Math.max(fromMs, span.endMs + 500 / 10 ** video.decimals)
  let isGuess = state.ms === -Infinity && mostlyRepeats(list, video)
  let onScreen = state.screen !== undefined || isGuess
  let damaged = false
  for (;;) {
    const pass: Pass = { ...job, list, fromMs, endMs, isGuess }
    const result = await (onScreen ? scanScreen(state, pass) : scanFootage(state, pass))
    damaged ||= result.damaged
    if (result.handOverMs === undefined) {
      if (state.ms === -Infinity) throw new Error(`No frame of ${video.track.source.label} could be decoded there: the file is damaged.`)
      return { finished: !result.stopped, atEnd: result.atEnd, damaged }
    }
    if (result.handOverMs > fromMs) list = await listAt(result.handOverMs)
    fromMs = result.handOverMs
    onScreen = !onScreen
    isGuess = false
  }
}

/** A likely sign of a screen recording. It only picks the sampler to try first, which spares a start of ffmpeg. */
function mostlyRepeats({ frames }: FrameList, { width, height }: Video): boolean {
  return median(frames.slice(0, 1000).map(({ bytes }) => bytes)) < (width * height) / PIXELS_PER_BYTE_OF_REPEAT
}

/** Roughly, for those who keep scans. */
export function bytesOf({ choices, footage, screen }: Scan): number {
  const held = (footage?.last.frame.data.length ?? 0) + (screen?.bytes ?? 0)
  return choices.reduce((sum, { frame }) => sum + frame.data.length, held)
}
