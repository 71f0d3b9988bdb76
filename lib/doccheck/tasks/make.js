// src/doccheck/tasks/make.ts
import { words } from "../extract/reference.js";
import { parseOptions } from "../extract/shell.js";
import { found, unknown, worstOf } from "../lookups.js";
import { globToRegExp } from "../project/glob.js";
import { parentOf, resolveFrom } from "../project/paths.js";
import { pause } from "../project/project.js";
import { lookUp, lookUpIn, movedTo, orInstalled, ownManifests, toTask } from "./tasks.js";
var VALUED = words("-C --directory -f --file --makefile -I -o -W");
var GENERATORS = ["CMakeLists.txt", "configure", "configure.ac", "Makefile.am", "Makefile.in", "Makefile.PL"];
var ASSIGNMENT = /^(?:(?:export|override) )*([\w.-]+) ?([:?+!]{0,3})= ?(.*)$/;
var RULE = /^([^:=]+)::?(?![:=])([^;]*);?(.*)/;
var INNERMOST = /\$[({]([^(){}]*)[)}]|\$\d/g;
var MAX_VALUE_LENGTH = 2e3;
var MAX_PREREQUISITES = 50;
var MAX_EXPANDED_LENGTH = 1e6;
var UNKNOWN = "%";
var MAKE_TARGETS = {
  noun: "target",
  manifests: ["Makefile", "makefile", "GNUmakefile"],
  climbs: false,
  read: readMakefile
};
async function readMakefile(project, makefile) {
  const variables = /* @__PURE__ */ new Map([["CURDIR", "."]]);
  const rules = [];
  const followed = /* @__PURE__ */ new Set([makefile]);
  const expand = expander(variables);
  let gap;
  async function include(word) {
    const isRelative = !word.startsWith(UNKNOWN);
    const glob = (isRelative ? resolveFrom(parentOf(makefile), word) : word.replace(/^%\/?/, "")).replaceAll(UNKNOWN, "*");
    const pattern = globToRegExp(glob, !isRelative);
    const files = project.has(glob) ? [glob] : project.once(`include:${word}:${glob}`, () => project.files.filter((file) => pattern.test(file)));
    if (files.length === 0 && !/\.(?:env|d)\b/.test(word)) gap = `${makefile} includes a file that is not in the project`;
    for (const file of files) {
      if (followed.has(file)) continue;
      followed.add(file);
      await load(file);
    }
  }
  async function load(file) {
    for (const line of (await project.readOrFail(file)).replaceAll("\\\n", " ").split("\n")) {
      const code = line.replace(/#.*/, "").replaceAll(/\s+/g, " ").trim();
      const [, name, operator, value = ""] = ASSIGNMENT.exec(code) ?? [];
      const included = /^[-s]?include (.*)/.exec(code)?.[1];
      if (line.startsWith("	")) rules.at(-1)?.body.push(line.trim().replace(/^[@+-]+/, ""));
      else if (name !== void 0)
        variables.set(name, operator === "!" ? UNKNOWN : `${variables.get(name) ?? ""} ${value}`.trim().slice(0, MAX_VALUE_LENGTH));
      else if (included !== void 0) for (const word of expand(included)) await include(word);
      else if (!/^(?:ifn?eq|ifn?def|\$\((?:info|error|warning|if)\b)/.test(code)) {
        const [, targets, needs = "", recipe] = RULE.exec(code.replaceAll(/\$\(\w+:[^()]*\)/g, UNKNOWN)) ?? [];
        const description = /## ?(.*)/.exec(line)?.[1] ?? "";
        if (targets)
          rules.push({ targets: targets.replace(/&$/, "").trim(), description, needs: [needs], body: recipe ? [recipe.trim()] : [] });
      }
    }
  }
  await load(makefile);
  const defined = /* @__PURE__ */ new Map();
  const computed = /* @__PURE__ */ new Set();
  for (const rule of rules) {
    await pause(project.signal);
    const needs = rule.needs.flatMap((text) => expand(text));
    for (const target of expand(rule.targets).filter((word) => !/^\.[A-Z]/.test(word))) {
      if (target.includes(UNKNOWN)) computed.add(rule.targets === UNKNOWN ? "*" : target.replaceAll(/%+/g, "*").replace(/^\*$/, ""));
      else defined.set(target, merge(defined.get(target) ?? toTask(), { ...rule, needs }));
    }
  }
  const patterns = [...computed].map((glob) => globToRegExp(glob, true));
  const isFolderName = (name) => computed.has("") && project.endingIn(name).length > 0;
  return { defined, gap, computes: (name) => isFolderName(name) || patterns.some((pattern) => pattern.test(name)) };
}
function merge(task, { description, body, needs }) {
  task.needs.push(...needs.slice(0, MAX_PREREQUISITES));
  return { description: description || task.description, body: body.length > 0 ? body : task.body, needs: task.needs };
}
function expander(variables) {
  let room = MAX_EXPANDED_LENGTH;
  const fill = (_whole, inner = "") => {
    const value = room > 0 ? variables.get(inner) ?? call(inner) : UNKNOWN;
    room -= value.length;
    return value;
  };
  return (text) => {
    let expanded = text;
    for (let round = 0; round < 8 && expanded.includes("$"); round++) expanded = expanded.replaceAll(INNERMOST, fill);
    return expanded.replaceAll(/\$\S*/g, UNKNOWN).match(/\S+/g) ?? [];
  };
}
function call(expression) {
  const [, name, list = ""] = /^(\w+) (.*)$/.exec(expression.slice(0, MAX_VALUE_LENGTH)) ?? [];
  const [first = "", second = "", third = UNKNOWN] = list.split(",");
  if (name === "wildcard" || name === "sort" || name === "abspath" || name === "realpath") return first;
  if (name === "addprefix") return second.replaceAll(/\S+/g, (word) => first + word);
  if (name === "addsuffix") return second.replaceAll(/\S+/g, (word) => word + first);
  return name === "patsubst" ? second : name === "foreach" ? third : UNKNOWN;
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
    const lookups2 = files.length > 0 ? await Promise.all(targets.map((target) => lookUpIn(project, MAKE_TARGETS, target, files))) : [];
    return { lookup: worstOf(lookups2), requires: [named], folders };
  }
  const [makefile] = ownManifests(invocation, MAKE_TARGETS);
  const isGenerated = folders.some((folder) => GENERATORS.some((file) => project.has(resolveFrom(folder, file))));
  if (makefile === void 0 && isGenerated) return { lookup: unknown("the Makefile is generated") };
  const lookups = targets.map(
    (target) => lookUp(invocation, MAKE_TARGETS, target).then((lookup) => /[./]/.test(target) ? orInstalled(lookup) : lookup)
  );
  return { lookup: worstOf(await Promise.all(lookups)) ?? (makefile === void 0 ? void 0 : found(`default target of ${makefile}`)) };
}
export {
  MAKE_TARGETS,
  checkMake
};
