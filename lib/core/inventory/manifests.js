// src/core/inventory/manifests.ts
import { readdir } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import * as z from "zod";
import { readText } from "../files.js";
var MAX_FILE_BYTES = 1e6;
var MODULE_NAME = /^((?:@[\w.~-]+\/)?\w[\w.~-]*)(\/.+)?$/;
var optionalText = z.string().optional().catch(void 0);
var manifestSchema = z.object({
  version: optionalText,
  description: optionalText,
  main: optionalText,
  keywords: z.array(z.string()).catch([]),
  exports: z.union([z.string().transform((file) => ({ ".": file })), z.record(z.string(), z.unknown())]).catch({}),
  dsh: z.object({ bundle: z.object({}) }).optional().catch(void 0)
});
var localeSchema = z.object({ meta: z.object({ title: optionalText, description: optionalText }) });
async function readJson(file, schema) {
  try {
    return schema.parse(JSON.parse(await readText(file, { maxBytes: MAX_FILE_BYTES })));
  } catch {
    return void 0;
  }
}
function isPackageModule(moduleName) {
  return MODULE_NAME.test(moduleName);
}
async function readInstalled(roots, moduleName) {
  const [, packageName, subpath = ""] = MODULE_NAME.exec(moduleName) ?? [];
  if (packageName === void 0) return void 0;
  for (const folder of roots.map((root) => join(root, packageName))) {
    const manifest = await readJson(join(folder, "package.json"), manifestSchema);
    if (!manifest) continue;
    const own = subpath === "" ? manifest : void 0;
    const texts = {
      title: {},
      description: own?.description ? { en: own.description } : {},
      keywords: own?.keywords ?? []
    };
    const exported = manifest.exports;
    const target = ["*.json", "*", "en.json"].map((file2) => exported[`.${subpath}/locale/${file2}`]).find(Boolean);
    const locales = typeof target === "string" ? dirname(target) : join(`.${subpath}`, "locale");
    await addLocales(join(folder, locales), texts);
    const file = importTarget(exported[`.${subpath}`]) ?? (own && (importTarget(exported) ?? own.main ?? "index.js"));
    return { version: manifest.version, isBundle: manifest.dsh !== void 0, file: file && join(folder, file), texts };
  }
  return void 0;
}
function importTarget(target) {
  if (typeof target === "string") return target;
  const chosen = Object.entries(target ?? {}).find(([condition]) => ["node", "import", "default"].includes(condition));
  return chosen && importTarget(chosen[1]);
}
async function addLocales(folder, texts) {
  for (const file of await readdir(folder).catch(() => [])) {
    const meta = file.endsWith(".json") ? (await readJson(join(folder, file), localeSchema))?.meta : void 0;
    const language = basename(file, ".json").toLowerCase();
    if (meta?.title) texts.title[language] = meta.title;
    if (meta?.description) texts.description[language] = meta.description;
  }
}
export {
  isPackageModule,
  readInstalled,
  readJson
};
