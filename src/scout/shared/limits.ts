export const MAX_INDEX_MIB = 64
export const MAX_INDEX_BYTES = MAX_INDEX_MIB * 2 ** 20
