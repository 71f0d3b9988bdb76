// src/core/inventory/manager.ts
import { incompatibility, translationsOf } from "./plugin.js";
async function listManaged(manager) {
  const [bundles, rows] = await Promise.all([manager.listBundles(), manager.listPlugins()]);
  return [...bundles.map(fromBundle), ...rows.map(fromRow)];
}
function statusOfEnabledRow(phase) {
  if (phase === "failed") return { state: "disabled", obstacle: "it is switched on but failed to start; the DSH log says why" };
  if (phase === "pending") return { state: "disabled", obstacle: "it is switched on but waits for a service that this profile lacks" };
  return { state: "active" };
}
function fromBundle(bundle) {
  const rowTexts = bundle.enabled ? [] : (bundle.rows ?? []).flatMap(({ meta }) => [meta?.title, meta?.description]);
  return {
    name: bundle.name,
    kind: "bundle",
    title: translationsOf(bundle.meta?.title),
    description: { ...translationsOf(bundle.description), ...translationsOf(bundle.meta?.description) },
    keywords: [],
    topics: rowTexts.flatMap((text) => Object.values(translationsOf(text))),
    ...statusOfBundle(bundle)
  };
}
function statusOfBundle({ availability, installTarget, source, enabled, error, readOnlyReason }) {
  const state = availability === "missing" ? "available" : "disabled";
  const [unmet] = error?.incompatible ?? [];
  if (error?.code === "incompatible-version") {
    return { state, ...incompatibility(Object.values(unmet?.requirements ?? {})[0], unmet?.runtimeVersion) };
  }
  if (availability === "missing") {
    const spec = installTarget?.spec ?? source;
    return spec === void 0 ? { state, obstacle: "its files are missing" } : { state, action: { type: "install", spec } };
  }
  if (error) return { state, obstacle: `the host cannot load it (${error.code})` };
  if (enabled) return { state: "active" };
  return readOnlyReason === void 0 ? { state, action: { type: "enable-bundle" } } : locked(readOnlyReason);
}
function fromRow(row) {
  return {
    name: row.moduleName,
    kind: "plugin",
    title: translationsOf(row.meta?.title),
    description: translationsOf(row.meta?.description),
    keywords: row.patchId === void 0 ? [] : [row.patchId],
    topics: [],
    ...statusOfRow(row)
  };
}
function statusOfRow({ enabled, fiberPhase, entryId, patchId, readOnlyReason }) {
  if (enabled) return statusOfEnabledRow(fiberPhase);
  return patchId === void 0 ? locked(readOnlyReason) : { state: "disabled", action: { type: "enable-row", entryId, patchId } };
}
function locked(reason = "unaddressable") {
  return { state: "disabled", obstacle: `the host does not let it be switched (${reason})` };
}
export {
  listManaged,
  statusOfEnabledRow
};
