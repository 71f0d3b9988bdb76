import {
  screenText
} from "./chunk-DTYGGLJO.js";
import "./chunk-IVU4AVCP.js";
import "./chunk-EGW6IJZI.js";
import "./chunk-ICVSBGUA.js";
import "./chunk-TIGUZ5M6.js";
import "./chunk-HFOLIPKZ.js";
import "./chunk-Z7M5LQ2D.js";
import "./chunk-KT7SOGXQ.js";
import "./chunk-A36ZDS6E.js";
import "./chunk-UJ65TLGJ.js";
import "./chunk-FS3HPEZY.js";
import "./chunk-RKDXNC37.js";
import "./chunk-3YVEXREP.js";
import "./chunk-TZYHGVV2.js";
import "./chunk-QLBROXTX.js";
import "./chunk-I7DZQ5DW.js";
import "./chunk-CIWIQ4UT.js";
import "./chunk-HSLCLX4R.js";
export {
  screenText
};
