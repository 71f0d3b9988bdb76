// src/feature-map/job/index.ts
import { findPointer } from "./read/pointer.js";
import { read } from "./read/read.js";
var check = lazily(async () => (await import("./upkeep/check.js")).check);
var countProblems = lazily(async () => (await import("./upkeep/check.js")).countProblems);
var init = lazily(async () => (await import("./upkeep/init.js")).init);
var adopt = lazily(async () => (await import("./upkeep/adopt.js")).adopt);
var regen = lazily(async () => (await import("./upkeep/regen.js")).regen);
var survey = lazily(async () => (await import("./draft/survey.js")).survey);
var describeMap = lazily(async () => (await import("./draft/checks.js")).describeMap);
var listPages = lazily(async () => (await import("./draft/checks.js")).listPages);
var reviewDraft = lazily(async () => (await import("./draft/checks.js")).reviewDraft);
function lazily(load) {
  return async (input, context) => (await load())(input, context);
}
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
