/** What runs in the speech job's process. Each job does one short step, so that memory does not grow with the recording. */
import type { JobContext } from '../../../core/jobs/runner.ts'
import type { WhisperRole } from '../../../core/models/catalog/speech.ts'
import type { ModelPaths } from '../../../core/models/model.ts'
import type { Gap, Part } from '../../shared/speech.ts'
import type { Span } from '../../shared/time.ts'
import type { Sound } from './audio.ts'
import type { Detector, LocalModel, Recognizer } from './recognizers.ts'
import { transcribeStretch, type Transcriber } from './transcribe.ts'
import { readStretch, type Stretch } from './utterances.ts'

export { contentKey } from '../ffmpeg/content-key.ts'

const STRETCH_MS = 90_000

export interface Step {
  sound: Sound
  gap: Gap
}

export interface LocalStep extends Step, Pick<Transcriber, 'languages'> {
  detector: ModelPaths<WhisperRole>
  model: LocalModel
}

/** A stretch for an endpoint, which the host calls. */
export interface Upload extends Omit<Stretch, 'audio'> {
  pcm: Int16Array
  pcmStartMs: number
}

/** Each model has its own runner key, so a process seldom holds more than one. */
const recognizers = new Map<string, Recognizer>()
let detector: Detector | undefined

/** What can be told without a model. `steady` is a hum or a hiss, and only `varied` sound can be speech. */
export async function classifySound(
  { sound, window }: { sound: Sound; window: Span },
  { signal }: JobContext,
): Promise<'silent' | 'steady' | 'varied'> {
  let isSilent = true
  const bounds = { startMs: Math.floor(window.startMs), endMs: Math.ceil(window.endMs) + 1 }
  for (let { startMs } = bounds; startMs < bounds.endMs;) {
    const stretch = await readStretch(sound, { startMs, endMs: bounds.endMs, bounds }, STRETCH_MS, signal)
    if (stretch.utterances.length > 0) return 'varied'
    isSilent &&= stretch.isSilent
    startMs = stretch.endMs
  }
  return isSilent ? 'silent' : 'steady'
}

export async function readForUpload({ sound, gap }: Step, { signal }: JobContext): Promise<Upload> {
  const { audio, ...stretch } = await readStretch(sound, gap, STRETCH_MS, signal)
  const pcm = new Int16Array(audio.samples.map(sample => 32_767 * Math.min(1, Math.max(-1, sample))))
  return { ...stretch, pcm, pcmStartMs: audio.startMs }
}

export async function transcribe(step: LocalStep, { signal }: JobContext): Promise<Part> {
  const stretch = await readStretch(step.sound, step.gap, STRETCH_MS, signal)
  const { startMs, endMs, utterances } = stretch
  if (utterances.length === 0) return { startMs, endMs, isSilent: stretch.isSilent, cues: [], skipped: [] }
  const { loadDetector, loadRecognizer } = await importRecognizers()
  detector ??= await loadDetector(step.detector)
  const recognizer = recognizers.get(step.model.name) ?? (await loadRecognizer(step.model))
  recognizers.set(step.model.name, recognizer)
  return transcribeStretch(stretch, { detect: detector, recognizer, languages: step.languages })
}

function importRecognizers(): Promise<typeof import('./recognizers.ts')> {
  return import('./recognizers.ts').catch((error: unknown) => {
    const system = `${process.platform} ${process.arch}`
    throw new Error(`The speech library does not load on this system (${system}). The user can set speechEndpoint instead.`, {
      cause: error,
    })
  })
}
