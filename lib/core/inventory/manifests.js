// src/core/inventory/manifests.ts
import { readdir } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { readText } from "../files.js";
import { stringOf, stringsOf, tableAt } from "../json.js";
var MAX_FILE_BYTES = 1e6;
var MODULE_NAME = /^((?:@[\w.~-]+\/)?\w[\w.~-]*)(\/.+)?$/;
async function readJson(file) {
  try {
    return tableAt(JSON.parse(await readText(file, { maxBytes: MAX_FILE_BYTES })));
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
    const manifest = await readJson(join(folder, "package.json"));
    if (manifest) return describeModule(folder, subpath, manifest);
  }
  return void 0;
}
async function describeModule(folder, subpath, manifest) {
  const own = subpath === "" ? manifest : {};
  const description = stringOf(own.description);
  const texts = { title: {}, description: description ? { en: description } : {}, keywords: stringsOf(own.keywords) };
  const exported = tableAt(manifest.exports);
  const target = ["*.json", "*", "en.json"].map((file2) => exported[`.${subpath}/locale/${file2}`]).find(Boolean);
  await addLocales(join(folder, typeof target === "string" ? dirname(target) : `.${subpath}/locale`), texts);
  const main = subpath === "" ? importTarget(manifest.exports) ?? stringOf(manifest.main) ?? "index.js" : void 0;
  const file = importTarget(exported[`.${subpath}`]) ?? main;
  const { bundle } = tableAt(manifest.dsh);
  return { version: stringOf(manifest.version), isBundle: Boolean(bundle), file: file && join(folder, file), texts };
}
function importTarget(target) {
  if (typeof target === "string") return target;
  const chosen = Object.entries(tableAt(target)).find(([condition]) => ["node", "import", "default"].includes(condition));
  return chosen && importTarget(chosen[1]);
}
async function addLocales(folder, texts) {
  for (const file of await readdir(folder).catch(() => [])) {
    if (!file.endsWith(".json")) continue;
    const meta = tableAt(await readJson(join(folder, file)), "meta");
    for (const field of ["title", "description"]) {
      const text = stringOf(meta[field]);
      if (text) texts[field][basename(file, ".json").toLowerCase()] = text;
    }
  }
}
export {
  isPackageModule,
  readInstalled,
  readJson
};
