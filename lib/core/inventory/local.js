// src/core/inventory/local.ts
import { messageOf } from "../errors.js";
import { packageRoots } from "../host/profile.js";
import { stringsOf, tableAt } from "../json.js";
import { markHomeRows } from "./home-patch.js";
import { listManaged, statusOfEnabledRow } from "./manager.js";
import { readInstalled, readJson } from "./manifests.js";
import { declaredServices, markUnstartable } from "./needs.js";
var NO_TEXTS = { title: {}, description: {}, keywords: [] };
function createLocalInventory(profile) {
  let cache;
  return async ({ manager, rows, presetModules }) => {
    const manifest = await readJson(profile.manifestFile);
    const key = JSON.stringify(manifest ?? null);
    if (cache?.key !== key) {
      const roots = await packageRoots(profile);
      cache = { key, lookup: memoize((name) => readInstalled(roots, name)), servicesIn: memoize(declaredServices) };
    }
    const { lookup, servicesIn } = cache;
    const runtimeVersion = (await lookup("@deepseek-ai/dsh-app-boot"))?.version;
    const { plugins, managerFailure } = await askManager(manager);
    const listed = plugins ?? (await Promise.all([listBundles(manifest, lookup), listRows(rows, lookup)])).flat();
    const isExhaustive = plugins === void 0 && runtimeVersion !== void 0;
    const checked = await markUnstartable(listed, rows, { lookup, servicesIn, isExhaustive });
    const all = await addPresetRows(await markHomeRows(checked, profile.homePatchFile), presetModules ?? [], lookup);
    return { plugins: all, runtimeVersion, managerFailure, includesPresets: presetModules !== void 0 };
  };
}
async function askManager(manager) {
  try {
    return manager ? { plugins: await listManaged(manager) } : {};
  } catch (error) {
    return { managerFailure: messageOf(error) };
  }
}
function memoize(read) {
  const known = /* @__PURE__ */ new Map();
  return (name) => {
    const value = known.get(name) ?? read(name);
    known.set(name, value);
    return value;
  };
}
async function listBundles(manifest, lookup) {
  const selected = stringsOf(tableAt(manifest, "dsh", "profile").bundles);
  const names = /* @__PURE__ */ new Set([...selected, ...Object.keys(tableAt(manifest, "dependencies"))]);
  const bundles = [...names].map(async (name) => {
    const installed = await lookup(name);
    if (!installed?.isBundle) return [];
    const bundle = { name, kind: "bundle", ...installed.texts, topics: [] };
    return [selected.includes(name) ? { ...bundle, state: "active" } : { ...bundle, state: "disabled", action: { type: "enable-bundle" } }];
  });
  return (await Promise.all(bundles)).flat();
}
function listRows(rows, lookup) {
  return Promise.all(
    rows.map(async (row) => {
      const plugin = await describeRow(row.moduleName, lookup);
      return { ...plugin, keywords: [row.patchId, ...plugin.keywords], ...statusOf(row) };
    })
  );
}
async function describeRow(name, lookup) {
  return { name, kind: "plugin", ...(await lookup(name))?.texts ?? NO_TEXTS, topics: [] };
}
function statusOf({ isEnabled, phase, switchedOffBy, entryId, patchId }) {
  if (isEnabled) return statusOfEnabledRow(phase);
  if (switchedOffBy !== void 0) return { state: "disabled", obstacle: `it is switched off by ${switchedOffBy}` };
  return { state: "disabled", action: { type: "enable-row", entryId, patchId } };
}
async function addPresetRows(plugins, moduleNames, lookup) {
  const added = moduleNames.map(async (name) => {
    const rows = plugins.filter((plugin) => plugin.kind === "plugin" && plugin.name === name);
    if (rows.some((row) => row.state === "active")) return [];
    const { title, description, keywords } = rows[0] ?? await describeRow(name, lookup);
    return [{ name, kind: "plugin", state: "active", title, description, keywords, topics: [] }];
  });
  return [...plugins, ...(await Promise.all(added)).flat()];
}
export {
  createLocalInventory
};
