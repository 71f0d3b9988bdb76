import { HEAD_SIZE, Network, type Architecture } from './network.ts'
import { ELEMENT_TYPES, type Graph, type Value } from './onnx.ts'
import { quantizeRows, type Weights } from './weights.ts'

/** The layer and head of those cross-attentions that follow the audio in time. */
export type AlignmentHeads = readonly (readonly [number, number])[]

/**
 * One step: `tokens` follow those that each layer's `keys` and `values` hold, which come back longer as `next_keys` and `next_values`.
 * For the token after the last, it gives `log_probabilities`, and in `alignment` the attention to each frame of the audio.
 */
export function decoderGraph(weights: Weights, { layers, width }: Architecture, alignmentHeads: AlignmentHeads): Graph {
  const net = new Network(weights)
  const heads = width / HEAD_SIZE
  const lastRow = (rows: Value) => net.op('Gather', [rows, net.ints(-1)], { axis: 1 })
  const alignment: Value[] = []
  let x = net.reshape(embed(net), 1, -1, width)
  for (let layer = 0; layer < layers; layer++) {
    x = net.add(x, attendToText(net, x, layer, heads))
    const { output, attention } = attendToAudio(net, x, layer, heads)
    x = net.addFeedForward(net.add(x, output), `decoder.layers.${layer}`)
    const aligning = alignmentHeads.filter(([at]) => at === layer).map(([, head]) => head)
    if (aligning.length > 0) alignment.push(net.op('Gather', [attention, net.ints(...aligning)]))
  }

  const logits = net.project(net.norm(lastRow(x), 'decoder.layer_norm'), net.weights('decoder.embed_tokens.weight'))
  net.output('log_probabilities', net.reshape(net.op('LogSoftmax', [logits]), -1))
  const byHead = lastRow(net.op('Concat', alignment, { axis: 0 }))
  net.output('alignment', net.op('ReduceMean', [byHead, net.ints(0, 1)], { keepdims: 0 }))
  return net
}

function embed(net: Network): Value {
  const tokens = net.input('tokens', 'int64', ['count'])
  const table = net.weights('decoder.embed_tokens.weight')
  const { values, scales } = quantizeRows(table, 127, false)
  const rows = net.op('Cast', [net.op('Gather', [net.constant(values, table.shape), tokens])], { to: ELEMENT_TYPES.float })
  const rowScales = net.op('Gather', [net.constant(scales, [scales.length, 1]), tokens])
  const positions = net.op('Gather', [net.parameter('decoder.embed_positions.weight'), net.input('positions', 'int64', ['count'])])
  return net.add(net.multiply(rows, rowScales), positions)
}

function attendToText(net: Network, x: Value, layer: number, heads: number): Value {
  const block = `decoder.layers.${layer}`
  const past = ['keys', 'values'].map(kind => net.input(`${kind}${layer}`, 'float', [1, heads, 'past', HEAD_SIZE]))
  const inputs = [...net.attentionInputs(x, block), '', '', '', ...past]
  const attributes = { num_heads: heads, unidirectional: 1 }
  const [attended = '', keys = '', values = ''] = net.opWithOutputs(3, 'com.microsoft.MultiHeadAttention', inputs, attributes)
  net.output(`next_keys${layer}`, keys)
  net.output(`next_values${layer}`, values)
  return net.linear(attended, `${block}.self_attn.out_proj`)
}

/** `attention` is [heads, tokens, frames]. ONNX Runtime's own operator would not give it. */
function attendToAudio(net: Network, x: Value, layer: number, heads: number): { output: Value; attention: Value } {
  const name = `decoder.layers.${layer}.encoder_attn`
  const keys = net.input(`audio_keys${layer}`, 'float', [heads, HEAD_SIZE, 'frames'])
  const values = net.input(`audio_values${layer}`, 'float', [heads, 'frames', HEAD_SIZE])
  const swapAxes = (tensor: Value) => net.op('Transpose', [tensor], { perm: [1, 0, 2] })
  const query = net.multiply(net.linear(net.norm(x, `${name}_layer_norm`), `${name}.q_proj`), net.scalar(HEAD_SIZE ** -0.5))
  const queryByHead = swapAxes(net.reshape(query, -1, heads, HEAD_SIZE))
  const attention = net.op('Softmax', [net.op('MatMul', [queryByHead, keys])])
  const attended = net.reshape(swapAxes(net.op('MatMul', [attention, values])), 1, -1, heads * HEAD_SIZE)
  return { output: net.linear(attended, `${name}.out_proj`), attention }
}
