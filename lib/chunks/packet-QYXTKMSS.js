import {
  anchorOfStrip,
  createPacket,
  formatBox,
  recordOf,
  renderPacket,
  tileBadgeWidth
} from "./chunk-UUTRGA7A.js";
import "./chunk-TIGUZ5M6.js";
import "./chunk-KT7SOGXQ.js";
import "./chunk-RKDXNC37.js";
import "./chunk-3YVEXREP.js";
import "./chunk-I7DZQ5DW.js";
export {
  anchorOfStrip,
  createPacket,
  formatBox,
  recordOf,
  renderPacket,
  tileBadgeWidth
};
