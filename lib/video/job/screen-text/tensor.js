// src/video/job/screen-text/tensor.ts
import { clamp } from "../../shared/geometry.js";
import { planesOf } from "../canvas/resample.js";
function toTensor(picture, part, size, { mean, deviation }) {
  const [{ data: luma, width }, { data: cb }, { data: cr }] = planesOf(picture);
  const columns = samplePoints(part.x, part.w, size.width, picture.width);
  const rows = samplePoints(part.y, part.h, size.height, picture.height);
  const area = size.width * size.height;
  const tensor = new Float32Array(3 * area);
  const [blueMean, greenMean, redMean] = mean;
  const [blueGain, greenGain, redGain] = [1 / deviation[0], 1 / deviation[1], 1 / deviation[2]];
  for (let y = 0, at = 0; y < size.height; y++) {
    const top = (rows[y] ?? 0) | 0;
    const down = (rows[y] ?? 0) - top;
    const chromaRow = (Math.round(top + down) >> 1) * (width >> 1);
    for (let x = 0; x < size.width; x++, at++) {
      const left = (columns[x] ?? 0) | 0;
      const across = (columns[x] ?? 0) - left;
      const from = top * width + left;
      const upper = (luma[from] ?? 0) * (1 - across) + (luma[from + 1] ?? 0) * across;
      const lower = (luma[from + width] ?? 0) * (1 - across) + (luma[from + width + 1] ?? 0) * across;
      const chromaAt = chromaRow + (left + across + 0.5 >> 1);
      const light = 1.164 * (upper + (lower - upper) * down - 16);
      const blue = (cb[chromaAt] ?? 0) - 128;
      const red = (cr[chromaAt] ?? 0) - 128;
      tensor[at] = (light + 2.112 * blue - blueMean) * blueGain;
      tensor[area + at] = (light - 0.213 * blue - 0.533 * red - greenMean) * greenGain;
      tensor[2 * area + at] = (light + 1.793 * red - redMean) * redGain;
    }
  }
  return tensor;
}
function samplePoints(start, length, count, limit) {
  const points = new Float64Array(count);
  for (let index = 0; index < count; index++) points[index] = clamp(start + (index + 0.5) * length / count - 0.5, 0, limit - 1.001);
  return points;
}
function free(...tensors) {
  for (const { buffer } of tensors) buffer.transfer(0);
}
export {
  free,
  toTensor
};
