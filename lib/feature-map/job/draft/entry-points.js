// src/feature-map/job/draft/entry-points.ts
import { posix } from "node:path";
import { nameOf, parentOf, tableAt } from "../../../doccheck/index.js";
var ENTRY_NAME = /^(?:main|__main__|manage|program|application|app|server|cli|commands?|subcommands?|urls|routes?|router)\.(?!s?css|html)\w+$|^lib\.rs$/i;
var MAX_MANIFESTS = 50;
async function findEntryPoints(project, sources) {
  const manifests = project.files.filter((file) => nameOf(file) === "package.json").slice(0, MAX_MANIFESTS);
  const declared = new Set((await Promise.all(manifests.map((file) => declaredIn(project, file)))).flat());
  const depthOf = (file) => file.split("/").length;
  return sources.filter((file) => declared.has(withoutExtension(file)) || ENTRY_NAME.test(nameOf(file))).sort((a, b) => depthOf(a) - depthOf(b));
}
async function declaredIn(project, manifest) {
  try {
    const { main, bin } = tableAt(JSON.parse(await project.read(manifest)));
    const paths = [main, bin, ...Object.values(tableAt(bin)), "src/index.ts"].filter((path) => typeof path === "string");
    return paths.map((path) => withoutExtension(posix.join(parentOf(manifest), path)));
  } catch {
    return [];
  }
}
function withoutExtension(file) {
  return file.slice(0, file.length - posix.extname(file).length);
}
export {
  findEntryPoints
};
