// src/video/job/speech/whisper/network.ts
import { Graph } from "./onnx.js";
import { quantizeRows } from "./weights.js";
var HEAD_SIZE = 64;
var WEIGHT_LIMIT = 63;
var Network = class extends Graph {
  weights;
  constructor(weights, part) {
    super();
    this.weights = (name) => weights(`model.${part}.${name}`);
  }
  parameter(name) {
    const { data, shape } = this.weights(name);
    return this.constant(data, shape);
  }
  reshape(x, ...shape) {
    return this.op("Reshape", [x, this.ints(...shape)]);
  }
  add(a, b) {
    return this.op("Add", [a, b]);
  }
  norm(x, layer) {
    return this.op("LayerNormalization", [x, this.parameter(`${layer}.weight`), this.parameter(`${layer}.bias`)]);
  }
  /** `x` times the transpose of `matrix`, in 8-bit integers. */
  project(x, matrix, bias = "") {
    const { values, scales } = quantizeRows(matrix, WEIGHT_LIMIT, true);
    const weights = this.constant(values, matrix.shape.toReversed());
    return this.op("com.microsoft.DynamicQuantizeMatMul", [x, weights, this.constant(scales), "", bias]);
  }
  linear(x, layer) {
    const hasBias = !layer.endsWith("k_proj");
    return this.project(x, this.weights(`${layer}.weight`), hasBias ? this.parameter(`${layer}.bias`) : "");
  }
  /** The queries, keys and values of a block's self-attention. */
  attentionInputs(x, block) {
    const normalized = this.norm(x, `${block}.self_attn_layer_norm`);
    return ["q", "k", "v"].map((kind) => this.linear(normalized, `${block}.self_attn.${kind}_proj`));
  }
  addFeedForward(x, block) {
    const hidden = this.op("Gelu", [this.linear(this.norm(x, `${block}.final_layer_norm`), `${block}.fc1`)]);
    const rowScale = this.op("Max", [this.op("ReduceMax", [hidden, this.ints(-1)]), this.constant(Float32Array.of(1))]);
    const projected = this.project(this.op("Div", [hidden, rowScale]), this.weights(`${block}.fc2.weight`));
    return this.add(x, this.add(this.op("Mul", [projected, rowScale]), this.parameter(`${block}.fc2.bias`)));
  }
};
export {
  HEAD_SIZE,
  Network
};
