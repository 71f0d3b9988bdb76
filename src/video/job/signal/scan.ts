/** Takes a stretch of video through the sampler that suits it, and changes sampler where footage and screen recording alternate. */
import { packetAt } from '../ffmpeg/extract.ts'
import { listPackets } from '../ffmpeg/packets.ts'
import type { Video } from '../ffmpeg/probe.ts'
import type { Span } from '../../shared/time.ts'
import { scanFootage } from './scan-footage.ts'
import type { Pass, Scan, ScanSettings } from './pass.ts'
import { scanScreen } from './scan-screen.ts'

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
  const listAt = (ms: number) => listPackets(video.track, [{ startMs: ms, endMs: ms }], signal)
  let list = await listAt(span.startMs)
  let fromMs = state.ms > -Infinity ? state.ms : (packetAt(video, list, span.startMs)?.ms ?? 0)
  const endMs = span.endMs >= video.lastPtsMs ? Infinity : Math.max(fromMs, span.endMs + 500 / 10 ** video.decimals)
  let onScreen = state.screen !== undefined
  let damaged = false
  for (;;) {
    const pass: Pass = { ...job, list, fromMs, endMs }
    const result = await (onScreen ? scanScreen(state, pass) : scanFootage(state, pass))
    damaged ||= result.damaged
    if (result.handOverMs === undefined) {
      if (state.ms === -Infinity) throw new Error(`No frame of ${video.track.source.label} could be decoded there: the file is damaged.`)
      return { finished: !result.stopped, atEnd: result.atEnd, damaged }
    }
    if (result.handOverMs > fromMs) list = await listAt(result.handOverMs)
    fromMs = result.handOverMs
    onScreen = !onScreen
  }
}

/** Roughly, for those who keep scans. */
export function bytesOf({ choices, footage, screen }: Scan): number {
  const held = (footage?.last.frame.data.length ?? 0) + (screen?.bytes ?? 0)
  return choices.reduce((sum, { frame }) => sum + frame.data.length, held)
}
