// src/core/inventory/needs.ts
import { isAbsolute } from "node:path";
import { fileURLToPath } from "node:url";
import { exists, readText } from "../files.js";
import { isPackageModule } from "./manifests.js";
var MAX_SOURCE_BYTES = 2e6;
var MODULE_INJECT = /^(?:export )?(?:const|let|var) inject\b[^=\n]{0,200}= {0,20}\[([^\]]{0,2000})\]/gm;
var CLASS_INJECT = /\bstatic inject\b[^=\n]{0,200}= {0,20}\[([^\]]{0,2000})\]/g;
function markUnstartable(plugins, rows, modules) {
  const rowsById = new Map(rows.map((row) => [row.entryId, row]));
  return Promise.all(
    plugins.map(async (plugin) => {
      const { action, ...rest } = plugin;
      const row = action?.type === "enable-row" ? rowsById.get(action.entryId) : void 0;
      const obstacle = row && obstacleTo(row, await needsOf(row, modules));
      return obstacle === void 0 ? plugin : { ...rest, obstacle };
    })
  );
}
async function declaredServices(file) {
  const source = await readText(file, { maxBytes: MAX_SOURCE_BYTES }).catch(() => "");
  const list = [MODULE_INJECT, CLASS_INJECT].map((pattern) => [...source.matchAll(pattern)]).find((found) => found.length === 1)?.[0]?.[1];
  return list?.replaceAll(/\/\/.*|\/\*.*?\*\//g, "").match(/(?<=['"])[\w.-]+(?=['"])/g) ?? [];
}
async function needsOf({ moduleName: name, baseUrl }, modules) {
  if (isPackageModule(name)) {
    const installed = await modules.lookup(name);
    if (!installed && modules.isExhaustive) return void 0;
    return installed?.file === void 0 ? [] : modules.servicesIn(installed.file);
  }
  const file = isAbsolute(name) ? name : localPath(name, baseUrl);
  if (file === void 0) return [];
  return await exists(file) ? modules.servicesIn(file) : void 0;
}
function localPath(name, baseUrl) {
  try {
    return fileURLToPath(new URL(name, baseUrl));
  } catch {
    return void 0;
  }
}
function obstacleTo(row, declared) {
  if (!declared) return "its module is not installed, so switching it on could stop DSH from starting";
  const missing = [.../* @__PURE__ */ new Set([...row.inject, ...declared])].filter((service) => !row.hasService(service));
  if (missing.length === 0) return void 0;
  return `first switch on what provides the service ${missing.join(" and ")}; without that, this row could stop DSH from starting`;
}
export {
  declaredServices,
  markUnstartable
};
