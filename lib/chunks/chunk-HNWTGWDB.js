import {
  MAX_TILES,
  createPacket,
  fillsCollage,
  packCollage,
  recordOf,
  renderPacket
} from "./chunk-M3EGLQB3.js";
import {
  base64Length,
  costOf,
  exceeded,
  spend,
  styleOf
} from "./chunk-Z7M5LQ2D.js";
import {
  SQUARE_TOKENS,
  imageTokens,
  isStrip,
  layoutFor,
  nextGroup
} from "./chunk-T5VMKS7B.js";
import {
  createLimiter
} from "./chunk-QLBROXTX.js";

// src/video/job/actions/deliver.ts
var RENDERED_AT_ONCE = 3;
function planCanvases(waiting, budget, isLast, single) {
  return extendPlan({ layouts: [], units: 0, limit: void 0, left: budget }, waiting, isLast, single);
}
function extendPlan(plan, waiting, isLast, single) {
  const layouts = [...plan.layouts];
  let { units, left } = plan;
  for (; ; ) {
    const rest = waiting.slice(units);
    const priceOf = ({ size, slots }) => {
      const cropped = rest.slice(0, slots.length).some((unit) => unit.cropped);
      return costOf(imageTokens(size), slots.length, cropped);
    };
    let layout = single ? rest[0] && single : rest[0]?.tile ? nextCollage(rest, left, isLast, layouts.length === 0) : nextForm(rest, isLast);
    if (!layout) return { layouts, units, left, limit: exceeded(left, costOf(SQUARE_TOKENS, 1, false)) };
    if (layouts.length === 0 && isStrip(layout.form) && exceeded(left, priceOf(layout)))
      layout = layoutFor(layout.slots.length === 5 ? 4 : 1, false);
    const limit = exceeded(left, priceOf(layout));
    if (limit) return { layouts, units, left, limit };
    layouts.push(layout);
    units += layout.slots.length;
    left = spend(left, priceOf(layout));
  }
}
function nextForm(waiting, isLast) {
  const firstTile = waiting.slice(0, 5).findIndex((unit) => unit.tile);
  const count = firstTile < 0 ? nextGroup(waiting, isLast) : nextGroup(waiting.slice(0, firstTile), true);
  return count > 0 ? layoutFor(count, waiting[count - 1]?.kind === "F") : void 0;
}
function nextCollage(waiting, budget, isLast, isFirst) {
  const end = waiting.findIndex((unit) => !unit.tile);
  const tiles = waiting.slice(0, end < 0 ? void 0 : end).flatMap((unit) => unit.tile ?? []);
  if (!isLast && end < 0 && !fillsCollage(tiles)) return void 0;
  const { textTokens } = costOf(0, MAX_TILES, true);
  const affordable = Math.min(budget.imageTokens, budget.tokens - budget.descriptorTokens - textTokens);
  return packCollage(tiles, isFirst ? affordable : Infinity, budget.edge);
}
function createRenderer(job, deterministic) {
  const ids = { ...job.ids };
  const limit = createLimiter(RENDERED_AT_ONCE);
  const rendering = [];
  function start(plan, units) {
    for (const layout of plan.layouts.slice(rendering.length)) {
      const first = ids.unit - job.ids.unit;
      if (first + layout.slots.length > units.length) return;
      const packet = createPacket(units.slice(first), layout, ids, deterministic);
      const made = job.withImages ? limit(() => renderPacket(packet, styleOf(job)), job.signal) : Promise.resolve({ record: recordOf(packet, styleOf(job)) });
      made.catch(() => {
      });
      rendering.push(made);
    }
  }
  async function deliver(plan, units) {
    start(plan, units);
    const delivery = { packets: [], pngs: [], units: 0, limit: plan.limit };
    let bytes = 0;
    for (const { record, png } of await Promise.all(rendering)) {
      bytes += base64Length(png?.length ?? 0);
      if (bytes > job.budget.bytes) return { ...delivery, limit: "bytes" };
      delivery.packets.push(record);
      if (png) delivery.pngs.push(png);
      delivery.units += record.units.length;
      job.ids.packet++;
      job.ids.unit += record.units.length;
    }
    return delivery;
  }
  return { start, deliver };
}
function describeLimit(limit) {
  return `this call's limit on ${limit}`;
}

export {
  planCanvases,
  extendPlan,
  createRenderer,
  describeLimit
};
