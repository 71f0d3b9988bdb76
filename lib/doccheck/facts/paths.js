// src/doccheck/facts/paths.ts
import { nearestName } from "../../core/nearest.js";
import { namesFolder } from "../extract/cues.js";
import { BLANK, hasBlank, parseReference, shapeOf, toReference } from "../extract/reference.js";
import { found, unknown, worstOf } from "../lookups.js";
import { expandBraces, isTooWild } from "../project/glob.js";
import { isOutside, nameOf, parentOf, resolveFrom, stemOf, upFrom } from "../project/paths.js";
var MAX_PATHS = 200;
var MAX_SIBLINGS = 30;
var MAX_NAMESAKE_FOLDERS = 20;
function pathClaims({ project: now, folders }, mention) {
  const { form, ref, line, context } = mention;
  const written = now.endingIn(ref.split("/")[0] ?? "").length > 0 ? ref : ref.replace(/^@\/?/, "");
  const reference = form === "link" ? toReference(linkTarget(ref)) : parseReference(written);
  if (!reference) return [];
  const lookUp = (project) => {
    const lookups = expandBraces(reference.path).map((path) => {
      const shape = reference.shape === "folder" ? reference.shape : shapeOf(path);
      const query = { project, folders, ...mention, ...reference, path, shape };
      return form === "link" ? resolveLink(query) : resolve(query);
    });
    const chosen = (reference.path.includes("*") ? lookups.find((lookup) => lookup.state === "found") : void 0) ?? worstOf(lookups);
    return chosen && { ...chosen, paths: chosen.state === "absent" ? chosen.paths ?? [] : lookups.flatMap((lookup) => lookup.paths ?? []) };
  };
  return [{ line, context, ref, lookUp, kind: form === "link" || form === "pointer" ? form : ref.includes("*") ? "glob" : "path" }];
}
function linkTarget(href) {
  const path = href.replace(/[#?].*|:\d+(?:-\d+)?$/, "");
  try {
    return decodeURIComponent(path).replaceAll("\\", "/");
  } catch {
    return path;
  }
}
function candidatesOf({ absolute, folders, path }) {
  return (absolute ? [""] : folders).map((folder) => resolveFrom(folder, path));
}
function isRooted({ project, folders, path }) {
  return path.includes("/") && folders.some((folder) => project.isFolder(resolveFrom(folder, path.split("/")[0] ?? "")));
}
function resolveLink(query) {
  const candidates = candidatesOf(query);
  const [own = ""] = candidates;
  const target = candidates.find((candidate) => query.project.has(candidate));
  if (target === own) return found("", [own]);
  if (target !== void 0)
    return { state: "misplaced", detail: `found at ${target}, but a link starts from its own file`, paths: [target] };
  const mayBeWebPage = (query.absolute || query.shape === "unknown") && !isRooted(query);
  return lookUpUnlisted(query.project, [own], mayBeWebPage ? "weak" : "hard");
}
function resolve(query) {
  const { project, path } = query;
  const candidates = candidatesOf(query);
  const exact = candidates.find((candidate) => project.has(candidate));
  if (exact !== void 0) return found("", [exact]);
  if (query.absolute && !isRooted(query)) return { state: "absent", detail: "not found", evidence: "weak" };
  const elsewhere = findElsewhere(query);
  if (elsewhere) return elsewhere;
  if (/[*?]/.test(path) || hasBlank(path)) return resolvePattern(query);
  const [first = "", ...rest] = path.split("/");
  const starts = rest.length > 0 && !isRooted(query) ? project.endingIn(first).slice(0, MAX_NAMESAKE_FOLDERS) : [];
  const inner = starts.filter((start) => project.isFolder(start)).map((start) => [start, ...rest].join("/"));
  return lookUpUnlisted(project, [...candidates, ...inner], weigh(query));
}
function findElsewhere(query) {
  const { project, folders, context } = query;
  const [home = ""] = folders;
  const tail = query.path.replace(/^(?:\.\.\/)+/, "");
  const matches = matchTail(query, tail);
  const baseOf = (path) => path.split("/").slice(0, -tail.split("/").length).join("/");
  const below = matches.filter((path) => path.startsWith(`${home}/`));
  const named = (below.length > 0 ? below : matches).slice(0, MAX_PATHS).filter((path) => upFrom(baseOf(path)).some((folder) => namesFolder(context, folder)));
  const isSpecific = tail === query.path && (tail.includes("/") || query.form === "entry");
  const isScoped = home !== "" && isSpecific && holdsCode(project, home);
  const paths = [named, below, isScoped ? [] : matches].find((list) => list.length > 0);
  if (!paths) return void 0;
  const detail = `found at ${paths[0]}${paths.length > 1 ? ` and ${paths.length - 1} more` : ""}`;
  return { state: tail.includes("/") && named.length === 0 ? "elsewhere" : "found", detail, paths: paths.slice(0, MAX_PATHS) };
}
function holdsCode(project, folder) {
  const isCode = (path) => shapeOf(path) === "source" || /\/(?:src|package\.json|\w+\.toml|go\.mod)$/.test(path);
  return project.once(`holds code:${folder}`, () => project.children(folder).some(isCode));
}
function matchTail({ project, shape }, tail) {
  const exact = project.endingIn(tail);
  if (exact.length > 0) return exact;
  if (/^[_.-][^/]+$/.test(tail)) return project.matching(`*${tail}`);
  const [first = "", ...rest] = tail.split("/");
  if (rest.length > 0 && project.isCalled(first) && project.has(rest.join("/"))) return [rest.join("/")];
  if (shape !== "unknown")
    return /\.[cm]?js$/.test(tail) ? ["ts", "tsx"].flatMap((extension) => project.endingIn(tail.slice(0, -2) + extension)) : [];
  const endings = [tail, tail.replace(/\.\w+$/, "")].map((ending) => `/${ending}`);
  return project.namedLike(tail).filter((path) => endings.some((ending) => `/${path.replace(/(?<=[^/])\.\w+$/, "")}`.endsWith(ending)));
}
function resolvePattern(query) {
  const { project, path, shape } = query;
  if (isTooWild(path)) return unknown("too many wildcards to match");
  const paths = hasBlank(path) ? [] : project.matching(path.replace(/^(?:\.\.\/)+/, ""));
  if (paths.length > 0) return found(`${paths.length} matching`, paths.slice(0, MAX_PATHS));
  const fixed = parentOf(path.replaceAll(BLANK, "*").replace(/[*?].*/, ""));
  const folder = fixed === "" ? void 0 : resolve({ ...query, path: fixed, shape: "folder", form: "span" });
  const isVague = shape === "unknown" && !isRooted(query);
  if (folder?.state === "absent")
    return { ...folder, evidence: isVague ? "weak" : hasBlank(path) ? "plausible" : folder.evidence ?? "weak" };
  if (folder && !folder.paths) return folder;
  if (hasBlank(path)) return { state: "template", detail: "", ...isVague && !folder && { evidence: "weak" } };
  const samples = folder?.paths?.map((start) => start + path.slice(fixed.length).replaceAll("*", "x")) ?? [];
  if (samples.some((sample) => project.source.ignores(sample))) return { state: "ignored", detail: "" };
  const evidence = !folder ? "weak" : isRooted(query) && shape !== "unknown" ? "anchored" : "plausible";
  return { state: "absent", detail: "no file matches", evidence };
}
function weigh(query) {
  const { project, path, shape, form, siblings = [], ref } = query;
  const segments = path.split("/");
  const isFolder = (tail) => project.endingIn(tail).some((one) => project.isFolder(one));
  const hasFileInside = segments.slice(0, -1).some((name) => shapeOf(name) !== "unknown" && !isFolder(name));
  if (hasFileInside || segments.every((name) => project.has(name))) return "weak";
  if (form === "program") return shape !== "unknown" || isRooted(query) ? "hard" : "plausible";
  if (form === "pointer") return shape === "unknown" || shape === "folder" ? "weak" : "hard";
  const hasParent = segments.length > 1 && isFolder(parentOf(path));
  if (shape === "unknown" && (query.absolute || !(isRooted(query) || hasParent && segments.length > 2))) return "weak";
  if (shape === "unknown" && segments.length === 2 && ["Cargo.toml", "package.json"].some((file) => project.has(`${segments[0]}/${file}`)))
    return "plausible";
  if (hasParent || isRooted(query) && !query.absolute) return "anchored";
  if (form === "text" || form === "argument") return "weak";
  const others = siblings.slice(0, MAX_SIBLINGS).filter((sibling) => sibling !== ref);
  const real = others.filter((other) => project.endingIn(parseReference(other)?.path ?? other).length > 0);
  const isAmongRealFiles = real.length * 2 >= others.length && (form === "entry" || real.length > 0);
  return isAmongRealFiles || ref.startsWith("./") ? "anchored" : "plausible";
}
function lookUpUnlisted(project, places, evidence) {
  const inside = places.filter((place) => !isOutside(place));
  if (inside.length === 0) return { ...unknown("outside the project"), evidence };
  const onDisk = inside.find((place) => project.source.hasUnlisted(place));
  if (onDisk !== void 0) return found("", [onDisk]);
  const opaque = inside.map((place) => project.existingPart(place)).find((part) => !project.isFolder(part) && shapeOf(part) === "unknown");
  if (opaque !== void 0) return { ...unknown(`inside ${opaque}, a submodule or link`), evidence };
  const samples = inside.map((place) => shapeOf(place) === "unknown" ? `${place}/x` : place);
  if (samples.some((sample) => project.source.ignores(sample))) return { state: "ignored", detail: "", evidence };
  const absentDepth = (place) => project.absentPart(place).split("/").length;
  const closest = inside.reduce((a, b) => absentDepth(b) < absentDepth(a) ? b : a);
  const suggest = () => findMoved(project, closest) ?? findMisspelt(project, closest);
  return { state: "absent", detail: "not found", evidence, paths: [closest], suggest };
}
function findMoved(project, path) {
  const segments = new Set(path.split("/"));
  const shared = (other) => other?.split("/").filter((segment) => segments.has(segment)).length ?? 0;
  const [best, second] = project.endingIn(nameOf(path)).sort((a, b) => shared(b) - shared(a));
  const least = /source|document/.test(shapeOf(path)) ? 1 : 2;
  return shared(best) >= least && shared(best) > shared(second) ? best : void 0;
}
function findMisspelt(project, path) {
  const [name = "", ...rest] = project.absentPart(path).split("/");
  const siblings = project.children(project.existingPart(path)).filter((sibling2) => project.has([sibling2, ...rest].join("/")));
  const alike = siblings.filter((one) => stemOf(one) === stemOf(name) || nameOf(one).includes(".") === name.includes("."));
  const stem = nearestName(stemOf(name), alike.map(stemOf));
  const sibling = alike.find((one) => stemOf(one) === stem);
  return sibling && [sibling, ...rest].join("/");
}
export {
  lookUpUnlisted,
  pathClaims
};
