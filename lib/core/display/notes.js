// src/core/display/notes.ts
var problem = (en, zh) => ({ level: "problem", en, zh });
var tip = (en, zh) => ({ level: "tip", en, zh });
var info = (en, zh) => ({ level: "info", en, zh });
export {
  info,
  problem,
  tip
};
