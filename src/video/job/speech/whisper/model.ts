/** Runs Whisper: encodes sound, and decodes it one token at a time. */
import { readFile } from 'node:fs/promises'
import type { WhisperRole } from '../../../../core/models/catalog/speech.ts'
import type { ModelPaths } from '../../../../core/models/model.ts'
import { free, openSession, type FloatTensor, type Session } from '../../../../core/onnx/session.ts'
import { SAMPLES_PER_MS } from '../../../shared/speech.ts'
import { convertOnce } from './convert.ts'
import { decoderGraph, type AlignmentHeads } from './decoder.ts'
import { EDGE_MS, encoderGraph, FRAME_MS } from './encoder.ts'
import { HEAD_SIZE, type Architecture } from './network.ts'
import { spellingsOf, VOCABULARY_SIZE, type Vocabulary } from './tokens.ts'

type Tensors = Record<string, FloatTensor>

interface Generation {
  lang_to_id: Record<string, number>
  alignment_heads: AlignmentHeads
}

export interface Whisper extends Architecture {
  encoder: Session
  decoder: Session
  /** The token of each language code. */
  languages: Map<string, number>
  spellings: string[]
}

export interface EncodedAudio {
  frames: number
  tensors: Tensors
}

/** What the decoder expects of the next token. */
export interface Prediction {
  logProbabilities: Float32Array
  /** Its attention to each frame. */
  alignment: Float32Array
}

/** Only the encoder uses `threads`: decoding is a chain of small steps, which threads share badly. */
export async function openWhisper(paths: ModelPaths<WhisperRole>, architecture: Architecture, threads: number): Promise<Whisper> {
  const generation = JSON.parse(await readFile(paths.generation, 'utf8')) as Generation
  const vocabulary = JSON.parse(await readFile(paths.vocabulary, 'utf8')) as Vocabulary
  const encoder = await convertOnce(paths.weights, 'encoder', weights => encoderGraph(weights, architecture))
  const decoder = await convertOnce(paths.weights, 'decoder', weights => decoderGraph(weights, architecture, generation.alignment_heads))
  return {
    ...architecture,
    encoder: await openSession(encoder, threads),
    decoder: await openSession(decoder),
    languages: new Map(Object.entries(generation.lang_to_id).map(([token, id]) => [token.slice('<|'.length, -'|>'.length), id])),
    spellings: spellingsOf(vocabulary),
  }
}

/** Encodes `samples`, followed by silence up to `windowMs`, for the time that `use` takes. */
export async function withEncoded<T>(
  whisper: Whisper,
  samples: Float32Array,
  windowMs: number,
  use: (audio: EncodedAudio) => Promise<T>,
): Promise<T> {
  const frames = Math.ceil(windowMs / FRAME_MS)
  const heads = whisper.width / HEAD_SIZE
  const data = new Float32Array((frames * FRAME_MS + EDGE_MS) * SAMPLES_PER_MS)
  data.set(samples)
  const shapes = perLayer(whisper, { audio_keys: [heads, HEAD_SIZE, frames], audio_values: [heads, frames, HEAD_SIZE] })
  const tensors = await whisper.encoder.run({ samples: { data, shape: [1, 1, data.length] } }, shapes)
  return use({ frames, tensors }).finally(() => freeAll(tensors))
}

/** Starts a text. Each call of the result adds tokens to it. */
export function startDecoding(whisper: Whisper, audio: EncodedAudio): (tokens: readonly number[]) => Promise<Prediction> {
  let length = 0
  const cacheShape = () => [1, whisper.width / HEAD_SIZE, length, HEAD_SIZE]
  const empty = { data: new Float32Array(0), shape: cacheShape() }
  let cache: Tensors = perLayer(whisper, { keys: empty, values: empty })

  return async tokens => {
    const positions = tokens.map((_, index) => length + index)
    length += tokens.length
    const inputs = { ...audio.tensors, ...cache, tokens: integers(tokens), positions: integers(positions) }
    const nextShapes = perLayer(whisper, { next_keys: cacheShape(), next_values: cacheShape() })
    const shapes = { ...nextShapes, log_probabilities: [VOCABULARY_SIZE], alignment: [audio.frames] }
    const { log_probabilities: logProbabilities, alignment, ...next } = await whisper.decoder.run(inputs, shapes)
    freeAll(cache)
    cache = Object.fromEntries(Object.entries<FloatTensor>(next).map(([name, tensor]) => [name.replace('next_', ''), tensor]))
    return { logProbabilities: logProbabilities.data, alignment: alignment.data }
  }
}

/** Each entry once for each layer, with the layer's number after its name. */
function perLayer<T>({ layers }: Architecture, entries: Record<string, T>): Record<string, T> {
  const ofLayer = (layer: number) => Object.entries(entries).map(([name, value]) => [`${name}${layer}`, value] as const)
  return Object.fromEntries(Array.from({ length: layers }, (_, layer) => ofLayer(layer)).flat())
}

function integers(values: readonly number[]): { data: BigInt64Array; shape: number[] } {
  return { data: BigInt64Array.from(values, BigInt), shape: [values.length] }
}

function freeAll(tensors: Tensors): void {
  for (const { data } of Object.values(tensors)) if (data.length > 0) free(data)
}
