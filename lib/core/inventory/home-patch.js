// src/core/inventory/home-patch.ts
import { readText } from "../files.js";
import { listOf, tableAt } from "../json.js";
var MAX_PATCH_BYTES = 1e6;
async function markHomeRows(plugins, homePatchFile) {
  const ids = await decidedIds(homePatchFile).catch(() => /* @__PURE__ */ new Set());
  return plugins.map((plugin) => {
    const { action } = plugin;
    return action?.type === "enable-row" && ids.has(action.patchId) ? { ...plugin, action: { ...action, homePatchFile } } : plugin;
  });
}
async function decidedIds(file) {
  const text = await readText(file, { maxBytes: MAX_PATCH_BYTES });
  const { parse } = await import("yaml");
  const entries = listOf(parse(text, { logLevel: "error" })).map((entry) => tableAt(entry));
  return new Set(
    entries.flatMap(({ id, disabled, insert }) => [...listOf(insert).map((row) => tableAt(row).id), ...disabled === void 0 ? [] : [id]])
  );
}
export {
  markHomeRows
};
