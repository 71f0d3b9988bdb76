// src/video/shared/tool-name.ts
var TOOL_NAME = "dsh-pf-stream";
export {
  TOOL_NAME
};
