// src/video/job/actions/deliver.ts
import { createLimiter } from "../../../core/limit.js";
import { base64Length, costOf, exceeded, spend } from "../../shared/budget.js";
import { layoutFor, nextGroup, SQUARE_TOKENS } from "../../shared/forms.js";
import { imageTokens } from "../../shared/grid.js";
import { createPacket, recordOf, renderPacket } from "../canvas/packet.js";
import { styleOf } from "./job.js";
var RENDERED_AT_ONCE = 3;
function planCanvases(waiting, budget, isLast, single) {
  const layouts = [];
  let units = 0;
  for (let left = budget; ; ) {
    const rest = waiting.slice(units, units + 5);
    const count = single ? Math.min(1, rest.length) : nextGroup(rest, isLast);
    if (count === 0) return { layouts, units, limit: exceeded(left, costOf(SQUARE_TOKENS, 1, false)) };
    const cropped = rest.slice(0, count).some((unit) => unit.cropped);
    const priceOf = (layout2) => costOf(imageTokens(layout2.size), layout2.slots.length, cropped);
    let layout = single ?? layoutFor(count, rest[count - 1]?.kind === "F");
    if (layouts.length === 0 && !single && exceeded(left, priceOf(layout))) layout = layoutFor(count === 5 ? 4 : 1, false);
    const limit = exceeded(left, priceOf(layout));
    if (limit) return { layouts, units, limit };
    layouts.push(layout);
    units += layout.slots.length;
    left = spend(left, priceOf(layout));
  }
}
function createPress(job, deterministic) {
  const ids = { ...job.ids };
  const limit = createLimiter(RENDERED_AT_ONCE);
  const rendering = [];
  function start(plan, units) {
    for (const layout of plan.layouts.slice(rendering.length)) {
      const first = ids.unit - job.ids.unit;
      if (first + layout.slots.length > units.length) return;
      const packet = createPacket(units.slice(first), layout, ids, deterministic);
      const made = job.withImages ? limit(() => renderPacket(packet, styleOf(job)), job.signal) : Promise.resolve({ record: recordOf(packet, job.video) });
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
  createPress,
  describeLimit,
  planCanvases
};
