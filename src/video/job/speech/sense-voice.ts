/** SenseVoice, on sherpa-onnx. A bad model can abort the process, so this is loaded only in the speech job. */
import sherpa from 'sherpa-onnx-node'
import { referencePath } from '../../../core/files.ts'
import type { ModelPaths } from '../../../core/models/model.ts'
import { SAMPLES_PER_MS } from '../../shared/speech.ts'
import { THREADS, type Recognizer } from './recognizer.ts'

export async function loadSenseVoice({ model, tokens }: ModelPaths<'model' | 'tokens'>): Promise<Recognizer> {
  const runtime = { numThreads: THREADS, provider: `cpu:${referencePath('speech/session.conf')}` }
  const senseVoice = { model, language: 'auto', useInverseTextNormalization: 1 }
  const recognizer = await sherpa.OfflineRecognizer.createAsync({ modelConfig: { ...runtime, senseVoice, tokens } })
  return {
    maxMs: 20_000,
    async recognize(samples, detected) {
      const stream = recognizer.createStream()
      stream.acceptWaveform({ samples, sampleRate: SAMPLES_PER_MS * 1000 })
      const result = await recognizer.decodeAsync(stream)
      const isSpeech = result.lang !== '<|nospeech|>' && result.event === '<|Speech|>'
      if (!isSpeech && !detected) return undefined
      const timed = result.tokens.map((text, index) => ({ text, ms: 1000 * (result.timestamps[index] ?? 0) }))
      return { tokens: timed, language: detected }
    },
  }
}
