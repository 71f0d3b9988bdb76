import {
  clamp,
  scaleBox
} from "./chunk-SKVCM42Q.js";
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

export {
  languagesIn,
  languageName,
  DEFAULT_INTENT,
  cropOf
};
