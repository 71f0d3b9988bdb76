// src/agents-init/job/index.ts
import { checkProject, reviewChanges } from "./check-project.js";
import { facts } from "./facts/facts.js";
import { listInstructionFiles } from "./find-instruction-files.js";
import { inspectFile } from "./inspect-file.js";
export {
  checkProject,
  facts,
  inspectFile,
  listInstructionFiles,
  reviewChanges
};
