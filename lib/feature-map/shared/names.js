// src/feature-map/shared/names.ts
var READ_TOOL = "feature_map";
var CHECK_TOOL = "feature_map_check";
var INIT_TOOL = "feature_map_init";
var ADOPT_TOOL = "feature_map_adopt";
var REGEN_TOOL = "feature_map_regen";
var DRAFT_COMMAND = "/featuremap";
var DOCUMENT_IDS = ["agents", "feature-map", "spec", "handoff"];
export {
  ADOPT_TOOL,
  CHECK_TOOL,
  DOCUMENT_IDS,
  DRAFT_COMMAND,
  INIT_TOOL,
  READ_TOOL,
  REGEN_TOOL
};
