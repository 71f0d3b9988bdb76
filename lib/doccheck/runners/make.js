// src/doccheck/runners/make.ts
import { globToRegExp } from "../glob.js";
import { parentOf, resolveFrom } from "../project.js";
import { words } from "../reference.js";
import { parseOptions } from "../shell.js";
import { unverifiable, worstOf } from "../verdicts.js";
import { lookUp, lookUpIn, movedTo, ownManifests } from "./tasks.js";
var VALUED = words("-C --directory -f --file --makefile -I -o -W");
var GENERATORS = ["CMakeLists.txt", "configure", "configure.ac", "Makefile.am", "Makefile.in", "Makefile.PL"];
var ASSIGNMENT = /^(?:(?:export|override)\s+)*([\w.-]+)\s*([:?+!]*)=\s*(.*)$/;
var INCLUDE = /^[-s]?include\s+(.*)$/;
var RULE = /^([^:=]+?)\s*&?::?(?![:=])/;
var INNERMOST = /\$[({]([^(){}]*)[)}]|\$\d/g;
var MAX_EXPANDED_LENGTH = 2e4;
var UNKNOWN = "%";
var MAKE_TARGETS = {
  noun: "target",
  manifests: ["Makefile", "makefile", "GNUmakefile"],
  climbs: false,
  read: readMakefile
};
async function readMakefile(project, makefile) {
  const folder = parentOf(makefile);
  const variables = /* @__PURE__ */ new Map([["CURDIR", "."]]);
  const rules = [];
  const loaded = /* @__PURE__ */ new Set();
  let gap;
  async function include(word) {
    const isRelative = !word.startsWith(UNKNOWN);
    const glob = (isRelative ? resolveFrom(folder, word) : word.replace(/^%\/?/, "")).replaceAll(UNKNOWN, "*");
    const pattern = globToRegExp(glob, !isRelative);
    const files = project.files.filter((file) => pattern.test(file));
    if (files.length === 0 && !/\.(?:env|d)\b/.test(word)) gap = `${makefile} includes a file that is not in the project`;
    for (const file of files) if (!loaded.has(file)) await load(file);
  }
  async function load(file) {
    loaded.add(file);
    for (const line of (await project.read(file)).replaceAll("\\\n", " ").split("\n")) {
      if (line.startsWith("	")) continue;
      const code = line.replace(/#.*/, "").trim();
      const [, name, operator, value = ""] = ASSIGNMENT.exec(code) ?? [];
      const included = INCLUDE.exec(code)?.[1];
      if (name !== void 0) variables.set(name, operator === "!" ? UNKNOWN : `${variables.get(name) ?? ""} ${value}`.trim());
      else if (included !== void 0) for (const word of expand(included, variables)) await include(word);
      else if (!/^(?:ifn?eq|ifn?def|\$\((?:info|error|warning|if)\b)/.test(code)) {
        const targets = RULE.exec(code.replaceAll(/\$\(\w+:[^()]*\)/g, UNKNOWN))?.[1];
        if (targets) rules.push({ targets, remark: /##\s*(.*)/.exec(line)?.[1] ?? "" });
      }
    }
  }
  await load(makefile);
  const tasks = { defined: /* @__PURE__ */ new Map(), patterns: [], gap };
  for (const { targets, remark } of rules) {
    for (const target of expand(targets, variables).filter((word) => !/^\.[A-Z]/.test(word))) {
      if (target.includes(UNKNOWN)) tasks.patterns.push(toPattern(project, target, targets === UNKNOWN));
      else tasks.defined.set(target, remark || (tasks.defined.get(target) ?? ""));
    }
  }
  return tasks;
}
function toPattern(project, target, isCatchAll) {
  if (isCatchAll || /[^%]/.test(target)) return globToRegExp(target.replaceAll(/%+/g, "**"));
  const names = project.once("folder names", () => new Set([...project.folders].flatMap((folder) => /[\w-]+$/.exec(folder) ?? [])));
  return new RegExp(`^(?:${[...names].join("|")})$`);
}
function expand(text, variables) {
  let expanded = text;
  for (let round = 0; round < 8 && expanded.length < MAX_EXPANDED_LENGTH; round++) {
    expanded = expanded.replaceAll(
      INNERMOST,
      (_whole, inner = "") => variables.get(inner)?.slice(0, 2e3) ?? call(inner)
    );
  }
  return expanded.replaceAll(/\$\S*/g, UNKNOWN).split(/\s+/).filter(Boolean);
}
function call(expression) {
  const [, name, list = ""] = /^(\w+)\s+(.*)$/.exec(expression) ?? [];
  const [first = "", second = ""] = list.split(",");
  if (name === "wildcard" || name === "sort" || name === "abspath" || name === "realpath") return first;
  if (name === "addprefix") return second.replaceAll(/\S+/g, (word) => first + word);
  if (name === "addsuffix") return second.replaceAll(/\S+/g, (word) => word + first);
  if (name === "patsubst") return second;
  return name === "foreach" ? list.split(",")[2] ?? UNKNOWN : UNKNOWN;
}
async function checkMake(original) {
  const options = parseOptions(original.args, VALUED);
  const invocation = movedTo(original, options.values("-C", "--directory")[0]);
  if (!("program" in invocation)) return invocation;
  const { project, folders } = invocation;
  const targets = options.operands.filter((word) => !/=|^\d+$|^\/$/.test(word));
  const [named] = options.values("-f", "--file", "--makefile");
  if (named !== void 0) {
    const files = folders.map((folder) => resolveFrom(folder, named)).filter((file) => project.has(file));
    const verdicts2 = files.length > 0 ? await Promise.all(targets.map((target) => lookUpIn(project, MAKE_TARGETS, files, target))) : [];
    return { verdict: worstOf(verdicts2), passes: [named], folders };
  }
  const [makefile] = ownManifests(invocation, MAKE_TARGETS);
  if (makefile === void 0 && folders.some((folder) => GENERATORS.some((file) => project.has(resolveFrom(folder, file))))) {
    return { verdict: unverifiable("the Makefile is generated") };
  }
  const verdicts = targets.map(async (target) => {
    const verdict = await lookUp(invocation, MAKE_TARGETS, target);
    return verdict.status !== "ok" && /[./]/.test(target) ? unverifiable("may be built by an implicit rule") : verdict;
  });
  const byDefault = makefile === void 0 ? void 0 : { status: "ok", note: `default target of ${makefile}` };
  return { verdict: worstOf(await Promise.all(verdicts)) ?? byDefault };
}
export {
  MAKE_TARGETS,
  checkMake
};
