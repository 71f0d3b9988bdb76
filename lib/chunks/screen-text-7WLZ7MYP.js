import {
  screenText
} from "./chunk-XOZUX6LE.js";
import "./chunk-IVU4AVCP.js";
import "./chunk-ZVPYA2DF.js";
import "./chunk-A36ZDS6E.js";
import "./chunk-UJ65TLGJ.js";
import "./chunk-GY37QMNE.js";
import "./chunk-3YVEXREP.js";
import "./chunk-QLBROXTX.js";
import "./chunk-I7DZQ5DW.js";
import "./chunk-CIWIQ4UT.js";
import "./chunk-HSLCLX4R.js";
export {
  screenText
};
