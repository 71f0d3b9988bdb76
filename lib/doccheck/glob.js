// src/doccheck/glob.ts
import { expandBraces, globToRegExp } from "./project/glob.js";
export {
  expandBraces,
  globToRegExp
};
