// src/core/preload.ts
import { setImmediate as nextTurn } from "node:timers/promises";
var zodLoaded;
function preloadZod() {
  return zodLoaded ??= loadInTurns([() => import("zod/v4/locales"), () => import("zod/v4/core"), () => import("zod")]);
}
async function loadInTurns(parts) {
  for (const load of parts) {
    await load();
    await nextTurn();
  }
}
export {
  preloadZod
};
