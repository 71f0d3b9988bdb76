// src/core/inventory/home-patch.ts
import * as z from "zod";
import { readText } from "../files.js";
var MAX_PATCH_BYTES = 1e6;
var patchSchema = z.array(
  z.object({
    id: z.string().optional(),
    disabled: z.unknown().optional(),
    insert: z.array(z.object({ id: z.string().optional() })).optional()
  })
);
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
  const entries = patchSchema.parse(parse(text, { logLevel: "error" }));
  return new Set(
    entries.flatMap(({ id, disabled, insert = [] }) => [...insert.map((row) => row.id), ...disabled === void 0 ? [] : [id]])
  );
}
export {
  markHomeRows
};
