// src/doccheck/project.ts
import { upFrom } from "./project/paths.js";
export {
  upFrom
};
