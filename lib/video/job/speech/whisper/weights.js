// src/video/job/speech/whisper/weights.ts
import { readSync } from "node:fs";
function readWeights(descriptor) {
  const read = (position, length) => {
    const bytes = Buffer.allocUnsafeSlow(length);
    readSync(descriptor, bytes, 0, length, position);
    return bytes;
  };
  const headerLength = Number(read(0, 8).readBigUInt64LE());
  const header = JSON.parse(read(8, headerLength).toString());
  return (name) => {
    const entry = header[name];
    if (!entry) throw new Error(`The model has no tensor ${name}.`);
    const [start, end] = entry.data_offsets;
    return { data: new Float32Array(read(8 + headerLength + start, end - start).buffer), shape: entry.shape };
  };
}
function transpose({ data, shape: [rows = 0, columns = 0] }) {
  const result = new Float32Array(data.length);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) result[column * rows + row] = data[row * columns + column] ?? 0;
  }
  return { data: result, shape: [columns, rows] };
}
function quantizeRows({ data, shape: [rows = 0, columns = 0] }, limit, byColumn) {
  const values = new Int8Array(data.length);
  const scales = new Float32Array(rows);
  const [rowStep, columnStep] = byColumn ? [1, rows] : [columns, 1];
  for (let row = 0; row < rows; row++) {
    const weights = data.subarray(row * columns, (row + 1) * columns);
    let largest = Number.MIN_VALUE;
    for (let column = 0; column < columns; column++) largest = Math.max(largest, Math.abs(weights[column] ?? 0));
    for (let column = 0; column < columns; column++) {
      values[row * rowStep + column * columnStep] = Math.floor((weights[column] ?? 0) / largest * limit + 0.5);
    }
    scales[row] = largest / limit;
  }
  return { values, scales };
}
export {
  quantizeRows,
  readWeights,
  transpose
};
