/** Whisper's log-mel spectrogram, as the first part of the encoder's graph. */
import { SAMPLES_PER_MS } from '../../../shared/speech.ts'
import type { Network } from './network.ts'
import type { Value } from './onnx.ts'

const MEL_BANDS = 80
const FFT_SIZE = 400
const HOP = 160
const BINS = FFT_SIZE / 2 + 1
const SAMPLE_RATE = 1000 * SAMPLES_PER_MS
/** Slaney's mel scale is linear up to here, and logarithmic above. */
const KNEE = { hertz: 1000, mel: 15, logStep: Math.log(6.4) / 27 }

/** From [1, 1, samples] to [1, bands, frames]. */
export function logMel(net: Network, samples: Value): Value {
  const basis = net.constant(fourierBasis(), [2 * BINS, 1, FFT_SIZE])
  const spectrum = net.op('Conv', [samples, basis], { strides: [HOP], pads: [FFT_SIZE / 2, FFT_SIZE / 2] })
  const power = net.op('MatMul', [net.constant(melFilters(), [MEL_BANDS, 2 * BINS]), net.multiply(spectrum, spectrum)])
  // Whisper takes (log10 + 4) / 4, and keeps a range of 80 dB.
  const logarithm = net.op('Log', [net.op('Max', [power, net.scalar(1e-10)])])
  const scaled = net.add(net.multiply(logarithm, net.scalar(Math.LOG10E / 4)), net.scalar(1))
  return net.op('Max', [scaled, net.add(net.op('ReduceMax', [scaled]), net.scalar(-2))])
}

/** A row of cosines for each bin, then one of sines, under a Hann window. */
function fourierBasis(): Float32Array {
  const angles = Array.from({ length: FFT_SIZE }, (_, index) => (2 * Math.PI * index) / FFT_SIZE)
  const rows = (wave: (angle: number) => number) =>
    Array.from({ length: BINS }, (_, bin) => angles.map(angle => Math.sin(angle / 2) ** 2 * wave(bin * angle)))
  return Float32Array.from([...rows(Math.cos), ...rows(Math.sin)].flat())
}

/** A triangle of equal area for each band. It comes twice in a row, to add up the squares of the cosine and sine parts. */
function melFilters(): Float32Array {
  const topMel = KNEE.mel + Math.log(SAMPLE_RATE / 2 / KNEE.hertz) / KNEE.logStep
  const edge = (index: number) => toHertz((topMel * index) / (MEL_BANDS + 1))
  const rows = Array.from({ length: MEL_BANDS }, (_, band) => {
    const [low, peak, high] = [edge(band), edge(band + 1), edge(band + 2)]
    return Array.from({ length: 2 * BINS }, (_, column) => {
      const hertz = ((column % BINS) * SAMPLE_RATE) / FFT_SIZE
      const height = Math.min((hertz - low) / (peak - low), (high - hertz) / (high - peak))
      return (2 * Math.max(0, height)) / (high - low)
    })
  })
  return Float32Array.from(rows.flat())
}

function toHertz(mel: number): number {
  return KNEE.hertz * (mel < KNEE.mel ? mel / KNEE.mel : Math.exp(KNEE.logStep * (mel - KNEE.mel)))
}
