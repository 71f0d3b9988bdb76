// src/video/job/screen-text/line-cache.ts
import { LRUCache } from "lru-cache";
var MAX_BYTES = 32 * 2 ** 20;
var JITTER = 0.25;
var NOISE = 0.45;
var PROBES = 12;
var LineCache = class {
  #readings = new LRUCache({ maxSize: MAX_BYTES, sizeCalculation: (_, patch) => patch.luma.length + 1e3 });
  find(picture, box) {
    const reach = Math.ceil(JITTER * box.h);
    for (const patch of this.#readings.keys()) {
      if (Math.abs(patch.box.w - box.w) > reach || Math.abs(patch.box.h - box.h) > reach) continue;
      const x = box.x + patch.area.x - patch.box.x;
      const y = box.y + patch.area.y - patch.box.y;
      for (let down = -reach; down <= reach; down++) {
        for (let across = -reach; across <= reach; across++) {
          if (matchesAt(picture, patch, x + across, y + down)) return this.#readings.get(patch);
        }
      }
    }
    return void 0;
  }
  add(patch, reading) {
    this.#readings.set(patch, reading);
  }
};
function isUnchanged(picture, patch) {
  return matchesAt(picture, patch, patch.area.x, patch.area.y);
}
function takePatch(picture, box) {
  const reach = Math.ceil(JITTER * box.h);
  const inset = Math.floor(box.h / 8);
  const x = Math.max(0, box.x - reach);
  const area = { x, y: box.y + inset, w: Math.min(picture.width, box.x + box.w + reach) - x, h: box.h - 2 * inset };
  const luma = new Uint8Array(area.w * area.h);
  for (let row = 0; row < area.h; row++) {
    const start = (area.y + row) * picture.width + area.x;
    luma.set(picture.data.subarray(start, start + area.w), row * area.w);
  }
  const background = luma.toSorted()[luma.length >> 1] ?? 0;
  const inkAt = (at) => Math.abs((luma[at] ?? 0) - background);
  const probes = Array.from({ length: PROBES }, () => 0);
  for (let at = 0; at < luma.length; at++) {
    const slice = Math.floor(PROBES * (at % area.w) / area.w);
    if (inkAt(at) > inkAt(probes[slice] ?? 0)) probes[slice] = at;
  }
  const contrast = probes.map(inkAt).sort((a, b) => a - b)[PROBES / 2] ?? 0;
  const tolerance = NOISE * contrast;
  const inkedRows = (column2) => Array.from({ length: area.h }, (_, row) => inkAt(row * area.w + column2)).filter((ink) => ink > tolerance).length;
  let column = box.x - area.x;
  while (column < area.w && inkedRows(column) % area.h === 0) column++;
  return { box, area, luma, tolerance, inkLeft: area.x + column, probes };
}
function matchesAt({ width, height, data }, { area, luma, tolerance, probes }, x, y) {
  if (x < 0 || y < 0 || x + area.w > width || y + area.h > height) return false;
  const origin = y * width + x;
  for (const at of probes) {
    const pixel = data[origin + Math.floor(at / area.w) * width + at % area.w] ?? 0;
    if (Math.abs(pixel - (luma[at] ?? 0)) > tolerance) return false;
  }
  for (let row = 0, at = 0; row < area.h; row++) {
    for (let from = origin + row * width, end = from + area.w; from < end; from++, at++) {
      if (Math.abs((data[from] ?? 0) - (luma[at] ?? 0)) > tolerance) return false;
    }
  }
  return true;
}
export {
  LineCache,
  isUnchanged,
  takePatch
};
