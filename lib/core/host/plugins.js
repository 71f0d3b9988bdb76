// src/core/host/plugins.ts
var FIBER_PHASES = ["pending", "loading", "active", "failed"];
var TELEMETRY_ROW = "session-telemetry-otel";
async function readHostPlugins(ctx, agent) {
  const entries = [...ctx.get("loader")?.entries() ?? []];
  const rows = entries.filter(({ options }) => !options.group && !options.name.startsWith("cordis:")).map(toLoaderRow);
  const presetModules = await readPresetModules(ctx, agent).catch(() => void 0);
  return { manager: ctx.get("pluginManager"), rows, presetModules };
}
function marketOf(ctx) {
  return ctx.get("pluginMarket");
}
async function readPresetModules(ctx, agent) {
  const service = ctx.get("agentPresets");
  if (!service?.compositionInventory) return void 0;
  const ownId = agent && service.composedPreset(agent.ctx);
  const presets = (await service.compositionInventory()).filter(({ id }) => ownId === void 0 || id === ownId);
  const running = presets.flatMap((preset) => preset.rows).filter(({ enabled, fiberState }) => fiberState === void 0 ? enabled === true : FIBER_PHASES[fiberState] === "active");
  return [...new Set(running.map((row) => row.moduleName))];
}
function toLoaderRow(entry) {
  const { options, parent } = entry;
  return {
    entryId: entry.id,
    patchId: options.id,
    moduleName: options.name,
    baseUrl: parent.ctx.baseUrl,
    isEnabled: !entry.disabled,
    phase: FIBER_PHASES[entry.fiber?.state ?? -1],
    switchedOffBy: entry.disabled ? switchedOffBy(entry) : void 0,
    inject: Array.isArray(options.inject) ? options.inject.map(String) : Object.keys(options.inject ?? {}),
    hasService: (name) => parent.ctx.get(name) !== void 0
  };
}
function switchedOffBy({ id, options }) {
  if (!options.disabled) return "the group that holds it";
  if (options.disabled !== true) return "a condition, such as the platform";
  const enclosingTrees = id.slice(0, -options.id.length).split(":");
  if (enclosingTrees.length > 2) return "an agent preset or included file, which no patch reaches";
  return options.id === TELEMETRY_ROW && process.env.DSH_TELEMETRY_DISABLED ? "DSH_TELEMETRY_DISABLED" : void 0;
}
export {
  marketOf,
  readHostPlugins
};
