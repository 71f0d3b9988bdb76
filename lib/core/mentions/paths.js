// src/core/mentions/paths.ts
import { nearestName } from "../nearest.js";
import { expandBraces, globToRegExp } from "./glob.js";
import { isOutside, nameOf, parentOf, resolveFrom, upFrom } from "./project.js";
import { BLANK, extensionOf, hasBlank, isStandIn, parseReference, shapeOf, toReference } from "./reference.js";
import { unverifiable, worstOf } from "./verdicts.js";
import { excuse, namesFolder, speaksOfOtherNames } from "./wording.js";
var MAX_PATHS = 200;
var BUILD_OUTPUT = /(?:^|\/)(?:node_modules|dist|build|target|out|coverage|vendor|tmp|\.git|\.venv|venv|\.next|__pycache__)(?:\/|$)/;
var PERSONAL_FILE = /(?:^|\/)\.env(?!.*\.(?:example|sample|template))[^/]*$|\.local(?:\.\w+)?$/;
async function checkPath(scope, { form, ref, setting }) {
  const reference = form === "link" ? toReference(linkTarget(ref)) : parseReference(withoutSigil(scope, ref));
  if (!reference) return void 0;
  const verdicts = [];
  for (const path of expandBraces(reference.path)) {
    const shape = reference.shape === "folder" ? "folder" : shapeOf(path);
    verdicts.push(await resolve({ ...scope, ...reference, path, shape, form, setting }));
  }
  const worst = worstOf(verdicts);
  return worst && { ...excuse(worst, setting), paths: verdicts.flatMap((verdict) => verdict?.paths ?? []) };
}
function linkTarget(href) {
  const path = href.replace(/[#?].*|:\d+(?:-\d+)?$/, "");
  try {
    return decodeURIComponent(path).replaceAll("\\", "/");
  } catch {
    return path;
  }
}
function withoutSigil({ project }, ref) {
  return project.endingIn(ref.split("/")[0] ?? "").length > 0 ? ref : ref.replace(/^@\/?/, "");
}
async function resolve(question) {
  const { project, path, form } = question;
  const candidates = (question.absolute ? [""] : question.folders).map((folder) => resolveFrom(folder, path));
  const exact = candidates.find((candidate) => project.has(candidate));
  if (exact !== void 0) {
    const isBrokenLink = form === "link" && exact !== candidates[0];
    return {
      status: isBrokenLink ? "warn" : "ok",
      note: isBrokenLink ? "resolves from the root, but not from this file" : "",
      paths: [exact]
    };
  }
  if (form === "link") return isOutside(candidates[0] ?? "") ? unverifiable("outside the project") : resolveAbsent(question, candidates);
  if (question.absolute && !isRooted(question)) return void 0;
  const found = findElsewhere(question);
  if (found) return found;
  if (isOutside(path)) return unverifiable("outside the project, or relative to a folder that is not named");
  return /[*?]/.test(path) || hasBlank(path) ? resolvePattern(question) : resolveAbsent(question, candidates);
}
function isRooted({ project, folders, path }) {
  const [first = ""] = path.split("/");
  return path.includes("/") && folders.some((folder) => project.isFolder(resolveFrom(folder, first)));
}
function findElsewhere(question) {
  const { project, folders, setting, shape } = question;
  const tail = question.path.replace(/^(?:\.\.\/)+/, "");
  let matches = project.endingIn(tail);
  if (matches.length === 0 && (shape === "unknown" || /\.[cm]?js$/.test(tail))) {
    const stem = tail.replace(/\.\w+$/, "");
    const asModule = (path) => shape === "unknown" ? path.replace(/\.\w+$/, "") : path.replace(/\.[cm]?tsx?$/, "");
    matches = project.namedLike(nameOf(stem)).filter((path) => `/${asModule(path)}`.endsWith(`/${stem}`));
    if (shape !== "unknown") matches = matches.filter((path) => !project.isFolder(path));
  }
  if (matches.length === 0) return void 0;
  const baseOf = (path) => path.split("/").slice(0, -tail.split("/").length).join("/");
  const named = matches.filter((path) => upFrom(baseOf(path)).some((folder) => namesFolder(setting, folder)));
  const below = (named.length > 0 ? named : matches).filter((path) => path.startsWith(`${folders[0]}/`));
  const paths = [below, named, matches].find((list) => list.length > 0)?.slice(0, MAX_PATHS) ?? [];
  return { status: "ok", note: `found at ${paths[0]}${paths.length > 1 ? ` and ${paths.length - 1} more` : ""}`, paths };
}
async function resolvePattern(question) {
  const { project, path } = question;
  const pattern = globToRegExp(
    path.replaceAll(BLANK, (blank) => /^(?:…|\.{3})$/.test(blank) ? "**" : "*"),
    true
  );
  const paths = project.once(`glob:${pattern.source}`, () => [...project.folders, ...project.files].filter((entry) => pattern.test(entry)));
  const isTemplate = hasBlank(path);
  if (paths.length > 0 && !isTemplate) return { status: "ok", note: `${paths.length} matching`, paths: paths.slice(0, MAX_PATHS) };
  const fixed = parentOf(path.replaceAll(BLANK, "*").replace(/[*?].*/, ""));
  const prefix = fixed === "" ? void 0 : await resolve({ ...question, path: fixed, shape: "folder", form: "span" });
  if (question.shape === "unknown" && prefix?.status !== "ok" && !isRooted(question)) return void 0;
  if (prefix && prefix.status !== "ok") return prefix;
  if (isTemplate || !prefix) return unverifiable("a pattern for names, not one path");
  if (await isLeftOut(project, prefix.paths?.map((folder) => folder + path.slice(fixed.length).replaceAll("*", "x")) ?? [])) return IGNORED;
  return { status: isRooted(question) && question.shape !== "unknown" ? "missing" : "warn", note: "no file matches" };
}
var IGNORED = unverifiable("ignored by git or generated, so it need not exist");
async function isLeftOut(project, candidates) {
  for (const path of candidates) {
    const absentPart = path.slice(deepestExisting(project, path).length);
    if (BUILD_OUTPUT.test(absentPart) || PERSONAL_FILE.test(path) || await project.ignores(path)) return true;
  }
  return false;
}
function deepestExisting(project, path) {
  return upFrom(path).find((step) => project.has(step)) ?? "";
}
async function explainAbsence(project, candidates) {
  for (const path of candidates) {
    const existing = deepestExisting(project, path);
    if (!findOtherCase(project, path) && await project.onDisk(path)) return { status: "ok", note: "", paths: [path] };
    if (!project.isFolder(existing) && await project.onDisk(existing) !== "file")
      return unverifiable(`inside ${existing}, a submodule or link`);
  }
  return await isLeftOut(project, candidates) ? IGNORED : void 0;
}
function findOtherCase(project, path) {
  return project.namedLike(nameOf(path)).find((other) => other.toLowerCase() === path.toLowerCase());
}
async function resolveAbsent(question, exact) {
  const { project, path, form } = question;
  const [first = "", ...rest] = path.split("/");
  const inner = rest.length > 0 && form !== "link" ? project.endingIn(first).filter((folder) => project.isFolder(folder)) : [];
  const candidates = [...exact, ...inner.slice(0, 20).map((folder) => [folder, ...rest].join("/"))].filter((one) => !isOutside(one));
  const status = weigh(question);
  const explained = await explainAbsence(project, candidates);
  if (status === void 0) return explained?.status === "ok" ? explained : void 0;
  if (explained) return explained;
  if (status === "unverifiable") return unverifiable("may be a page of a web site");
  const closest = candidates.reduce((a, b) => absentDepth(project, b) < absentDepth(project, a) ? b : a);
  if (isStandIn(closest.slice(deepestExisting(project, closest).length)) || hasBlank(path)) return unverifiable("a made-up name");
  return { status, note: describeMiss(project, closest) };
}
function absentDepth(project, path) {
  return upFrom(path).findIndex((step) => project.has(step));
}
function weigh(question) {
  const { project, path, shape, form, setting } = question;
  if (form === "link") return shape === "unknown" && !isRooted(question) ? "unverifiable" : "missing";
  const isNested = path.includes("/");
  const hasParent = isNested && project.endingIn(parentOf(path)).some((folder) => project.isFolder(folder));
  const isRootedHere = isRooted(question);
  if (shape === "unknown") {
    if (form === "program") return isRootedHere ? "missing" : "warn";
    if (question.absolute || form === "pointer" || path.split("/").every((part) => project.has(part))) return void 0;
    if (path.split("/").length > 2 && hasParent) return "missing";
    return isRootedHere && !speaksOfOtherNames(setting) ? "missing" : void 0;
  }
  if (isRootedHere || form === "program") return "missing";
  if (form === "text" || form === "argument") return hasParent && shape !== "folder" ? "missing" : void 0;
  if (form === "pointer" || hasParent) return "missing";
  const isOwnKind = project.hasExtension(extensionOf(path));
  if (shape === "source") return isOwnKind ? "missing" : "warn";
  if (shape === "document" && (isNested || /\b(?:see|read|refer to|follow)\b|参见|详见|阅读/i.test(setting.before))) return "missing";
  return form === "entry" && shape !== "data" ? "missing" : "warn";
}
function describeMiss(project, path) {
  const nearest = findOtherCase(project, path) ?? findMoved(project, path) ?? findMisspelled(project, path);
  return nearest === void 0 ? "not found" : `not found; did you mean ${nearest}?`;
}
function findMoved(project, path) {
  const namesakes = project.endingIn(nameOf(path));
  if (namesakes.length <= 1) return namesakes[0];
  const segments = new Set(path.split("/"));
  const shared = (other) => other.split("/").filter((segment) => segments.has(segment)).length;
  const [best = "", second = ""] = namesakes.toSorted((a, b) => shared(b) - shared(a));
  return shared(best) > shared(second) ? best : void 0;
}
function findMisspelled(project, path) {
  const folder = deepestExisting(project, path);
  const [name = "", ...rest] = path.slice(folder.length).replace(/^\//, "").split("/");
  const sibling = nearestName(name, project.children(folder).map(nameOf));
  const corrected = sibling === void 0 ? void 0 : resolveFrom(folder, [sibling, ...rest].join("/"));
  return corrected !== void 0 && project.has(corrected) ? corrected : void 0;
}
export {
  checkPath,
  describeMiss,
  explainAbsence
};
