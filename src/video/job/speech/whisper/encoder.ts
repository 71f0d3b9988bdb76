import { HEAD_SIZE, Network, type Dimensions } from './network.ts'
import type { Graph } from './onnx.ts'
import type { Weights } from './weights.ts'

export const MEL_BANDS = 80
const EDGE_FRAMES = 3

/** Takes up to 30 s. sherpa-onnx hands its two outputs to the decoder unread, so they need not be keys and values. */
export function encoderGraph(weights: Weights, { layers, width }: Dimensions): Graph {
  const net = new Network(weights, 'encoder')
  let x = net.input('mel', 'float', [1, MEL_BANDS, 'frames'])
  for (const stride of [1, 2]) {
    const inputs = [x, net.parameter(`conv${stride}.weight`), net.parameter(`conv${stride}.bias`)]
    x = net.op('Gelu', [net.op('Conv', inputs, { pads: [1, 1], strides: [stride] })])
  }
  // The last frames hold the edge of the padding. Anywhere but at 30 s, that makes Whisper take speech for noise.
  x = net.op('Slice', [x, net.ints(0), net.ints(-EDGE_FRAMES), net.ints(2)])
  const frameCount = net.op('Shape', [x], { start: 2 })
  const positions = net.op('Slice', [net.parameter('embed_positions.weight'), net.ints(0), frameCount])
  x = net.add(net.op('Transpose', [x], { perm: [0, 2, 1] }), positions)

  for (let layer = 0; layer < layers; layer++) {
    const block = `layers.${layer}`
    const attended = net.op('com.microsoft.MultiHeadAttention', net.attentionInputs(x, block), { num_heads: width / HEAD_SIZE })
    x = net.add(x, net.linear(attended, `${block}.self_attn.out_proj`))
    x = net.addFeedForward(x, block)
  }

  const audio = net.reshape(net.norm(x, 'layer_norm'), -1, width)
  net.output('audio', audio)
  net.output('audio_transposed', net.op('Transpose', [audio]))
  return net
}
