import {
  bulletList,
  cleanName
} from "./chunk-XWXHZYYI.js";
import {
  plural
} from "./chunk-I7DZQ5DW.js";

// src/feature-map/shared/plan.ts
var MAX_FILES_IN_CARD = 200;
function filesCard(root, files, written = false) {
  return { kind: "files", root, written, files: files.slice(0, MAX_FILES_IN_CARD) };
}
function describeRefusals(refused) {
  return bulletList(
    `Refused ${plural(refused.length, "file")}:`,
    refused.map(({ name, reason }) => `${cleanName(name)}: ${cleanName(reason)}`)
  );
}

export {
  filesCard,
  describeRefusals
};
