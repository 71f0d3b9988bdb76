// src/scout/shared/limits.ts
var MAX_INDEX_MIB = 64;
var MAX_INDEX_BYTES = MAX_INDEX_MIB * 2 ** 20;
export {
  MAX_INDEX_BYTES,
  MAX_INDEX_MIB
};
