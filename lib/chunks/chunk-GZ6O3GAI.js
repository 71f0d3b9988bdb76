import {
  list,
  named
} from "./chunk-DWVCTBJL.js";
import {
  plural
} from "./chunk-MOAS55GU.js";

// src/feature-map/shared/plan.ts
var MAX_FILES_IN_CARD = 200;
function filesCard(root, files, written = false) {
  return { kind: "files", root, written, files: files.slice(0, MAX_FILES_IN_CARD) };
}
function describeRefusals(refused) {
  return list(
    `Refused ${plural(refused.length, "file")}:`,
    refused.map(({ name, reason }) => `${named(name)}: ${named(reason)}`)
  );
}

export {
  filesCard,
  describeRefusals
};
