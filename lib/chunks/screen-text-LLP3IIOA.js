import {
  screenText
} from "./chunk-NXQUYVCU.js";
import "./chunk-6HQAA7WF.js";
import "./chunk-S26N26AE.js";
import "./chunk-A36ZDS6E.js";
import "./chunk-UJ65TLGJ.js";
import "./chunk-52XPIS4G.js";
import "./chunk-3YVEXREP.js";
import "./chunk-QLBROXTX.js";
import "./chunk-MOAS55GU.js";
import "./chunk-CIWIQ4UT.js";
import "./chunk-TJTSRVA4.js";
export {
  screenText
};
