// src/doccheck/paths.ts
import { explainAbsence, IGNORED, isLeftOut, judgeAbsent } from "./absence.js";
import { expandBraces } from "./glob.js";
import { isOutside, nameOf, parentOf, resolveFrom, upFrom } from "./project.js";
import { BLANK, hasBlank, parseReference, shapeOf, toReference } from "./reference.js";
import { unverifiable, worstOf } from "./verdicts.js";
import { isRooted } from "./weigh.js";
import { excuse, namesFolder } from "./wording.js";
var MAX_PATHS = 200;
async function checkPath(scope, mention) {
  const { form, ref, setting } = mention;
  const reference = form === "link" ? toReference(linkTarget(ref)) : parseReference(withoutSigil(scope, ref));
  if (!reference) return void 0;
  const verdicts = [];
  for (const path of expandBraces(reference.path)) {
    const question = { ...scope, ...mention, ...reference, path, shape: reference.shape === "folder" ? reference.shape : shapeOf(path) };
    verdicts.push(await (form === "link" ? resolveLink(question) : resolve(question)));
  }
  const worst = (reference.path.includes("*") ? verdicts.find((verdict) => verdict?.status === "ok") : void 0) ?? worstOf(verdicts);
  if (!worst) return void 0;
  return { ...form === "link" ? worst : excuse(worst, setting, "path"), paths: verdicts.flatMap((verdict) => verdict?.paths ?? []) };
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
function candidatesOf({ absolute, folders, path }) {
  return (absolute ? [""] : folders).map((folder) => resolveFrom(folder, path));
}
async function resolveLink(question) {
  const candidates = candidatesOf(question);
  const [own = ""] = candidates;
  const found = candidates.find((candidate) => question.project.has(candidate));
  if (found === own) return { status: "ok", note: "", paths: [own] };
  if (found !== void 0) return { status: "warn", note: `found at ${found}, but a link starts from its own file`, paths: [found] };
  if (isOutside(own)) return unverifiable("outside the project");
  const isSitePage = question.absolute ? !isRooted(question) : question.shape === "unknown" && !isRooted(question);
  if (!isSitePage) return judgeAbsent(question, [own]);
  return await explainAbsence(question.project, [own]) ?? unverifiable("may be a page of a web site");
}
async function resolve(question) {
  const { project, path } = question;
  const candidates = candidatesOf(question);
  const exact = candidates.find((candidate) => project.has(candidate));
  if (exact !== void 0) return { status: "ok", note: "", paths: [exact] };
  if (question.absolute && !isRooted(question)) return void 0;
  const found = findElsewhere(question);
  if (found) return found;
  const inside = candidates.filter((candidate) => !isOutside(candidate));
  if (inside.length === 0) return unverifiable("outside the project, or relative to a folder that is not named");
  return /[*?]/.test(path) || hasBlank(path) ? resolvePattern(question) : judgeAbsent(question, inside);
}
function findElsewhere(question) {
  const { folders, setting } = question;
  const tail = question.path.replace(/^(?:\.\.\/)+/, "");
  const matches = matchTail(question, tail);
  if (matches.length === 0) return void 0;
  const baseOf = (path) => path.split("/").slice(0, -tail.split("/").length).join("/");
  const named = matches.filter((path) => upFrom(baseOf(path)).some((folder) => namesFolder(setting, folder)));
  const below = (named.length > 0 ? named : matches).filter((path) => path.startsWith(`${folders[0]}/`));
  const paths = [below, named, matches].find((list) => list.length > 0) ?? [];
  const others = paths.length > 1 ? ` and ${paths.length - 1} more` : "";
  return { status: "ok", note: `found at ${paths[0]}${others}`, paths: paths.slice(0, MAX_PATHS) };
}
function matchTail({ project, shape }, tail) {
  const exact = project.endingIn(tail);
  if (exact.length > 0) return exact;
  if (/^[_.-][^/]+$/.test(tail)) return project.matching(`*${tail}`);
  const [first = "", ...rest] = tail.split("/");
  if (rest.length > 0 && project.isCalled(first) && project.has(rest.join("/"))) return [rest.join("/")];
  const endsIn = (path, ending) => `/${path}`.endsWith(`/${ending}`);
  const namesakes = project.namedLike(nameOf(tail));
  if (shape !== "unknown") return namesakes.filter((path) => endsIn(path.replace(/\.([cm]?)tsx?$/, ".$1js"), tail));
  const withoutSymbol = tail.replace(/\.\w+$/, "");
  return namesakes.filter((path) => [tail, withoutSymbol].some((ending) => endsIn(path.replace(/(?<=[^/])\.\w+$/, ""), ending)));
}
async function resolvePattern(question) {
  const { project, path, shape } = question;
  const isTemplate = hasBlank(path);
  if (!isTemplate) {
    const paths = project.matching(path.replace(/^(?:\.\.\/)+/, ""));
    if (paths.length > 0) return { status: "ok", note: `${paths.length} matching`, paths: paths.slice(0, MAX_PATHS) };
  }
  const fixed = parentOf(path.replaceAll(BLANK, "*").replace(/[*?].*/, ""));
  const prefix = fixed === "" ? void 0 : await resolve({ ...question, path: fixed, shape: "folder", form: "span" });
  if (shape === "unknown" && prefix?.status !== "ok" && !isRooted(question)) return void 0;
  if (prefix && prefix.status !== "ok")
    return isTemplate && prefix.status !== "unverifiable" ? { status: "warn", note: prefix.note } : prefix;
  if (isTemplate || !prefix) return unverifiable("a pattern for names, not one path");
  const samples = prefix.paths?.map((folder) => folder + path.slice(fixed.length).replaceAll("*", "x")) ?? [];
  if (await isLeftOut(project, samples)) return IGNORED;
  return { status: isRooted(question) && shape !== "unknown" ? "missing" : "warn", note: "no file matches" };
}
export {
  checkPath
};
