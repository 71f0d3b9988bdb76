/** Turns OpenAI's Whisper weights into the 8-bit files that sherpa-onnx runs. It takes seconds, once. */
import { constants } from 'node:fs'
import { access, mkdir, open, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { exists } from '../../../../core/files.ts'
import { fieldkitHome } from '../../../../core/home.ts'
import type { WhisperRole } from '../../../../core/models/catalog/speech.ts'
import type { ModelPaths } from '../../../../core/models/model.ts'
import { decoderGraph, type AlignmentHeads, type DecoderOptions } from './decoder.ts'
import { encoderGraph, MEL_BANDS } from './encoder.ts'
import { DOUBTFUL, TOKEN, VOCABULARY_SIZE } from './tokens.ts'
import { readWeights } from './weights.ts'

/** Raise it when a graph changes. */
const VERSION = 2

export interface WhisperFiles {
  encoder: string
  decoder: string
  /** Each token is its bytes in hexadecimal, since one that holds half a character would not survive as text. */
  tokens: string
}

export interface WhisperSize extends Omit<DecoderOptions, 'alignmentHeads'> {
  name: string
}

type Vocabulary = Record<string, number>

interface Generation {
  lang_to_id: Record<string, number>
  alignment_heads: AlignmentHeads
}

export async function convertWhisper(paths: ModelPaths<WhisperRole>, size: WhisperSize): Promise<WhisperFiles> {
  const folder = await outputFolder(dirname(paths.weights))
  const fileOf = (name: string) => join(folder, `v${VERSION}-${name}`)
  const files = { encoder: fileOf('encoder.onnx'), decoder: fileOf('decoder.onnx'), tokens: fileOf('tokens.txt') }
  const generation = JSON.parse(await readFile(paths.generation, 'utf8')) as Generation
  const handle = await open(paths.weights)
  try {
    const weights = readWeights(handle.fd)
    await writeOnce(files.encoder, () => encoderGraph(weights, size).encode(metadataOf(generation, size)))
    await writeOnce(files.decoder, () => decoderGraph(weights, { ...size, alignmentHeads: generation.alignment_heads }).encode())
    await writeOnce(files.tokens, async () => tokenTable(JSON.parse(await readFile(paths.vocabulary, 'utf8')) as Vocabulary))
  } finally {
    await handle.close()
  }
  return files
}

/** Beside the weights, so that deleting the model deletes these too. A shared folder of models may be read-only. */
async function outputFolder(modelFolder: string): Promise<string> {
  try {
    await access(modelFolder, constants.W_OK)
    return modelFolder
  } catch {
    const folder = join(fieldkitHome(), 'cache', basename(modelFolder))
    await mkdir(folder, { recursive: true, mode: 0o700 })
    return folder
  }
}

async function writeOnce(file: string, make: () => Uint8Array[] | Promise<string>): Promise<void> {
  if (await exists(file)) return
  const content = await make()
  const draft = `${file}.${process.pid}.draft`
  try {
    await writeFile(draft, typeof content === 'string' ? content : Buffer.concat(content), { flush: true })
    await rename(draft, file)
  } finally {
    await rm(draft, { force: true })
  }
}

function metadataOf(generation: Generation, { name, width }: WhisperSize): Record<string, string | number> {
  const languages = new Map(Object.entries(generation.lang_to_id).map(([token, id]) => [token.slice(2, -2), id]))
  languages.set(DOUBTFUL, TOKEN.noSpeech)
  return {
    model_type: name,
    n_mels: MEL_BANDS,
    n_vocab: VOCABULARY_SIZE,
    n_text_ctx: 448,
    n_text_state: width,
    // This only sizes the first cache, which our decoder wants empty.
    n_text_layer: 0,
    n_alignment_heads: generation.alignment_heads.length,
    blank_id: TOKEN.space,
    sot: TOKEN.start,
    eot: TOKEN.end,
    translate: TOKEN.translate,
    transcribe: TOKEN.transcribe,
    no_speech: TOKEN.noSpeech,
    no_timestamps: TOKEN.noTimestamps,
    is_multilingual: 1,
    sot_sequence: [TOKEN.start, TOKEN.english, TOKEN.transcribe].join(),
    all_language_codes: [...languages.keys()].join(),
    all_language_tokens: [...languages.values()].join(),
  }
}

/** sherpa-onnx wants each token in Base64. */
function tokenTable(vocabulary: Vocabulary): string {
  return tokenBytes(vocabulary)
    .map((bytes, id) => (bytes.length > 0 ? `${btoa(bytes.toString('hex'))} ${id}\n` : ''))
    .join('')
}

/** The text tokens, by id. The vocabulary spells each byte as a printable character, as GPT-2's does. */
export function tokenBytes(vocabulary: Vocabulary): Buffer[] {
  const allBytes = Array.from({ length: 256 }, (_, byte) => byte)
  const unprintable = allBytes.filter(byte => byte <= 32 || (byte >= 127 && byte <= 160) || byte === 173)
  const byteOf = (character: string) => unprintable[character.charCodeAt(0) - 256] ?? character.charCodeAt(0)
  const tokens = Array.from({ length: TOKEN.end }, () => Buffer.alloc(0))
  for (const [token, id] of Object.entries(vocabulary)) if (id < TOKEN.end) tokens[id] = Buffer.from(token.split('').map(byteOf))
  return tokens
}
