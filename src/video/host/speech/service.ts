/** The speech of a window: from the cache where it has been transcribed, and otherwise step by step until time is up. */
import { setTimeout as sleep } from 'node:timers/promises'
import { LRUCache } from 'lru-cache'
import { messageOf } from '../../../core/errors.ts'
import type { ToolCall } from '../../../core/host/tools.ts'
import { oneLine } from '../../../core/reply.ts'
import type { Sound } from '../../job/speech/audio.ts'
import { cuesIn, type Cue } from '../../shared/cues.ts'
import type { Part, Speech } from '../../shared/speech.ts'
import { formatTime, lengthOf, overlapMs, type Span } from '../../shared/time.ts'
import { fetchEngine, findEngine, type Engine, type SpeechDependencies } from './engines.ts'
import { describeSkipped } from './skipped.ts'
import { createTranscripts, type Transcript } from './transcripts.ts'

/** After this long a call reports back with what it has. */
const WAIT_MS = { download: 30_000, words: 45_000 }
const NO_WORDS: Speech = { transcriber: undefined, cues: [], doneUntilMs: undefined, isSilent: false, notes: [], retryLanguage: undefined }

type Call = Pick<ToolCall, 'signal' | 'progress'>

export interface SpeechRequest {
  sound: Sound
  window: Span
  language: string | undefined
}

export interface TranscriptService {
  /** For a call that asks for words. It may start a download. `isEnough` ends the work early, once a page is full. */
  transcribe(request: SpeechRequest, call: Call, isEnough?: (cues: Cue[]) => boolean): Promise<Speech>
  /** For a call that asks for pictures: nothing if no model is here. It starts only what may be done in `waitMs`. A failure is a note. */
  transcribeBriefly(request: SpeechRequest, call: Call, waitMs: number): Promise<Speech | undefined>
}

/** One window of one track, and what is known of that track. */
interface Work extends SpeechRequest {
  engine: Engine
  transcript: Transcript
}

export function createTranscriptService(dependencies: SpeechDependencies): TranscriptService {
  const { config, speechJobs } = dependencies
  const loadTranscript = createTranscripts()
  const contentKeys = new LRUCache<string, string>({ max: 256 })

  async function begin(request: SpeechRequest, engine: Engine, signal: AbortSignal): Promise<Work> {
    const { source, stream } = request.sound
    const content = contentKeys.get(source.key) ?? (await speechJobs.run('contentKey', source, { signal }))
    contentKeys.set(source.key, content)
    return { ...request, engine, transcript: await loadTranscript(JSON.stringify([content, stream, engine.id])) }
  }

  function speechOf({ window, engine, transcript }: Work, parts: readonly Part[]): Speech {
    const skipped = parts.flatMap(part => part.skipped).filter(span => overlapMs(span, window) >= 0)
    const cues = parts.flatMap(part => part.cues)
    return {
      transcriber: engine.title,
      cues: cuesIn(cues, window),
      doneUntilMs: transcript.firstGap(window)?.startMs,
      isSilent: parts.length > 0 && parts.every(part => part.isSilent),
      ...describeSkipped(skipped, engine.title, config),
    }
  }

  /** Pages are counted from the window's start, so what lies beyond a gap must wait for it. */
  function speechBeforeGap(work: Work): Speech {
    const endMs = work.transcript.firstGap(work.window)?.startMs ?? Infinity
    const parts = work.transcript.partsIn(work.window).filter(part => part.endMs <= endMs)
    return speechOf(work, parts)
  }

  return {
    async transcribe(request, call, isEnough = () => false) {
      const { sound, window, language } = request
      const { signal } = call
      if (sound.durationMs !== undefined && window.startMs > sound.durationMs) {
        throw new Error(`start_time ${formatTime(window.startMs)} is past the end of the file, at ${formatTime(sound.durationMs)}.`)
      }
      const present = await findEngine(dependencies, language)
      // Many screen recordings have a silent track, which is not worth a download.
      const kind = present ? 'varied' : await speechJobs.run('classifySound', { sound, window }, { signal })
      if (kind !== 'varied') return { ...NO_WORDS, isSilent: kind === 'silent' }
      const engine = present ?? (await fetchEngine(dependencies, language, { signal, waitMs: WAIT_MS.download, onProgress: call.progress }))
      if ('pending' in engine) return { ...NO_WORDS, doneUntilMs: window.startMs, notes: [engine.pending] }

      const work = await begin(request, engine, signal)
      const deadline = performance.now() + WAIT_MS.words
      await fillGaps(work, call, () => performance.now() < deadline && !isEnough(speechBeforeGap(work).cues))
      return speechBeforeGap(work)
    },

    async transcribeBriefly(request, call, waitMs) {
      const { window, language } = request
      const deadline = performance.now() + waitMs
      let work: Work | undefined
      const listen = async () => {
        const engine = await findEngine(dependencies, language)
        if (!engine) return
        work = await begin(request, engine, call.signal)
        const doneMs = work.transcript.partsIn(window).reduce((sum, part) => sum + overlapMs(part, window), 0)
        if (lengthOf(window) - doneMs <= waitMs * engine.speed) await fillGaps(work, call, () => performance.now() < deadline)
      }
      // The step that is running when time is up finishes by itself, for the next call.
      const failure = await Promise.race([listen().catch(messageOf), sleep(waitMs, undefined, { ref: false })])
      call.signal.throwIfAborted()
      const speech = work && speechOf(work, work.transcript.partsIn(window))
      return failure ? { ...NO_WORDS, doneUntilMs: window.startMs, ...speech, notes: [oneLine(failure, 400)] } : speech
    },
  }
}

async function fillGaps({ sound, window, engine, transcript }: Work, { signal, progress }: Call, goOn: () => boolean): Promise<void> {
  const total = Math.min(window.endMs, sound.durationMs ?? Infinity) - window.startMs
  for (let gap = transcript.firstGap(window); gap && goOn(); gap = transcript.firstGap(window)) {
    if (Number.isFinite(total)) progress({ stage: 'transcribe', done: Math.min(total, Math.max(0, gap.startMs - window.startMs)), total })
    await transcript.extend(window, next => engine.transcribe({ sound, gap: next }, signal), signal)
  }
}
