// src/core/mentions/absence.ts
import { nameOf, parentOf, resolveFrom } from "./project.js";
import { extensionOf, hasBlank, isStandIn, parseReference, shapeOf } from "./reference.js";
import { describeMiss, findOtherCase } from "./suggest.js";
import { unverifiable } from "./verdicts.js";
import { asksToRead, isIndefinite, speaksOfElsewhere, speaksOfNaming, speaksOfOtherNames } from "./wording.js";
var BUILD_OUTPUT = /(?:^|\/)(?:node_modules|dist|build|target|out|coverage|vendor|tmp|\.git|\.venv|venv|\.next|__pycache__)(?:\/|$)/;
var PERSONAL_FILE = /(?:^|\/)(?:\.env(?!.*\.(?:example|sample|template))[^/]*|\.mcp\.json|\.(?:claude|vscode|cursor|gemini)\/(?:settings|mcp)\.json)$|\.local(?:\.\w+)?$/;
var TEMPLATE_MARK = /\.(?:example|sample|template|tmpl|dist|in|j2)(?=\.|$)/;
var MAX_INNER_FOLDERS = 20;
var MAX_SIBLINGS = 30;
var IGNORED = unverifiable("ignored by git or generated, so it need not exist");
function isRooted({ project, folders, path }) {
  const [first = ""] = path.split("/");
  return path.includes("/") && folders.some((folder) => project.isFolder(resolveFrom(folder, first)));
}
async function isLeftOut(project, candidates) {
  for (const path of candidates) {
    const hasTemplate = project.children(parentOf(path)).some((sibling) => sibling.replace(TEMPLATE_MARK, "") === path);
    if (hasTemplate || BUILD_OUTPUT.test(project.absentPart(path)) || PERSONAL_FILE.test(path) || await project.ignores(path)) return true;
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
  const status = await isDependency(question) ? void 0 : weigh(question);
  const explained = await explainAbsence(project, isRooted(question) ? candidates : places);
  if (status === void 0) return explained?.status === "ok" ? explained : void 0;
  if (explained) return explained;
  const absentDepth = (place) => project.absentPart(place).split("/").length;
  const closest = places.reduce((a, b) => absentDepth(b) < absentDepth(a) ? b : a);
  if (isStandIn(project.absentPart(closest)) || hasBlank(path)) return unverifiable("a made-up name");
  if (!path.includes("/") && form !== "link" && speaksOfNaming(question.setting)) return unverifiable("shows how to name files");
  const isWellPlaced = path.includes("/") && absentDepth(closest) === 1 && isRooted(question);
  if (form !== "link" && !isWellPlaced && speaksOfElsewhere(question.setting)) return unverifiable("may lie outside the project");
  const needle = needleOf(question, status);
  return { status, note: describeMiss(project, closest), ...needle && { needle } };
}
function needleOf(question, status) {
  const { path, shape, form, absolute, setting } = question;
  if (form === "link" || form === "pointer") return void 0;
  if (status === "warn") return absolute || shape === "unknown" || shape === "source" || isIndefinite(setting) ? void 0 : nameOf(path);
  const isPlainlyOurs = path.split("/").length > 2 && shape === "folder" && isRooted(question) || shape === "source" && (path.includes("/") || form === "entry" && !path.endsWith(".js"));
  return isPlainlyOurs ? void 0 : path;
}
async function isDependency(question) {
  const { project, folders, path } = question;
  if (isRooted(question) || !/\.js$|\//.test(path)) return false;
  const name = path.replace(/\/.*/, "").replaceAll(/\W/g, ".");
  const declaration = new RegExp(`["/](?:${name}|${name.replace(/\.js$/, "(?:js)?")})": *"[~^]?\\d`, "i");
  const manifests = await Promise.all(folders.map((folder) => project.read(resolveFrom(folder, "package.json"))));
  return manifests.some((text) => declaration.test(text));
}
function weigh(question) {
  const { project, path, shape, form, absolute } = question;
  if (form === "link") return "missing";
  const folders = path.split("/").slice(0, -1);
  const isListOfFiles = folders.some((name) => shapeOf(name) !== "unknown" && !project.endingIn(name).some((one) => project.isFolder(one)));
  if (isListOfFiles) return void 0;
  const hasParent = folders.length > 0 && project.endingIn(parentOf(path)).some((folder) => project.isFolder(folder));
  if (shape === "unknown") return weighWithoutExtension(question, hasParent);
  if (absolute) return hasParent && (shape === "source" || shape === "document" || form === "entry") ? "missing" : "warn";
  if (isRooted(question) || form === "program") return "missing";
  if (form === "text" || form === "argument") return hasParent && shape !== "folder" ? "missing" : void 0;
  if (form === "pointer") return shape === "folder" ? void 0 : "missing";
  const company = realShare(question);
  if (hasParent || form === "entry" && company > 0.5) return "missing";
  const isParticular = company > 0 || /[/_-]|[a-z][A-Z]/.test(path);
  if (shape === "source") return isParticular && project.hasExtension(extensionOf(path)) ? "missing" : "warn";
  return shape === "document" && (folders.length > 0 || form === "entry" || asksToRead(question.setting)) ? "missing" : "warn";
}
function weighWithoutExtension(question, hasParent) {
  const { project, path, form, setting } = question;
  if (form === "program") return isRooted(question) ? "missing" : "warn";
  const segments = path.split("/");
  const isListOfFolders = segments.every((segment) => project.has(segment));
  if (question.absolute || form === "pointer" || isListOfFolders) return void 0;
  const isDeep = segments.length > 2 && hasParent;
  if (!isDeep && (!isRooted(question) || speaksOfOtherNames(setting))) return void 0;
  const extension = extensionOf(path);
  const isDoubtful = extension === "" ? /^[A-Z][a-z]+[A-Z]/.test(nameOf(path)) : !project.hasExtension(extension);
  return isDoubtful ? "warn" : "missing";
}
function realShare({ project, siblings = [], ref }) {
  const others = siblings.slice(0, MAX_SIBLINGS).filter((sibling) => sibling !== ref);
  return others.filter((other) => project.endingIn(parseReference(other)?.path ?? other).length > 0).length / Math.max(1, others.length);
}
export {
  IGNORED,
  explainAbsence,
  isLeftOut,
  isRooted,
  judgeAbsent
};
