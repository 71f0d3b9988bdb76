import {
  createDiskCache
} from "./chunk-IVU4AVCP.js";
import "./chunk-HSLCLX4R.js";
export {
  createDiskCache
};
