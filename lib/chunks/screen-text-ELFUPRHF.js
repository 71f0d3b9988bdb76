import {
  screenText
} from "./chunk-Q73OL3EU.js";
import "./chunk-6HQAA7WF.js";
import "./chunk-IFE5TOYA.js";
import "./chunk-6KBGMOP5.js";
import "./chunk-UJ65TLGJ.js";
import "./chunk-NLPQCMVR.js";
import "./chunk-3YVEXREP.js";
import "./chunk-QLBROXTX.js";
import "./chunk-MOAS55GU.js";
import "./chunk-CIWIQ4UT.js";
import "./chunk-TJTSRVA4.js";
export {
  screenText
};
