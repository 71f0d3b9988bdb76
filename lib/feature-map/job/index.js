// src/feature-map/job/index.ts
import { describeMap, listPages, reviewDraft } from "./draft/checks.js";
import { survey } from "./draft/survey.js";
import { findPointer } from "./read/pointer.js";
import { read } from "./read/read.js";
import { adopt } from "./upkeep/adopt.js";
import { check, countProblems } from "./upkeep/check.js";
import { init } from "./upkeep/init.js";
import { regen } from "./upkeep/regen.js";
export {
  adopt,
  check,
  countProblems,
  describeMap,
  findPointer,
  init,
  listPages,
  read,
  regen,
  reviewDraft,
  survey
};
