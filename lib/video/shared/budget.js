// src/video/shared/budget.ts
import { SQUARE_TOKENS } from "./forms.js";
var PROSE_TOKENS = 900;
var HINT_TOKENS = 12;
var UNIT_TEXT_TOKENS = { whole: 10, cropped: 18 };
var CROWDED_EDGE = 4096;
var MIN_BYTES = 2 ** 19;
function budgetFor(request, config, host) {
  return {
    images: Math.min(request.maxPackets ?? Infinity, config.maxPacketsPerCall, host.images),
    imageTokens: Math.min(request.maxTokens ?? Infinity, config.maxTokensBudgetPerCall),
    tokens: host.tokens - PROSE_TOKENS,
    bytes: Math.min(config.maxRequestBytes, host.requestBytes),
    imageBytes: host.imageBytes,
    descriptorTokens: host.descriptorTokens,
    edge: Math.min(host.edge, config.meteringProfile.imageCountTiersEnabled ? Infinity : CROWDED_EDGE)
  };
}
function costOf(imageTokens, units, cropped) {
  return { imageTokens, textTokens: HINT_TOKENS + units * UNIT_TEXT_TOKENS[cropped ? "cropped" : "whole"] };
}
function exceeded(budget, { imageTokens, textTokens }) {
  if (budget.images < 1) return "images";
  return imageTokens > budget.imageTokens || imageTokens + textTokens + budget.descriptorTokens > budget.tokens ? "tokens" : void 0;
}
function isSpent(budget) {
  return exceeded(budget, costOf(SQUARE_TOKENS, 5, true)) !== void 0 || budget.bytes < MIN_BYTES;
}
function spend(budget, { imageTokens, textTokens }, pngBytes = 0) {
  return {
    ...budget,
    images: budget.images - 1,
    imageTokens: budget.imageTokens - imageTokens,
    tokens: budget.tokens - imageTokens - textTokens - budget.descriptorTokens,
    bytes: budget.bytes - base64Length(pngBytes)
  };
}
function base64Length(bytes) {
  return 4 * Math.ceil(bytes / 3);
}
function largestPng({ bytes, imageBytes }) {
  return Math.min(imageBytes, 3 * Math.floor(bytes / 4));
}
export {
  base64Length,
  budgetFor,
  costOf,
  exceeded,
  isSpent,
  largestPng,
  spend
};
