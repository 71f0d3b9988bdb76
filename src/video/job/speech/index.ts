/** What runs in the speech job's process. Each job does one short step, so that memory does not grow with the recording. */
import type { JobContext } from '../../../core/jobs/runner.ts'
import type { WhisperRole } from '../../../core/models/catalog/speech.ts'
import type { ModelPaths } from '../../../core/models/model.ts'
import type { Gap, Part } from '../../shared/speech.ts'
import type { Span } from '../../shared/time.ts'
import type { Sound } from './audio.ts'
import type { Detector, Recognizer } from './recognizer.ts'
import { transcribeStretch, type Models } from './transcribe.ts'
import { readStretch, type Stretch } from './utterances.ts'
import { loadDetector, loadWhisper, type WhisperName } from './whisper/index.ts'

export { contentKey } from '../ffmpeg/content-key.ts'

/** A local step seldom gets to the end of its stretch, so that its batches are full. */
const STRETCH_MS = { local: 150_000, upload: 90_000 }

export interface Step {
  sound: Sound
  gap: Gap
}

export type LocalModel =
  | { name: 'sense-voice'; paths: ModelPaths<'model' | 'tokens'> }
  | { name: WhisperName; paths: ModelPaths<WhisperRole> }

export interface LocalStep extends Step, Pick<Models, 'languages'> {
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
    const stretch = await readStretch(sound, { startMs, endMs: bounds.endMs, bounds }, STRETCH_MS.local, signal)
    if (stretch.utterances.length > 0) return 'varied'
    isSilent &&= stretch.isSilent
    startMs = stretch.endMs
  }
  return isSilent ? 'silent' : 'steady'
}

export async function readForUpload({ sound, gap }: Step, { signal }: JobContext): Promise<Upload> {
  const { audio, ...stretch } = await readStretch(sound, gap, STRETCH_MS.upload, signal)
  const pcm = new Int16Array(audio.samples.map(sample => 32_767 * Math.min(1, Math.max(-1, sample))))
  return { ...stretch, pcm, pcmStartMs: audio.startMs }
}

export async function transcribe(step: LocalStep, { signal }: JobContext): Promise<Part> {
  const stretch = await readStretch(step.sound, step.gap, STRETCH_MS.local, signal)
  const { startMs, endMs, utterances } = stretch
  if (utterances.length === 0) return { startMs, endMs, isSilent: stretch.isSilent, cues: [], skipped: [] }
  detector ??= await loadDetector(step.detector)
  const recognizer = recognizers.get(step.model.name) ?? (await loadRecognizer(step.model))
  recognizers.set(step.model.name, recognizer)
  return transcribeStretch(stretch, { detect: detector, recognizer, languages: step.languages })
}

async function loadRecognizer({ name, paths }: LocalModel): Promise<Recognizer> {
  if (name !== 'sense-voice') return loadWhisper(name, paths)
  const { loadSenseVoice } = await import('./sense-voice.ts')
  return loadSenseVoice(paths)
}
