// src/doccheck/weigh.ts
import { nameOf, parentOf, resolveFrom } from "./project.js";
import { extensionOf, isPicture, parseReference, shapeOf } from "./reference.js";
import { findSuccessor } from "./suggest.js";
import { asksToRead, isIndefinite, speaksOfOtherNames } from "./wording.js";
var MAX_SIBLINGS = 30;
var COMMON_NOUN = /^(?:[A-Z]?[a-z]+)(?:\.\w+)+$/;
function isRooted({ project, folders, path }) {
  const [first = ""] = path.split("/");
  return path.includes("/") && folders.some((folder) => project.isFolder(resolveFrom(folder, first)));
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
  if (isPicture(path) && !hasParent) return "warn";
  if (isRooted(question) || form === "program") return "missing";
  if (form === "text" || form === "argument") return hasParent && shape !== "folder" ? "missing" : void 0;
  if (form === "pointer") return shape === "folder" ? void 0 : "missing";
  if (hasParent || form === "entry" && realShare(question) > 0.5) return "missing";
  if (isFromElsewhere(question)) return "warn";
  if (shape === "document" && asksToRead(question.setting)) return "missing";
  if (!isVouchedFor(question)) return "warn";
  const isCode = shape === "source" && project.hasExtension(extensionOf(path));
  return isCode || shape === "document" && folders.length > 0 ? "missing" : "suspect";
}
function isVouchedFor(question) {
  const { project, path, shape, form, ref } = question;
  if (ref.startsWith("./") || form === "entry" && !(shape === "source" && COMMON_NOUN.test(path))) return true;
  const company = realShare(question);
  return (shape === "source" ? company > 0 : company >= 0.5) || findSuccessor(project, path) !== void 0;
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
  const isPartOfPackage = segments.length === 2 && question.folders.some((folder) => isPackage(project, resolveFrom(folder, parentOf(path))));
  return isDoubtful || isPartOfPackage ? "warn" : "missing";
}
function isPackage(project, folder) {
  return ["Cargo.toml", "package.json"].some((manifest) => project.has(resolveFrom(folder, manifest)));
}
function isFromElsewhere({ project, path }) {
  const segments = path.split("/");
  return segments.length > 2 && [segments.slice(0, 1), segments.slice(-2)].every((part) => project.endingIn(part.join("/")).length === 0);
}
function realShare({ project, siblings = [], ref }) {
  const others = siblings.slice(0, MAX_SIBLINGS).filter((sibling) => sibling !== ref);
  return others.filter((other) => project.endingIn(parseReference(other)?.path ?? other).length > 0).length / Math.max(1, others.length);
}
function needleOf(question, weight) {
  const { path, shape, form, absolute, setting } = question;
  if (form === "link" || form === "pointer") return void 0;
  if (weight !== "missing") {
    const isVague = shape === "unknown" || shape === "source" || shape === "document" && COMMON_NOUN.test(path) || isIndefinite(setting);
    return absolute || isVague || isPicture(path) || isFromElsewhere(question) ? void 0 : nameOf(path);
  }
  if (shape === "unknown" && form === "span" && /^[a-z]+(?:_[a-z]+|[A-Z][a-z]+)+$/.test(nameOf(path))) return nameOf(path);
  const isPlainlyOurs = path.split("/").length > 2 && shape === "folder" && isRooted(question) || shape === "source" && (path.includes("/") || form === "entry" && !path.endsWith(".js"));
  return isPlainlyOurs ? void 0 : path;
}
export {
  isRooted,
  needleOf,
  weigh
};
