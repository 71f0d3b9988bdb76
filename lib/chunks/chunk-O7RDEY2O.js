// src/video/job/signal/scene.ts
var BLACK = 20;
var BACKGROUNDS = { count: 3, spread: 2 };
var PLAIN = { resting: 0.4, moving: 0.75, footage: 0.2 };
var STROKE = 18;
var MIN_STROKES = 0.01;
var ROWS = 80;
function blankOf({ frame, mean, contrast, u, v }) {
  if (contrast > 3 || mean > 26 && mean < 228) return void 0;
  const isGrey = (value) => Math.abs(value - 128) <= 5;
  const luma = frame.data.subarray(0, frame.width * frame.height);
  for (let at = 0; at < luma.length; at++) if (Math.abs((luma[at] ?? 0) - mean) > 14) return void 0;
  if (!u.every(isGrey) || !v.every(isGrey)) return void 0;
  return mean < 128 ? "black" : "white";
}
function isScreen(picture, isResting = true) {
  const box = withoutBlackBars(picture);
  const plain = plainShare(picture, box);
  return plain >= PLAIN[isResting ? "resting" : "moving"] && strokeShare(picture, box) > MIN_STROKES * (1 - plain);
}
function isFootage(picture) {
  return plainShare(picture, withoutBlackBars(picture)) < PLAIN.footage;
}
function plainShare({ width, data }, { x, y, w, h }) {
  const counts = new Float64Array(256);
  const step = Math.ceil(h / ROWS);
  for (let row = y; row < y + h; row += step) {
    for (let at = row * width + x; at < row * width + x + w; at += step) counts[data[at] ?? 0] = (counts[data[at] ?? 0] ?? 0) + 1;
  }
  const within = (luma, reach) => counts.subarray(Math.max(0, luma - reach), luma + reach + 1);
  const sum = (values) => values.reduce((total2, count) => total2 + count, 0);
  const total = sum(counts);
  const peaks = [];
  let plain = 0;
  while (peaks.length < BACKGROUNDS.count) {
    const peak = counts.indexOf(Math.max(...counts));
    plain += sum(within(peak, BACKGROUNDS.spread));
    within(peak, BACKGROUNDS.spread).fill(0);
    peaks.push(peak);
  }
  const flanks = peaks.reduce((all, peak) => all + sum(within(peak, 4 * BACKGROUNDS.spread)), 0);
  return Math.max(0, plain - flanks) / total;
}
function strokeShare({ width, data }, { x, y, w, h }) {
  const isBetween = (luma, a = 0, b = 0) => Math.min(luma - a, luma - b) >= STROKE || Math.min(a - luma, b - luma) >= STROKE;
  let strokes = 0;
  for (let row = y + 2; row < y + h - 2; row += 2) {
    for (let at = row * width + x + 2; at < row * width + x + w - 2; at++) {
      const luma = data[at] ?? 0;
      if (isBetween(luma, data[at - 2], data[at + 2]) || isBetween(luma, data[at - 2 * width], data[at + 2 * width])) strokes++;
    }
  }
  return 2 * strokes / (w * h);
}
function withoutBlackBars({ width, height, data }) {
  const isBlack = (start, stride, count) => {
    for (let index = 0; index < count; index += 4) if ((data[start + index * stride] ?? 0) > BLACK) return false;
    return true;
  };
  let [x, y] = [0, 0];
  while (y < 0.4 * height && isBlack(y * width, 1, width) && isBlack((height - 1 - y) * width, 1, width)) y++;
  while (x < 0.4 * width && isBlack(x, width, height) && isBlack(width - 1 - x, width, height)) x++;
  return x < 0.4 * width && y < 0.4 * height ? { x, y, w: width - 2 * x, h: height - 2 * y } : { x: 0, y: 0, w: width, h: height };
}

export {
  blankOf,
  isScreen,
  isFootage
};
