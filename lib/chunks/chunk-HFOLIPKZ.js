import {
  byteLength
} from "./chunk-I7DZQ5DW.js";

// src/video/shared/page.ts
var PAGE_BYTES = 6600;
function fitPage(items, textOf) {
  let bytes = 0;
  const overflow = items.findIndex((item) => {
    bytes += byteLength(textOf(item)) + 1;
    return bytes > PAGE_BYTES;
  });
  return items.slice(0, overflow < 0 ? items.length : Math.max(1, overflow));
}

export {
  fitPage
};
