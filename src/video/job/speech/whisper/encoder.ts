import { HEAD_SIZE, Network, type Architecture } from './network.ts'
import type { Graph, Value } from './onnx.ts'
import { logMel } from './spectrogram.ts'
import type { Weights } from './weights.ts'

/** Each of the encoder's output frames is two of Whisper's own. */
export const FRAME_MS = 40
/** Cut from the end of the input. Anywhere but at 30 s, the convolutions' edge makes Whisper take speech for noise. */
export const EDGE_MS = 40

/** From up to 30 s of `samples` to the `audio_keys` and `audio_values` that each layer of the decoder attends to. */
export function encoderGraph(weights: Weights, { layers, width, fullRateLayers }: Architecture): Graph {
  const net = new Network(weights)
  const heads = width / HEAD_SIZE
  let x = embed(net, logMel(net, net.input('samples', 'float', [1, 1, 'count'])))
  for (let layer = 0; layer < layers; layer++) {
    // By now neighbouring frames say much the same. Averaging each pair halves the work that is left.
    if (layer === fullRateLayers) x = net.op('ReduceMean', [net.reshape(x, 1, -1, 2, width), net.ints(2)], { keepdims: 0 })
    const block = `encoder.layers.${layer}`
    const attended = net.op('com.microsoft.MultiHeadAttention', net.attentionInputs(x, block), { num_heads: heads })
    x = net.add(x, net.linear(attended, `${block}.self_attn.out_proj`))
    x = net.addFeedForward(x, block)
  }

  const audio = net.norm(x, 'encoder.layer_norm')
  for (let layer = 0; layer < layers; layer++) {
    const byHead = (kind: string) =>
      net.reshape(net.linear(audio, `decoder.layers.${layer}.encoder_attn.${kind}_proj`), -1, heads, HEAD_SIZE)
    net.output(`audio_keys${layer}`, net.op('Transpose', [byHead('k')], { perm: [1, 2, 0] }))
    net.output(`audio_values${layer}`, net.op('Transpose', [byHead('v')], { perm: [1, 0, 2] }))
  }
  return net
}

function embed(net: Network, mel: Value): Value {
  let x = mel
  for (const stride of [1, 2]) {
    const inputs = [x, net.parameter(`encoder.conv${stride}.weight`), net.parameter(`encoder.conv${stride}.bias`)]
    x = net.op('Gelu', [net.op('Conv', inputs, { pads: [1, 1], strides: [stride] })])
  }
  // The padding adds one frame to those of the edge.
  const edgeFrames = (2 * EDGE_MS) / FRAME_MS + 1
  x = net.op('Slice', [x, net.ints(0), net.ints(-edgeFrames), net.ints(2)])
  const frameCount = net.op('Shape', [x], { start: 2 })
  const positions = net.op('Slice', [net.parameter('encoder.embed_positions.weight'), net.ints(0), frameCount])
  return net.add(net.op('Transpose', [x], { perm: [0, 2, 1] }), positions)
}
