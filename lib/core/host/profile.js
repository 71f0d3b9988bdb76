// src/core/host/profile.ts
import { realpath } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { ancestors, exists } from "../files.js";
var PATCH_FILE = "cordis.patch.yml";
function profileOf(ctx) {
  const given = ctx.get("profileContext");
  const folder = resolve(given?.dir ?? rootFolder(ctx));
  return {
    name: given?.name ?? basename(folder),
    folder,
    patchFile: join(folder, PATCH_FILE),
    homePatchFile: join(folder, "..", "..", PATCH_FILE),
    manifestFile: join(folder, "package.json")
  };
}
function rootFolder(ctx) {
  const root = Reflect.get(ctx, /* @__PURE__ */ Symbol.for("cordis.root")) ?? ctx.root;
  return root.baseUrl?.startsWith("file:") ? fileURLToPath(root.baseUrl) : ".";
}
async function packageRoots(profile) {
  const launcher = await realpath(process.argv[1] ?? "").catch(() => profile.folder);
  const roots = [.../* @__PURE__ */ new Set([...ancestors(profile.folder), ...ancestors(launcher)])].map((folder) => join(folder, "node_modules"));
  const present = await Promise.all(roots.map(exists));
  return roots.filter((_, position) => present[position]);
}
export {
  packageRoots,
  profileOf
};
