import {
  createDiskCache
} from "./chunk-6HQAA7WF.js";
import "./chunk-TJTSRVA4.js";
export {
  createDiskCache
};
