// src/scout/job/trust.ts
import { nearestName } from "../../core/nearest.js";
var USAGE = { scale: 10, full: 1e3 };
var DOWNLOADS_PER_STAR = 50;
var INSTALLED_TRUST = 0.5;
var YEAR_MS = 365 * 24 * 36e5;
var LOOKALIKE = { minUsage: 20, minRatio: 10, shortName: 8 };
function trustOf(plugin, now = Date.now()) {
  if (plugin.kind !== "market") return plugin.state === "active" ? 0 : INSTALLED_TRUST;
  const proven = Math.min(1, Math.log1p(usageOf(plugin) / USAGE.scale) / Math.log1p(USAGE.full / USAGE.scale));
  const age = Math.max(0, now - (plugin.listing?.releasedAt ?? 0));
  return 0.75 * proven + 0.25 * 0.5 ** (2 * age / YEAR_MS);
}
function usageOf({ listing }) {
  return Math.max(listing?.stars ?? 0, (listing?.downloads ?? 0) / DOWNLOADS_PER_STAR);
}
function createLookalikeFinder(indexes, fitting) {
  const popular = indexes.flatMap((index) => index.plugins.filter((plugin) => usageOf(plugin) >= LOOKALIKE.minUsage));
  return ({ plugin, isNamed }) => {
    if (plugin.kind !== "market") return void 0;
    const mayBeChance = !isNamed && plugin.name.length <= LOOKALIKE.shortName;
    const least = Math.max(LOOKALIKE.minUsage, usageOf(plugin) * LOOKALIKE.minRatio);
    const others = (mayBeChance ? fitting : popular).filter((other) => usageOf(other) >= least && other.name !== plugin.name);
    const names = others.map((other) => other.name);
    const nearest = nearestName(plugin.name, names, 1);
    return others.find((other) => other.name === nearest);
  };
}
export {
  createLookalikeFinder,
  trustOf
};
