// src/feature-map/shared/limits.ts
var DEFAULT_LIMITS = { maxBytes: 12e3, sectionsPerTopic: 3, maxSectionBytes: 2048 };
export {
  DEFAULT_LIMITS
};
