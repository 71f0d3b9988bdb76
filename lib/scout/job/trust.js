// src/scout/job/trust.ts
import { nearestName } from "../../core/nearest.js";
var USAGE = { scale: 10, full: 1e3 };
var DOWNLOADS_PER_STAR = 50;
var YEAR_MS = 365 * 24 * 36e5;
var LOOKALIKE = { minUsage: 20, minRatio: 10, shortName: 8 };
function trustOf(plugin, now = Date.now()) {
  if (plugin.kind !== "market") return 1;
  const proven = Math.min(1, Math.log1p(usageOf(plugin) / USAGE.scale) / Math.log1p(USAGE.full / USAGE.scale));
  const age = Math.max(0, now - (plugin.listing?.releasedAt ?? 0));
  return 0.75 * proven + 0.25 * 0.5 ** (2 * age / YEAR_MS);
}
function usageOf({ listing }) {
  return Math.max(listing?.stars ?? 0, (listing?.downloads ?? 0) / DOWNLOADS_PER_STAR);
}
function findLookalike({ plugin, isNamed }, indexes, fitting) {
  if (plugin.kind !== "market") return void 0;
  const least = Math.max(LOOKALIKE.minUsage, usageOf(plugin) * LOOKALIKE.minRatio);
  const mayBeChance = !isNamed && plugin.name.length <= LOOKALIKE.shortName;
  const others = mayBeChance ? fitting.map((found) => found.plugin) : indexes.flatMap((index) => index.plugins);
  const popular = others.filter((other) => usageOf(other) >= least && other.name !== plugin.name);
  const nearest = nearestName(
    plugin.name,
    popular.map((other) => other.name),
    1
  );
  return popular.find((other) => other.name === nearest);
}
export {
  findLookalike,
  trustOf
};
