// src/core/models/catalog/index.ts
import { SCREEN_TEXT_MODEL } from "./screen-text.js";
var MODELS = [SCREEN_TEXT_MODEL];
export {
  MODELS
};
