// src/core/models/catalog/index.ts
import { SCREEN_TEXT_MODEL } from "./screen-text.js";
import { SENSE_VOICE_MODEL, WHISPER_SMALL_MODEL, WHISPER_TINY_MODEL } from "./speech.js";
var MODELS = [SCREEN_TEXT_MODEL, SENSE_VOICE_MODEL, WHISPER_TINY_MODEL, WHISPER_SMALL_MODEL];
export {
  MODELS
};
