import {
  anchorOfStrip,
  createPacket,
  formatBox,
  recordOf,
  renderPacket,
  tileBadgeWidth
} from "./chunk-M3EGLQB3.js";
import "./chunk-BYTODAQW.js";
import "./chunk-T5VMKS7B.js";
import "./chunk-SKVCM42Q.js";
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
