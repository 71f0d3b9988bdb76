// src/core/inventory/local.ts
import * as z from "zod";
import { messageOf } from "../errors.js";
import { markHomeRows } from "./home-patch.js";
import { listManaged, standingOfEnabledRow } from "./manager.js";
import { readInstalled, readJson } from "./manifests.js";
import { declaredServices, markUnstartable } from "./needs.js";
import { packageRoots, profileOf } from "./profile.js";
var FIBER_PHASES = ["pending", "loading", "active", "failed"];
var TELEMETRY_ROW = "session-telemetry-otel";
var NO_TEXTS = { title: {}, description: {}, keywords: [] };
var profileSchema = z.object({
  dependencies: z.record(z.string(), z.string()).default({}),
  dsh: z.object({ profile: z.object({ bundles: z.array(z.string()) }) }).optional()
});
function createLocalInventory(ctx) {
  const profile = profileOf(ctx);
  let cache;
  return async () => {
    const manifest = await readJson(profile.manifestFile, profileSchema);
    const key = JSON.stringify(manifest ?? null);
    if (cache?.key !== key) {
      const roots = await packageRoots(profile);
      cache = { key, lookup: remembered((name) => readInstalled(roots, name)), servicesIn: remembered(declaredServices) };
    }
    const { lookup, servicesIn } = cache;
    const runtimeVersion = (await lookup("@deepseek-ai/dsh-app-boot"))?.version;
    const { plugins, managerFailure } = await askManager(ctx);
    const listed = plugins ?? (await Promise.all([listBundles(manifest, lookup), listRows(ctx, lookup)])).flat();
    const isExhaustive = plugins === void 0 && runtimeVersion !== void 0;
    const checked = await markUnstartable(listed, ctx, { lookup, servicesIn, isExhaustive });
    return { plugins: await markHomeRows(checked, profile.homePatchFile), runtimeVersion, managerFailure };
  };
}
async function askManager(ctx) {
  const manager = ctx.get("pluginManager");
  try {
    return manager ? { plugins: await listManaged(manager) } : {};
  } catch (error) {
    return { managerFailure: messageOf(error) };
  }
}
function remembered(read) {
  const known = /* @__PURE__ */ new Map();
  return (name) => {
    const value = known.get(name) ?? read(name);
    known.set(name, value);
    return value;
  };
}
async function listBundles(manifest, lookup) {
  const selected = manifest?.dsh?.profile.bundles ?? [];
  const names = /* @__PURE__ */ new Set([...selected, ...Object.keys(manifest?.dependencies ?? {})]);
  const bundles = [...names].map(async (name) => {
    const installed = await lookup(name);
    if (!installed?.isBundle) return [];
    const bundle = { name, kind: "bundle", ...installed.texts, topics: [] };
    return [selected.includes(name) ? { ...bundle, state: "active" } : { ...bundle, state: "disabled", action: { type: "enable-bundle" } }];
  });
  return (await Promise.all(bundles)).flat();
}
function listRows(ctx, lookup) {
  const entries = [...ctx.get("loader")?.entries() ?? []].filter(({ options }) => !options.group && !options.name.startsWith("cordis:"));
  return Promise.all(
    entries.map(async (entry) => {
      const { id, name } = entry.options;
      const standing = standingOf(entry);
      const { keywords, ...texts } = (await lookup(name))?.texts ?? NO_TEXTS;
      return { name, kind: "plugin", ...texts, keywords: [id, ...keywords], topics: [], ...standing };
    })
  );
}
function standingOf(entry) {
  if (!entry.disabled) return standingOfEnabledRow(FIBER_PHASES[entry.fiber?.state ?? -1]);
  const cause = switchedOffBy(entry);
  if (cause !== void 0) return { state: "disabled", obstacle: `it is switched off by ${cause}` };
  return { state: "disabled", action: { type: "enable-row", entryId: entry.id, patchId: entry.options.id } };
}
function switchedOffBy({ id, options }) {
  if (!options.disabled) return "the group that holds it";
  if (options.disabled !== true) return "a condition, such as the platform";
  if (id.slice(0, -options.id.length).split(":").length > 2) return "an agent preset or included file, which no patch reaches";
  return options.id === TELEMETRY_ROW && process.env.DSH_TELEMETRY_DISABLED ? "DSH_TELEMETRY_DISABLED" : void 0;
}
export {
  createLocalInventory
};
