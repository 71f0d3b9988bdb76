import {
  screenText
} from "./chunk-JDOJMDMO.js";
import "./chunk-IVU4AVCP.js";
import "./chunk-3MK6E6JE.js";
import "./chunk-KACTWSAO.js";
import "./chunk-BYTODAQW.js";
import "./chunk-HFOLIPKZ.js";
import "./chunk-Z7M5LQ2D.js";
import "./chunk-T5VMKS7B.js";
import "./chunk-A36ZDS6E.js";
import "./chunk-UJ65TLGJ.js";
import "./chunk-FS3HPEZY.js";
import "./chunk-SKVCM42Q.js";
import "./chunk-3YVEXREP.js";
import "./chunk-TZYHGVV2.js";
import "./chunk-QLBROXTX.js";
import "./chunk-I7DZQ5DW.js";
import "./chunk-CIWIQ4UT.js";
import "./chunk-HSLCLX4R.js";
export {
  screenText
};
