// src/core/inventory/plugin.ts
import * as z from "zod";
var localizedText = z.union([z.string(), z.record(z.string(), z.string())]);
function translationsOf(text) {
  return typeof text === "string" ? { en: text } : text ?? {};
}
function incompatibility(range, runtimeVersion) {
  return `incompatible: it needs ${range ? `DSH ${range}` : "another DSH version"}, and this is ${runtimeVersion ?? "not it"}`;
}
export {
  incompatibility,
  localizedText,
  translationsOf
};
