// src/video/job/signal/scroll.ts
var STRIPS = 12;
var SCREENFUL = 0.8;
function startScroll(from) {
  return { from, travelled: 0, shift: 0, isLost: false };
}
function followScroll(scroll, frame, area) {
  const shift = findShift(profileOf(scroll.from, area), profileOf(frame, area), area.h, scroll.shift);
  const speed = (shift ?? 0) - scroll.shift;
  const distance = scroll.travelled + (shift ?? 0);
  const moveOn = shift === void 0 || Math.abs(shift) >= area.h / 8;
  Object.assign(scroll, moveOn ? { from: frame, travelled: distance, shift: 0 } : { shift });
  scroll.isLost = shift === void 0;
  return !scroll.isLost && Math.abs(distance + speed) >= SCREENFUL * area.h;
}
function profileOf({ width, height, data }, { x, y, w, h }) {
  const profile = new Int32Array(h * STRIPS);
  for (let row = 0; row < h; row++) {
    const at = (y + row) * width + x;
    const below = y + row + 1 < height ? width : 0;
    for (let strip = 0; strip < STRIPS; strip++) {
      const end = at + Math.floor((strip + 1) * w / STRIPS);
      let sum = 0;
      for (let pixel = at + Math.floor(strip * w / STRIPS); pixel < end; pixel += 2)
        sum += (data[pixel] ?? 0) + (data[pixel + below] ?? 0);
      profile[row * STRIPS + strip] = sum;
    }
  }
  return profile;
}
function findShift(from, to, rows, expected) {
  const errorAt = (shift) => {
    const [start, end] = [Math.max(0, -shift) * STRIPS, Math.min(rows, rows - shift) * STRIPS];
    let error = 0;
    for (let at = start; at < end; at += 5) error += Math.abs((to[at] ?? 0) - (from[at + shift * STRIPS] ?? 0));
    return error / (end - start);
  };
  let best = { shift: 0, error: Infinity, cost: Infinity };
  let total = 0;
  const reach = Math.floor(rows / 2);
  for (let shift = -reach; shift <= reach; shift++) {
    const error = errorAt(shift);
    const cost = (error + 1) * (1 + Math.abs(shift - expected) / 16);
    if (cost < best.cost) best = { shift, error, cost };
    total += error;
  }
  const isClear = best.error < 0.3 * total / (2 * reach + 1) && best.error < 0.5 * errorAt(0);
  return isClear ? best.shift : void 0;
}
export {
  followScroll,
  startScroll
};
