// src/feature-map/job/index.ts
import { read } from "./read/read.js";
import { refusal } from "./read/refusal.js";
import { adopt } from "./upkeep/adopt.js";
import { check, status } from "./upkeep/check.js";
import { init } from "./upkeep/init.js";
import { regen } from "./upkeep/regen.js";
export {
  adopt,
  check,
  init,
  read,
  refusal,
  regen,
  status
};
