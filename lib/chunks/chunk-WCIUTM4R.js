import {
  MAX_TILES,
  createPacket,
  fillsCollage,
  packCollage,
  recordOf,
  renderPacket
} from "./chunk-APTCRFHX.js";
import {
  SQUARE_TOKENS,
  base64Length,
  costOf,
  exceeded,
  imageTokens,
  isStrip,
  layoutFor,
  nextGroup,
  spend,
  styleOf
} from "./chunk-GHMA4MNK.js";
import {
  clamp,
  scaleBox
} from "./chunk-GY37QMNE.js";
import {
  createLimiter
} from "./chunk-QLBROXTX.js";
import {
  oneLine
} from "./chunk-I7DZQ5DW.js";

// src/video/shared/language.ts
var ALIASES = { chs: "zh", cht: "zh", sc: "zh", tc: "zh", cn: "zh", gb: "zh", big5: "zh", jp: "ja" };
var HAN_ABBREVIATIONS = { zh: /[简簡繁中]/, en: /英/, ja: /日/, ko: /[韩韓]/ };
var LONG_CODES = /* @__PURE__ */ new Set(["yue", "fil"]);
var LETTERS = "abcdefghijklmnopqrstuvwxyz".split("");
var englishNames;
var codesByName;
function languagesIn(label) {
  const words = label.toLowerCase().match(/[\p{L}\p{M}\d]+(?:[-_](?:[a-z]{2}|\d{3})(?![\p{L}\d]))?/gu) ?? [];
  const abbreviated = Object.entries(HAN_ABBREVIATIONS).flatMap(([code, pattern]) => pattern.test(label) ? [code] : []);
  const named = words.flatMap((word) => word.split(/[-_]/).map(codeOf).find(Boolean) ?? []);
  return [.../* @__PURE__ */ new Set([...named, ...abbreviated])];
}
function languageName(code) {
  return nameOf(code) ?? code;
}
function nameOf(code) {
  englishNames ??= new Intl.DisplayNames("en", { type: "language", fallback: "none" });
  return englishNames.of(code);
}
function codeOf(word) {
  if (Object.hasOwn(ALIASES, word)) return ALIASES[word];
  if (!/^[a-z]{2,3}$/.test(word)) return (codesByName ??= indexNames()).get(word);
  const { language } = new Intl.Locale(word);
  return language?.length === 2 && nameOf(language) || LONG_CODES.has(language) ? language : void 0;
}
function indexNames() {
  const codes = [...LETTERS.flatMap((first) => LETTERS.flatMap((second) => codeOf(first + second) ?? [])), ...LONG_CODES];
  const names = /* @__PURE__ */ new Map([["mandarin", "zh"]]);
  for (const code of new Set(codes)) {
    const ownName = new Intl.DisplayNames(code, { type: "language" }).of(code);
    for (const name of [languageName(code), ownName]) if (name) names.set(name.toLowerCase(), code);
  }
  return names;
}

// src/video/shared/request.ts
var DEFAULT_INTENT = { focus: "balanced", mode: "standard", region: void 0, fullFrame: false };
function cropOf(region, { width, height }) {
  if (!region) return void 0;
  const box = region.inPixels ? scaleBox(region.box, 1 / width, 1 / height) : region.box;
  const x = clamp(box.x, 0, 1);
  const y = clamp(box.y, 0, 1);
  const crop = { x, y, w: clamp(box.x + box.w, 0, 1) - x, h: clamp(box.y + box.h, 0, 1) - y };
  if (crop.w > 0 && crop.h > 0) return crop.w < 1 || crop.h < 1 ? crop : void 0;
  const given = oneLine(JSON.stringify(region.box));
  throw new Error(
    `The region ${given} lies outside the ${width}x${height} picture. roi_hint takes fractions from 0 to 1; crop takes pixels.`
  );
}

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
  languagesIn,
  languageName,
  DEFAULT_INTENT,
  cropOf,
  planCanvases,
  extendPlan,
  createRenderer,
  describeLimit
};
