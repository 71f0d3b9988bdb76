// src/core/jobs/protocol.ts
var OUT_OF_MEMORY_FD = 4;
export {
  OUT_OF_MEMORY_FD
};
