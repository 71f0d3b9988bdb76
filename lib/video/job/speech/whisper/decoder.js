// src/video/job/speech/whisper/decoder.ts
import { HEAD_SIZE, Network } from "./network.js";
import { ELEMENT_TYPES } from "./onnx.js";
import { TOKEN, VOCABULARY_SIZE } from "./tokens.js";
import { quantizeRows, transpose } from "./weights.js";
var CHINESE_PROMPT = [TOKEN.earlierText, 220, 3588, 4438, 1541, 29993, 19550, 21596, 1546, 34592, 7626, 1543];
var CLEAR_LANGUAGE = 0.6;
var CERTAIN = 1e4;
function decoderGraph(weights, { layers, width, alignmentHeads, noSpeechLimit }) {
  const net = new Network(weights, "decoder");
  const heads = width / HEAD_SIZE;
  const given = net.reshape(net.input("tokens", "int64", [1, "count"]), -1);
  const cache = (name) => net.reshape(net.input(name, "float", ["a", "b", "c", "d"]), layers, heads, -1, HEAD_SIZE);
  const [pastKeys, pastValues] = [cache("keys"), cache("values")];
  const audio = {
    rows: net.input("audio", "float", ["frames", width]),
    columns: net.input("audio_transposed", "float", [width, "frames"]),
    headMask: net.constant(headMask(heads), [heads, width]),
    heads
  };
  net.input("offset", "int64", [1]);
  const { tokens, promptLength } = withPrompt(net, given);
  let x = net.reshape(embed(net, tokens, net.op("Shape", [pastKeys], { start: 2, end: 3 })), 1, -1, width);
  const keys = net.opWithOutputs(layers, "Split", [pastKeys], { num_outputs: layers });
  const values = net.opWithOutputs(layers, "Split", [pastValues], { num_outputs: layers });
  const alignment = [];
  for (let layer = 0; layer < layers; layer++) {
    const block = `layers.${layer}`;
    const inputs = [...net.attentionInputs(x, block), "", "", "", keys[layer] ?? "", values[layer] ?? ""];
    const attributes = { num_heads: heads, unidirectional: 1 };
    const [attended = "", layerKeys = "", layerValues = ""] = net.opWithOutputs(3, "com.microsoft.MultiHeadAttention", inputs, attributes);
    keys[layer] = layerKeys;
    values[layer] = layerValues;
    x = net.add(x, net.linear(attended, `${block}.self_attn.out_proj`));
    const { output, scores } = attendToAudio(net, x, `${block}.encoder_attn`, audio);
    x = net.addFeedForward(net.add(x, output), block);
    const aligning = alignmentHeads.filter(([at]) => at === layer).map(([, head]) => head);
    if (aligning.length > 0) alignment.push(net.op("Gather", [scores, net.ints(...aligning)], { axis: 2 }));
  }
  const last = net.norm(net.op("Gather", [x, net.ints(-1)], { axis: 1 }), "layer_norm");
  const logits = net.project(last, net.weights("embed_tokens.weight"));
  net.output("logits", withDoubt(net, logits, given, noSpeechLimit));
  net.output("next_keys", net.op("Concat", keys, { axis: 0 }));
  net.output("next_values", net.op("Concat", values, { axis: 0 }));
  const allRows = net.op("Concat", alignment, { axis: 2 });
  const givenRows = net.op("Slice", [allRows, promptLength, net.op("Shape", [tokens]), net.ints(1)]);
  net.output("alignment", net.op("Transpose", [givenRows], { perm: [0, 2, 1, 3] }));
  return net;
}
function withPrompt(net, given) {
  const promptLength = net.op("Where", [contains(net, given, TOKEN.chinese), net.ints(CHINESE_PROMPT.length), net.ints(0)]);
  const prompt = net.op("Slice", [net.ints(...CHINESE_PROMPT), net.ints(0), promptLength]);
  return { tokens: net.op("Concat", [prompt, given], { axis: 0 }), promptLength };
}
function withDoubt(net, logits, given, noSpeechLimit) {
  const scalar = (value) => net.constant(Float32Array.of(value));
  const probabilities = net.op("Softmax", [logits]);
  const largest = (from, to) => net.op("ReduceMax", [net.op("Slice", [probabilities, net.ints(from), net.ints(to), net.ints(-1)])]);
  const hasNoLanguage = net.op("Less", [largest(TOKEN.english, TOKEN.translate), scalar(CLEAR_LANGUAGE)]);
  const mayBeNoise = net.op("Greater", [largest(TOKEN.noSpeech, TOKEN.noSpeech + 1), scalar(noSpeechLimit)]);
  const choosesLanguage = net.op("Equal", [net.op("Gather", [given, net.ints(-1)]), net.ints(TOKEN.start)]);
  const isDoubtful = net.op("And", [choosesLanguage, net.op("And", [hasNoLanguage, mayBeNoise])]);
  const bias = (token, condition, otherwise) => {
    const oneHot = net.constant(new Float32Array(VOCABULARY_SIZE).fill(1, token, token + 1));
    return net.op("Mul", [oneHot, net.op("Where", [condition, scalar(CERTAIN), scalar(otherwise)])]);
  };
  return net.op("Sum", [logits, bias(TOKEN.noSpeech, isDoubtful, -CERTAIN), bias(TOKEN.end, contains(net, given, TOKEN.noSpeech), 0)]);
}
function contains(net, tokens, token) {
  const matches = net.op("Cast", [net.op("Equal", [tokens, net.ints(token)])], { to: ELEMENT_TYPES.int64 });
  return net.op("Greater", [net.op("ReduceSum", [matches]), net.ints(0)]);
}
function embed(net, tokens, firstPosition) {
  const table = net.weights("embed_tokens.weight");
  const { values, scales } = quantizeRows(table, 127, false);
  const rows = net.op("Cast", [net.op("Gather", [net.constant(values, table.shape), tokens])], { to: ELEMENT_TYPES.float });
  const rowScales = net.op("Gather", [net.constant(scales, [scales.length, 1]), tokens]);
  const endPosition = net.add(firstPosition, net.op("Shape", [tokens]));
  const positions = net.op("Slice", [net.parameter("embed_positions.weight"), firstPosition, endPosition]);
  return net.add(net.op("Mul", [rows, rowScales]), positions);
}
function attendToAudio(net, x, layer, audio) {
  const { heads, headMask: mask } = audio;
  const width = heads * HEAD_SIZE;
  const scale = net.constant(Float32Array.of(HEAD_SIZE ** -0.5));
  const query = net.op("Mul", [net.linear(net.norm(x, `${layer}_layer_norm`), `${layer}.q_proj`), scale]);
  const queryByHead = net.reshape(net.op("Mul", [net.reshape(query, -1, 1, width), mask]), -1, width);
  const absorbed = net.project(queryByHead, transpose(net.weights(`${layer}.k_proj.weight`)));
  const times = (large, small) => net.op("Transpose", [net.op("Gemm", [large, small], { transB: 1 })]);
  const scores = times(audio.rows, absorbed);
  const mixed = times(audio.columns, net.op("Softmax", [scores]));
  const valuesByHead = net.reshape(net.linear(mixed, `${layer}.v_proj`), 1, -1, heads, width);
  const attended = net.op("ReduceSum", [net.op("Mul", [valuesByHead, mask]), net.ints(2)], { keepdims: 0 });
  const scoresShape = net.op("Concat", [net.ints(1, -1, heads), net.op("Shape", [audio.rows], { end: 1 })], { axis: 0 });
  return { output: net.linear(attended, `${layer}.out_proj`), scores: net.op("Reshape", [scores, scoresShape]) };
}
function headMask(heads) {
  const width = heads * HEAD_SIZE;
  const mask = new Float32Array(heads * width);
  for (let head = 0; head < heads; head++) mask.fill(1, head * (width + HEAD_SIZE), head * (width + HEAD_SIZE) + HEAD_SIZE);
  return mask;
}
export {
  decoderGraph
};
