// whisper.cpp's server, a real OpenAI-compatible endpoint, on the Whisper tiny weights that the product fetches.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, openSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { WHISPER_TINY_MODEL } from '../../src/core/models/catalog/speech.ts'
import { createModelStore } from '../../src/core/models/store.ts'
import { bytesOf, spellingsOf } from '../../src/video/job/speech/whisper/tokens.ts'
import { readWeights } from '../../src/video/job/speech/whisper/weights.ts'
import { makeFolder, serve, until } from '../host/index.js'

const FILTERS = {
  ...WHISPER_TINY_MODEL.files.weights,
  name: 'preprocessor_config.json',
  path: 'preprocessor_config.json',
  bytes: 184_990,
  sha256: '9b5cd03a36fbb8a627c64d98a5b5b126ead95a77720723944487311f0110b666',
}
/** The vocabulary; the encoder's and the decoder's context, width, heads and layers; the mel bands; and "weights are 16-bit". */
const HEADER = [0x67_67_6d_6c, 51_865, 1500, 384, 6, 4, 448, 384, 6, 4, 80, 1]
const RENAMES = Object.entries({
  'model.': '',
  layers: 'blocks',
  self_attn_layer_norm: 'attn_ln',
  encoder_attn_layer_norm: 'cross_attn_ln',
  final_layer_norm: 'mlp_ln',
  self_attn: 'attn',
  encoder_attn: 'cross_attn',
  q_proj: 'query',
  k_proj: 'key',
  v_proj: 'value',
  out_proj: 'out',
  fc1: 'mlp.0',
  fc2: 'mlp.2',
  'encoder.layer_norm': 'encoder.ln_post',
  'decoder.layer_norm': 'decoder.ln',
  'embed_positions.weight': 'positional_embedding',
  embed_tokens: 'token_embedding',
})

/** conda-forge's build uses no vector instructions. These keep it to one pass over 16 s. */
const QUICKER = ['--no-language-probabilities', '--no-flash-attn', '--audio-ctx', '800']

const rawBytes = array => Buffer.from(array.buffer)
const ints = (...values) => rawBytes(Int32Array.from(values))
const readJson = file => JSON.parse(readFileSync(file, 'utf8'))

function ggmlTensor(name, { data, shape }) {
  const renamed = RENAMES.reduce((rest, [from, to]) => rest.replace(from, to), name)
  const isHalf = shape.length > 1 && !renamed.endsWith('positional_embedding')
  const dimensions = /conv\d\.bias/.test(name) ? [1, ...shape] : shape.toReversed()
  return [
    ints(dimensions.length, renamed.length, Number(isHalf), ...dimensions),
    Buffer.from(renamed),
    rawBytes(isHalf ? new Float16Array(data) : data),
  ]
}

async function writeGgml(file) {
  const model = { ...WHISPER_TINY_MODEL, files: { ...WHISPER_TINY_MODEL.files, filters: FILTERS } }
  const { paths } = await createModelStore({ mayDownload: true }).ensure(model)
  const tokens = spellingsOf(readJson(paths.vocabulary)).map(bytesOf)
  const descriptor = openSync(paths.weights)
  const weights = readWeights(descriptor)
  const names = new Set(
    readFileSync(paths.weights)
      .toString('latin1', 0, 100_000)
      .match(/model\.\w+\.[\w.]+/g),
  )
  const tensors = [...names].flatMap(name => ggmlTensor(name, weights(name)))
  closeSync(descriptor)
  const filters = [ints(80, 201), rawBytes(Float32Array.from(readJson(paths.filters).mel_filters.flat()))]
  const vocabulary = [ints(tokens.length), ...tokens.flatMap(bytes => [ints(bytes.length), bytes])]
  writeFileSync(file, Buffer.concat([ints(...HEADER), ...filters, ...vocabulary, ...tensors]))
}

export async function startWhisperServer() {
  const model = join(makeFolder(), 'ggml-tiny.bin')
  await writeGgml(model)
  const { url, close } = await serve(() => {})
  await close()
  const args = [
    '--model',
    model,
    '--host',
    '127.0.0.1',
    '--port',
    new URL(url).port,
    '--inference-path',
    '/v1/audio/transcriptions',
    '--threads',
    '1',
  ]
  const server = spawn('whisper-server', [...args, ...QUICKER], { stdio: 'ignore' })
  await once(server, 'spawn').catch(error => {
    throw new Error('This test needs whisper-server, from whisper.cpp, on PATH.', { cause: error })
  })
  await until(() => fetch(url).then(Boolean, () => false), 'whisper-server to listen')
  return { url: `${url}/v1`, close: () => server.kill() }
}
