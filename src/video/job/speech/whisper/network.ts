/** The layers that Whisper's encoder and decoder share. Layers are named as in OpenAI's weights on the hub. */
import { Graph, type Value } from './onnx.ts'
import { quantizeRows, type Tensor, type Weights } from './weights.ts'

export const HEAD_SIZE = 64
/** Seven bits, since AVX2 adds two products in 16 bits and would overflow with eight. */
const WEIGHT_LIMIT = 63

export interface Architecture {
  layers: number
  width: number
  /** How many of the encoder's layers come before its frames are merged in pairs. */
  fullRateLayers: number
}

export class Network extends Graph {
  readonly weights: Weights

  constructor(weights: Weights) {
    super()
    this.weights = name => weights(`model.${name}`)
  }

  parameter(name: string): Value {
    const { data, shape } = this.weights(name)
    return this.constant(data, shape)
  }

  reshape(x: Value, ...shape: number[]): Value {
    return this.op('Reshape', [x, this.ints(...shape)])
  }

  add(a: Value, b: Value): Value {
    return this.op('Add', [a, b])
  }

  multiply(a: Value, b: Value): Value {
    return this.op('Mul', [a, b])
  }

  scalar(value: number): Value {
    return this.constant(Float32Array.of(value))
  }

  norm(x: Value, layer: string): Value {
    return this.op('LayerNormalization', [x, this.parameter(`${layer}.weight`), this.parameter(`${layer}.bias`)])
  }

  /** `x` times the transpose of `matrix`, in 8-bit integers. */
  project(x: Value, matrix: Tensor, bias: Value = ''): Value {
    const { values, scales } = quantizeRows(matrix, WEIGHT_LIMIT, true)
    const weights = this.constant(values, matrix.shape.toReversed())
    return this.op('com.microsoft.DynamicQuantizeMatMul', [x, weights, this.constant(scales), '', bias])
  }

  linear(x: Value, layer: string): Value {
    const hasBias = !layer.endsWith('k_proj')
    return this.project(x, this.weights(`${layer}.weight`), hasBias ? this.parameter(`${layer}.bias`) : '')
  }

  /** The queries, keys and values of a block's self-attention. */
  attentionInputs(x: Value, block: string): Value[] {
    const normalized = this.norm(x, `${block}.self_attn_layer_norm`)
    return ['q', 'k', 'v'].map(kind => this.linear(normalized, `${block}.self_attn.${kind}_proj`))
  }

  addFeedForward(x: Value, block: string): Value {
    const hidden = this.op('Gelu', [this.linear(this.norm(x, `${block}.final_layer_norm`), `${block}.fc1`)])
    // The input is quantised with one scale, and a few rows are far larger than the rest. So each is scaled by itself first.
    const rowScale = this.op('Max', [this.op('ReduceMax', [hidden, this.ints(-1)]), this.scalar(1)])
    const projected = this.project(this.op('Div', [hidden, rowScale]), this.weights(`${block}.fc2.weight`))
    return this.add(x, this.add(this.multiply(projected, rowScale), this.parameter(`${block}.fc2.bias`)))
  }
}
