// src/doccheck/absence.ts
import { nameOf, parentOf, resolveFrom } from "./project.js";
import { hasBlank, isStandIn } from "./reference.js";
import { describeMiss, findOtherCase } from "./suggest.js";
import { unverifiable } from "./verdicts.js";
import { isRooted, needleOf, weigh } from "./weigh.js";
import { showsOneOfMany, speaksOfElsewhere, speaksOfNaming } from "./wording.js";
var BUILD_OUTPUT = /(?:^|\/)(?:node_modules|dist|build|target|out|coverage|vendor|tmp|\.git|\.venv|venv|\.next|__pycache__)(?:\/|$)/;
var DISTRIBUTION = /(?:^|\/)dist\//;
var PERSONAL_FILE = /(?:^|\/)(?:\.env(?!.*\.(?:example|sample|template))[^/]*|\.mcp\.json|\.(?:claude|vscode|cursor|gemini)\/(?:settings|mcp)\.json)$|\.local(?:\.\w+)?$/;
var TEMPLATE_MARK = /\.(?:example|sample|template|tmpl|dist|in|j2)(?=\.|$)/;
var MAX_INNER_FOLDERS = 20;
var IGNORED = unverifiable("ignored by git or generated, so it need not exist");
async function isLeftOut(project, candidates) {
  for (const path of candidates) {
    const hasTemplate = project.children(parentOf(path)).some((sibling) => sibling.replace(TEMPLATE_MARK, "") === path);
    const isBuilt = BUILD_OUTPUT.test(project.absentPart(path)) || DISTRIBUTION.test(path);
    if (hasTemplate || isBuilt || PERSONAL_FILE.test(path) || await project.ignores(path)) return true;
  }
  return false;
}
async function explainAbsence(project, candidates) {
  for (const path of candidates) {
    if (!findOtherCase(project, path) && await project.onDisk(path)) return { status: "ok", note: "", paths: [path] };
    const existing = project.existingPart(path);
    const isOpaque = !project.isFolder(existing) && await project.onDisk(existing) !== "file";
    if (isOpaque) return unverifiable(`inside ${existing}, a submodule or link`);
  }
  return await isLeftOut(project, candidates) ? IGNORED : void 0;
}
async function judgeAbsent(question, candidates) {
  const { project, path, form } = question;
  const [first = "", ...rest] = path.split("/");
  const inner = rest.length > 0 && form !== "link" ? project.endingIn(first).filter((folder) => project.isFolder(folder)) : [];
  const places = [...candidates, ...inner.slice(0, MAX_INNER_FOLDERS).map((folder) => [folder, ...rest].join("/"))];
  const weight = await isDependency(question) ? void 0 : weigh(question);
  const explained = await explainAbsence(project, isRooted(question) ? candidates : places);
  if (weight === void 0) return explained?.status === "ok" ? explained : void 0;
  if (explained) return explained;
  const absentDepth = (place) => project.absentPart(place).split("/").length;
  const closest = places.reduce((a, b) => absentDepth(b) < absentDepth(a) ? b : a);
  if (isStandIn(project.absentPart(closest)) || hasBlank(path)) return unverifiable("a made-up name");
  if (!path.includes("/") && form !== "link" && speaksOfNaming(question.setting)) return unverifiable("shows how to name files");
  const isWellPlaced = path.includes("/") && absentDepth(closest) === 1 && isRooted(question);
  if (form !== "link" && !isWellPlaced && speaksOfElsewhere(question.setting)) return unverifiable("may lie outside the project");
  const isSample = form === "argument" && showsOneOfMany(question.setting) && project.endingIn(nameOf(path)).length === 0;
  if (isSample && project.isFolder(parentOf(closest))) return { status: "warn", note: "not found, though it may only be an example" };
  const needle = needleOf(question, weight);
  const doubt = needle === void 0 ? void 0 : { needle, ifUnnamed: weight === "warn" ? weight : "missing" };
  return { status: weight === "missing" ? weight : "warn", note: describeMiss(project, closest), ...doubt && { doubt } };
}
async function isDependency(question) {
  const { project, folders, path } = question;
  if (isRooted(question) || !/\.js$|\//.test(path)) return false;
  const name = path.replace(/\/.*/, "").replaceAll(/\W/g, ".");
  const declaration = new RegExp(`["/](?:${name}|${name.replace(/\.js$/, "(?:js)?")})": *"[~^]?\\d`, "i");
  const manifests = await Promise.all(folders.map((folder) => project.read(resolveFrom(folder, "package.json"))));
  return manifests.some((text) => declaration.test(text));
}
export {
  IGNORED,
  explainAbsence,
  isLeftOut,
  judgeAbsent
};
