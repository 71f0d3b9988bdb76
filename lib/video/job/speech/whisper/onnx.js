// src/video/job/speech/whisper/onnx.ts
var IR_VERSION = 9;
var OPSETS = { "": 20, "com.microsoft": 1 };
var ELEMENT_TYPES = { float: 1, int8: 3, int32: 6, int64: 7 };
var ATTRIBUTE_TYPES = { int: 2, ints: 7 };
var Graph = class {
  #fields = [];
  #count = 0;
  /** A dimension given as a name may differ between runs. */
  input(name, type, shape) {
    this.#fields.push(message(11, valueInfo(name, type, shape)));
    return name;
  }
  output(name, value) {
    this.#node("Identity", [value], [name], {});
    this.#fields.push(message(12, valueInfo(name, "float")));
  }
  constant(data, shape = [data.length]) {
    const name = this.#newName();
    const bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    const dimensions = shape.flatMap((size) => integer(1, size));
    this.#fields.push(message(5, dimensions, integer(2, ELEMENT_TYPES[typeOf(data)]), text(8, name), message(9, [bytes])));
    return name;
  }
  ints(...values) {
    return this.constant(BigInt64Array.from(values, BigInt));
  }
  /** `type` is an operator such as `Add`, or `com.microsoft.MultiHeadAttention` for one of ONNX Runtime's own. */
  op(type, inputs, attributes = {}) {
    const output = this.#newName();
    this.#node(type, inputs, [output], attributes);
    return output;
  }
  opWithOutputs(count, type, inputs, attributes = {}) {
    const outputs = Array.from({ length: count }, () => this.#newName());
    this.#node(type, inputs, outputs, attributes);
    return outputs;
  }
  /** The bytes of the model's file, in order. */
  encode(metadata = {}) {
    return [
      integer(1, IR_VERSION),
      message(7, text(2, "main"), this.#fields.flat()),
      ...Object.entries(OPSETS).map(([domain, version]) => message(8, text(1, domain), integer(2, version))),
      ...Object.entries(metadata).map(([key, value]) => message(14, text(1, key), text(2, String(value))))
    ].flat();
  }
  #newName() {
    return `t${this.#count++}`;
  }
  #node(type, inputs, outputs, attributes) {
    const dot = type.lastIndexOf(".");
    const fields = [
      ...inputs.map((input) => text(1, input)),
      ...outputs.map((output) => text(2, output)),
      text(4, type.slice(dot + 1)),
      ...Object.entries(attributes).map(([name, value]) => message(5, text(1, name), attributeValue(value))),
      text(7, type.slice(0, Math.max(0, dot)))
    ];
    this.#fields.push(message(1, ...fields));
  }
};
function typeOf(data) {
  if (data instanceof Float32Array) return "float";
  return data instanceof Int8Array ? "int8" : "int64";
}
function attributeValue(value) {
  if (typeof value === "number") return [...integer(3, value), ...integer(20, ATTRIBUTE_TYPES.int)];
  return [...value.flatMap((item) => integer(8, item)), ...integer(20, ATTRIBUTE_TYPES.ints)];
}
function valueInfo(name, type, shape) {
  const dimensions = shape?.map((size) => message(1, typeof size === "string" ? text(2, size) : integer(1, size)));
  const tensorType = message(1, integer(1, ELEMENT_TYPES[type]), dimensions ? message(2, ...dimensions) : []);
  return [...text(1, name), ...message(2, tensorType)];
}
function integer(field, value) {
  return [varint(field << 3), varint(value)];
}
function text(field, value) {
  return message(field, [Buffer.from(value)]);
}
function message(field, ...fields) {
  const pieces = fields.flat();
  const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
  return [varint(field << 3 | 2), varint(length), ...pieces];
}
function varint(value) {
  const bytes = [];
  let rest = BigInt.asUintN(64, BigInt(value));
  for (; rest > 0x7fn; rest >>= 7n) bytes.push(Number(rest & 0x7fn) | 128);
  return Uint8Array.from([...bytes, Number(rest)]);
}
export {
  ELEMENT_TYPES,
  Graph
};
