import {
  screenText
} from "./chunk-57P7FPSL.js";
import "./chunk-IVU4AVCP.js";
import "./chunk-GHMA4MNK.js";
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
