// src/doccheck/runners/composer.ts
import { parseOptions } from "../shell.js";
import { unverifiable } from "../verdicts.js";
import {
  definitionsOf,
  isUsualTaskName,
  lookUp,
  movedTo,
  readJson,
  tableAt
} from "./tasks.js";
var VALUED = /* @__PURE__ */ new Set(["-d", "--working-dir"]);
var COMPOSER_SCRIPTS = {
  noun: "Composer script",
  manifests: ["composer.json"],
  climbs: false,
  read: async (project, file) => ({ defined: definitionsOf(tableAt(await readJson(project, file), "scripts")) })
};
async function checkComposer(original) {
  const options = parseOptions(original.args, VALUED);
  const invocation = movedTo(original, options.values(...VALUED)[0]);
  if (!("program" in invocation)) return invocation;
  const [first = "", second] = options.operands;
  const isExplicitRun = /^run(?:-script)?$/.test(first);
  const name = isExplicitRun ? second : first;
  if (!name) return {};
  const verdict = await lookUp(invocation, COMPOSER_SCRIPTS, name);
  const isScript = verdict.status === "ok" || isExplicitRun || isUsualTaskName(name) && name !== "check-platform-reqs";
  return { verdict: isScript ? verdict : unverifiable("no script, but it may be Composer's own command or a plugin's") };
}
export {
  COMPOSER_SCRIPTS,
  checkComposer
};
