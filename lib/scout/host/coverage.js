// src/scout/host/coverage.ts
import { oneLine } from "../../core/reply.js";
import { isoDate } from "./listing.js";
function countKind(local, kind) {
  return local.plugins.filter((plugin) => plugin.kind === kind).length;
}
function describeProfile(local) {
  const parts = [`${countKind(local, "bundle")} bundles`, `${countKind(local, "plugin")} plugin rows`];
  if (local.managerFailure === void 0) return parts;
  return [...parts, `read from the loader, since pluginManager failed (${reason(local.managerFailure)})`];
}
function describeIndexes(indexes) {
  if (!indexes) return ["market: skipped (useMarket is false)"];
  if (indexes.length === 0) return ["market: no index configured"];
  const entries = indexes.reduce((sum, index) => sum + (index.counts?.entries ?? 0), 0);
  return [`${entries} market entries`, ...indexes.map(describeIndex)];
}
function describeIndex({ label, counts, checkedAt = 0, failure, isLoading }) {
  const name = oneLine(label, 200);
  if (!counts) {
    if (failure !== void 0) return `${name}: not searched, failed (${reason(failure)})`;
    return `${name}: not searched, ${isLoading ? "still loading" : "its saved copy is gone"}; ask again shortly`;
  }
  const skipped = counts.skipped > 0 ? ` (${counts.skipped} malformed)` : "";
  const stale = failure === void 0 ? "" : `, from a copy of ${isoDate(checkedAt)}, since reading it again failed (${reason(failure)})`;
  return `${name}: ${counts.entries} of ${counts.entries + counts.skipped}${skipped}${stale}`;
}
function reason(failure) {
  return oneLine(failure, 200).replace(/\.$/, "");
}
export {
  countKind,
  describeIndex,
  describeIndexes,
  describeProfile,
  reason
};
