// src/scout/host/status.ts
import { info, problem, tip } from "../../core/display/notes.js";
import { oneLine } from "../../core/reply.js";
import { COMMUNITY_CATALOG } from "../config.js";
import { countKind, reason } from "./coverage.js";
import { isoDate } from "./listing.js";
var NO_INDEX = tip(
  `No plugin index is set, so community plugins are not searched. The community catalog is ${COMMUNITY_CATALOG}`,
  `没有设置插件索引，因此不会搜索社区插件。社区目录的地址是 ${COMMUNITY_CATALOG}`
);
var NO_MARKET = info(
  "useMarket is false, so the community catalog is never fetched, and other indexes are searched only on request.",
  "useMarket 为 false：不会下载社区目录，其他索引只在明确要求时搜索。"
);
function describeStatus(local, indexes, config) {
  const [bundles, rows] = [countKind(local, "bundle"), countKind(local, "plugin")];
  const profile = info(
    `Searches this profile: ${bundles} bundles, ${rows} plugin rows.`,
    `搜索当前配置：${bundles} 个插件包，${rows} 个插件行。`
  );
  const notes = [profile, ...indexes.map(describeIndex)];
  if (!config.useMarket) return [...notes, NO_MARKET];
  return indexes.length === 0 ? [...notes, NO_INDEX] : notes;
}
function describeIndex({ label, counts, checkedAt = 0, failure }) {
  const name = oneLine(label, 200);
  const cause = failure === void 0 ? void 0 : reason(failure);
  if (!counts && cause === void 0) return info(`Index ${name} is read at the next search.`, `索引 ${name} 将在下一次搜索时读取。`);
  if (!counts) {
    return problem(
      `Index ${name} could not be read: ${cause}. Check its address, your network and your proxy.`,
      `无法读取索引 ${name}：${cause}。请检查地址、网络和代理。`
    );
  }
  const en = `Index ${name}: ${counts.entries} plugins, as of ${isoDate(checkedAt)}.`;
  const zh = `索引 ${name}：${counts.entries} 个插件，截至 ${isoDate(checkedAt)}。`;
  return cause === void 0 ? info(en, zh) : tip(`${en} Updating it failed: ${cause}.`, `${zh}更新失败：${cause}。`);
}
export {
  describeStatus
};
