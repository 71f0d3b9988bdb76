// src/core/preload.ts
import { readdir } from "node:fs/promises";
import { setImmediate as nextTurn } from "node:timers/promises";
var zodLoaded;
function preloadZod() {
  return zodLoaded ??= loadInTurns();
}
async function loadInTurns() {
  const folder = new URL(".", import.meta.resolve("zod/v4/locales"));
  const translations = (await readdir(folder)).filter((file) => file.endsWith(".js") && file !== "index.js");
  for (const part of [...translations.map((file) => new URL(file, folder).href), "zod/v4/core", "zod"]) {
    await import(part);
    await nextTurn();
  }
}
export {
  preloadZod
};
