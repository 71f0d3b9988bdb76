import {
  boundsOf,
  clamp,
  scaleBox
} from "./chunk-SKVCM42Q.js";

// src/video/job/canvas/resample.ts
function resample(picture, size, part = boundsOf(picture)) {
  if (size.width === picture.width && size.height === picture.height && part.w === size.width && part.h === size.height) return picture;
  const result = { ...size, data: new Uint8Array(size.width * size.height * 3 / 2) };
  const targets = planesOf(result);
  for (const [index, plane] of planesOf(picture).entries()) {
    const target = targets[index];
    if (target) resamplePlane(plane, index === 0 ? part : scaleBox(part, 0.5), target);
  }
  return result;
}
function planesOf({ width, height, data }) {
  const area = width * height;
  const half = { width: width / 2, height: height / 2 };
  return [
    { width, height, data: data.subarray(0, area) },
    { ...half, data: data.subarray(area, area * 1.25) },
    { ...half, data: data.subarray(area * 1.25) }
  ];
}
function halve(picture) {
  const [{ width, data: full }, blue, red] = planesOf(picture);
  const data = new Uint8Array(blue.data.length);
  for (let y = 0, to = 0; y < blue.height; y++) {
    for (let at = 2 * y * width; at < (2 * y + 1) * width; at += 2) {
      data[to++] = (full[at] ?? 0) + (full[at + 1] ?? 0) + (full[at + width] ?? 0) + (full[at + width + 1] ?? 0) + 2 >> 2;
    }
  }
  return [{ ...blue, data }, blue, red];
}
function resamplePlane(from, part, to) {
  const across = tapsFor(part.x, part.w, from.width, to.width);
  const down = tapsFor(part.y, part.h, from.height, to.height);
  const left = across.starts[0] ?? 0;
  const right = (across.starts.at(-1) ?? 0) + across.span;
  const output = new Uint8ClampedArray(to.data.buffer, to.data.byteOffset, to.data.length);
  const row = new Int32Array(from.width);
  for (let y = 0; y < to.height; y++) {
    row.fill(0, left, right);
    for (let tap = 0; tap < down.span; tap++) {
      const weight = down.weights[y * down.span + tap] ?? 0;
      if (weight !== 0) addRow(row, from.data, ((down.starts[y] ?? 0) + tap) * from.width, weight, left, right);
    }
    filterRow(row, across, output, y * to.width);
  }
}
function addRow(sums, source, offset, weight, left, right) {
  for (let x = left; x < right; x++) sums[x] = (sums[x] ?? 0) + Math.imul(weight, source[offset + x] ?? 0);
}
function filterRow(row, { span, starts, weights }, output, offset) {
  for (let x = 0; x < starts.length; x++) {
    const start = starts[x] ?? 0;
    let sum = 1 << 19;
    for (let tap = 0; tap < span; tap++) sum = sum + Math.imul(weights[x * span + tap] ?? 0, (row[start + tap] ?? 0) >> 4) | 0;
    output[offset + x] = sum >> 20;
  }
}
function tapsFor(start, length, limit, count) {
  const step = length / count;
  const stretch = Math.max(1, step);
  const reach = step >= 1.5 ? (step + 1) / 2 : 2 * stretch;
  const kernel = step >= 1.5 ? (distance) => clamp(reach - distance, 0, 1) : (distance) => catmullRom(distance / stretch);
  const span = Math.min(limit, Math.ceil(2 * reach));
  const taps = { span, starts: new Int32Array(count), weights: new Int32Array(count * span) };
  const raw = new Float64Array(span);
  for (let index = 0; index < count; index++) {
    const centre = start + (index + 0.5) * step - 0.5;
    const first = clamp(Math.floor(centre - reach) + 1, 0, limit - span);
    let total = 0;
    for (let tap = 0; tap < span; tap++) total += raw[tap] = kernel(Math.abs(first + tap - centre));
    for (let tap = 0; tap < span; tap++) taps.weights[index * span + tap] = Math.round(4096 * (raw[tap] ?? 0) / total);
    taps.starts[index] = first;
  }
  return taps;
}
function catmullRom(distance) {
  if (distance >= 2) return 0;
  return distance < 1 ? (1.5 * distance - 2.5) * distance ** 2 + 1 : ((-0.5 * distance + 2.5) * distance - 4) * distance + 2;
}

export {
  resample,
  planesOf,
  halve
};
